//! The runs that lie over one another on the chart: their seeds, their labels and their table.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::requests::{TrainRequest, WorkerCommand, WorkerRole};
use crate::game::Side;
use crate::opponents::training::{
    Curve, CurvePoint, LearnerKnobs, Measure, RunStart, StudentMemory, TrainingPlan, UpdateRule,
};
use crate::session::BotName;
use crate::storage::{BrainId, Store};
use crate::util::{Keyword, csv_text, fixed};
use crate::words::{Message, message};

/// One for each teacher that a student can have, itself aside. More could not be told apart.
pub(super) const MOST_RUNS: usize = 6;

pub(crate) const REPEAT_SEEDS: usize = 20;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ComparedRun {
    /// No two runs share one, and a run keeps its own. It picks its colour and its dashes.
    pub style: usize,
    pub start: RunStart,
    /// One for each seed so far, counting up from the start's.
    pub curves: Vec<Curve>,
    /// If the run was saved: the brain that it taught, and how many games that had then learned from.
    pub saved_at: Option<(BrainId, u32)>,
}

impl ComparedRun {
    pub fn seed(&self, index: usize) -> u64 {
        self.start.seed.wrapping_add(index as u64)
    }

    /// A plan that makes this run again, and changes nothing that is saved.
    pub fn plan(&self) -> TrainingPlan {
        let memory =
            if self.start.student.learning.is_blank() { StudentMemory::Blank } else { StudentMemory::Copy };
        TrainingPlan { seed: Some(self.start.seed), memory, ..self.start.plan }
    }

    /// Whether only the dice could make a run from that start differ from this one.
    fn has_settings_of(&self, other: &RunStart) -> bool {
        let RunStart { plan, student, teacher, .. } = &self.start;
        let other_plan = TrainingPlan { seed: plan.seed, memory: plan.memory, ..other.plan };
        (*plan, student, teacher) == (other_plan, &other.student, &other.teacher)
    }

    /// Whether the run was saved, and its brain is no longer in use or now has fewer games than it left.
    fn is_taken_back(&self, store: &Store) -> bool {
        self.saved_at.is_some_and(|(brain, trained)| {
            store.brain_in_use(brain.bot) != brain || store.brain(brain.bot).trained < trained
        })
    }
}

#[derive(Default)]
pub(super) struct RunComparison {
    /// Oldest first.
    pub runs: Vec<ComparedRun>,
    pub is_repeated: bool,
    /// The style of the run whose next curve the worker is making.
    asked: Option<usize>,
    pub commands: Vec<WorkerCommand>,
}

impl RunComparison {
    /// The style that the next run will have. On a full chart it is that of the oldest, which it replaces.
    pub fn next_style(&self) -> usize {
        let is_free = |style: &usize| self.runs.iter().all(|run| run.style != *style);
        (0..MOST_RUNS).find(is_free).unwrap_or_else(|| self.runs[0].style)
    }

    /// Gives a run with no seed of its own that of one on the chart from the same student, so that they differ
    /// only by their settings. Settings that have had every such seed keep their fresh one.
    pub fn share_seed(&self, start: &mut RunStart) {
        let is_unused =
            |seed: &u64| !self.runs.iter().any(|run| run.start.seed == *seed && run.has_settings_of(start));
        let peers = self.runs.iter().filter(|run| run.start.student == start.student);
        let shared = peers.map(|run| run.start.seed).find(is_unused);
        start.seed = start.plan.seed.or(shared).unwrap_or(start.seed);
    }

    /// Adds a run with the curve of its first seed, if that is known, and returns its style.
    pub fn add(&mut self, start: RunStart, curve: Option<Curve>) -> usize {
        let is_same = |run: &&ComparedRun| run.start.seed == start.seed && run.has_settings_of(&start);
        if let Some(same) = self.runs.iter().filter(is_same).find(|run| !run.curves.is_empty()) {
            return same.style;
        }
        let run =
            ComparedRun { style: self.next_style(), start, curves: Vec::from_iter(curve), saved_at: None };
        self.remove(run.style);
        self.runs.push(run);
        self.runs[self.runs.len() - 1].style
    }

    pub fn remove(&mut self, style: usize) {
        self.runs.retain(|run| run.style != style);
        if self.asked == Some(style) {
            self.stop();
            self.work();
        }
    }

    /// Removes the saved runs that the student no longer has, whichever tab or screen took them away.
    pub fn follow_student(&mut self, store: &Store) {
        while let Some(run) = self.runs.iter().find(|run| run.is_taken_back(store)) {
            self.remove(run.style);
        }
    }

    pub fn clear(&mut self) {
        self.stop();
        self.runs.clear();
        self.is_repeated = false;
    }

    /// How many seeds of each run are on show.
    pub fn seeds(&self) -> usize {
        if self.is_repeated { REPEAT_SEEDS } else { 1 }
    }

    /// The curves that are made, and all that are wanted.
    pub fn progress(&self) -> (usize, usize) {
        (self.runs.iter().map(|run| run.curves.len().min(self.seeds())).sum(), self.runs.len() * self.seeds())
    }

    pub fn is_working(&self) -> bool {
        self.asked.is_some()
    }

    /// Asks for a curve that is missing. Each answer leads to the next request.
    pub fn work(&mut self) {
        if self.is_working() {
            return;
        }
        match self
            .runs
            .iter()
            .filter(|run| run.curves.len() < self.seeds())
            .min_by_key(|run| run.curves.len())
        {
            Some(run) => {
                let start =
                    RunStart { seed: run.seed(run.curves.len()), free_space: u32::MAX, ..run.start.clone() };
                self.asked = Some(run.style);
                self.commands
                    .push(WorkerCommand::Send(WorkerRole::Curves, TrainRequest::Curve(Box::new(start))));
            }
            None => self.stop(),
        }
    }

    pub fn stop(&mut self) {
        self.asked = None;
        self.commands = vec![WorkerCommand::Dismiss(WorkerRole::Curves)];
    }

    pub fn receive(&mut self, curve: Curve) {
        let Some(style) = self.asked.take() else { return };
        if let Some(run) = self.runs.iter_mut().find(|run| run.style == style) {
            run.curves.push(curve);
        }
        self.work();
    }

    /// A row for each point of each seed's curve. `text` puts a run's label into words.
    pub fn csv(&self, text: impl Fn(&Message) -> String) -> String {
        let mut rows = vec![COLUMNS.map(str::to_owned).to_vec()];
        for (run, label) in
            self.runs.iter().zip(run_labels(&self.runs.iter().map(|run| &run.start).collect_vec()))
        {
            for (index, curve) in run.curves.iter().take(self.seeds()).enumerate() {
                let (seed, settings) = (run.seed(index).to_string(), settings(run, index));
                let row =
                    |point| [vec![text(&label), seed.clone()], scores(run, point), settings.clone()].concat();
                rows.extend(curve.iter().map(row));
            }
        }
        csv_text(rows)
    }
}

/// A run's settings in words, its teacher first. One that it does not have is `None`.
fn facets(start: &RunStart) -> [Option<Message>; 10] {
    let plan = start.plan;
    let LearnerKnobs { rewards, explore, rule } = plan.knobs;
    let knob = |words: Message| (!plan.student_of().update_rules(plan.rules).is_empty()).then_some(words);
    let origin = match start.student.trained {
        _ if start.student.learning.is_blank() => message!("train-label-blank"),
        trained => message!("train-label-after", length = plan.counted(trained)),
    };
    [
        Some(plan.teacher.map_or(message!("train-label-itself"), |bot| {
            message!("train-label-teacher", teacher = bot.title())
        })),
        Some(plan.student.title()),
        (plan.student_of().methods().len() > 1).then(|| plan.method().title.clone()),
        knob(match rule {
            UpdateRule::Result => message!("train-rule-result"),
            UpdateRule::LookBack => message!("train-label-look-back"),
        }),
        knob(message!("train-label-win", reward = Message::signed(rewards.win))),
        knob(message!("train-label-loss", reward = Message::signed(rewards.loss))),
        knob(message!("train-label-explore", percentage = explore)),
        Some(plan.counted(plan.length)),
        plan.starter().map(|starter| match starter {
            Side::Them => message!("train-label-first"),
            Side::Me => message!("train-label-second"),
        }),
        Some(origin),
    ]
}

/// A label for each run. Runs that differ only in their luck are told apart by their seeds.
pub(super) fn run_labels(starts: &[&RunStart]) -> Vec<Message> {
    let facets = starts.iter().map(|start| facets(start)).collect_vec();
    let differs = |index: usize| !facets.iter().filter_map(|each| each[index].as_ref()).all_equal();
    let words = |each: &[Option<Message>; 10]| {
        // The student's name leads, where it is needed at all.
        [1, 0]
            .into_iter()
            .chain(2..each.len())
            .filter(|&index| differs(index))
            .filter_map(|index| each[index].clone())
            .collect_vec()
    };
    let label = |(start, each): (&&RunStart, _)| {
        let mut own = words(each);
        if facets.iter().filter(|other| words(other) == own).count() > 1 {
            own.push(message!("train-label-seed", seed = start.seed.to_string()));
        } else if own.is_empty() {
            own.extend(each[0].clone());
        }
        message!("train-capital", words = Message::commas(own))
    };
    starts.iter().zip(&facets).map(label).collect()
}

const COLUMNS: [&str; 17] = [
    "run",
    "seed",
    "games",
    "against_random",
    "worst_case",
    "against_teacher",
    "against_piece_counter",
    "unbeatable",
    "sampled_games",
    "rules",
    "student",
    "teacher",
    "rule",
    "win",
    "loss",
    "explore",
    "link",
];

fn scores(run: &ComparedRun, point: &CurvePoint) -> Vec<String> {
    let score = |measure: Option<Measure>| {
        measure.and_then(|measure| point.score(measure)).map(|score| fixed(score, 12))
    };
    let teacher = run
        .start
        .plan
        .teacher
        .map(|bot| if bot == BotName::Random { Measure::Random } else { Measure::Teacher(bot) });
    let cells = [
        Some(point.done.to_string()),
        score(Some(Measure::Random)),
        score(Some(Measure::WorstCase)),
        score(teacher),
        score(Some(Measure::PieceCounter)),
        point.sample_size.is_none().then(|| u8::from(point.unbeatable).to_string()),
        point.sample_size.map(|games| games.to_string()),
    ];
    cells.map(Option::unwrap_or_default).to_vec()
}

fn settings(run: &ComparedRun, index: usize) -> Vec<String> {
    let mut plan = run.plan();
    plan.seed = Some(run.seed(index));
    let LearnerKnobs { rewards, explore, rule } = plan.knobs;
    let has_knobs = !plan.student_of().update_rules(plan.rules).is_empty();
    let knobs =
        [rule.word().to_owned(), rewards.win.to_string(), rewards.loss.to_string(), explore.to_string()];
    let cast = [
        plan.rules.to_string(),
        plan.student.word().to_owned(),
        plan.teacher.map_or("itself", BotName::word).to_owned(),
    ];
    let knobs = knobs.map(|knob| if has_knobs { knob } else { String::new() });
    cast.into_iter().chain(knobs).chain([format!("#/{plan}")]).collect()
}
