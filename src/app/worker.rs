//! The long jobs as requests and replies, so that they can run on another thread.

use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::catalogue::{AnyGame, with_solvable};
use crate::opponents::training::{
    Advance, ExamScores, RunReport, RunStart, TrainingPlan, TrainingRun, examine,
};
use crate::opponents::{BotRequest, BotResponse, BotState, PlayerHost, Seat, rungs_matched, way_to_beat};
use crate::screens::lab::LabTask;
use crate::screens::memory::{Improvement, measure_improvement};
use crate::screens::pdn::{PdnProgress, read_pdn};
use crate::screens::review::{CoachHost, CoachReply, CoachRequest};
use crate::session::{BotName, GameRecord};
use crate::teaching::lab::Finding;

#[derive(Serialize, Deserialize)]
pub(crate) enum WorkerRequest {
    /// Sets up a training run, and reports how good the student is before it.
    Begin(RunStart),
    Advance(Advance),
    Beat(TrainingPlan, Learning),
    /// Marks each plan's student as it stands.
    Examine(Vec<(TrainingPlan, BotState)>),
    /// A question for the bot at the table.
    Ask(Option<Seat<AnyGame>>, GameRecord, BotRequest),
    Progress(Vec<GameRecord>),
    /// Measures students against the ladder.
    RungsMatched(Vec<Seat<AnyGame>>),
    Investigate(LabTask),
    ReadPdn(String),
    Coach(CoachRequest),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum WorkerReply {
    Report(RunReport),
    WayToBeat(Option<GameRecord>),
    Scores(Vec<ExamScores>),
    Answer(BotResponse),
    Progress(Vec<Improvement>),
    RungsMatched(Vec<(BotName, usize)>),
    Finding(Finding),
    Pdn(PdnProgress),
    Coach(CoachReply),
}

/// Answers requests, keeping a training run between them.
#[derive(Default)]
pub(crate) struct Dispatcher {
    run: Option<TrainingRun>,
    players: PlayerHost,
    coach: CoachHost,
}

impl Dispatcher {
    pub fn handle(&mut self, request: WorkerRequest, reply: &mut dyn FnMut(WorkerReply)) {
        match request {
            WorkerRequest::Begin(start) => {
                let (run, report) = TrainingRun::new(start);
                self.run = Some(run);
                reply(WorkerReply::Report(report));
            }
            WorkerRequest::Advance(advance) => {
                if let Some(run) = &mut self.run {
                    reply(WorkerReply::Report(run.advance(advance)));
                }
            }
            WorkerRequest::Beat(plan, learning) => {
                reply(WorkerReply::WayToBeat(
                    with_solvable!(plan.rules, game => way_to_beat(game, &plan, &learning)),
                ));
            }
            WorkerRequest::Examine(students) => {
                reply(WorkerReply::Scores(
                    students.iter().map(|(plan, known)| examine(plan, known)).collect(),
                ));
            }
            WorkerRequest::Ask(seat, game, question) => {
                reply(WorkerReply::Answer(self.players.answer(seat, &game, &question)))
            }
            WorkerRequest::RungsMatched(students) => {
                reply(WorkerReply::RungsMatched(
                    students.iter().map(|seat| (seat.bot, rungs_matched(seat))).collect(),
                ));
            }
            WorkerRequest::Progress(journal) => reply(WorkerReply::Progress(measure_improvement(&journal))),
            WorkerRequest::ReadPdn(text) => {
                read_pdn(&text, &mut |progress| reply(WorkerReply::Pdn(progress)))
            }
            WorkerRequest::Coach(request) => {
                self.coach.answer(&request, &mut |answer| reply(WorkerReply::Coach(answer)))
            }
            WorkerRequest::Investigate(task) => task.run(&mut |finding| reply(WorkerReply::Finding(finding))),
        }
    }
}
