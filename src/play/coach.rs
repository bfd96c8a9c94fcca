//! Hints during a game and a review after it, both from the solved game.

use crate::analysis::{Strategy, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{Action, Game, History, Move, Side};

/// A loss of chances smaller than this is only a slip.
const SERIOUS: f64 = 0.1;

pub(crate) struct Advice {
    pub action: Action,
    /// How often Perfect makes this move.
    pub share: f64,
    /// My chances if the opponent happens on the best answer to it.
    pub at_worst: f64,
    /// What it gives away on average to a perfect opponent.
    pub cost: f64,
}

pub(crate) struct Hint {
    pub chances: f64,
    pub options: Vec<Advice>,
}

impl Hint {
    pub fn new<G: Game>(game: G, perfect: &Perfect<G>, position: G::Position) -> Self {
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
        Self {
            chances: perfect.solver().value(position),
            options: payoffs.rows().filter_map(advice).collect(),
        }
    }

    /// Whether perfect play is a dice roll here.
    pub fn is_mixed(&self) -> bool {
        self.options.iter().filter(|advice| advice.share > 0.0).count() > 1
    }

    fn advice_on(&self, action: Action) -> Option<&Advice> {
        self.options.iter().find(|advice| advice.action == action)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Every move loses to perfect play.
    Hopeless,
    /// It keeps the position's value whatever the opponent does.
    Best,
    /// Perfect play sometimes chooses it.
    GoodGamble,
    Slip,
    Mistake,
}

/// One of my moves that had an alternative.
pub(crate) struct Decision {
    pub turn: usize,
    /// Counting from 1.
    pub round: usize,
    pub action: Action,
    pub verdict: Verdict,
    pub cost: f64,
    /// How the reveal moved my chances, beyond what either side's choice deserved.
    pub luck: f64,
    pub hint: Hint,
}

/// Why a game went as it did. From an even start, the deal's luck, plus the luck of the reveals,
/// plus the opponent's mistakes, less mine, comes to the result.
pub(crate) struct Review {
    /// My chances with perfect play at the start of each round, and at the end.
    pub chances: Vec<f64>,
    pub decisions: Vec<Decision>,
    pub deal_luck: f64,
    pub reveal_luck: f64,
    pub my_mistakes: f64,
    pub their_mistakes: f64,
}

impl Review {
    pub fn new<G: Game>(history: &History<G>, perfect: &Perfect<G>) -> Self {
        let game = history.game;
        let value = |turn| perfect.solver().value(history.at(turn));
        let mut review = Self {
            chances: vec![value(0)],
            decisions: Vec::new(),
            deal_luck: value(0) - 0.5,
            reveal_luck: 0.0,
            my_mistakes: 0.0,
            their_mistakes: 0.0,
        };
        for (turn, moves) in history.turns().iter().enumerate() {
            let [mine, theirs] = Side::BOTH.map(|side| Hint::new(game, perfect, history.view_at(turn, side)));
            let cost = |hint: &Hint, chosen: Move| {
                let action = game.action(history.at(turn), chosen);
                action.and_then(|action| hint.advice_on(action)).map_or(0.0, |advice| advice.cost)
            };
            let (my_cost, their_cost) = (cost(&mine, moves.me), cost(&theirs, moves.them));
            let hidden = mine.options.len() > 1 && theirs.options.len() > 1;
            let luck = if hidden { value(turn + 1) - value(turn) + my_cost - their_cost } else { 0.0 };
            review.my_mistakes += my_cost;
            review.their_mistakes += their_cost;
            review.reveal_luck += luck;

            let (round, next) = (review.chances.len(), history.at(turn + 1));
            if game.margin(next).is_some() || game.slot(next).is_some() {
                review.chances.push(value(turn + 1));
            }
            if let Some(action) = game.action(history.at(turn), moves.me).filter(|_| mine.options.len() > 1) {
                let verdict = match mine.advice_on(action) {
                    _ if mine.chances < TOLERANCE => Verdict::Hopeless,
                    _ if my_cost >= SERIOUS => Verdict::Mistake,
                    _ if my_cost > 0.0 => Verdict::Slip,
                    Some(advice) if advice.at_worst > mine.chances - TOLERANCE => Verdict::Best,
                    _ => Verdict::GoodGamble,
                };
                review.decisions.push(Decision {
                    turn,
                    round,
                    action,
                    verdict,
                    cost: my_cost,
                    luck,
                    hint: mine,
                });
            }
        }
        review
    }
}
