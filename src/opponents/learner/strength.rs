//! How good a set of tallies is, exactly, and where it goes wrong.

use std::rc::Rc;

use crate::analysis::{BestReply, Solver, Strategy, TOLERANCE, mean, score};
use crate::bot::{Learner, Random, Tallies};
use crate::catalogue::{ListedSolvable, SolvableGame};
use crate::game::{Move, Moves, Tallied};

/// A move that it prefers to every winning one, though it loses to right play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Superstition {
    pub key: u64,
    /// What the winning move would leave.
    pub better: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Strength {
    /// The share of its sure wins that it would take against the best replies: 1 when it is unbeatable.
    Exact { share: f64, superstitions: Vec<Superstition> },
    /// In a larger game that share would stay near 0 for thousands of games, and show nothing.
    AgainstRandom(f64),
}

impl Strength {
    pub fn of<G: ListedSolvable>(game: G, tallies: Rc<Tallies>) -> Option<Self> {
        let learner = Learner::knowing(game, tallies);
        match game.solvable() {
            SolvableGame::Matchsticks(_) => Some(exact(game, &learner)),
            rules @ SolvableGame::Femto(_) => rules
                .is_instant_to_solve()
                .then(|| Self::AgainstRandom(score(game, &learner, &Random::new(game)))),
        }
    }

    pub fn figure(&self) -> f64 {
        match *self {
            Self::Exact { share, .. } | Self::AgainstRandom(share) => share,
        }
    }

    pub fn is_unbeatable(&self) -> bool {
        matches!(*self, Self::Exact { share, .. } if share > 1.0 - TOLERANCE)
    }

    /// From 0, a baby, to 4, unbeatable.
    pub fn stage(&self) -> usize {
        let thresholds = match self {
            _ if self.is_unbeatable() => return 4,
            Self::Exact { .. } => [0.25, 0.5, 0.75],
            Self::AgainstRandom(_) => [0.6, 0.7, 0.8],
        };
        thresholds.iter().filter(|&&threshold| self.figure() >= threshold).count()
    }
}

fn exact<G: Tallied>(game: G, learner: &Learner<G>) -> Strength {
    let (reply, chances) = (BestReply::new(game, learner), sure_wins(game));
    let share = mean(chances.iter().map(|&(position, _)| 1.0 - reply.score(game.flip(position))));
    let mut superstitions: Vec<Superstition> = Vec::new();
    for &(position, winning) in &chances {
        let liked = learner.odds(position).support();
        if liked.filter(|&candidate| winning.contains(candidate)).count() > 0 {
            continue;
        }
        let better = game.tally_key(position, winning.lowest());
        for key in liked.map(|candidate| game.tally_key(position, candidate)) {
            if superstitions.iter().all(|known| known.key != key) {
                superstitions.push(Superstition { key, better });
            }
        }
    }
    Strength::Exact { share: if chances.is_empty() { 0.0 } else { share }, superstitions }
}

/// Every choice that a winner can meet on the way, with the moves that keep the win.
fn sure_wins<G: Tallied>(game: G) -> Vec<(G::Position, Moves)> {
    let solver = Solver::new(game);
    let mut met: Vec<_> = game.openings().into_iter().filter(|&start| solver.value(start) == 1.0).collect();
    let (mut choices, mut next) = (Vec::new(), 0);
    while let Some(&position) = met.get(next) {
        next += 1;
        let payoffs = solver.payoffs(position);
        let winning: Moves = payoffs.rows().filter(|&mine| payoffs.guarantee(mine) == 1.0).collect();
        if payoffs.rows().len() > 1 && winning.len() > 0 {
            choices.push((position, winning));
        }
        for mine in winning {
            for after in payoffs.columns().map(|theirs| game.after(position, mine, theirs)) {
                if game.margin(after).is_none() && !met.contains(&after) {
                    met.push(after);
                }
            }
        }
    }
    choices
}

/// The person's best move against these tallies, unless nothing can win. It is a sure win if there is
/// one, so that a review never blames the person for following it.
pub(super) fn punishment<G: Tallied>(game: G, tallies: Rc<Tallies>, position: G::Position) -> Option<Move> {
    let (reply, payoffs) =
        (BestReply::new(game, Learner::knowing(game, tallies)), Solver::new(game).payoffs(position));
    let safest = payoffs.rows().best_by(|mine| payoffs.guarantee(mine));
    (reply.score(position) > 0.0).then(|| reply.best_among(position, safest))
}

/// What a winner leaves behind, in order of key.
pub(super) fn winning_keys<G: Tallied>(game: G) -> Vec<u64> {
    let mut keys = Tallies::default();
    for (position, winning) in sure_wins(game) {
        winning.for_each(|mine| keys.set(game.tally_key(position, mine), 1));
    }
    keys.sorted().map(|(key, _)| key).collect()
}

/// Whether perfect play wins for the side that sees this position.
pub(super) fn can_be_won<G: Tallied>(game: G, position: G::Position) -> bool {
    Solver::new(game).value(position) == 1.0
}
