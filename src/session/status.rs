//! The status line.

use std::cmp::Ordering;

use itertools::join;

use super::setup::Opponent;
use super::state::{Awaiting, Session};
use crate::game::{BySide, Declaration, History, Side};
use crate::teaching::{Playable, PlayerNames, Start};
use crate::util::{capitalised, counted};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct StatusLine {
    /// What just happened.
    pub events: String,
    /// What sighted players read off the board.
    pub scene: String,
    /// What to do next, or the result.
    pub prompt: String,
    /// The result in the words that scripts wait for, where the prompt names the winner instead.
    pub ending: String,
}

impl<G: Playable> History<G> {
    pub fn event(&self, turn: usize, names: PlayerNames) -> String {
        self.game.narrate(self.at(turn), self.turns()[turn], names)
    }

    /// A bot's own moves follow by themselves, so all that has happened since mine is still news.
    pub fn news(&self, names: PlayerNames) -> String {
        let since = self.last_move_of(Side::Me).unwrap_or(0);
        join((since..self.turns().len()).map(|turn| self.event(turn, names)), " ")
    }

    /// The milliseconds to leave this position on the table before a bot moves alone: time to see my
    /// move land, or to see a round turned over.
    pub fn pause(&self) -> u32 {
        let position = self.position();
        if self.game.ends_round(position) && self.game.score_line(position).is_some() { 1_200 } else { 550 }
    }

    /// `You win 23–17` and the like. Scripts wait for these words, so they never change.
    pub fn result(&self) -> Option<String> {
        let verdict = match self.margin()?.cmp(&0) {
            Ordering::Greater => "You win",
            Ordering::Less => "You lose",
            Ordering::Equal => "Draw",
        };
        Some(format!("{verdict}{}", self.totals_for(Side::Me)))
    }

    /// Why the game is over, where the last turn and the result do not say.
    pub fn ending(&self, names: PlayerNames) -> Option<String> {
        match self.declared() {
            Some(Declaration::Resignation(loser)) => Some(format!("{} resigned.", names.subject(loser))),
            Some(Declaration::AgreedDraw) => Some("A draw was agreed.".to_owned()),
            None if self.game.margin(self.position()).is_some() => self.game.ending(self.position(), names),
            None => self.margin().map(|_| "The same position came up three times.".to_owned()),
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
    pub fn result_between(&self, names: PlayerNames) -> Option<String> {
        match self.winner() {
            Some(winner) if names.is_you(winner) => Some(format!("You win{}", self.totals_for(winner))),
            Some(_) if names.is_you(Side::Me) => self.result(),
            Some(winner) => Some(format!("{} wins{}", names.subject(winner), self.totals_for(winner))),
            None => self.result(),
        }
    }

    pub fn rounds(&self) -> u32 {
        (0..self.turns().len()).filter(|&turn| self.game.ends_round(self.at(turn))).count() as u32
    }

    /// Such as ` 23–17`, in a game that has points.
    fn totals_for(&self, side: Side) -> String {
        let totals = self.game.score_line(self.view(side));
        totals.map_or_else(String::new, |totals| format!(" {}–{}", totals.me, totals.them))
    }
}

impl Session {
    pub fn status(&self) -> StatusLine {
        let (history, names) = (&self.history, self.setup.names());
        let events = self.recent_events(names);
        match self.awaiting() {
            Awaiting::Choice(side) => {
                let asked = history.game.prompt(history.view(side));
                let prompt = match self.setup.opponent {
                    Opponent::Bot(_) => capitalised(asked),
                    Opponent::Friend(_) | Opponent::Link(_) => format!("{}, {asked}", names.subject(side)),
                };
                StatusLine {
                    events,
                    scene: history.game.scene(history.position(), names),
                    prompt,
                    ..StatusLine::default()
                }
            }
            Awaiting::Handover => {
                let prompt = format!("Pass the device to {}.", names.of(Side::Them));
                StatusLine { events, prompt, ..StatusLine::default() }
            }
            Awaiting::Bot => {
                let prompt = format!("{} is thinking…", names.subject(Side::Them));
                StatusLine { events, prompt, ..StatusLine::default() }
            }
            Awaiting::Nothing => {
                let prompt = history.result_between(names).unwrap_or_default();
                let is_nameless = self.setup.opponent == Opponent::nameless_friend();
                let ending = history.result().filter(|result| is_nameless && *result != prompt);
                let ending = ending.map(|result| format!(". {}: {result}", names.subject(Side::Me)));
                StatusLine { events, prompt, ending: ending.unwrap_or_default(), ..StatusLine::default() }
            }
        }
    }

    /// How long a finished game was, and what it began with or how it ended.
    pub fn summary(&self) -> String {
        let (history, rules) = (&self.history, self.setup.rules);
        let length = counted(history.rounds(), rules.profile().round);
        let dealt = (0..history.turns().len()).map(|turn| history.at(turn));
        let is_deal = |&position: &_| {
            rules.score_line(position).is_some() && matches!(rules.start_of(position), Start::Given(_))
        };
        match dealt.into_iter().find(is_deal) {
            Some(start) => format!("{length}. {}", rules.scene(start, self.setup.names())),
            None => join(history.ending(self.setup.names()).into_iter().chain([format!("{length}.")]), " "),
        }
    }

    fn recent_events(&self, names: PlayerNames) -> String {
        let history = &self.history;
        if self.hidden_move().is_some() {
            return format!("{} {}.", names.subject(Side::Me), history.game.profile().hidden_move);
        }
        let played = history.turns().len();
        let ending = history.ending(names);
        let offer = self.draw_offer().map(|side| format!("{} offered a draw.", names.subject(side)));
        if played == 0 {
            return ending.or(offer).unwrap_or_else(|| history.game.goal());
        }
        let mut events = vec![match self.setup.opponent {
            Opponent::Bot(_) => history.news(names),
            Opponent::Friend(_) | Opponent::Link(_) => history.event(played - 1, names),
        }];
        events.extend(ending.or(offer));
        events.extend(self.both_games());
        join(events, " ")
    }

    /// The totals of a finished game and of the one that it replays from the other side.
    pub fn both_games(&self) -> Option<String> {
        let first = self.scores_before_swap.filter(|_| self.is_over())?;
        let second = self.history.game.score_line(self.history.position())?;
        let both = BySide::from_fn(|side| first[side] + second[side]);
        Some(format!("Both games together: {}.", self.setup.names().totals(both)))
    }
}
