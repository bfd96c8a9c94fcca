//! Whether a player is getting better, by what their decisions cost and not by the luck of the deal.

use serde::{Deserialize, Serialize};

use crate::analysis::Solver;
use crate::catalogue::{Listed, SolvableGame};
use crate::game::Side;
use crate::screens::job::Job;
use crate::session::GameRecord;
use crate::storage::Store;
use crate::teaching::coach::cost_of_decisions;
use crate::util::fixed;
use crate::words::{Message, message};

/// Each set of rules has to be solved, so only those played most recently are.
const MOST_RULES: usize = 8;

/// So that the chart is quick however long the journal is.
const MOST_GAMES: usize = 1_000;

const MOST_COLUMNS: usize = 8;

/// The fewest games on each side of a comparison.
const FEWEST_COMPARED: usize = 5;

/// What the player's moves cost in each game under one set of rules, in wins, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Improvement {
    pub rules: SolvableGame,
    pub costs: Vec<f64>,
}

/// Some games in a row.
#[derive(Debug, PartialEq)]
pub(crate) struct Batch {
    /// Counting from 1.
    pub first: usize,
    pub last: usize,
    /// The wins given away in each, on average.
    pub cost: f64,
}

/// The latest games under rules that can be solved, oldest first.
pub(crate) fn games_to_measure(store: &Store) -> Vec<GameRecord> {
    let games = store.latest_games_under(|rules| rules.solvable().is_some()).take(MOST_GAMES);
    let mut games: Vec<_> = games.map(|played| played.game.clone()).collect();
    games.reverse();
    games
}

#[derive(Serialize, Deserialize)]
pub(crate) struct MeasureImprovement(pub Vec<GameRecord>);

impl Job for MeasureImprovement {
    type Reply = Vec<Improvement>;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(Self::Reply)) {
        reply(measure_improvement(&self.0));
    }
}

/// One for each set of rules, the latest played first. Only unaided games against a bot count:
/// between friends there is no telling which side is the player. Nor does a game in which the player
/// never had a chance to give away, since any play at all would look flawless.
pub(crate) fn measure_improvement(journal: &[GameRecord]) -> Vec<Improvement> {
    let sessions: Vec<_> = journal.iter().filter(|game| game.counts()).map(GameRecord::restore).collect();
    let mut measured: Vec<Improvement> = Vec::new();
    for rules in sessions.iter().rev().filter_map(|session| session.setup.rules.solvable()) {
        if measured.len() < MOST_RULES
            && measured.iter().all(|each| each.rules != rules)
            && rules.is_quick_to_solve()
        {
            let solver = Solver::new(rules);
            let games = sessions.iter().filter(|session| session.setup.rules == rules.any());
            let costs = games
                .map(|session| session.history.as_game(rules))
                .filter(|history| history.positions().iter().any(|&position| solver.value(position) > 0.0))
                .map(|history| cost_of_decisions(&history, Side::Me, &solver))
                .collect();
            measured.push(Improvement { rules, costs });
        }
    }
    measured.retain(|progress| !progress.costs.is_empty());
    measured
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// The mean, and the square of its standard error.
fn estimate(costs: &[f64]) -> (f64, f64) {
    let centre = mean(costs.iter().copied());
    let spread = mean(costs.iter().map(|cost| (cost - centre) * (cost - centre)));
    (centre, spread / (costs.len() as f64 - 1.0))
}

impl Improvement {
    /// Equal batches that end on the latest game. The first may be shorter.
    pub fn batches(&self) -> Vec<Batch> {
        let (mut batches, mut first) = (Vec::new(), 1);
        for costs in self.costs.rchunks(self.costs.len().div_ceil(MOST_COLUMNS).max(1)).rev() {
            batches.push(Batch { first, last: first + costs.len() - 1, cost: mean(costs.iter().copied()) });
            first += costs.len();
        }
        batches
    }

    /// Compares the later half of the games with the earlier, and claims no change that chance could explain.
    pub fn verdict(&self) -> Message {
        let (earlier, later) = self.costs.split_at(self.costs.len() / 2);
        if self.costs.iter().all(|&cost| cost < 1e-9) {
            return message!("memory-flawless", games = self.costs.len());
        }
        if earlier.len() < FEWEST_COMPARED {
            return message!("memory-play-more", games = 2 * FEWEST_COMPARED - self.costs.len());
        }
        let ((then, then_error), (now, now_error)) = (estimate(earlier), estimate(later));
        // Two standard errors.
        let is_clear =
            (now - then) * (now - then) > 4.0 * (then_error + now_error) && fixed(then, 2) != fixed(now, 2);
        let trend = match is_clear {
            true if now < then => message!("memory-improving"),
            true => message!("memory-slipping"),
            false => message!("memory-no-trend"),
        };
        let [then, now] = [then, now].map(|cost| Message::decimal(cost, 2));
        Message::sentences([trend, message!("memory-trend", games = later.len(), now, then)])
    }
}
