//! The long jobs as requests and replies, so that they can run on another thread.

use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::catalogue::with_game;
use crate::opponents::training::{Advance, Plan, Report, Run, Scores, Start, examine};
use crate::opponents::{Answer, Known, Minds, Question, Seat, way_to_beat};
use crate::screens::lab::Task;
use crate::screens::memory::{Progress, measure};
use crate::session::SavedGame;
use crate::teaching::lab::Finding;

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    /// Sets up a training run, and reports how good the student is before it.
    Begin(Start),
    Advance(Advance),
    Beat(Plan, Learning),
    /// Marks each plan's student as it stands.
    Examine(Vec<(Plan, Known)>),
    /// A question for the bot at the table.
    Ask(Option<Seat>, SavedGame, Question),
    Progress(Vec<SavedGame>),
    Investigate(Task),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Report(Report),
    WayToBeat(Option<SavedGame>),
    Scores(Vec<Scores>),
    Answer(Answer),
    Progress(Vec<Progress>),
    Finding(Finding),
}

/// Answers requests, keeping a training run between them.
#[derive(Default)]
pub(crate) struct Jobs {
    run: Option<Run>,
    minds: Minds,
}

impl Jobs {
    pub fn handle(&mut self, request: Request, reply: &mut dyn FnMut(Reply)) {
        match request {
            Request::Begin(start) => {
                let (run, report) = Run::new(start);
                self.run = Some(run);
                reply(Reply::Report(report));
            }
            Request::Advance(advance) => {
                if let Some(run) = &mut self.run {
                    reply(Reply::Report(run.advance(advance)));
                }
            }
            Request::Beat(plan, learning) => {
                reply(Reply::WayToBeat(with_game!(plan.rules, game => way_to_beat(game, &plan, &learning))));
            }
            Request::Examine(students) => {
                reply(Reply::Scores(students.iter().map(|(plan, known)| examine(plan, known)).collect()));
            }
            Request::Ask(seat, game, question) => {
                reply(Reply::Answer(self.minds.answer(seat, &game, &question)))
            }
            Request::Progress(journal) => reply(Reply::Progress(measure(&journal))),
            Request::Investigate(task) => task.run(&mut |finding| reply(Reply::Finding(finding))),
        }
    }
}
