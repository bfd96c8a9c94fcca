//! What happens to the training room without a press: the workers' replies, time passing, and other tabs.

use std::mem::take;

use super::outcome::{RunOutcome, StopCause};
use super::requests::{TrainReply, WorkerCommand, WorkerRole};
use super::run_client::RunPhase;
use super::screen::{Awaited, INTERRUPTION, TrainDialog, TrainLayout, TrainScreen, WinningLine};
use crate::screens::play::WINNING_LINE;
use crate::session::GameRecord;
use crate::storage::Store;

/// A run has reached its end. Only that changes saved data, so the reports before it redraw no other screen.
pub(crate) struct RunEnding(StopCause);

impl TrainScreen {
    /// What to do with the workers, since this was last asked.
    pub fn take_commands(&mut self) -> Vec<WorkerCommand> {
        [&mut self.run.commands, &mut self.comparison.commands, &mut self.commands]
            .into_iter()
            .flat_map(take)
            .collect()
    }

    /// The milliseconds after which to [`carry_on`](Self::carry_on), if that is what comes next.
    pub fn delay(&self) -> Option<u32> {
        let is_due = self.run.phase == RunPhase::Running && !self.run.is_waiting();
        is_due.then(|| self.speed.stride(self.run.plan().length).1)
    }

    pub fn carry_on(&mut self) {
        if self.delay().is_some() {
            self.run.advance(self.speed.stride(self.run.plan().length).0);
        }
    }

    /// Takes in a worker's reply, and says whether the run must now be [finished](Self::finish).
    pub fn receive(&mut self, store: &Store, reply: TrainReply) -> Option<RunEnding> {
        match reply {
            TrainReply::Report(report) => return self.run.receive(report).map(RunEnding),
            TrainReply::Curve(curve) => self.comparison.receive(curve),
            TrainReply::WayToBeat(game) => {
                self.answer_way_to_beat(Awaited::Found(game.and_then(|game| winning_line(store, &game))))
            }
        }
        None
    }

    fn answer_way_to_beat(&mut self, answer: Awaited<Option<WinningLine>>) {
        self.commands.push(WorkerCommand::Dismiss(WorkerRole::WayToBeat));
        if let Some(TrainDialog::WayToBeat(awaited)) = &mut self.dialog {
            *awaited = answer;
        }
    }

    pub fn finish(&mut self, store: &mut Store, RunEnding(cause): RunEnding) {
        self.end(store, cause);
    }

    pub fn lose_worker(&mut self, store: &mut Store, role: WorkerRole) {
        match role {
            WorkerRole::Run => {
                self.end(store, StopCause::WorkerFailed);
                self.run.dismiss();
            }
            WorkerRole::Curves => self.comparison.stop(),
            WorkerRole::WayToBeat => return self.answer_way_to_beat(Awaited::Failed),
        }
        self.has_lost_worker = true;
    }

    /// Whether there is a run that [`save_progress`](Self::save_progress) would save.
    pub fn has_progress_to_save(&self) -> bool {
        self.run.is_live() && !self.run.is_scratch()
    }

    /// Saves the run as it stands, without stopping it: every few seconds, and when the page may be about to go.
    pub fn save_progress(&mut self, store: &mut Store) {
        if self.has_progress_to_save() {
            let outcome = self.run.save(store, StopCause::Left);
            if self.layout != TrainLayout::Table {
                store.keep(INTERRUPTION, &Some(outcome));
            }
        }
    }

    /// Catches up with saved data, which another tab may have changed.
    pub fn refresh(&mut self, store: &Store) {
        let (plan, done) = (self.run.plan(), self.run.done());
        self.comparison.follow_student(store);
        if self.run.phase == RunPhase::Ready {
            if self.run.is_stale(store) {
                self.show(store, plan);
            }
        } else if let Some(saved) = self.run.lost(store) {
            let cause = self.run.outcome().map_or(StopCause::Stopped, |outcome| outcome.cause);
            store.keep(INTERRUPTION, &None::<RunOutcome>);
            self.show_lost_run(store, RunOutcome { plan, cause, done, saved });
        }
    }
}

/// Leaves the moves where the table will look for them.
fn winning_line(store: &Store, game: &GameRecord) -> Option<WinningLine> {
    store.keep(WINNING_LINE, game);
    let promise = format!(
        "{}, if you follow the move that the table shows at each turn.",
        game.restore().history.result()?.bridge_english()
    );
    Some(WinningLine { link: game.setup.to_string(), promise })
}
