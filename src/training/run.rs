use crate::game::{History, Turn};
use crate::roster::BotName;
use std::rc::Rc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::trainer::Trainer;
use crate::analysis::{Solver, Strategy, TOLERANCE, decisions, mean, odds_of, score_from, worst_case_from};
use crate::bot::{Bot, Learning, Networks, Random, Tallies};
use crate::catalogue::Listed;
use crate::dice::Dice;
use crate::game::BySide;

/// Generous estimates of stored sizes, in characters.
const TALLY_SIZE: usize = 8;
const WEIGHT_SIZE: usize = 6;

/// Up to this many slots, an exact analysis is about as quick as a game.
const TINY_GAME: usize = 1_000;

/// What a run begins from.
#[derive(Serialize, Deserialize)]
pub(crate) struct Start {
    pub plan: Plan,
    pub seed: u64,
    pub student: Learning,
    pub teacher: Learning,
    /// The characters of storage that the result may take.
    pub room: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advance {
    Move,
    /// This many games at most. A run stops short to report each point of its curve.
    Games(u32),
}

/// The student's exact scores after so many games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub done: u32,
    pub against_teacher: f64,
    pub against_random: f64,
    pub worst_case: f64,
    /// Whether no opponent can hold it below what perfect play is worth, when that is anything.
    pub unbeatable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Halt {
    Finished,
    OutOfRoom,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    pub done: u32,
    /// The latest game: an index into the plan's openings, and its turns so far.
    pub opening: u32,
    pub turns: Vec<Turn>,
    /// The changes to the tallies since the last report, or the networks as they now are.
    pub gained: Learning,
    pub point: Option<Point>,
    /// How many tallies the game has room for.
    pub possible_tallies: u32,
    /// Whether the student’s seat loses even with perfect play.
    pub hopeless: bool,
    pub halt: Option<Halt>,
}

/// A student playing its teacher. The student is `Side::Them`, as it is at the table.
pub(crate) struct Run<G: Listed> {
    plan: Plan,
    seed: u64,
    room: usize,
    openings: Vec<G::Position>,
    /// What perfect play scores from the student's seat.
    par: f64,
    possible_tallies: u32,
    student: Learning,
    teacher: Option<Rc<dyn Bot<G>>>,
    trainer: Option<Trainer<G>>,
    dice: Dice,
    opening: usize,
    history: History<G>,
    done: u32,
    unbeatable: bool,
    gained: Tallies,
    unreported: Tallies,
}

impl<G: Listed> Run<G> {
    /// A run that has played nothing yet, and the first point of its curve.
    pub fn new(game: G, start: Start) -> (Self, Report) {
        let Start { plan, seed, mut student, teacher, room } = start;
        let mut keys = FxHashSet::default();
        if plan.student == BotName::Neural {
            student.networks.get_or_insert_with(|| Rc::new(Networks::random(game.network_shape(), seed)));
        } else {
            decisions(game, &mut |position| {
                keys.extend(game.moves(position).map(|mine| game.tally_key(position, mine)))
            });
        }
        let (openings, solver, mut dice) = (plan.openings(game), Solver::new(game), Dice::new(seed));
        let opening = dice.below(openings.len());
        let mut run = Self {
            plan,
            seed,
            room: room as usize,
            par: mean(openings.iter().map(|&opening| 1.0 - solver.value(opening))),
            possible_tallies: keys.len() as u32,
            student,
            teacher: plan.teacher.map(|name| name.build(game, &teacher.into())),
            trainer: None,
            dice,
            opening,
            history: History::new(game, openings[opening]),
            openings,
            done: 0,
            unbeatable: false,
            gained: Tallies::default(),
            unreported: Tallies::default(),
        };
        let report = run.report(true);
        (run, report)
    }

    pub fn advance(&mut self, advance: Advance) -> Report {
        let (before, checkpoint) = (self.done, self.next_checkpoint());
        let goal = match advance {
            Advance::Move => before + 1,
            Advance::Games(games) => before.saturating_add(games).min(checkpoint),
        };
        let mut breakthrough = false;
        while self.done < goal && self.halt().is_none() && !breakthrough {
            if !self.play_turn() {
                if advance == Advance::Move {
                    break;
                }
                continue;
            }
            self.learn();
            breakthrough = self.history.game.slots() <= TINY_GAME
                && !self.unbeatable
                && self.is_unbeatable(self.worst_case());
        }
        self.report(self.done > before && (self.done == checkpoint || breakthrough || self.halt().is_some()))
    }

    /// Points are closest at the start, where learning is fastest, and fewer the dearer they are.
    fn next_checkpoint(&self) -> u32 {
        let points: u64 = match (self.history.game.slots(), self.plan.student) {
            (..=TINY_GAME, _) => 80,
            (100_000.., _) => 8,
            (_, BotName::Learner) => 30,
            _ => 16,
        };
        let mut checkpoints = (1..=points)
            .map(|point| (u64::from(self.plan.length) * point * point).div_ceil(points * points) as u32);
        checkpoints.find(|&checkpoint| checkpoint > self.done).unwrap_or(self.plan.length)
    }

    fn bot(&self) -> Rc<dyn Bot<G>> {
        self.plan.student.build(self.history.game, &self.student.clone().into())
    }

    /// Plays one turn, of a new game if the last is over, and says whether it ended the game.
    fn play_turn(&mut self) -> bool {
        let game = self.history.game;
        if self.history.margin().is_some() {
            self.opening = self.dice.below(self.openings.len());
            self.history = History::new(game, self.openings[self.opening]);
        }
        let student = self.bot();
        let players = BySide { me: &**self.teacher.as_ref().unwrap_or(&student), them: &*student };
        self.history.push(BySide::from_fn(|side| {
            odds_of(&game, players[side], self.history.view(side)).pick(self.dice.roll())
        }));
        self.history.margin().is_some()
    }

    fn learn(&mut self) {
        if let Some(networks) = &mut self.student.networks {
            let teacher = self.teacher.as_deref().map(|teacher| teacher as &dyn Strategy<G>);
            let trainer = self
                .trainer
                .get_or_insert_with(|| Trainer::new(self.history.game, &self.plan, teacher, !self.seed));
            trainer.step(networks, teacher, 1.0 - self.done as f32 / self.plan.length as f32);
        } else {
            for side in self.plan.learning_sides() {
                let lesson = self.history.lesson(side);
                for tallies in
                    [Rc::make_mut(&mut self.student.tallies), &mut self.gained, &mut self.unreported]
                {
                    tallies.add_all(&lesson);
                }
            }
        }
        self.done += 1;
    }

    fn halt(&self) -> Option<Halt> {
        let weights =
            self.student.networks.as_ref().map_or(0, |networks| networks.play.size() + networks.keep.size());
        let one_game = 200;
        if self.done == self.plan.length {
            Some(Halt::Finished)
        } else {
            (WEIGHT_SIZE * weights + TALLY_SIZE * (self.gained.len() + one_game) > self.room)
                .then_some(Halt::OutOfRoom)
        }
    }

    fn seats(&self) -> Vec<G::Position> {
        self.openings.iter().map(|&opening| self.history.game.flip(opening)).collect()
    }

    fn worst_case(&self) -> f64 {
        worst_case_from(self.history.game, &self.seats(), &*self.bot())
    }

    /// A network's softmax never quite reaches certainty, so it is allowed one loss in a thousand.
    fn is_unbeatable(&self, worst_case: f64) -> bool {
        let slack = if self.plan.student == BotName::Neural { 1e-3 } else { TOLERANCE };
        self.par > 0.0 && worst_case > self.par - slack
    }

    fn measure(&self) -> Point {
        let (game, seats, student) = (self.history.game, self.seats(), self.bot());
        let worst_case = worst_case_from(game, &seats, &*student);
        Point {
            done: self.done,
            against_teacher: score_from(
                game,
                &seats,
                &*student,
                &**self.teacher.as_ref().unwrap_or(&student),
            ),
            against_random: score_from(game, &seats, &*student, &Random::new(game)),
            worst_case,
            unbeatable: self.is_unbeatable(worst_case),
        }
    }

    fn report(&mut self, measured: bool) -> Report {
        let point = measured.then(|| self.measure());
        self.unbeatable = point.map_or(self.unbeatable, |point| point.unbeatable);
        Report {
            done: self.done,
            opening: self.opening as u32,
            turns: self.history.turns().to_vec(),
            gained: Learning {
                tallies: Rc::new(std::mem::take(&mut self.unreported)),
                networks: self.student.networks.clone(),
            },
            point,
            possible_tallies: self.possible_tallies,
            hopeless: self.par == 0.0,
            halt: self.halt(),
        }
    }
}

impl Report {
    pub fn history<G: Listed>(&self, game: G, plan: &Plan) -> History<G> {
        let mut history = History::new(game, plan.openings(game)[self.opening as usize]);
        for &turn in &self.turns {
            history.push(turn);
        }
        history
    }
}
