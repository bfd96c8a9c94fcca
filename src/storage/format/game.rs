//! One game, finished or not.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::checksum::checksum;
use super::setup::{read_setup, write_setup};
use crate::catalogue::AnyGame;
use crate::game::{BySide, Declaration, Game, History, Side};
use crate::session::{FinishedGame, GameRecord, Help, Session};
use crate::util::Ordered;
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredEnding {
    YouResigned,
    OpponentResigned,
    AgreedDraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredSide {
    You,
    Opponent,
}

impl From<&GameRecord> for StoredGame {
    fn from(game: &GameRecord) -> Self {
        Self::of(&game.restore(), game.id, None)
    }
}

impl StoredGame {
    /// `written` is a game and its stored form. Its moves are not spelt again if this one goes on from them.
    pub fn of(session: &Session, id: u64, written: Option<(&GameRecord, &Self)>) -> Self {
        let Session { setup, history, help, scores_before_swap, .. } = session;
        let written =
            written.filter(|(game, _)| game.setup == *setup && history.turns().starts_with(&game.turns));
        let (turns, moves) = match (session.solvable_history(), written) {
            (Some(history), _) => (history.numbers(), String::new()),
            (None, Some((game, stored))) => {
                (Vec::new(), write_moves(&stored.moves, history, game.turns.len()))
            }
            (None, None) => (Vec::new(), write_moves("", history, 0)),
        };
        Self {
            id,
            link: write_setup(setup),
            turns,
            moves,
            ending: history.declared().map(|declared| match declared {
                Declaration::Resignation(Side::Me) => StoredEnding::YouResigned,
                Declaration::Resignation(Side::Them) => StoredEnding::OpponentResigned,
                Declaration::AgreedDraw => StoredEnding::AgreedDraw,
            }),
            draw_offer: session
                .draw_offer()
                .map(|side| if side == Side::Me { StoredSide::You } else { StoredSide::Opponent }),
            practice: *help == Help::Practice,
            guided: *help == Help::Guided,
            first_leg: scores_before_swap.map(|totals| (totals.me as u16, totals.them as u16)),
        }
    }

    /// Replays it, so what comes out is a legal game.
    pub fn read(&self) -> Result<GameRecord, Message> {
        let mut session = Session::new(read_setup(&self.link)?);
        let illegal = |turn: usize| message!("import-illegal-turn", turn = turn + 1);
        match session.solvable_history() {
            Some(mut history) if self.moves.is_empty() => {
                history.push_numbers(&self.turns).map_err(illegal)?;
                session.history = history.as_any();
            }
            None if self.turns.is_empty() => {
                push_moves(&mut session.history, &self.moves).map_err(illegal)?
            }
            Some(_) => return Err(message!("import-needs-turns")),
            None => return Err(message!("import-needs-moves")),
        }
        let declared = self.ending.map(|ending| match ending {
            StoredEnding::YouResigned => Declaration::Resignation(Side::Me),
            StoredEnding::OpponentResigned => Declaration::Resignation(Side::Them),
            StoredEnding::AgreedDraw => Declaration::AgreedDraw,
        });
        if declared.is_some_and(|declared| !session.history.declare(declared)) {
            return Err(message!("import-ended-already"));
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

/// For a game in which the sides take turns. `written` has those before the turn `from`.
fn write_moves(written: &str, history: &History<AnyGame>, from: usize) -> String {
    let turns = history.turns().iter().enumerate().skip(from).cartesian_product(Side::BOTH);
    let moves = turns
        .filter_map(|((index, turn), side)| history.game.notation(history.view_at(index, side), turn[side]));
    (from > 0).then(|| written.to_owned()).into_iter().chain(moves).join(" ")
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredFinishedGame {
    /// Milliseconds since 1970.
    finished: u64,
    /// Its place in the journal, where a wrong clock has made that differ from its time. Since version 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<u64>,
    game: StoredGame,
    /// Each is its 64 bits in hexadecimal. A decimal can come back a last digit out, and a bot that goes
    /// by it would then play a seeded game differently after a reload.
    figures: BTreeMap<String, String>,
}

impl StoredFinishedGame {
    pub fn new(played: &FinishedGame, order: u64) -> Self {
        let figures =
            played.figures.iter().map(|(name, figure)| (name.clone(), format!("{:016x}", figure.to_bits())));
        Self {
            finished: played.finished,
            order: (order != played.finished).then_some(order),
            game: (&played.game).into(),
            figures: figures.into_tree(),
        }
    }

    pub fn order(&self) -> u64 {
        self.order.unwrap_or(self.finished)
    }

    pub fn read(self) -> Result<FinishedGame, Message> {
        let figure = |(name, bits): (String, String)| {
            let figure = u64::from_str_radix(&bits, 16).ok().map(f64::from_bits);
            Some((name, figure.filter(|figure| bits.len() == 16 && figure.is_finite())?))
        };
        let figures = self.figures.into_iter().map(figure).collect::<Option<Vec<_>>>();
        let figures = figures.ok_or(message!("import-bad-figure"))?.into_tree();
        Ok(FinishedGame { finished: self.finished, game: self.game.read()?, figures })
    }
}

/// A game's id and a fingerprint of its moves, since two tabs may play on from one game in different ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameId {
    pub id: u64,
    pub fingerprint: u32,
}

impl GameId {
    pub fn of(game: &StoredGame) -> Self {
        let moves =
            serde_json::to_string(&(&game.turns, &game.moves, game.ending)).expect("it is plain data");
        Self { id: game.id, fingerprint: checksum(&moves) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (id, fingerprint) = text.split_once('-')?;
        Some(Self {
            id: u64::from_str_radix(id, 16).ok()?,
            fingerprint: u32::from_str_radix(fingerprint, 16).ok()?,
        })
    }

    /// The id that it goes by when another game has its own. Forking that gives its own again.
    pub fn forked(self) -> u64 {
        self.id ^ (u64::from(self.fingerprint) << 16 | 1)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}-{:x}", self.id, self.fingerprint)
    }
}
