use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

use super::descent::{FloatWeights, ZeroExample};
use super::self_play::play_game;
use crate::bot::checkers::matches::CheckersMatch;
use crate::bot::checkers::minimax::CheckersLevel;
use crate::bot::checkers::network::{WEIGHTS, ZeroNetwork};
use crate::bot::checkers::player::{CheckersBot, nth_seed};
use crate::bot::checkers::search::{CheckersEngine, SearchLimit};
use crate::bot::checkers::selectivity::Selectivity;
use crate::util::Dice;

/// One engine plays so many games in a row, on one thread.
const GAMES_IN_A_SET: usize = 100;
/// How many examples a round learns from, for each that it adds.
const DRAWS: usize = 20;
/// The most positions that a move may see in the matches of the log.
const EXAM_LIMIT: SearchLimit = SearchLimit::Positions(1000);

/// Zero's training, from random weights and the rules alone. A seed gives the same network on any number of
/// threads, however often it is stopped and resumed.
#[derive(Clone, PartialEq)]
pub struct ZeroTraining {
    seed: u64,
    log: Vec<ZeroRound>,
    weights: FloatWeights,
    /// The latest half of all examples, oldest first.
    examples: Vec<ZeroExample>,
}

/// How a training stood after a round. Round 0 is the random network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ZeroRound {
    /// Counting from 1.
    pub round: u32,
    /// Games against itself so far.
    pub games: u64,
    /// Positions to learn from so far.
    pub positions: u64,
    /// The root mean square error in its chances on the round's new positions, before it learned from them.
    pub error: f64,
    /// Its share of the points in a [`CheckersMatch`], with at most 1,000 positions a move and no endings.
    pub against_minimax_1: f64,
    /// The same against Minimax 3, which sees 2,000.
    pub against_minimax_3: f64,
}

impl ZeroTraining {
    /// Random weights, with their round 0 in the log.
    pub fn new(seed: u64, threads: NonZero<usize>) -> Self {
        let weights = FloatWeights::random(&mut Dice::new(seed));
        let mut training = Self { seed, log: Vec::new(), weights, examples: Vec::new() };
        training.examine(ZeroRound::default(), threads);
        training
    }

    /// The seed that it began from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Each round so far, from round 0.
    pub fn log(&self) -> &[ZeroRound] {
        &self.log
    }

    /// The network now, as [`ZeroNetwork::from_bytes`] reads it.
    pub fn network_file(&self) -> Vec<u8> {
        ZeroNetwork::file_of(self.weights.list())
    }

    fn network(&self) -> ZeroNetwork {
        ZeroNetwork::from_bytes(&self.network_file()).expect("it has every weight")
    }

    /// Plays a round of games and learns from them. Early rounds are short and shallow, since a weak network
    /// soon outgrows its games.
    pub fn train_round(&mut self, threads: NonZero<usize>) {
        let (round, before) = (self.log.len(), self.log[self.log.len() - 1]);
        let (sets, budget) = ((3 * round).min(120), (600 + 100 * round as u32).min(3600));
        let (network, seed) = (self.network(), nth_seed(self.seed, round));
        let fresh = in_parallel(sets, threads, |set| {
            let limit = SearchLimit::Positions(budget);
            let mut engine =
                CheckersEngine::new(network.evaluator(), Selectivity::SELF_PLAY, limit).with_endings();
            let (mut dice, mut examples) = (Dice::new(nth_seed(seed, set)), Vec::new());
            (0..GAMES_IN_A_SET).for_each(|_| play_game(&mut engine, &mut dice, &mut examples));
            examples
        })
        .concat();

        let misses =
            fresh.iter().map(|example| f64::from(self.weights.chances(example.inputs) - example.target));
        let error = (misses.map(|miss| miss * miss).sum::<f64>() / fresh.len() as f64).sqrt();
        self.examples.extend(&fresh);
        self.examples.drain(..(fresh.len() / 2).min(self.examples.len() - fresh.len()));
        let rate = 0.004 / (1.0 + round as f32 / 12.0);
        self.weights.fit(&self.examples, DRAWS * fresh.len(), rate, &mut Dice::new(seed));

        let games = before.games + (sets * GAMES_IN_A_SET) as u64;
        let positions = before.positions + fresh.len() as u64;
        self.examine(ZeroRound { round: round as u32, games, positions, error, ..before }, threads);
    }

    /// Logs a round with the network's strength. Nothing is learned from these games.
    fn examine(&mut self, round: ZeroRound, threads: NonZero<usize>) {
        let network = self.network();
        let [against_minimax_1, against_minimax_3] = [0, 2].map(|level| {
            let minimax = CheckersBot::Minimax(CheckersLevel::ALL[level]);
            let points = in_parallel(CheckersMatch::GAMES, threads, |game| {
                let mut zero = CheckersEngine::new(network.evaluator(), Selectivity::SELF_PLAY, EXAM_LIMIT);
                let (mut record, colour) = CheckersMatch::opening(game);
                loop {
                    if let Some(ending) = record.ending() {
                        break ending.points(colour);
                    }
                    let chosen = if record.board().turn() == colour {
                        zero.best_move(&record, 0).map(|report| report.lines[0].moves[0])
                    } else {
                        minimax.choose(&record, 0).map(|choice| choice.chosen)
                    };
                    record.push(chosen.expect("the game is not over"));
                }
            });
            points.iter().sum::<f64>() / CheckersMatch::GAMES as f64
        });
        self.log.push(ZeroRound { against_minimax_1, against_minimax_3, ..round });
    }

    /// Everything that it needs to go on, for [`resume`](Self::resume).
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes =
            postcard::to_allocvec(&(self.seed, &self.log, self.weights.list(), self.examples.len()))
                .expect("numbers can be written");
        for example in &self.examples {
            bytes.extend(example.inputs.to_le_bytes());
            bytes.extend(example.target.to_le_bytes());
        }
        bytes
    }

    /// The training that wrote a checkpoint, or `None` if this is not a whole one.
    pub fn resume(checkpoint: &[u8]) -> Option<Self> {
        let ((seed, log, list, count), rest): ((u64, Vec<ZeroRound>, Vec<f32>, usize), _) =
            postcard::take_from_bytes(checkpoint).ok()?;
        let read = |bytes: &[u8; 20]| {
            let (inputs, target) = (*bytes.first_chunk()?, *bytes.last_chunk()?);
            Some(ZeroExample { inputs: u128::from_le_bytes(inputs), target: f32::from_le_bytes(target) })
        };
        let examples: Vec<_> = rest.as_chunks().0.iter().filter_map(read).collect();
        (!log.is_empty() && list.len() == WEIGHTS && examples.len() == count).then(|| {
            let mut weights = FloatWeights::zeros();
            weights.list_mut().copy_from_slice(&list);
            Self { seed, log, weights, examples }
        })
    }
}

/// The result of each job, in order, whichever thread did it.
fn in_parallel<T: Send>(jobs: usize, threads: NonZero<usize>, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let taken =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&job| job < jobs);
        taken.map(|job| (job, work(job))).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.get()).map(|_| scope.spawn(take_jobs)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no job panics")).collect()
    });
    results.sort_by_key(|&(job, _)| job);
    results.into_iter().map(|(_, result)| result).collect()
}
