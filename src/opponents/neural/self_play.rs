//! Learning from the rules alone, as AlphaZero does: what the network sees by looking one round
//! ahead is a better score than its own first guess, so it learns that.

use std::rc::Rc;

use crate::analysis::Odds;
use crate::bot::neural::{Adam, Evaluator, Lookahead, Network, NeuralMode};
use crate::bot::{Learning, Tallies};
use crate::game::{History, Move, Moves, NetworkInputs};
use crate::opponents::training::LearningRule;
use crate::util::Dice;

/// The games that it plays against itself for each lesson.
const GAMES: usize = 10;

/// The share of moves made at random, so that it learns what an opponent might lead it into.
const EXPLORATION: f64 = 0.4;

const BATCHES: usize = 4;
const BATCH: usize = 48;

/// Each example in a batch is the most surprising of this many. An opponent will find the few
/// positions that it has wrong, so those matter more than the many that it has right.
const CANDIDATES: usize = 4;

/// The learning rate falls from this to zero over a run.
const FIRST_RATE: f32 = 0.006;

struct Example<P> {
    position: P,
    score: f32,
    /// How wrong the network was about it when last asked.
    surprise: f32,
}

pub(crate) struct SelfPlay<G: NetworkInputs> {
    game: G,
    openings: Vec<G::Position>,
    /// A recent copy of the student, which remembers the scores that it has worked out.
    player: Option<Lookahead<G>>,
    /// How many lessons a copy lasts. The bigger the game, the dearer its scores are to work out again.
    player_life: usize,
    lessons: usize,
    /// The latest examples, up to `memory` of them. In a small game more would only be staler.
    examples: Vec<Example<G::Position>>,
    memory: usize,
    added: usize,
    judge: Evaluator,
    adam: Adam,
    dice: Dice,
}

impl<G: NetworkInputs> SelfPlay<G> {
    pub fn new(game: G, seed: u64) -> Self {
        Self {
            game,
            openings: game.openings(),
            player: None,
            player_life: (game.slots() / 600).clamp(1, 100),
            lessons: 0,
            examples: Vec::new(),
            memory: game.slots().clamp(500, 30_000),
            added: 0,
            judge: Evaluator::default(),
            adam: Adam::new((game.network_shape().0, 1)),
            dice: Dice::new(seed),
        }
    }

    /// One lesson. `remaining` is the fraction of the run still to come.
    fn step(&mut self, network: &mut Network, remaining: f32) {
        let is_fresh = !self.lessons.is_multiple_of(self.player_life);
        let player = self.player.take().filter(|_| is_fresh);
        let player = player.unwrap_or_else(|| Lookahead::new(self.game, network.clone()));
        for _ in 0..GAMES {
            self.play(&player);
        }
        self.player = Some(player);
        for _ in 0..BATCHES {
            for _ in 0..BATCH {
                self.study(network);
            }
            self.adam.step(network, FIRST_RATE * remaining);
        }
        self.lessons += 1;
    }

    /// Plays itself once, and notes the value of each round's matrix.
    fn play(&mut self, player: &Lookahead<G>) {
        let (game, mut position) = (self.game, self.dice.choose(&self.openings));
        while game.margin(position).is_none() {
            let solved = player.payoffs(position).solve();
            if game.slot(position).is_some() {
                let surprise = (solved.value - player.score(position)).abs() as f32;
                self.remember(Example { position, score: solved.value as f32, surprise });
            }
            let mine = self.choose(game.moves(position), &solved.mine);
            let theirs = self.choose(game.replies(position), &solved.theirs);
            position = game.after(position, mine, theirs);
        }
    }

    fn choose(&mut self, moves: Moves, odds: &Odds) -> Move {
        let explores = self.dice.roll() < EXPLORATION;
        if explores { Odds::even(moves).pick(self.dice.roll()) } else { odds.pick(self.dice.roll()) }
    }

    fn remember(&mut self, example: Example<G::Position>) {
        match self.examples.get_mut(self.added % self.memory) {
            Some(oldest) => *oldest = example,
            None => self.examples.push(example),
        }
        self.added += 1;
    }

    /// Adds the gradient for the most surprising of a few examples.
    fn study(&mut self, network: &Network) {
        let examples = self.examples.as_mut_slice();
        let mut chosen = self.dice.below(examples.len());
        for _ in 1..CANDIDATES {
            let rival = self.dice.below(examples.len());
            if examples[rival].surprise > examples[chosen].surprise {
                chosen = rival;
            }
        }
        let example = &mut examples[chosen];
        let error = self.judge.score(network, self.game, example.position) as f32 - example.score;
        example.surprise = error.abs();
        self.judge.backward(network, error, &mut self.adam.gradient);
    }
}

impl<G: NetworkInputs> LearningRule<G> for SelfPlay<G> {
    fn capacity(&self, known: &Learning) -> u32 {
        known.networks.as_ref().map_or(0, |pair| pair.keep.weights().len() as u32)
    }

    fn prepare(&mut self, _: usize) -> bool {
        true
    }

    /// A pair plays in the way that it was last trained, and carries its weights from one to the other.
    fn learn(&mut self, known: &mut Learning, _: &History<G>, remaining: f32) -> Tallies {
        let networks =
            Rc::make_mut(known.networks.as_mut().expect("a student of networks begins with a pair"));
        networks.set_style(NeuralMode::Lookahead);
        self.step(&mut networks.keep, remaining);
        Tallies::default()
    }
}
