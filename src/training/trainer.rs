//! Trains Neural's two networks, one batch at a time.

use std::rc::Rc;

use super::lessons::Lessons;
use super::{Method, Plan};
use crate::analysis::Strategy;
use crate::bot::neural::{Adam, Pass};
use crate::bot::{Networks, Neural};
use crate::dice::Dice;
use crate::game::Game;

const BATCH: usize = 64;

/// The learning rate falls from this to zero over a run.
const FIRST_RATE: f32 = 0.01;

pub(super) struct Trainer<G: Game> {
    game: G,
    openings: Vec<G::Position>,
    lessons: Lessons<G>,
    watches_games: bool,
    optimisers: [Adam; 2],
    pass: Pass,
    dice: Dice,
}

impl<G: Game> Trainer<G> {
    pub fn new(game: G, plan: &Plan, teacher: Option<&dyn Strategy<G>>, seed: u64) -> Self {
        // A student that is its own teacher has no better odds to copy, only its winning games.
        let copied = teacher.filter(|_| plan.method == Method::Teacher);
        let (inputs, outputs) = game.network_shape();
        Self {
            game,
            openings: game.openings(),
            lessons: copied.map_or_else(Lessons::none, |teacher| Lessons::from_teacher(game, teacher)),
            watches_games: copied.is_none(),
            optimisers: [Adam::new((inputs, outputs)), Adam::new((inputs, 1))],
            pass: Pass::default(),
            dice: Dice::new(seed),
        }
    }

    /// One lesson for each network. `remaining` is the fraction of the run still to come.
    pub fn step(&mut self, networks: &mut Rc<Networks>, teacher: Option<&dyn Strategy<G>>, remaining: f32) {
        if self.watches_games {
            let (start, itself) =
                (self.dice.choose(&self.openings), Neural::new(self.game, networks.clone()));
            self.lessons.watch(self.game, start, teacher.unwrap_or(&itself), &mut self.dice);
        }
        let Networks { play, keep } = Rc::make_mut(networks);
        let students = [(play, &self.lessons.play), (keep, &self.lessons.keep)];
        for ((network, examples), adam) in students.into_iter().zip(&mut self.optimisers) {
            for _ in 0..BATCH {
                if let Some((position, target)) = examples.draw(&mut self.dice) {
                    self.pass.run(network, self.game, *position).backward(
                        network,
                        target,
                        &mut adam.gradient,
                    );
                }
            }
            adam.step(network, FIRST_RATE * remaining);
        }
    }
}
