//! What the bot was thinking at each of its moves, and what it guessed about yours.

use std::ops::Range;

use itertools::Itertools;

use super::screen::PlayScreen;
use crate::catalogue::{AnyGame, Listed};
use crate::game::{Game, Side, Solvable};
use crate::opponents::{DiagramMoves, MoveDiagram, PanelItem};
use crate::teaching::Playable;
use crate::words::{Message, message};

/// The bot's guess at the number that the person will choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SealedGuess {
    Sealed,
    Opened { number: u8, was_right: bool },
}

/// The moves that the bot made from one move of the person's to the next.
#[derive(Debug, PartialEq)]
pub(crate) struct Exchange {
    pub turns: Range<usize>,
    /// The first of the bot's moves.
    pub label: Message,
}

impl PlayScreen {
    /// Oldest first. None holds a move that is still hidden.
    pub fn exchanges(&self) -> Vec<Exchange> {
        let history = &self.session.history;
        let turns = history.turns();
        let name = |turn: usize, side| history.game.move_name(history.view_at(turn, side), turns[turn][side]);
        let starts = (0..turns.len()).filter(|&turn| turn == 0 || turns[turn].me != AnyGame::WAIT);
        let exchange = |(start, end)| {
            Some(Exchange { label: (start..end).find_map(|turn| name(turn, Side::Them))?, turns: start..end })
        };
        starts.chain([turns.len()]).tuple_windows().filter_map(exchange).collect()
    }

    /// The exchange that the person has picked, or else the latest.
    pub fn inspected_exchange(&self) -> Option<Exchange> {
        let is_picked =
            |exchange: &Exchange| self.inspected_turn.is_none_or(|turn| exchange.turns.contains(&turn));
        self.exchanges().into_iter().rfind(is_picked)
    }

    /// Why the bot made the moves of the inspected exchange.
    pub fn reasons(&self) -> Vec<PanelItem> {
        let turns = self.inspected_exchange().map(|exchange| exchange.turns).unwrap_or_default();
        let mut reasons = Vec::new();
        for reason in turns.filter_map(|turn| self.bot_client.thought(turn)).flat_map(|it| &it.reasons) {
            // Each move has its own chart, but a remark is made once.
            if !(matches!(reason, PanelItem::Speech(_) | PanelItem::Note(_)) && reasons.contains(reason)) {
                reasons.push(reason.clone());
            }
        }
        if !self.session.is_over() && self.saved().counts() {
            hide_expected_replies(&mut reasons);
        }
        reasons
    }

    /// The guess at my move that is on the table, or else at the one that I am about to make.
    pub fn guess(&self) -> Option<SealedGuess> {
        let history = &self.session.history;
        let on_table = history.last_move_of(Side::Me).filter(|_| history.game.ends_round(history.position()));
        self.guess_at(on_table.unwrap_or(history.turns().len()))
    }

    pub(super) fn guess_at(&self, turn: usize) -> Option<SealedGuess> {
        let (history, guess) = (&self.session.history, self.bot_client.thought(turn)?.guess?);
        let Some(played) = history.turns().get(turn) else { return Some(SealedGuess::Sealed) };
        let rules = history.game.solvable()?;
        Some(SealedGuess::Opened {
            number: rules.action(history.at(turn), rules.narrow_move(guess))?.number,
            was_right: played.me == guess,
        })
    }
}

/// The reply that a bot expects is the person's best move, and so a hint.
fn hide_expected_replies(reasons: &mut Vec<PanelItem>) {
    let mut has_hidden = false;
    for reason in reasons.iter_mut() {
        if let PanelItem::Diagram(MoveDiagram { moves: DiagramMoves::Line(moves), .. }) = reason {
            has_hidden |= moves.len() > 1;
            moves.truncate(1);
        }
    }
    reasons.extend(has_hidden.then(|| PanelItem::note(message!("play-replies-hidden"))));
}
