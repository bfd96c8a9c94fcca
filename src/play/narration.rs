//! The status line.

use std::cmp::Ordering;

use super::{Awaiting, History, Playable, Sitting};
use crate::game::{BySide, Move, Side, Verb, joined};

#[derive(Clone, Copy)]
pub(crate) struct Names(pub BySide<&'static str>);

impl Names {
    pub fn you_and(opponent: &'static str) -> Self {
        Self(BySide { me: "You", them: opponent })
    }

    pub fn subject(self, side: Side) -> &'static str {
        self.0[side]
    }

    pub fn object(self, side: Side) -> &'static str {
        if self.0[side] == "You" { "you" } else { self.0[side] }
    }
}

#[derive(Debug)]
pub(crate) struct Status {
    /// What just happened.
    pub events: String,
    /// What sighted players read off the board.
    pub scene: String,
    /// What to do next, or the result.
    pub prompt: String,
}

impl<G: Playable> History<G> {
    pub fn event(&self, turn: usize, names: Names) -> String {
        self.game.narrate(self.at(turn), self.turns()[turn], names)
    }

    /// `You win 23–17` and the like. Scripts wait for these words, so they never change.
    pub fn result(&self) -> Option<String> {
        Some(result(self.margin()?, self.game.score_line(self.position())))
    }
}

fn result(margin: i32, totals: Option<BySide<i32>>) -> String {
    let verdict = match margin.cmp(&0) {
        Ordering::Greater => "You win",
        Ordering::Less => "You lose",
        Ordering::Equal => "Draw",
    };
    totals.map_or_else(|| verdict.to_owned(), |totals| format!("{verdict} {}–{}", totals.me, totals.them))
}

impl<G: Playable> Sitting<G> {
    pub fn names(&self) -> Names {
        Names::you_and(self.setup.opponent_title())
    }

    pub fn status(&self) -> Status {
        let (history, names) = (&self.history, self.names());
        let scene = match self.awaiting() {
            Awaiting::Choice(side) if self.verb(side) != Some(Verb::Keep) => {
                history.game.describe(history.position(), names)
            }
            _ => String::new(),
        };
        Status {
            events: self.recent_events(),
            scene,
            prompt: history.result().unwrap_or_else(|| self.prompt()),
        }
    }

    fn recent_events(&self) -> String {
        let history = &self.history;
        if self.has_secret() {
            return "Your card is face down.".to_owned();
        }
        let Some(last) = history.turns().len().checked_sub(1) else { return history.game.goal() };
        // The bot's move follows mine too soon for mine to have been read, unless it waited for a tap.
        let bots = history.game.action(history.at(last), history.turns()[last].them);
        let unprompted =
            history.turns()[last].me == Move::WAIT && bots.is_some_and(|action| action.verb != Verb::Keep);
        let mut events: Vec<_> = (last.saturating_sub(unprompted.into())..=last)
            .map(|turn| history.event(turn, self.names()))
            .collect();
        if let (Some(first), Some(second), Some(_)) =
            (self.first_leg, history.game.score_line(history.position()), history.margin())
        {
            events.push(format!(
                "Both games together: {}–{}.",
                first.me + second.me,
                first.them + second.them
            ));
        }
        joined(events, " ")
    }

    fn prompt(&self) -> String {
        let opponent = self.setup.opponent_title();
        match self.awaiting() {
            Awaiting::Choice(side) => {
                let (own, friends) = match self.verb(side) {
                    Some(Verb::Keep) => ("Which card will you keep?", "Friend, which card will you keep?"),
                    Some(Verb::Take) => ("Your turn.", "Friend’s turn."),
                    _ => ("Choose a card.", "Friend, choose a card."),
                };
                (if side == Side::Me { own } else { friends }).to_owned()
            }
            Awaiting::Tap if self.has_secret() => "Pass the device to your friend.".to_owned(),
            Awaiting::Tap => format!("{opponent} keeps one."),
            Awaiting::Bot | Awaiting::Nothing => format!("{opponent} is thinking…"),
        }
    }
}
