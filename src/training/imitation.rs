//! Trains Neural's two networks to copy a teacher or the winners of games, one batch at a time.

use std::rc::Rc;

use super::lessons::Lessons;
use super::syllabus::Syllabus;
use super::{Method, Plan};
use crate::bot::neural::{Adam, Pass};
use crate::bot::{Bot, Networks, Neural};
use crate::dice::Dice;
use crate::game::Game;

const BATCH: usize = 64;

/// The learning rate falls from this to zero over a run.
const FIRST_RATE: f32 = 0.01;

/// Where the next examples come from.
enum Source<G: Game> {
    Syllabus(Box<Syllabus<G>>),
    /// Every example has been gathered.
    Exhausted,
    /// Games that the teacher plays against itself, or the student if it has none.
    Games(Option<Rc<dyn Bot<G>>>),
}

pub(super) struct Imitation<G: Game> {
    game: G,
    openings: Vec<G::Position>,
    lessons: Lessons<G>,
    source: Source<G>,
    optimisers: [Adam; 2],
    pass: Pass,
    dice: Dice,
}

impl<G: Game> Imitation<G> {
    pub fn new(game: G, plan: &Plan, teacher: Option<Rc<dyn Bot<G>>>, seed: u64) -> Self {
        // A student that is its own teacher has no better odds to copy, only its winning games.
        let source = match teacher {
            Some(teacher) if plan.method == Method::Teacher => {
                Source::Syllabus(Box::new(Syllabus::new(game, teacher, BATCH * plan.length as usize)))
            }
            teacher => Source::Games(teacher),
        };
        let (inputs, outputs) = game.network_shape();
        Self {
            game,
            openings: game.openings(),
            lessons: Lessons::none(),
            source,
            optimisers: [Adam::new((inputs, outputs)), Adam::new((inputs, 1))],
            pass: Pass::default(),
            dice: Dice::new(seed),
        }
    }

    /// Gathers examples from this many more positions at most, and says whether lessons can begin.
    pub fn prepare(&mut self, allowance: usize) -> bool {
        if let Source::Syllabus(syllabus) = &mut self.source {
            syllabus.gather(&mut self.lessons, allowance);
            if !syllabus.is_complete() {
                return false;
            }
            self.source = Source::Exhausted;
        }
        true
    }

    /// One lesson for each network. `remaining` is the fraction of the run still to come.
    pub fn step(&mut self, networks: &mut Rc<Networks>, remaining: f32) {
        if let Source::Games(teacher) = &self.source {
            let (start, itself) =
                (self.dice.choose(&self.openings), Neural::new(self.game, networks.clone()));
            self.lessons.watch(self.game, start, teacher.as_deref().unwrap_or(&itself), &mut self.dice);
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
