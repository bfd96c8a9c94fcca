//! "Show me": how a game could have gone.

use super::verdict::{safe_moves, worst_replies};
use crate::analysis::{Maximin, Solver};
use crate::game::{History, Move, Side, Solvable};
use crate::teaching::coach::ideas::Ideas;
use crate::teaching::coach::report::BetterLine;
use crate::teaching::coach::words::{FinalResult, who};
use crate::teaching::names::PlayerNames;
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Variation<G: Solvable> {
    /// The real game up to `from`, and then what might have been.
    pub history: History<G>,
    pub from: usize,
    /// How it ends, or why it stops.
    pub ending: Message,
}

impl<G: Ideas> Variation<G> {
    /// Plays on with a side's best moves against the best defence. It stops where that side would
    /// have to guess, since either outcome of a guess would mislead.
    pub(super) fn new(
        mut history: History<G>,
        from: usize,
        side: Side,
        solver: &Solver<G>,
        maximin: &Maximin<G>,
        names: PlayerNames,
    ) -> Self {
        while history.margin().is_none() {
            let position = history.view(side);
            let (payoffs, chances) = (solver.payoffs(position), solver.value(position));
            let safe = safe_moves(&payoffs, chances);
            if safe.len() == 0 {
                let (is_you, name) = who(names, side);
                let ending =
                    message!("coach-ends-in-guess", is_you, name, chances = Message::percent(chances));
                return Self { history, from, ending };
            }
            let own = maximin.best_among(position, safe);
            history.push(side.assign(own, maximin.answer_among(position, own, worst_replies(&payoffs, own))));
        }
        let ending = FinalResult::of(history.game, history.position()).sentence(names);
        Self { history, from, ending }
    }

    pub(super) fn into_line(self, side: Side) -> BetterLine<Move> {
        BetterLine { side, turns: self.history.turns()[self.from..].to_vec(), ending: self.ending }
    }
}
