//! One game, finished or not.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::setup::{read_setup, write_setup};
use crate::catalogue::AnyGame;
use crate::game::{BySide, Declaration, Game, History, Side};
use crate::session::{GameRecord, Help, Session};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    id: u64,
    link: String,
    /// My card or take and then the opponent's, with 0 for waiting.
    turns: Vec<(u8, u8)>,
    /// Since version 3, in place of `turns` for a game whose moves are not numbers: `11-15 22-18 15x22`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    moves: String,
    /// Since version 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<StoredEnding>,
    /// Since version 3: who has offered a draw, and awaits the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    draw_offer: Option<StoredSide>,
    practice: bool,
    /// Since version 2.
    #[serde(default)]
    guided: bool,
    first_leg: Option<(u16, u16)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredEnding {
    YouResigned,
    OpponentResigned,
    AgreedDraw,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredSide {
    You,
    Opponent,
}

impl From<&GameRecord> for StoredGame {
    fn from(game: &GameRecord) -> Self {
        let session = game.restore();
        let (turns, moves) = match session.solvable_history() {
            Some(history) => (history.numbers(), String::new()),
            None => (Vec::new(), write_moves(&session.history)),
        };
        Self {
            id: game.id,
            link: write_setup(&game.setup),
            turns,
            moves,
            ending: game.declared.map(|declared| match declared {
                Declaration::Resignation(Side::Me) => StoredEnding::YouResigned,
                Declaration::Resignation(Side::Them) => StoredEnding::OpponentResigned,
                Declaration::AgreedDraw => StoredEnding::AgreedDraw,
            }),
            draw_offer: game
                .draw_offer
                .map(|side| if side == Side::Me { StoredSide::You } else { StoredSide::Opponent }),
            practice: game.help == Help::Practice,
            guided: game.help == Help::Guided,
            first_leg: game.scores_before_swap.map(|totals| (totals.me as u16, totals.them as u16)),
        }
    }
}

impl StoredGame {
    /// Replays it, so what comes out is a legal game.
    pub fn read(&self) -> Result<GameRecord, String> {
        let mut session = Session::new(read_setup(&self.link).map_err(|error| error.to_string())?);
        let illegal = |turn| format!("Turn {} is against the rules.", turn + 1);
        match session.solvable_history() {
            Some(mut history) if self.moves.is_empty() => {
                history.push_numbers(&self.turns).map_err(illegal)?;
                session.history = history.as_any();
            }
            None if self.turns.is_empty() => {
                push_moves(&mut session.history, &self.moves).map_err(illegal)?
            }
            Some(_) => return Err("This game needs “turns”, and no “moves”.".to_owned()),
            None => return Err("This game needs “moves”, and no “turns”.".to_owned()),
        }
        let declared = self.ending.map(|ending| match ending {
            StoredEnding::YouResigned => Declaration::Resignation(Side::Me),
            StoredEnding::OpponentResigned => Declaration::Resignation(Side::Them),
            StoredEnding::AgreedDraw => Declaration::AgreedDraw,
        });
        if declared.is_some_and(|declared| !session.history.declare(declared)) {
            return Err("It has an “ending”, but its moves had ended it already.".to_owned());
        }
        if let Some(side) = self.draw_offer {
            session.offer_draw(if let StoredSide::You = side { Side::Me } else { Side::Them });
        }
        session.help = match self {
            Self { practice: true, .. } => Help::Practice,
            Self { guided: true, .. } => Help::Guided,
            _ => Help::None,
        };
        session.scores_before_swap =
            self.first_leg.map(|(me, them)| BySide { me: me.into(), them: them.into() });
        Ok(GameRecord::of(&session, self.id))
    }
}

/// For a game in which the sides take turns.
fn write_moves(history: &History<AnyGame>) -> String {
    let turns = history.turns().iter().enumerate().cartesian_product(Side::BOTH);
    turns
        .filter_map(|((index, turn), side)| history.game.notation(history.view_at(index, side), turn[side]))
        .join(" ")
}

/// The error is the index of the first move that is illegal.
fn push_moves(history: &mut History<AnyGame>, moves: &str) -> Result<(), usize> {
    for (index, written) in moves.split_whitespace().enumerate() {
        let side = if history.is_legal(Side::Me, AnyGame::WAIT) { Side::Them } else { Side::Me };
        let (game, view) = (history.game, history.view(side));
        let is_meant = |&chosen: &_| game.notation(view, chosen).as_deref() == Some(written);
        let chosen = game.moves(view).into_iter().find(is_meant).ok_or(index)?;
        history.push(side.assign(chosen, AnyGame::WAIT));
    }
    Ok(())
}
