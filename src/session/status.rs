//! The status line.

use std::cmp::Ordering;

use super::state::{Awaiting, Session};
use crate::game::{BySide, Declaration, History, Side};
use crate::teaching::{Playable, PlayerName, PlayerNames, Start};
use crate::words::{Message, message};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct StatusLine {
    /// What just happened.
    pub events: Message,
    /// What sighted players read off the board.
    pub scene: Message,
    /// What to do next, or the result.
    pub prompt: Message,
    /// The result in the words that scripts wait for, where the prompt names the winner instead.
    pub ending: Message,
}

impl<G: Playable> History<G> {
    pub fn event(&self, turn: usize, names: PlayerNames) -> Message {
        self.game.narrate(self.at(turn), self.turns()[turn], names)
    }

    /// A bot's own moves follow by themselves, so all that has happened since mine is still news.
    pub fn news(&self, names: PlayerNames) -> Message {
        let since = self.last_move_of(Side::Me).unwrap_or(0);
        Message::sentences((since..self.turns().len()).map(|turn| self.event(turn, names)))
    }

    /// What this side is asked to do, such as `Choose a card.`
    pub fn request(&self, side: Side) -> Message {
        message!("status-request", request = self.game.prompt(self.view(side)))
    }

    /// The milliseconds to leave this position on the table before a bot moves alone: time to see my
    /// move land, or to see a round turned over.
    pub fn pause(&self) -> u32 {
        let position = self.position();
        if self.game.ends_round(position) && self.game.score_line(position).is_some() { 1_200 } else { 550 }
    }

    /// `You win 23–17` and the like. Scripts wait for these words, so they never change.
    pub fn result(&self) -> Option<Message> {
        self.result_between(PlayerNames::new(PlayerName::You, ""))
    }

    /// Why the game is over, where the last turn and the result do not say.
    pub fn ending(&self, names: PlayerNames) -> Option<Message> {
        match self.declared() {
            Some(Declaration::Resignation(loser)) => {
                Some(message!("status-resigned", is_you = names.is_you(loser), name = names.name(loser)))
            }
            Some(Declaration::AgreedDraw) => Some(message!("status-draw-agreed")),
            None if self.game.margin(self.position()).is_some() => self.game.ending(self.position(), names),
            None => self.margin().map(|_| message!("status-repeated")),
        }
    }

    pub fn winner(&self) -> Option<Side> {
        match self.margin()?.cmp(&0) {
            Ordering::Greater => Some(Side::Me),
            Ordering::Less => Some(Side::Them),
            Ordering::Equal => None,
        }
    }

    /// The result as an onlooker would give it: `Ada wins 23–17`.
    pub fn result_between(&self, names: PlayerNames) -> Option<Message> {
        let (result, side) = match self.margin().map(|_| self.winner())? {
            Some(winner) if names.is_you(!winner) => (message!("status-lose"), !winner),
            Some(winner) => {
                (message!("status-win", is_you = names.is_you(winner), name = names.name(winner)), winner)
            }
            None => (message!("status-draw"), Side::Me),
        };
        Some(match self.game.score_line(self.view(side)) {
            Some(totals) => {
                message!("status-result-with-totals", result, mine = totals.me, theirs = totals.them)
            }
            None => result,
        })
    }

    /// Such as `Round 3`.
    pub fn progress(&self) -> Message {
        message!("status-progress", unit = self.game.profile().round, number = self.rounds() + 1)
    }

    pub fn rounds(&self) -> u32 {
        (0..self.turns().len()).filter(|&turn| self.game.ends_round(self.at(turn))).count() as u32
    }
}

impl Session {
    pub fn status(&self) -> StatusLine {
        let (history, names) = (&self.history, self.setup.names());
        let mut status = StatusLine { events: self.recent_events(names), ..StatusLine::default() };
        match self.awaiting() {
            Awaiting::Choice(side) => {
                status.scene = history.game.scene(history.position(), names);
                status.prompt = match self.setup.bot() {
                    Some(_) => history.request(side),
                    None => message!(
                        "status-request-by-name",
                        name = names.name(side),
                        request = history.game.prompt(history.view(side))
                    ),
                };
            }
            Awaiting::Handover => {
                status.prompt = message!("status-pass-device", name = names.name(Side::Them))
            }
            Awaiting::Bot => status.prompt = message!("status-thinking", name = names.name(Side::Them)),
            Awaiting::Nothing => {
                status.prompt = history.result_between(names).unwrap_or_default();
                if self.setup.opponent.is_nameless() && history.winner().is_some() {
                    let result = history.result().unwrap_or_default();
                    status.ending = message!("status-result-for", name = names.name(Side::Me), result);
                }
            }
        }
        status
    }

    /// How long a finished game was, and what it began with or how it ended.
    pub fn summary(&self) -> Message {
        let (history, rules, names) = (&self.history, self.setup.rules, self.setup.names());
        let length = message!("status-length", unit = rules.profile().round, count = history.rounds());
        let is_deal = |&position: &_| {
            rules.score_line(position).is_some() && matches!(rules.start_of(position), Start::Given(_))
        };
        Message::sentences(match (0..history.turns().len()).map(|turn| history.at(turn)).find(is_deal) {
            Some(start) => [length, rules.scene(start, names)],
            None => [history.ending(names).unwrap_or_default(), length],
        })
    }

    fn recent_events(&self, names: PlayerNames) -> Message {
        let history = &self.history;
        if self.hidden_move().is_some() {
            return history.game.hidden_move(names.name(Side::Me));
        }
        let declared = history.ending(names).or(self.draw_offer().map(|side| offer_of_draw(names, side)));
        let Some(last) = history.turns().len().checked_sub(1) else {
            return declared.unwrap_or_else(|| history.game.goal());
        };
        let moves = if self.setup.bot().is_some() { history.news(names) } else { history.event(last, names) };
        Message::sentences([Some(moves), declared, self.both_games()].into_iter().flatten())
    }

    /// The totals of a finished game and of the one that it replays from the other side.
    pub fn both_games(&self) -> Option<Message> {
        let first = self.scores_before_swap.filter(|_| self.is_over())?;
        let second = self.history.game.score_line(self.history.position())?;
        let both = BySide::from_fn(|side| first[side] + second[side]);
        Some(message!("status-both-games", totals = self.setup.names().totals(both)))
    }
}

pub(crate) fn offer_of_draw(names: PlayerNames, side: Side) -> Message {
    message!("status-draw-offered", is_you = names.is_you(side), name = names.name(side))
}
