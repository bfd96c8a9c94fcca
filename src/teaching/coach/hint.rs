//! What perfect play would do here, and why.

use super::ideas::{Contrast, Idea, Ideas, MIX};
use super::verdict::{safe_moves, worst_replies};
use super::words::doing;
use crate::analysis::{Strategy, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{Action, Moves};
use crate::teaching::names::PlayerNames;
use crate::util::{Paragraph, listed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub action: Action,
    /// How often Perfect makes this move.
    pub share: f64,
    /// My chances if the opponent happens on the best answer to it.
    pub at_worst: f64,
    /// What it gives away on average to a perfect opponent.
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub chances: f64,
    pub options: Vec<Advice>,
    pub idea: Option<Idea>,
    /// What to do and why, said to whoever is to move.
    pub text: String,
}

impl Hint {
    /// The position must be one in which I have a move to make.
    pub fn new<G: Ideas>(game: G, perfect: &Perfect<G>, position: G::Position) -> Self {
        let (odds, payoffs) = (perfect.odds(position), perfect.solver().payoffs(position));
        let advice = |mine| {
            let share = odds.of(mine);
            let cost = if share > 0.0 { 0.0 } else { payoffs.cost(mine) };
            Some(Advice {
                action: game.action(position, mine)?,
                share,
                at_worst: payoffs.guarantee(mine),
                cost,
            })
        };
        let options: Vec<Advice> = payoffs.rows().filter_map(advice).collect();
        let chances = perfect.solver().value(position);

        let (names, safe, better) =
            (PlayerNames::you_and("your opponent"), safe_moves(&payoffs, chances), odds.support().lowest());
        let liked = doing(game, position, better);
        let unsafe_moves: Moves = payoffs.rows().filter(|&mine| !safe.contains(mine)).collect();
        let tempting = unsafe_moves.best_by(|mine| game.appeal(position, mine)).next();
        let mut text = Paragraph::default();
        let reason = if payoffs.rows().len() == 1 {
            text.add(&format!("{liked} is your only move."));
            None
        } else if chances < TOLERANCE {
            text.add(&format!("Every move loses to perfect play, but {liked} leaves most room for a slip."));
            game.plight(position, names)
        } else if safe.len() == 0 {
            let mixed: Vec<u8> = options
                .iter()
                .filter(|advice| advice.share > 0.0)
                .map(|advice| advice.action.number)
                .collect();
            text.add(&format!(
                "No choice is safe, so this is a guess: mix {}, and be hard to read.",
                listed(&mixed, "and")
            ));
            return Self { chances, options, idea: Some(MIX), text: text.finish() };
        } else if let Some(worse) = tempting {
            let promise = if chances > 1.0 - TOLERANCE { "is a sure win" } else { "gives nothing away" };
            text.add(&format!("{liked} {promise}."));
            let contrast = |reply| Contrast { position, better, worse, reply };
            worst_replies(&payoffs, worse).find_map(|reply| game.explain(contrast(reply), names))
        } else {
            text.add(if chances > 1.0 - TOLERANCE {
                "Every move here is a sure win."
            } else {
                "No move here gives anything away."
            });
            None
        };
        text.add(reason.as_ref().map_or("", |reason| &reason.text));
        Self { chances, options, idea: reason.map(|reason| reason.idea), text: text.finish() }
    }

    /// My chances after a move, against a perfect opponent.
    pub fn on_average(&self, advice: &Advice) -> f64 {
        (self.chances - advice.cost).max(advice.at_worst)
    }

    /// Whether what the opponent happens to choose makes a difference worth showing.
    pub fn has_luck(&self) -> bool {
        const NOTICEABLE: f64 = 0.02;
        self.options.iter().any(|advice| advice.at_worst < self.on_average(advice) - NOTICEABLE)
    }

    /// Whether perfect play is a dice roll here.
    pub fn is_mixed(&self) -> bool {
        self.options.iter().filter(|advice| advice.share > 0.0).count() > 1
    }
}
