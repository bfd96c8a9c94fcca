//! The Checkers Learner in the workshop. Checkers cannot be solved, so its exam is two matches.

use std::rc::Rc;

use super::memory::weight_chart;
use super::player::checkers_bot;
use crate::bot::checkers::{CheckersBot, CheckersFeature, CheckersLearner, CheckersMatch};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, AnyMove};
use crate::game::checkers::{CheckersColour, CheckersRecord};
use crate::game::{History, Turn};
use crate::opponents::training::{
    Costs, Exam, ExamResult, ExamSize, LearningMethod, Measure, RunDefaults, RunProgress, RunStart, Student,
    TeacherNeed, Trainer, TrainingPlan, UpdateRule,
};
use crate::opponents::{BotPanel, PanelItem};
use crate::session::BotName;
use crate::words::message;

/// Minimax's level as a teacher. At higher ones a run would be spent waiting for its moves.
const TEACHER_LEVEL: u8 = 2;

/// The exam's opponents. The piece counter looks as far ahead as the Learner, so only their weights differ.
const EXAMINERS: [(Measure, CheckersBot); 2] =
    [(Measure::Random, CheckersBot::Random), (Measure::PieceCounter, CheckersBot::PieceCounter(3))];

/// Every exam has the same dice, so that the same weights always get the same scores.
const EXAM_SEED: u64 = 0;

pub(crate) struct CheckersStudent;

impl Student for CheckersStudent {
    fn methods(&self) -> &'static [LearningMethod] {
        const {
            &[LearningMethod {
                word: "teacher",
                title: message!("train-method-weights"),
                teaching: TeacherNeed::Optional,
            }]
        }
    }

    fn update_rules(&self, _: AnyGame) -> &'static [UpdateRule] {
        &[]
    }

    fn usual(&self, _: AnyGame, _: u8) -> RunDefaults {
        RunDefaults { teacher: None, length: 100 }
    }

    fn costs(&self, plan: &TrainingPlan) -> Costs {
        let lesson = if plan.teacher == Some(BotName::Fembot) { 100_000.0 } else { 3_000.0 };
        let exam = ExamSize::Games(EXAMINERS.len() * CheckersMatch::GAMES);
        Costs { lesson, point: 150_000.0, preparation: 0.0, most_points: 12, exam }
    }

    fn trainer(&self, start: &RunStart) -> Box<dyn Trainer> {
        Box::new(CheckersTrainer {
            learner: CheckersLearner::from_state(&start.student),
            known: start.student.learning.clone(),
            teacher: start
                .plan
                .teacher
                .and_then(|name| checkers_bot(name, &start.teacher, Some(TEACHER_LEVEL))),
            seed: start.seed,
            game: CheckersRecord::default(),
            opponent_colour: CheckersColour::Black,
            moves_shown: 0,
        })
    }

    fn panel(&self, progress: &RunProgress) -> BotPanel {
        let lesson = Learning { tallies: progress.report.lesson.clone(), ..Learning::default() };
        BotPanel {
            items: vec![PanelItem::Weights(weight_chart(&progress.known.learning, &lesson))],
            ..BotPanel::default()
        }
    }
}

struct CheckersTrainer {
    learner: CheckersLearner,
    /// The learner's weights, as they are stored.
    known: Learning,
    teacher: Option<CheckersBot>,
    seed: u64,
    /// The latest game. It is played whole, and then shown a move at a time.
    game: CheckersRecord,
    opponent_colour: CheckersColour,
    moves_shown: usize,
}

impl Trainer for CheckersTrainer {
    fn known(&self) -> &Learning {
        &self.known
    }

    fn capacity(&self) -> u32 {
        CheckersFeature::ALL.len() as u32
    }

    fn is_hopeless(&self) -> bool {
        false
    }

    fn prepare(&mut self, _: usize) -> bool {
        true
    }

    fn play_turn(&mut self) -> bool {
        if self.moves_shown == self.game.moves().len() {
            self.game = self.learner.practice_game(self.teacher, self.seed);
            self.opponent_colour = self.teacher.map_or(CheckersColour::Black, |_| !self.learner.colour());
            self.moves_shown = 0;
        }
        self.moves_shown += 1;
        self.moves_shown == self.game.moves().len()
    }

    fn game(&self) -> (usize, Vec<Turn<AnyMove>>) {
        let history = History::of_checkers(&self.game, self.opponent_colour);
        let student_starts = self.opponent_colour == CheckersColour::White;
        (student_starts.into(), history.turns()[..self.moves_shown].to_vec())
    }

    fn reasons(&self) -> Vec<PanelItem> {
        Vec::new()
    }

    fn learn(&mut self, _: f32) -> Tallies {
        let lesson = self.learner.learn(&self.game).to_learning();
        self.known.absorb(&lesson);
        Rc::unwrap_or_clone(lesson.tallies)
    }

    fn exam(&self) -> Box<dyn Exam> {
        Box::new(MatchExam { student: CheckersBot::Learner(self.learner.weights), points: Vec::new() })
    }

    fn is_unbeatable(&self) -> bool {
        false
    }
}

struct MatchExam {
    student: CheckersBot,
    /// From each game so far, one examiner's match after another's.
    points: Vec<f64>,
}

impl Exam for MatchExam {
    fn resume(&mut self, allowance: usize) -> Option<ExamResult> {
        const GAMES: usize = CheckersMatch::GAMES;
        let all = EXAMINERS.len() * GAMES;
        for game in (self.points.len()..all).take(allowance) {
            let (_, examiner) = EXAMINERS[game / GAMES];
            self.points.push(CheckersMatch::new(self.student, examiner, EXAM_SEED).play(game % GAMES).1);
        }
        let means = self.points.chunks(GAMES).map(|points| points.iter().sum::<f64>() / GAMES as f64);
        (self.points.len() == all).then(|| ExamResult {
            scores: EXAMINERS.iter().map(|&(measure, _)| measure).zip(means).collect(),
            sample_size: Some(GAMES as u32),
            unbeatable: false,
        })
    }
}
