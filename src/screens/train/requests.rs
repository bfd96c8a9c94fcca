//! Questions about students as they are saved, which a second worker answers.

use super::screen::{TrainDialog, TrainScreen};
use crate::app::{WorkerReply, WorkerRequest};
use crate::catalogue::Listed;
use crate::opponents::PanelItem;
use crate::opponents::training::{ExamScores, TrainingPlan, students};
use crate::screens::play::WINNING_LINE;
use crate::session::BotName;
use crate::storage::{BotKey, Store};
use crate::util::{counted, percent};

/// An answer that takes a while.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Awaited<T> {
    Pending,
    Failed,
    Found(T),
}

/// A game that the student loses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WinningLine {
    pub link: String,
    pub promise: String,
}

impl TrainScreen {
    pub(super) fn seek_way_to_beat(&mut self, store: &Store) {
        let learning = store.knowledge(self.run.part()).learning;
        self.request = Some(WorkerRequest::Beat(self.run.plan, learning));
        self.sheet = Some(TrainDialog::WayToBeat(Awaited::Pending));
    }

    pub(super) fn compare(&mut self, store: &Store) {
        let saved =
            |plan: TrainingPlan| (plan, store.known(BotKey { bot: plan.student, rules: plan.rules.any() }));
        self.request = Some(WorkerRequest::Examine(self.papers().map(saved).collect()));
        self.sheet = Some(TrainDialog::Comparison(Awaited::Pending));
    }

    /// Every student meets the same opponent, from the same seat.
    fn papers(&self) -> impl Iterator<Item = TrainingPlan> {
        let TrainingPlan { rules, first, .. } = self.run.plan;
        students().map(move |student| TrainingPlan { student, first, ..TrainingPlan::home(rules) })
    }

    /// For a worker of its own, in place of any other errand's.
    pub fn request(&mut self) -> Option<WorkerRequest> {
        self.request.take()
    }

    pub fn awaits_response(&self) -> bool {
        matches!(
            self.sheet,
            Some(TrainDialog::WayToBeat(Awaited::Pending) | TrainDialog::Comparison(Awaited::Pending))
        )
    }

    /// `None` if the worker failed.
    pub fn receive_response(&mut self, store: &Store, reply: Option<WorkerReply>) {
        self.sheet = Some(match (&self.sheet, reply) {
            (Some(TrainDialog::WayToBeat(_)), Some(WorkerReply::WayToBeat(game))) => {
                let line = game.and_then(|game| {
                    store.keep(WINNING_LINE, &game);
                    let history = game.restore().history;
                    let promise = format!(
                        "{}, if you follow the move that the table shows at each turn.",
                        history.result()?
                    );
                    Some(WinningLine { link: game.setup.to_string(), promise })
                });
                TrainDialog::WayToBeat(Awaited::Found(line))
            }
            (Some(TrainDialog::Comparison(_)), Some(WorkerReply::Scores(scores))) => {
                TrainDialog::Comparison(Awaited::Found(self.report_cards(store, &scores)))
            }
            (Some(TrainDialog::WayToBeat(_)), _) => TrainDialog::WayToBeat(Awaited::Failed),
            (Some(TrainDialog::Comparison(_)), _) => TrainDialog::Comparison(Awaited::Failed),
            _ => return,
        });
    }

    fn report_cards(&self, store: &Store, scores: &[ExamScores]) -> PanelItem {
        let row = |name: &str, cells: Vec<String>| [vec![name.to_owned()], cells].concat();
        let each =
            |score: fn(&ExamScores) -> f64| scores.iter().map(|scores| percent(score(scores))).collect();
        let experience = |plan: TrainingPlan| {
            counted(
                store.knowledge(BotKey { bot: plan.student, rules: plan.rules.any() }).trained,
                plan.unit(),
            )
        };
        let examiner = TrainingPlan::home(self.run.plan.rules).teacher.map_or("itself", BotName::title);
        PanelItem::Grid {
            label: "The students’ scores".to_owned(),
            headings: row("Student", students().map(|student| student.title().to_owned()).collect()),
            rows: vec![
                row("Against Random", each(|scores| scores.against_random)),
                row(&format!("Against {examiner}"), each(|scores| scores.against_teacher)),
                row("Worst case", each(|scores| scores.worst_case)),
                row("Training", self.papers().map(experience).collect()),
            ],
        }
    }
}
