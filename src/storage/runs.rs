//! Saving a training run. It is one entry, which each save replaces with a longer form, and Undo hides.

use std::rc::Rc;

use super::format::{BotKey, BrainId, Cause, EntryKey, Scope, Stamp, Step, StoredLesson, Topic};
use super::log::Draft;
use super::store::Store;
use crate::bot::Learning;
use crate::bot::neural::Networks;
use crate::util::random_id;

/// What came of saving a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveOutcome {
    /// With storage full, it counts in this tab until there is room.
    Saved,
    /// The student has been reset or replaced since the run began, or the run has been undone.
    Dropped,
    /// The stored network is no longer the one that the run began from, and has been left alone.
    Refused,
}

/// The store's side of one run: whom it teaches, and how much of it has been saved.
#[derive(Clone, Debug)]
pub(crate) struct RunLog {
    id: String,
    brain: BrainId,
    began: Stamp,
    /// The stored network that the next save expects to replace.
    expected: Option<Rc<Networks>>,
    /// The run's totals at its last save, and the part of them that has gone into a snapshot.
    saved: StoredLesson,
    folded: StoredLesson,
}

fn new_id() -> String {
    format!("{:x}", random_id())
}

impl Store {
    pub fn begin_run(&self, bot: BotKey) -> RunLog {
        RunLog {
            id: new_id(),
            brain: self.brain_in_use(bot),
            began: self.view.removals.last().map_or(0, |(entry, _)| entry.key.stamp),
            expected: self.brain(bot).learning.networks,
            saved: StoredLesson::default(),
            folded: StoredLesson::default(),
        }
    }

    /// Whether saving would give [`SaveOutcome::Dropped`].
    pub fn is_dropped(&self, run: &RunLog) -> bool {
        // A reset finds no brain to hide if this run is its first, and has yet to be saved.
        let is_reset = self.view.removals.iter().any(|(entry, removal)| {
            matches!(removal.cause, Cause::Reset(scope) if scope.covers(Scope::Key(run.brain.bot)))
                && entry.key.stamp > run.began
                && removal.step != Step::Undone
        });
        is_reset || self.brain_in_use(run.brain.bot) != run.brain || self.view.hidden.runs.contains(&run.id)
    }

    /// Whether the network that this run saved has since been replaced.
    pub fn is_run_replaced(&self, run: &RunLog) -> bool {
        run.expected.is_some() && self.brain(run.brain.bot).learning.networks != run.expected
    }

    /// `gained` and `done` are the run's totals so far.
    pub fn save_run(&mut self, run: &mut RunLog, gained: &Learning, done: u32) -> SaveOutcome {
        self.reload();
        if self.is_dropped(run) {
            return SaveOutcome::Dropped;
        }
        if gained.networks.is_some() && self.brain(run.brain.bot).learning.networks != run.expected {
            return SaveOutcome::Refused;
        }
        if done > run.saved.trained {
            if !self.view.brains.runs().any(|entry| entry.key.id == run.id) {
                (run.id, run.folded) = (new_id(), run.saved.clone());
                self.tab.runs.push(run.id.clone());
            }
            let learning = Learning {
                tallies: Rc::new(gained.tallies.since(&run.folded.learning.tallies)),
                ..gained.clone()
            };
            let key = EntryKey::new(Topic::Run, self.view.log.fresh_stamp(), run.id.clone());
            let lesson =
                StoredLesson { trained: done - run.folded.trained, learning, ..StoredLesson::default() };
            self.view.add(Draft::lesson(key.about(run.brain.bot, run.brain.number), lesson));
            run.expected.clone_from(&gained.networks);
            run.saved = StoredLesson { trained: done, learning: gained.clone(), ..StoredLesson::default() };
        }
        SaveOutcome::Saved
    }
}
