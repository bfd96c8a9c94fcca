//! Saving a training run, in as many instalments as it takes, as one deed.

use std::rc::Rc;

use crate::bot::Learning;
use crate::bot::neural::Networks;
use crate::storage::format::Change;
use crate::storage::scope::{BotKey, Scope};
use crate::storage::store::{PendingWrite, Store};
use crate::storage::undo::{UndoAction, UndoDirection};

/// What a student knows when its run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunOrigin {
    Saved,
    /// Nothing. What it had learned goes when the run is first saved.
    Blank,
}

/// What came of saving a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveOutcome {
    Saved,
    /// Storage is full. It counts in this tab, and is saved when there is room.
    OnlyInMemory,
    /// The student has been reset or replaced since the run began, or the run has been undone.
    Dropped,
    /// The stored network is no longer the one that the run began from, and has been left alone.
    Refused,
}

/// The vault's side of one run: where it began, and how much of it has been saved.
#[derive(Clone, Debug)]
pub(crate) struct RunLog {
    id: u64,
    part: BotKey,
    epoch: u64,
    /// For the next instalment.
    origin: RunOrigin,
    /// The stored network that the next instalment expects to replace.
    expected: Option<Rc<Networks>>,
    /// The student's count when the run began.
    trained_before: u32,
    saved: Learning,
    done: u32,
}

impl Store {
    pub fn begin_run(&self, part: BotKey, origin: RunOrigin) -> RunLog {
        let knowledge = self.knowledge(part);
        RunLog {
            id: self.random_id(),
            part,
            epoch: self.ledger.epoch(Scope::Key(part)),
            origin,
            expected: knowledge.learning.networks,
            trained_before: if origin == RunOrigin::Blank { 0 } else { knowledge.trained },
            saved: Learning::default(),
            done: 0,
        }
    }

    /// Whether saving would give [`SaveOutcome::Dropped`].
    pub fn is_dropped(&self, run: &RunLog) -> bool {
        self.ledger.epoch(Scope::Key(run.part)) > run.epoch
            || self.undo_history.line(run.id).is_some_and(|line| line.next == UndoDirection::Redo)
    }

    /// Whether the network that this run saved has since been replaced.
    pub fn is_run_replaced(&self, run: &RunLog) -> bool {
        run.done > 0 && run.expected.is_some() && self.knowledge(run.part).learning.networks != run.expected
    }

    /// `gained` and `done` are the run's totals so far. Only what is new in them is added.
    pub fn save_run(&mut self, run: &mut RunLog, gained: &Learning, done: u32) -> SaveOutcome {
        self.catch_up();
        if self.is_dropped(run) {
            return SaveOutcome::Dropped;
        }
        if gained.networks.is_some() && self.knowledge(run.part).learning.networks != run.expected {
            return SaveOutcome::Refused;
        }
        if done > run.done {
            self.add_instalment(run, gained, done);
        }
        let is_waiting = |draft: &PendingWrite| draft.scope() == Scope::Key(run.part);
        if self.tab.unsaved.iter().any(is_waiting) { SaveOutcome::OnlyInMemory } else { SaveOutcome::Saved }
    }

    /// Saves a run that was [refused](Saving::Refused). Undo then brings back the network that it replaces.
    pub fn keep_run_anyway(&mut self, run: &mut RunLog, gained: &Learning, done: u32) -> SaveOutcome {
        self.catch_up();
        if !self.is_dropped(run) {
            run.id = self.random_id();
            run.expected = self.knowledge(run.part).learning.networks;
            run.saved = Learning::default();
            run.done = 0;
        }
        self.save_run(run, gained, done)
    }

    fn add_instalment(&mut self, run: &mut RunLog, gained: &Learning, done: u32) {
        let scope = Scope::Key(run.part);
        let change = match gained.networks {
            // A network replaces another, and so does its count.
            Some(_) => Change {
                forget: true,
                trained: run.trained_before.saturating_add(done),
                learning: gained.clone(),
                ..Change::default()
            },
            None => Change {
                forget: run.origin == RunOrigin::Blank,
                trained: done - run.done,
                learning: Learning::of_tallies(gained.tallies.since(&run.saved.tallies)),
                ..Change::default()
            },
        };
        let before = self.contents(scope);
        self.draft_change(run.part, change);
        self.save_drafts();
        let mut diff = self.diff_since(&before, scope);
        if run.origin == RunOrigin::Blank {
            self.start_afresh(scope, &mut diff);
            self.save_drafts();
            self.undo_history.claim(self.wipes());
        }

        let latest = self.next_run(UndoDirection::Undo, run.part).filter(|line| line.id == run.id);
        let mut length = done;
        if let Some((line, mut whole)) = latest.and_then(|line| Some((line, self.undo_history.diff(line)?))) {
            whole.extend(diff);
            diff = whole;
            if let UndoAction::Run(_, so_far) = line.action {
                length = so_far + done - run.done;
            }
        } else if run.done > 0 {
            // Something else has come between, so the rest of the run is a deed of its own.
            run.id = self.random_id();
            length = done - run.done;
        }
        self.undo_history.enter(run.id, UndoAction::Run(run.part, length), &diff);
        run.origin = RunOrigin::Saved;
        run.expected.clone_from(&gained.networks);
        run.saved = gained.clone();
        run.done = done;
    }
}
