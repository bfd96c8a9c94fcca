//! The long jobs as requests and replies, so that they can run on another thread.

use serde::{Deserialize, Serialize};

use crate::catalogue::AnyGame;
use crate::opponents::{BotRequest, BotResponse, PlayerHost, Seat, rungs_matched};
use crate::screens::lab::LabTask;
use crate::screens::memory::{Improvement, measure_improvement};
use crate::screens::pdn::{PdnProgress, read_pdn};
use crate::screens::review::{CoachHost, CoachReply, CoachRequest};
use crate::screens::train::{TrainReply, TrainRequest, TrainWorker};
use crate::session::{BotName, GameRecord};
use crate::teaching::lab::Finding;

#[derive(Serialize, Deserialize)]
pub(crate) enum WorkerRequest {
    Train(TrainRequest),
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
    Train(TrainReply),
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
    training: TrainWorker,
    players: PlayerHost,
    coach: CoachHost,
}

impl Dispatcher {
    pub fn handle(&mut self, request: WorkerRequest, reply: &mut dyn FnMut(WorkerReply)) {
        match request {
            WorkerRequest::Train(request) => reply(WorkerReply::Train(self.training.answer(request))),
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
