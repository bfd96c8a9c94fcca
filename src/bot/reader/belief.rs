//! How likely each habit is, by Bayes' rule, for one kind of decision.

use super::habit::{Habitual, Priors};
use crate::analysis::Odds;
use crate::game::{MAX_MOVES, Move, Moves, Solvable, Verb};

/// How often someone with a habit moves at random instead.
pub(super) const SLOPPINESS: [f64; 3] = [0.02, 0.2, 0.5];

/// The chance, before any evidence, that someone has none of the habits.
const NO_HABIT: f64 = 0.2;

/// The chance that someone takes up a new style between one game and the next.
const STYLE_CHANGE: f64 = 0.03;

/// A habit less likely than this is not worth working out in every position.
const NEGLIGIBLE: f64 = 0.01;

/// A decision that the person made, in the position as they saw it.
pub(super) struct ObservedDecision<G: Solvable> {
    /// 0 in the latest game, 1 in the one before.
    pub games_ago: usize,
    pub verb: Verb,
    pub position: G::Position,
    pub chosen: Move,
}

/// What someone does when several moves fit their habit.
#[derive(Clone, Copy)]
enum Tie {
    Any,
    Lowest,
    Highest,
    Conventional,
}

impl Tie {
    const ALL: [Self; 4] = [Self::Any, Self::Lowest, Self::Highest, Self::Conventional];

    fn narrow<G: Solvable>(self, game: G, position: G::Position, tied: Moves) -> Moves {
        match self {
            Self::Any => tied,
            Self::Lowest => Moves::only(tied.lowest()),
            Self::Highest => Moves::only(tied.highest()),
            Self::Conventional => Moves::only(game.break_tie(position, tied)),
        }
    }
}

/// A habit, with the probability of each way to have it.
struct Hypothesis {
    habit: usize,
    /// By tie, then by sloppiness.
    weights: [[f64; SLOPPINESS.len()]; Tie::ALL.len()],
}

impl Hypothesis {
    fn weight(&self) -> f64 {
        self.weights.as_flattened().iter().sum()
    }
}

pub(super) struct Belief {
    pub verb: Verb,
    hypotheses: Vec<Hypothesis>,
    no_habit: f64,
}

impl Belief {
    /// The belief for the next game, after choices that are in order.
    pub fn new<G: Habitual>(priors: &Priors<G>, verb: Verb, choices: &[ObservedDecision<G>]) -> Self {
        let habits = (0..priors.habits.len()).filter(|&habit| priors.habits[habit].verb == verb);
        let hypotheses = habits.map(|habit| Hypothesis { habit, weights: Default::default() }).collect();
        let mut belief = Self { verb, hypotheses, no_habit: 0.0 };
        belief.forget(1.0);
        for game in choices.chunk_by(|earlier, later| earlier.games_ago == later.games_ago) {
            for choice in game.iter().filter(|choice| choice.verb == verb) {
                belief.observe(priors, choice);
            }
            belief.forget(STYLE_CHANGE);
        }
        belief.hypotheses.retain(|hypothesis| hypothesis.weight() > NEGLIGIBLE);
        belief
    }

    /// Moves a share of the belief back to where it began.
    fn forget(&mut self, share: f64) {
        let prior = (1.0 - NO_HABIT) / (self.hypotheses.len() * Tie::ALL.len() * SLOPPINESS.len()) as f64;
        self.no_habit += share * (NO_HABIT - self.no_habit);
        self.weights().for_each(|weight| *weight += share * (prior - *weight));
    }

    fn observe<G: Habitual>(&mut self, priors: &Priors<G>, choice: &ObservedDecision<G>) {
        let by_chance = 1.0 / priors.game.moves(choice.position).len() as f64;
        self.no_habit *= by_chance;
        for hypothesis in &mut self.hypotheses {
            let favoured = priors.favoured(hypothesis.habit, choice.position);
            for (tie, weights) in Tie::ALL.iter().zip(&mut hypothesis.weights) {
                let by_habit =
                    Odds::even(tie.narrow(priors.game, choice.position, favoured)).of(choice.chosen);
                for (weight, sloppiness) in weights.iter_mut().zip(SLOPPINESS) {
                    *weight *= (1.0 - sloppiness) * by_habit + sloppiness * by_chance;
                }
            }
        }
        let total = self.no_habit + self.hypotheses.iter().map(Hypothesis::weight).sum::<f64>();
        self.no_habit /= total;
        self.weights().for_each(|weight| *weight /= total);
    }

    fn weights(&mut self) -> impl Iterator<Item = &mut f64> {
        self.hypotheses.iter_mut().flat_map(|hypothesis| hypothesis.weights.as_flattened_mut())
    }

    /// Each habit that is still likely, with its probability.
    pub fn hypotheses(&self) -> impl Iterator<Item = (usize, f64)> {
        self.hypotheses.iter().map(|hypothesis| (hypothesis.habit, hypothesis.weight()))
    }

    /// The person's odds in a position that calls for this kind of decision.
    pub fn odds<G: Habitual>(&self, priors: &Priors<G>, position: G::Position) -> Odds {
        let moves = priors.game.moves(position);
        let (mut by_habit, mut unexplained) = ([0.0; MAX_MOVES], 1.0);
        for hypothesis in &self.hypotheses {
            let favoured = priors.favoured(hypothesis.habit, position);
            for (tie, weights) in Tie::ALL.iter().zip(&hypothesis.weights) {
                let steady: f64 =
                    weights.iter().zip(SLOPPINESS).map(|(weight, slop)| weight * (1.0 - slop)).sum();
                let fitting = tie.narrow(priors.game, position, favoured);
                let each = steady / fitting.len() as f64;
                fitting.for_each(|candidate| by_habit[candidate.index()] += each);
                unexplained -= steady;
            }
        }
        let by_chance = unexplained / moves.len() as f64;
        let mut shares = [0.0; MAX_MOVES];
        for (share, candidate) in shares.iter_mut().zip(moves) {
            *share = by_habit[candidate.index()] + by_chance;
        }
        Odds::weighted(moves, &shares)
    }
}
