//! Trains Neural's two networks to copy a teacher or the winners of games, one batch at a time.

use std::rc::Rc;

use super::examples::ExampleSets;
use super::teacher_examples::TeacherExamples;
use crate::bot::neural::{Adam, NetworkPass, Networks, Neural, NeuralMode};
use crate::bot::{Bot, Learning, Tallies};
use crate::game::{History, NetworkInputs};
use crate::opponents::training::LearningRule;
use crate::util::Dice;

const BATCH: usize = 64;

/// The learning rate falls from this to zero over a run.
const FIRST_RATE: f32 = 0.01;

/// Where the next examples come from.
enum ExampleSource<G: NetworkInputs> {
    Syllabus(Box<TeacherExamples<G>>),
    /// Every example has been gathered.
    Exhausted,
    /// Games that the teacher plays against itself, or the student if it has none.
    Games(Option<Rc<dyn Bot<G>>>),
}

pub(crate) struct Imitation<G: NetworkInputs> {
    game: G,
    openings: Vec<G::Position>,
    lessons: ExampleSets<G>,
    source: ExampleSource<G>,
    optimisers: [Adam; 2],
    pass: NetworkPass,
    dice: Dice,
}

impl<G: NetworkInputs> Imitation<G> {
    /// Copies a teacher's own odds and scores, in positions from all over the game.
    pub fn of_odds(game: G, teacher: Rc<dyn Bot<G>>, lessons: u32, seed: u64) -> Self {
        let syllabus = TeacherExamples::new(game, teacher, BATCH * lessons as usize);
        Self::new(game, ExampleSource::Syllabus(Box::new(syllabus)), seed)
    }

    /// Copies the winner's moves in games that the teacher plays against itself, as rbryan/fembot tried.
    pub fn of_winners(game: G, teacher: Option<Rc<dyn Bot<G>>>, seed: u64) -> Self {
        Self::new(game, ExampleSource::Games(teacher), seed)
    }

    fn new(game: G, source: ExampleSource<G>, seed: u64) -> Self {
        let (inputs, outputs) = game.network_shape();
        Self {
            game,
            openings: game.openings(),
            lessons: ExampleSets::none(),
            source,
            optimisers: [Adam::new((inputs, outputs)), Adam::new((inputs, 1))],
            pass: NetworkPass::default(),
            dice: Dice::new(seed),
        }
    }

    /// One lesson for each network. `remaining` is the fraction of the run still to come.
    fn step(&mut self, networks: &mut Rc<Networks>, remaining: f32) {
        if let ExampleSource::Games(teacher) = &self.source {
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

impl<G: NetworkInputs> LearningRule<G> for Imitation<G> {
    fn capacity(&self, known: &Learning) -> u32 {
        known
            .networks
            .as_ref()
            .map_or(0, |pair| (pair.play.weights().len() + pair.keep.weights().len()) as u32)
    }

    fn prepare(&mut self, allowance: usize) -> bool {
        if let ExampleSource::Syllabus(syllabus) = &mut self.source {
            syllabus.gather(&mut self.lessons, allowance);
            if !syllabus.is_complete() {
                return false;
            }
            self.source = ExampleSource::Exhausted;
        }
        true
    }

    fn learn(&mut self, known: &mut Learning, _: &History<G>, remaining: f32) -> Tallies {
        let networks = known.networks.as_mut().expect("a student of networks begins with a pair");
        Rc::make_mut(networks).set_style(NeuralMode::Hunch);
        self.step(networks, remaining);
        Tallies::default()
    }
}
