//! The work on one set of rules: each worker's task, what is found, and what to start next.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::arena;
use super::arena::ArenaResults;
use crate::analysis::odds_of;
use crate::catalogue::{ListedSolvable, SolvableGame, with_solvable};
use crate::game::{BySide, History, Solvable};
use crate::opponents::BotState;
use crate::screens::job::Job;
use crate::session::BotName;
use crate::teaching::lab::{AssumedPlay, CsvExport, Finding, LabAnswer, LabSubject, Reporter, Sample};
use crate::util::{Dice, csv_text};
use crate::words::{Message, message};

/// What the workers may take between them, leaving room for the page in 256 MiB.
const MEMORY: usize = 224 << 20;

/// More than a bot's own tables take for each slot, with one walk over them.
const BYTES_PER_SLOT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
enum JobState {
    Waiting,
    Running,
    Done,
}

#[derive(Clone)]
struct PlannedTask {
    kind: TaskKind,
    bytes: usize,
    state: JobState,
    doing: Message,
    done: f64,
    findings: Vec<Finding>,
}

impl PlannedTask {
    fn new(kind: TaskKind, bytes: usize) -> Self {
        Self { kind, bytes, state: JobState::Waiting, doing: Message::EMPTY, done: 0.0, findings: Vec::new() }
    }

    /// The bots with the most matches come first, so that no core is left alone with a long task at the end.
    fn arena(rules: SolvableGame, known: &[BotState]) -> Vec<Self> {
        // Each match has two bots, and the odds that one of them remembers are the largest table of all.
        let task = |(bot, _)| Self::new(TaskKind::Arena(bot), 8 * BYTES_PER_SLOT * rules.slots());
        arena::entrants(known).into_iter().rev().filter(|_| rules.is_quick_to_solve()).map(task).collect()
    }

    fn is_simulation(&self) -> bool {
        matches!(self.kind, TaskKind::Simulation { .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LabStatus {
    /// What is being worked out, once a worker has said, and the share that is done.
    Solving(Option<Message>, f64),
    Solved,
    Cancelled,
    Failed,
}

#[derive(Clone)]
pub(super) struct Scheduler {
    rules: SolvableGame,
    known: Vec<BotState>,
    jobs: Vec<PlannedTask>,
    /// Why the work has stopped short.
    halt: Option<LabStatus>,
}

/// What was found for the latest few sets of rules.
#[derive(Default)]
pub(crate) struct ResultCache(Vec<Scheduler>);

impl ResultCache {
    const SIZE: usize = 4;

    pub(super) fn insert(&mut self, scheduler: &Scheduler) {
        self.0.retain(|cached| cached.rules != scheduler.rules);
        self.0.insert(0, scheduler.clone());
        self.0.truncate(Self::SIZE);
    }

    /// A finished job, unless it rests on what the bots knew and they have learned since.
    fn finished(&self, kind: &TaskKind, rules: SolvableGame, known: &[BotState]) -> Option<&PlannedTask> {
        let scheduler = self.0.iter().find(|scheduler| scheduler.rules == rules)?;
        let is_current = !matches!(kind, TaskKind::Arena(_)) || scheduler.known == known;
        scheduler.job(kind).filter(|job| is_current && job.state == JobState::Done)
    }
}

impl Scheduler {
    pub fn new(rules: SolvableGame, known: Vec<BotState>, cache: &ResultCache) -> Self {
        let studies = with_solvable!(rules, game => game.studies());
        let mut jobs: Vec<PlannedTask> = studies
            .iter()
            .map(|study| PlannedTask::new(TaskKind::Study(study.name.to_owned()), study.bytes))
            .collect();
        jobs.extend(PlannedTask::arena(rules, &known));
        for job in &mut jobs {
            if let Some(finished) = cache.finished(&job.kind, rules, &known) {
                job.clone_from(finished);
            }
        }
        Self { rules, known, jobs, halt: None }
    }

    /// Begins the arena again if the bots have learned anything.
    pub fn set_known(&mut self, known: Vec<BotState>) {
        if self.known != known {
            self.jobs.retain(|job| !matches!(job.kind, TaskKind::Arena(_)));
            self.jobs.extend(PlannedTask::arena(self.rules, &known));
            self.known = known;
        }
    }

    fn job(&self, kind: &TaskKind) -> Option<&PlannedTask> {
        self.jobs.iter().find(|job| job.kind == *kind)
    }

    fn running(&self) -> impl Iterator<Item = &PlannedTask> {
        self.jobs.iter().filter(|job| job.state == JobState::Running)
    }

    pub fn is_running(&self, kind: &TaskKind) -> bool {
        self.running().any(|job| job.kind == *kind)
    }

    pub fn arena_tasks(&self) -> impl Iterator<Item = TaskKind> {
        self.jobs.iter().map(|job| job.kind.clone()).filter(|kind| matches!(kind, TaskKind::Arena(_)))
    }

    pub fn is_simulating(&self) -> bool {
        self.jobs.iter().any(PlannedTask::is_simulation)
    }

    pub fn simulate(&mut self, kind: TaskKind) {
        self.jobs.insert(0, PlannedTask::new(kind, BYTES_PER_SLOT * self.rules.slots()));
    }

    /// The next task that there is room for: a simulation, or else the most wanted, or else the first.
    pub fn start(&mut self, wanted: &[TaskKind], workers: usize) -> Option<LabTask> {
        let (busy, used) = self.running().fold((0, 0), |(busy, used), job| (busy + 1, used + job.bytes));
        let can_start = |job: &PlannedTask| {
            // Someone is watching a simulation, so it does not wait for a core.
            let has_turn = job.is_simulation() || (self.halt.is_none() && busy < workers);
            job.state == JobState::Waiting && has_turn && (busy == 0 || used + job.bytes <= MEMORY)
        };
        let urgency = |job: &PlannedTask| {
            let place = wanted.iter().position(|kind| *kind == job.kind);
            (!job.is_simulation(), place.unwrap_or(wanted.len()))
        };
        let (index, _) = self
            .jobs
            .iter()
            .enumerate()
            .filter(|(_, job)| can_start(job))
            .min_by_key(|(_, job)| urgency(job))?;
        let job = &mut self.jobs[index];
        job.state = JobState::Running;
        let known = if matches!(job.kind, TaskKind::Arena(_)) { self.known.clone() } else { Vec::new() };
        Some(LabTask { rules: self.rules, kind: job.kind.clone(), known })
    }

    pub fn record(&mut self, kind: &TaskKind, finding: Finding) {
        let Some(job) = self.jobs.iter_mut().find(|job| job.kind == *kind) else { return };
        match finding {
            Finding::Progress(doing, done) => {
                job.doing = doing;
                job.done = done;
            }
            Finding::Done => {
                job.state = JobState::Done;
                job.done = 1.0;
            }
            found => job.findings.push(found),
        }
        self.jobs.retain(|job| !(job.is_simulation() && job.state == JobState::Done));
    }

    /// Stops every worker. What they have found is kept, and the rest of their work must begin again.
    pub fn halt(&mut self, why: LabStatus) {
        self.jobs.retain(|job| !job.is_simulation());
        for job in self.jobs.iter_mut().filter(|job| job.state == JobState::Running) {
            job.state = JobState::Waiting;
            job.done = 0.0;
        }
        self.halt = Some(why);
    }

    pub fn resume(&mut self) {
        self.halt = None;
    }

    pub fn status(&self) -> LabStatus {
        let solving = || self.jobs.iter().filter(|job| !job.is_simulation());
        let is_solved = solving().all(|job| job.state == JobState::Done);
        match &self.halt {
            Some(LabStatus::Failed) => LabStatus::Failed,
            _ if is_solved => LabStatus::Solved,
            Some(why) => why.clone(),
            None => {
                let doing = self.running().map(|job| &job.doing).find(|doing| !doing.is_empty());
                let done = solving().map(|job| job.done).sum::<f64>() / solving().count() as f64;
                LabStatus::Solving(doing.cloned(), done)
            }
        }
    }

    fn findings(&self, kind: &TaskKind) -> &[Finding] {
        self.job(kind).map_or(&[], |job| &job.findings)
    }

    pub fn answer(&self, study: &str, part: &str) -> Option<Rc<LabAnswer>> {
        self.findings(&TaskKind::Study(study.to_owned())).iter().find_map(|finding| match finding {
            Finding::Answer(id, answer) if id == part => Some(answer.clone()),
            _ => None,
        })
    }

    pub fn arena(&self) -> Option<ArenaResults> {
        let scores = |(bot, _)| match self.findings(&TaskKind::Arena(bot)) {
            [Finding::Scores(scores), ..] => Some(&scores[..]),
            _ => None,
        };
        let found: Option<Vec<_>> = arena::entrants(&self.known).into_iter().map(scores).collect();
        Some(ArenaResults::new(&self.known, &found?))
    }

    /// The cells of each column, once all are found.
    pub fn columns(&self, export: &CsvExport) -> Option<Vec<&[String]>> {
        let cells = |study: &str, key: &str| {
            self.findings(&TaskKind::Study(study.to_owned())).iter().find_map(|finding| match finding {
                Finding::Column(found, cells) if found == key => Some(&cells[..]),
                _ => None,
            })
        };
        export.columns.iter().map(|column| cells(column.study, column.key)).collect()
    }

    pub fn csv(&self, export: &CsvExport) -> Option<String> {
        let columns = self.columns(export)?;
        let header = export.columns.iter().map(|column| column.heading).collect();
        let rows = (0..columns[0].len())
            .map(|row| columns.iter().map(|cells| cells[row].as_str()).collect::<Vec<_>>());
        Some(csv_text([header].into_iter().chain(rows)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TaskKind {
    Study(String),
    /// One bot's matches.
    Arena(BotName),
    Simulation {
        play: AssumedPlay,
        games: u32,
        seed: u64,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LabTask {
    pub rules: SolvableGame,
    pub kind: TaskKind,
    /// For the arena, what each bot knows.
    pub known: Vec<BotState>,
}

impl Job for LabTask {
    type Reply = Finding;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(Self::Reply)) {
        self.investigate(reply);
    }
}

impl LabTask {
    pub fn investigate(&self, send: &mut dyn FnMut(Finding)) {
        let mut reporter = Reporter::new(self.rules.slots(), send);
        with_solvable!(self.rules, game => self.run_on(game, &mut reporter));
        reporter.send(Finding::Done);
    }

    fn run_on<G: ListedSolvable + LabSubject>(&self, game: G, reporter: &mut Reporter) {
        match self.kind {
            TaskKind::Study(ref name) => game.investigate(name, reporter),
            TaskKind::Arena(bot) => arena::play(game, bot, &self.known, reporter),
            TaskKind::Simulation { play, games, seed } => simulate(game, play, games, seed, reporter),
        }
    }
}

/// Really deals and plays the games, so that the sample owes nothing to the exact answer.
fn simulate<G: LabSubject>(game: G, play: AssumedPlay, games: u32, seed: u64, reporter: &mut Reporter) {
    let (strategy, deals, mut dice) = (play.strategy(game), game.deals(), Dice::new(seed));
    let mut sample = Sample::default();
    reporter.begin(message!("lab-doing-sample"), 1.0);
    for played in 1..=games {
        let mut history = History::new(game, dice.choose(&deals));
        while history.margin().is_none() {
            let turn =
                BySide::from_fn(|side| odds_of(&game, &*strategy, history.view(side)).pick(dice.roll()));
            history.push(turn);
        }
        sample.add_game(&game.observe(&history));
        reporter.walked(played as usize, games as usize);
    }
    reporter.send(Finding::Simulated(sample));
}
