//! The work on one set of rules: what is found, what is running, and what to start next.

use std::rc::Rc;

use super::arena::Results;
use super::task::{Task, Topic};
use crate::catalogue::{Rules, with_game};
use crate::game::Game;
use crate::opponents::Known;
use crate::session::BotName;
use crate::teaching::lab::{Answer, Finding, Sheet, Subject};
use crate::util::{Keyword, joined};

/// What the workers may take between them, leaving room for the page in 256 MiB.
const MEMORY: usize = 224 << 20;

/// More than a bot's own tables take for each slot, with one walk over them.
const BYTES_PER_SLOT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Waiting,
    Running,
    Done,
}

#[derive(Clone)]
struct Job {
    topic: Topic,
    bytes: usize,
    state: State,
    doing: String,
    done: f64,
    findings: Vec<Finding>,
}

impl Job {
    fn new(topic: Topic, bytes: usize) -> Self {
        Self { topic, bytes, state: State::Waiting, doing: String::new(), done: 0.0, findings: Vec::new() }
    }

    fn is_simulation(&self) -> bool {
        matches!(self.topic, Topic::Simulation { .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Status {
    /// What is being worked out, once a worker has said, and the share that is done.
    Solving(Option<String>, f64),
    Solved,
    Cancelled,
    Failed,
}

#[derive(Clone)]
pub(super) struct Workbench {
    rules: Rules,
    known: Vec<Known>,
    jobs: Vec<Job>,
    /// Why the work has stopped short.
    halt: Option<Status>,
}

/// What was found for the latest few sets of rules.
#[derive(Default)]
pub(crate) struct Archive(Vec<Workbench>);

impl Archive {
    const SIZE: usize = 4;

    pub(super) fn file(&mut self, bench: &Workbench) {
        self.0.retain(|filed| filed.rules != bench.rules);
        self.0.insert(0, bench.clone());
        self.0.truncate(Self::SIZE);
    }

    /// A finished job, unless it rests on what the bots knew and they have learned since.
    fn finished(&self, topic: &Topic, rules: Rules, known: &[Known]) -> Option<&Job> {
        let bench = self.0.iter().find(|bench| bench.rules == rules)?;
        let is_current = !matches!(topic, Topic::Arena(_)) || bench.known == known;
        bench.job(topic).filter(|job| is_current && job.state == State::Done)
    }
}

impl Workbench {
    pub fn new(rules: Rules, known: Vec<Known>, archive: &Archive) -> Self {
        let studies = with_game!(rules, game => game.studies());
        let mut jobs: Vec<Job> =
            studies.iter().map(|study| Job::new(Topic::Study(study.name.to_owned()), study.bytes)).collect();
        if rules.is_quick_to_solve() {
            // Each match has two bots, and the odds that one of them remembers are the largest table of all.
            jobs.extend(
                BotName::all().map(|bot| Job::new(Topic::Arena(bot), 8 * BYTES_PER_SLOT * rules.slots())),
            );
        }
        for job in &mut jobs {
            if let Some(finished) = archive.finished(&job.topic, rules, &known) {
                job.clone_from(finished);
            }
        }
        Self { rules, known, jobs, halt: None }
    }

    /// Begins the arena again if the bots have learned anything.
    pub fn reseat(&mut self, known: Vec<Known>) {
        if self.known != known {
            self.known = known;
            for job in self.jobs.iter_mut().filter(|job| matches!(job.topic, Topic::Arena(_))) {
                *job = Job::new(job.topic.clone(), job.bytes);
            }
        }
    }

    fn job(&self, topic: &Topic) -> Option<&Job> {
        self.jobs.iter().find(|job| job.topic == *topic)
    }

    fn running(&self) -> impl Iterator<Item = &Job> {
        self.jobs.iter().filter(|job| job.state == State::Running)
    }

    pub fn is_running(&self, topic: &Topic) -> bool {
        self.running().any(|job| job.topic == *topic)
    }

    pub fn is_simulating(&self) -> bool {
        self.jobs.iter().any(Job::is_simulation)
    }

    pub fn simulate(&mut self, topic: Topic) {
        self.jobs.insert(0, Job::new(topic, BYTES_PER_SLOT * self.rules.slots()));
    }

    /// The next task that there is room for: a simulation, or else the most wanted, or else the first.
    pub fn start(&mut self, wanted: &[Topic], workers: usize) -> Option<Task> {
        let (busy, used) = self.running().fold((0, 0), |(busy, used), job| (busy + 1, used + job.bytes));
        let can_start = |job: &Job| {
            // Someone is watching a simulation, so it does not wait for a core.
            let has_turn = job.is_simulation() || (self.halt.is_none() && busy < workers);
            job.state == State::Waiting && has_turn && (busy == 0 || used + job.bytes <= MEMORY)
        };
        let urgency = |job: &Job| {
            let place = wanted.iter().position(|topic| *topic == job.topic);
            (!job.is_simulation(), place.unwrap_or(wanted.len()))
        };
        let (index, _) = self
            .jobs
            .iter()
            .enumerate()
            .filter(|(_, job)| can_start(job))
            .min_by_key(|(_, job)| urgency(job))?;
        let job = &mut self.jobs[index];
        job.state = State::Running;
        let known = if matches!(job.topic, Topic::Arena(_)) { self.known.clone() } else { Vec::new() };
        Some(Task { rules: self.rules, topic: job.topic.clone(), known })
    }

    pub fn record(&mut self, topic: &Topic, finding: Finding) {
        let Some(job) = self.jobs.iter_mut().find(|job| job.topic == *topic) else { return };
        match finding {
            Finding::Progress(doing, done) => {
                job.doing = doing;
                job.done = done;
            }
            Finding::Done => {
                job.state = State::Done;
                job.done = 1.0;
            }
            found => job.findings.push(found),
        }
        self.jobs.retain(|job| !(job.is_simulation() && job.state == State::Done));
    }

    /// Stops every worker. What they have found is kept, and the rest of their work must begin again.
    pub fn halt(&mut self, why: Status) {
        self.jobs.retain(|job| !job.is_simulation());
        for job in self.jobs.iter_mut().filter(|job| job.state == State::Running) {
            job.state = State::Waiting;
            job.done = 0.0;
        }
        self.halt = Some(why);
    }

    pub fn resume(&mut self) {
        self.halt = None;
    }

    pub fn status(&self) -> Status {
        let solving = || self.jobs.iter().filter(|job| !job.is_simulation());
        let is_solved = solving().all(|job| job.state == State::Done);
        match &self.halt {
            Some(Status::Failed) => Status::Failed,
            _ if is_solved => Status::Solved,
            Some(why) => why.clone(),
            None => {
                let doing = self.running().map(|job| &job.doing).find(|doing| !doing.is_empty());
                let done = solving().map(|job| job.done).sum::<f64>() / solving().count() as f64;
                Status::Solving(doing.cloned(), done)
            }
        }
    }

    fn findings(&self, topic: &Topic) -> &[Finding] {
        self.job(topic).map_or(&[], |job| &job.findings)
    }

    pub fn answer(&self, study: &str, question: &str) -> Option<Rc<Answer>> {
        self.findings(&Topic::Study(study.to_owned())).iter().find_map(|finding| match finding {
            Finding::Answer(id, answer) if id == question => Some(answer.clone()),
            _ => None,
        })
    }

    pub fn arena(&self) -> Option<Results> {
        let scores = |bot| match self.findings(&Topic::Arena(bot)) {
            [Finding::Scores(scores), ..] => Some(&scores[..]),
            _ => None,
        };
        Some(Results::new(&BotName::all().map(scores).collect::<Option<Vec<_>>>()?))
    }

    /// The cells of each column, once all are found.
    pub fn columns(&self, sheet: &Sheet) -> Option<Vec<&[String]>> {
        let cells = |study: &str, key: &str| {
            self.findings(&Topic::Study(study.to_owned())).iter().find_map(|finding| match finding {
                Finding::Column(found, cells) if found == key => Some(&cells[..]),
                _ => None,
            })
        };
        sheet.columns.iter().map(|column| cells(column.study, column.key)).collect()
    }

    pub fn csv(&self, sheet: &Sheet) -> Option<String> {
        let columns = self.columns(sheet)?;
        let mut csv = joined(sheet.columns.iter().map(|column| column.heading), ",") + "\r\n";
        for row in 0..columns[0].len() {
            csv += &(joined(columns.iter().map(|cells| &cells[row]), ",") + "\r\n");
        }
        Some(csv)
    }
}
