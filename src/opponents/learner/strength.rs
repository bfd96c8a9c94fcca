//! How good a set of tallies is, exactly, and where it goes wrong.

use std::rc::Rc;

use itertools::Itertools;

use crate::analysis::{BestReply, Solver, Strategy, TOLERANCE, mean, score};
use crate::bot::{Learner, Random, Tallies};
use crate::catalogue::ListedSolvable;
use crate::game::{Move, Moves, Side, Tallied};
use crate::opponents::panel::{Growth, GrowthStage};
use crate::util::Ordered;
use crate::words::{Message, message};

/// The Learner's line at each stage.
pub(super) static LINES: [Message; 5] = [
    message!("learner-line-baby"),
    message!("learner-line-crawling"),
    message!("learner-line-walking"),
    message!("learner-line-running"),
    message!("learner-line-unbeatable"),
];

/// A position that it has won with, and so leaves in place of a winning one, though it loses to right play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Superstition {
    pub key: u64,
    /// What the winning move would leave.
    pub better: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Strength {
    /// The share of its sure wins that it would take against the best replies: 1 when it is unbeatable.
    Exact { share: f64, superstitions: Vec<Superstition> },
    /// In a larger game that share would stay near 0 for thousands of games, and show nothing.
    AgainstRandom(f64),
}

impl Strength {
    pub fn of<G: ListedSolvable>(game: G, tallies: Rc<Tallies>) -> Option<Self> {
        let learner = Learner::knowing(game, tallies);
        if has_one_deal(game) {
            let share = share_of_sure_wins(game, &learner);
            return Some(Self::Exact { share, superstitions: superstitions(game, &learner) });
        }
        game.solvable()
            .is_instant_to_solve()
            .then(|| Self::AgainstRandom(score(game, &learner, &Random::new(game))))
    }

    pub fn figure(&self) -> f64 {
        match *self {
            Self::Exact { share, .. } | Self::AgainstRandom(share) => share,
        }
    }

    pub fn is_unbeatable(&self) -> bool {
        matches!(*self, Self::Exact { share, .. } if share > 1.0 - TOLERANCE)
    }

    /// The strength at which each stage begins. A score against Random cannot show that it is unbeatable.
    fn thresholds(&self) -> &'static [f64] {
        match self {
            Self::Exact { .. } => &[0.0, 0.25, 0.5, 0.75, 1.0 - TOLERANCE],
            Self::AgainstRandom(_) => &[0.5, 0.6, 0.7, 0.8],
        }
    }

    /// From 0, a baby, to 4, unbeatable.
    pub fn stage(&self) -> usize {
        self.thresholds()[1..].iter().filter(|&&threshold| self.figure() >= threshold).count()
    }

    pub fn growth(&self) -> Growth {
        let stage = |(&from, name)| GrowthStage { name, from };
        let strength = Message::percent(self.figure());
        let explanation = match self {
            Self::Exact { .. } => message!("learner-exact-strength", strength),
            Self::AgainstRandom(_) => message!("learner-strength-against-random", strength),
        };
        Growth {
            stages: self
                .thresholds()
                .iter()
                .zip(GrowthStage::names(message!("learner-stage-unbeatable")))
                .map(stage)
                .collect(),
            stage: self.stage() as u32,
            strength: self.figure(),
            explanation,
        }
    }

    pub fn superstitions(&self) -> &[Superstition] {
        match self {
            Self::Exact { superstitions, .. } => superstitions,
            Self::AgainstRandom(_) => &[],
        }
    }
}

/// One side then has a sure win to learn, and its strength is exact.
pub(super) fn has_one_deal(game: impl Tallied) -> bool {
    game.deals().len() == 1
}

fn share_of_sure_wins<G: Tallied>(game: G, learner: &Learner<G>) -> f64 {
    let (reply, choices) = (BestReply::new(game, learner), sure_wins(game));
    if choices.is_empty() {
        return 0.0;
    }
    mean(choices.iter().map(|&(position, _)| 1.0 - reply.score(game.flip(position))))
}

/// In order of key. A guess among tallies of 0 or less is ignorance, and no habit.
fn superstitions<G: Tallied>(game: G, learner: &Learner<G>) -> Vec<Superstition> {
    let (solver, mut found) = (Solver::new(game), Vec::new());
    let liked = |position| learner.odds(position).support();
    for position in reachable(game, game.openings(), liked) {
        let winning = winning_moves(&solver, position);
        let Some(better) = winning.max_by_key(|&mine| learner.tally(position, mine)) else { continue };
        let habits =
            liked(position).filter(|&mine| !winning.contains(mine) && learner.tally(position, mine) > 0);
        let key = |mine| game.tally_key(position, mine);
        found.extend(habits.map(|mine| Superstition { key: key(mine), better: key(better) }));
    }
    found.ordered_by(|habit| habit.key).dedup_by(|one, other| one.key == other.key).collect()
}

/// Every unfinished position that I can meet if I keep to `my_moves`, whatever the opponent does.
fn reachable<G: Tallied>(
    game: G,
    mut met: Vec<G::Position>,
    my_moves: impl Fn(G::Position) -> Moves,
) -> Vec<G::Position> {
    let mut next = 0;
    while let Some(&position) = met.get(next) {
        next += 1;
        for (mine, theirs) in my_moves(position).cartesian_product(game.replies(position)) {
            let after = game.after(position, mine, theirs);
            if game.margin(after).is_none() && !met.contains(&after) {
                met.push(after);
            }
        }
    }
    met
}

fn winning_moves<G: Tallied>(solver: &Solver<G>, position: G::Position) -> Moves {
    let payoffs = solver.payoffs(position);
    payoffs.rows().filter(|&mine| payoffs.guarantee(mine) == 1.0).collect()
}

/// Who must start, in a game with one deal, for the Learner (`Side::Them`) to have the seat that can win.
pub(super) fn winning_starter<G: Tallied>(game: G) -> Side {
    if Solver::new(game).value(game.deals()[0]) == 1.0 { Side::Them } else { Side::Me }
}

/// The start of a game with one deal, as the Learner sees it.
pub(super) fn opening<G: Tallied>(game: G, starter: Side) -> G::Position {
    let deal = game.deals()[0];
    if starter == Side::Them { deal } else { game.flip(deal) }
}

/// Every choice that a winner can meet on the way, with the moves that keep the win.
fn sure_wins<G: Tallied>(game: G) -> Vec<(G::Position, Moves)> {
    let solver = Solver::new(game);
    let winning = |position| winning_moves(&solver, position);
    let met = reachable(game, vec![opening(game, winning_starter(game))], winning);
    let choices = met.into_iter().filter(|&position| game.moves(position).len() > 1);
    choices.map(|position| (position, winning(position))).collect()
}

/// The person's best move against these tallies, unless nothing can win. It is a sure win if there is
/// one, so that a review never blames the person for following it.
pub(crate) fn punishment<G: Tallied>(game: G, tallies: Rc<Tallies>, position: G::Position) -> Option<Move> {
    let (reply, payoffs) =
        (BestReply::new(game, Learner::knowing(game, tallies)), Solver::new(game).payoffs(position));
    let safest = payoffs.rows().best_by(|mine| payoffs.guarantee(mine));
    (reply.score(position) > 0.0).then(|| reply.best_among(position, safest))
}

/// What a winner leaves behind, in order of key.
pub(crate) fn winning_keys<G: Tallied>(game: G) -> Vec<u64> {
    let keys = sure_wins(game)
        .into_iter()
        .flat_map(|(position, winning)| winning.map(move |mine| game.tally_key(position, mine)));
    keys.ordered_by(|&key| key).dedup().collect()
}
