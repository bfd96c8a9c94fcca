//! The workshop's messages to its workers, and the workers' end of them.

use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::catalogue::with_solvable;
use crate::opponents::training::{Advance, Curve, RunReport, RunStart, TrainingPlan, TrainingRun};
use crate::opponents::way_to_beat;
use crate::screens::job::Job;
use crate::session::GameRecord;

#[derive(Serialize, Deserialize)]
pub(crate) enum TrainRequest {
    /// Sets up a run, and reports how good the student is before it.
    Begin(Box<RunStart>),
    Advance(Advance),
    /// A whole run that nobody watches.
    Curve(Box<RunStart>),
    WayToBeat(TrainingPlan, Learning),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum TrainReply {
    Report(RunReport),
    Curve(Curve),
    WayToBeat(Option<GameRecord>),
}

impl Job for TrainRequest {
    type Reply = TrainReply;
    type State = TrainWorker;

    fn run(self, state: &mut TrainWorker, reply: &mut dyn FnMut(Self::Reply)) {
        reply(state.answer(self));
    }
}

/// Each kind of job has a worker to itself, so that none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WorkerRole {
    Run,
    Curves,
    WayToBeat,
}

pub(crate) enum WorkerCommand {
    /// Starts the worker first, if need be.
    Send(WorkerRole, TrainRequest),
    /// Ends the worker, whatever it is doing.
    Dismiss(WorkerRole),
}

/// Answers requests, keeping a run between them.
#[derive(Default)]
pub(crate) struct TrainWorker {
    run: Option<TrainingRun>,
}

impl TrainWorker {
    pub fn answer(&mut self, request: TrainRequest) -> TrainReply {
        match request {
            TrainRequest::Begin(start) => {
                let (run, report) = TrainingRun::new(*start);
                self.run = Some(run);
                TrainReply::Report(report)
            }
            TrainRequest::Advance(advance) => TrainReply::Report(
                self.run.as_mut().expect("a run begins before it advances").advance(advance),
            ),
            TrainRequest::Curve(start) => TrainReply::Curve(TrainingRun::curve(*start)),
            TrainRequest::WayToBeat(plan, learning) => TrainReply::WayToBeat(
                with_solvable!(plan.solvable_rules(), game => way_to_beat(game, &plan, &learning)),
            ),
        }
    }
}
