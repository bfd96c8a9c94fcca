//! What happens to the room without a press: the worker's reports, the page going, and other tabs.

use super::outcome::{Cause, Fate, Outcome};
use super::run_client::{Order, Phase};
use super::screen::{INTERRUPTION, Place, Remark, Room};
use crate::opponents::training::Report;
use crate::storage::Vault;

/// A run has reached its end. Only that needs saved data, so the reports before it redraw no other screen.
pub(crate) struct Ending(Cause);

impl Room {
    /// What to do with the worker, since this was last asked.
    pub fn orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.session.orders)
    }

    /// The milliseconds after which to [`carry_on`](Self::carry_on), if that is what comes next.
    pub fn pause(&self) -> Option<u32> {
        let is_due = self.session.phase == Phase::Running && !self.session.is_waiting();
        is_due.then(|| self.speed.stride(self.session.plan.length).1)
    }

    pub fn carry_on(&mut self) {
        if self.pause().is_some() {
            self.session.advance(self.speed.stride(self.session.plan.length).0);
        }
    }

    /// Takes in a report, and says whether the run must now be [finished](Self::finish).
    pub fn hear(&mut self, report: Report) -> Option<Ending> {
        self.session.receive(report).map(Ending)
    }

    pub fn finish(&mut self, vault: &mut Vault, Ending(cause): Ending) {
        self.end(vault, cause);
    }

    pub fn lose_worker(&mut self, vault: &mut Vault) {
        self.has_lost_worker = true;
        self.end(vault, Cause::WorkerFailed);
        self.session.dismiss();
    }

    /// The page or the room may be about to go, so this saves the run as it stands. It does not stop it.
    pub fn shelter(&mut self, vault: &mut Vault) {
        if self.session.is_live() {
            let outcome = self.session.save(vault, Cause::Left);
            if self.place != Place::Table {
                vault.keep(INTERRUPTION, &Some(outcome));
            }
        }
    }

    /// Catches up with saved data, which another tab may have changed.
    pub fn refresh(&mut self, vault: &Vault) {
        let session = &self.session;
        let (plan, done) = (session.plan, session.done());
        let remark = match session.phase {
            Phase::Ready if session.learning != vault.knowledge(session.part()).learning => None,
            Phase::Ready => return,
            _ if !session.is_dropped(vault) => return,
            Phase::Running | Phase::Paused => {
                vault.keep(INTERRUPTION, &None::<Outcome>);
                Some(Remark::Outcome(Outcome { plan, cause: Cause::Stopped, done, fate: Fate::Dropped }))
            }
            Phase::Ended(outcome) => Some(Remark::Outcome(Outcome { fate: Fate::Dropped, ..outcome })),
        };
        self.show(vault, plan);
        self.remark = remark;
    }
}
