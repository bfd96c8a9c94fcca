//! What happens to the room without a press: the worker's reports, the page going, and other tabs.

use super::outcome::{RunOutcome, RunSaved, StopCause};
use super::run_client::{RunPhase, WorkerCommand};
use super::screen::{INTERRUPTION, IdleMessage, TrainLayout, TrainScreen};
use crate::opponents::training::RunReport;
use crate::storage::Store;

/// A run has reached its end. Only that needs saved data, so the reports before it redraw no other screen.
pub(crate) struct RunEnding(StopCause);

impl TrainScreen {
    /// What to do with the worker, since this was last asked.
    pub fn orders(&mut self) -> Vec<WorkerCommand> {
        std::mem::take(&mut self.run.orders)
    }

    /// The milliseconds after which to [`carry_on`](Self::carry_on), if that is what comes next.
    pub fn pause(&self) -> Option<u32> {
        let is_due = self.run.phase == RunPhase::Running && !self.run.is_waiting();
        is_due.then(|| self.speed.stride(self.run.plan.length).1)
    }

    pub fn carry_on(&mut self) {
        if self.pause().is_some() {
            self.run.advance(self.speed.stride(self.run.plan.length).0);
        }
    }

    /// Takes in a report, and says whether the run must now be [finished](Self::finish).
    pub fn hear(&mut self, report: RunReport) -> Option<RunEnding> {
        self.run.receive(report).map(RunEnding)
    }

    pub fn finish(&mut self, store: &mut Store, RunEnding(cause): RunEnding) {
        self.end(store, cause);
    }

    pub fn lose_worker(&mut self, store: &mut Store) {
        self.has_lost_worker = true;
        self.end(store, StopCause::WorkerFailed);
        self.run.dismiss();
    }

    /// The page or the room may be about to go, so this saves the run as it stands. It does not stop it.
    pub fn shelter(&mut self, store: &mut Store) {
        if self.run.is_live() {
            let outcome = self.run.save(store, StopCause::Left);
            if self.place != TrainLayout::Table {
                store.keep(INTERRUPTION, &Some(outcome));
            }
        }
    }

    /// Catches up with saved data, which another tab may have changed.
    pub fn refresh(&mut self, store: &Store) {
        let run = &self.run;
        let (plan, done) = (run.plan, run.done());
        let remark = match run.phase {
            RunPhase::Ready if run.learning != store.knowledge(run.part()).learning => None,
            RunPhase::Ready => return,
            _ if !run.is_dropped(store) => return,
            RunPhase::Running | RunPhase::Paused => {
                store.keep(INTERRUPTION, &None::<RunOutcome>);
                Some(IdleMessage::Outcome(RunOutcome {
                    plan,
                    cause: StopCause::Stopped,
                    done,
                    fate: RunSaved::Dropped,
                }))
            }
            RunPhase::Ended(outcome) => {
                Some(IdleMessage::Outcome(RunOutcome { fate: RunSaved::Dropped, ..outcome }))
            }
        };
        self.show(store, plan);
        self.remark = remark;
    }
}
