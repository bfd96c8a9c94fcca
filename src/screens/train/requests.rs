//! Questions about students as they are saved, which a second worker answers.

use super::screen::{Room, Sheet};
use crate::app::{Reply, Request};
use crate::opponents::Exhibit;
use crate::opponents::training::{Plan, Scores, students};
use crate::screens::play::WINNING_LINE;
use crate::session::BotName;
use crate::storage::{Part, Vault};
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

impl Room {
    pub(super) fn seek_way_to_beat(&mut self, vault: &Vault) {
        let learning = vault.knowledge(self.session.part()).learning;
        self.errand = Some(Request::Beat(self.session.plan, learning));
        self.sheet = Some(Sheet::WayToBeat(Awaited::Pending));
    }

    pub(super) fn compare(&mut self, vault: &Vault) {
        let saved = |plan: Plan| (plan, vault.known(Part { bot: plan.student, rules: plan.rules }));
        self.errand = Some(Request::Examine(self.papers().map(saved).collect()));
        self.sheet = Some(Sheet::Comparison(Awaited::Pending));
    }

    /// Every student meets the same opponent, from the same seat.
    fn papers(&self) -> impl Iterator<Item = Plan> {
        let Plan { rules, first, .. } = self.session.plan;
        students().map(move |student| Plan { student, first, ..Plan::home(rules) })
    }

    /// For a worker of its own, in place of any other errand's.
    pub fn errand(&mut self) -> Option<Request> {
        self.errand.take()
    }

    pub fn awaits_errand(&self) -> bool {
        matches!(self.sheet, Some(Sheet::WayToBeat(Awaited::Pending) | Sheet::Comparison(Awaited::Pending)))
    }

    /// `None` if the worker failed.
    pub fn hear_errand(&mut self, vault: &Vault, reply: Option<Reply>) {
        self.sheet = Some(match (&self.sheet, reply) {
            (Some(Sheet::WayToBeat(_)), Some(Reply::WayToBeat(game))) => {
                let line = game.and_then(|game| {
                    vault.keep(WINNING_LINE, &game);
                    let history = game.restore().history;
                    let promise = format!(
                        "{}, if you follow the move that the table shows at each turn.",
                        history.result()?
                    );
                    Some(WinningLine { link: game.setup.to_string(), promise })
                });
                Sheet::WayToBeat(Awaited::Found(line))
            }
            (Some(Sheet::Comparison(_)), Some(Reply::Scores(scores))) => {
                Sheet::Comparison(Awaited::Found(self.report_cards(vault, &scores)))
            }
            (Some(Sheet::WayToBeat(_)), _) => Sheet::WayToBeat(Awaited::Failed),
            (Some(Sheet::Comparison(_)), _) => Sheet::Comparison(Awaited::Failed),
            _ => return,
        });
    }

    fn report_cards(&self, vault: &Vault, scores: &[Scores]) -> Exhibit {
        let row = |name: &str, cells: Vec<String>| [vec![name.to_owned()], cells].concat();
        let each = |score: fn(&Scores) -> f64| scores.iter().map(|scores| percent(score(scores))).collect();
        let experience = |plan: Plan| {
            counted(vault.knowledge(Part { bot: plan.student, rules: plan.rules }).trained, plan.unit())
        };
        let examiner = Plan::home(self.session.plan.rules).teacher.map_or("itself", BotName::title);
        Exhibit::Grid {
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
