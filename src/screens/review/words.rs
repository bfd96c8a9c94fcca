//! What a review says about the position on show.

use super::screen::ReviewScreen;
use crate::catalogue::AnyMove;
use crate::game::{Ending, Side};
use crate::teaching::Playable;
use crate::teaching::coach::{Explanation, Mistake, TurnReview};
use crate::util::{capitalised, percent};

impl ReviewScreen {
    pub fn heading(&self) -> String {
        let result = self.session.history.result_between(self.names());
        result.unwrap_or_else(|| "Unfinished game".to_owned())
    }

    /// Why the game is over, if it was not played out.
    pub fn ending(&self) -> Option<String> {
        let history = &self.session.history;
        history.ending(self.names()).filter(|_| history.how_it_ended() != Some(Ending::PlayedOut))
    }

    pub fn is_estimate(&self) -> bool {
        self.reviewed().any(|(_, review)| review.is_estimate)
    }

    pub fn graph_title(&self) -> String {
        let hedge = if self.is_estimate() { " (estimate)" } else { "" };
        capitalised(&format!("{} chances{hedge}", self.names().whose(Side::Me)))
    }

    /// `Round 2`, or `End`.
    pub fn place(&self) -> String {
        match self.current() {
            Some(review) => review.title.clone(),
            None if self.turn() == self.length() => "End".to_owned(),
            None => String::new(),
        }
    }

    /// `62% → 0%` over the turn on show, or one figure if it changed nothing.
    pub fn chances(&self) -> String {
        let [before, after] = match (self.current(), self.reviewed().next_back()) {
            (Some(review), _) => [review.before, review.after].map(|chances| figure(review, chances)),
            (None, Some((turn, last))) if turn + 1 == self.turn() => {
                let reached = figure(last, last.after);
                match self.result().filter(|_| self.turn() == self.length()).map(percent) {
                    Some(result) if self.session.history.declared().is_some() => [reached, result],
                    Some(result) => [result.clone(), result],
                    None => [reached.clone(), reached],
                }
            }
            _ => return String::new(),
        };
        if before == after { after } else { format!("{before} → {after}") }
    }

    /// `Big mistake`, or `Fembot’s small mistake`.
    pub fn grade(&self, Mistake { side, size }: Mistake) -> String {
        let names = self.names();
        let whose = if names.is_you(side) { String::new() } else { names.whose(side) + " " };
        capitalised(&format!("{whose}{} mistake", size.word()))
    }

    /// The mistake that the caption is about.
    pub fn mistake(&self) -> Option<Mistake> {
        self.current().filter(|_| self.line_on_show().is_none())?.mistake
    }

    pub fn caption(&self) -> String {
        let (history, names) = (&self.session.history, self.names());
        match (self.line_on_show(), self.current()) {
            (Some((line, played)), _) if played == line.turns.len() => line.ending.clone(),
            (Some(_), _) => "What could have happened".to_owned(),
            (None, Some(review)) => review.caption.clone(),
            (None, None) if self.summary().is_none() && self.turn() < self.length() => "Thinking…".to_owned(),
            (None, None) => {
                let ending = history.ending(names).or_else(|| history.result_between(names));
                ending.unwrap_or_else(|| "The game stops here.".to_owned())
            }
        }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        Some(&self.current()?.explanation)
    }

    /// What sighted people read off the board and its marks.
    pub fn description(&self) -> String {
        let (shown, names) = (self.shown(), self.names());
        let next = match self.line_on_show() {
            Some((line, played)) => line.turns.get(played),
            None => self.session.history.turns().get(self.turn()),
        };
        let scene = shown.game.scene(shown.position(), names);
        next.map_or(scene.clone(), |&turn| {
            format!("{scene} {}", shown.game.narrate(shown.position(), turn, names))
        })
    }
}

/// An estimate never claims to be certain.
fn figure(review: &TurnReview<AnyMove>, chances: f64) -> String {
    percent(if review.is_estimate { chances.clamp(0.001, 0.999) } else { chances })
}
