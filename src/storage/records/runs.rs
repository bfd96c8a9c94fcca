//! Saving a training run, in as many instalments as it takes, as one action to undo.

use std::rc::Rc;

use crate::bot::Learning;
use crate::bot::neural::Networks;
use crate::storage::data::{BotKey, Scope};
use crate::storage::format::{Change, KeyKind, NoteTopic};
use crate::storage::log::{PendingWrite, latest_games};
use crate::storage::store::Store;
use crate::storage::undo::{BotDiff, Diff, UndoAction, UndoDirection};
use crate::util::random_id;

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

/// The store's side of one run: where it began, and how much of it has been saved.
#[derive(Clone, Debug)]
pub(crate) struct RunLog {
    id: u64,
    key: BotKey,
    epoch: u64,
    /// For the next instalment.
    origin: RunOrigin,
    /// The stored network that the next instalment expects to replace.
    expected: Option<Rc<Networks>>,
    /// The student's count when the run began.
    trained_before: u32,
    saved: Learning,
    done: u32,
    /// Whether it replaces learning that it did not begin from.
    overwrites: bool,
}

impl Store {
    pub fn begin_run(&self, key: BotKey, origin: RunOrigin) -> RunLog {
        let data = self.knowledge(key);
        RunLog {
            id: random_id(),
            key,
            epoch: self.log.ledger.epoch(Scope::Key(key)),
            origin,
            overwrites: origin == RunOrigin::Blank && !data.learning.is_blank(),
            expected: data.learning.networks,
            trained_before: if origin == RunOrigin::Blank { 0 } else { data.trained },
            saved: Learning::default(),
            done: 0,
        }
    }

    /// Whether saving would give [`SaveOutcome::Dropped`].
    pub fn is_dropped(&self, run: &RunLog) -> bool {
        let is_undone = match self.history.entry(run.id) {
            Some(entry) => entry.next == UndoDirection::Redo,
            None => {
                run.overwrites
                    && self
                        .log
                        .committed(KeyKind::Reversed)
                        .iter()
                        .any(|mark| mark.subject == run.id.to_string())
            }
        };
        is_undone || self.log.ledger.epoch(Scope::Key(run.key)) > run.epoch
    }

    /// Whether the network that this run saved has since been replaced.
    pub fn is_run_replaced(&self, run: &RunLog) -> bool {
        run.done > 0 && run.expected.is_some() && self.knowledge(run.key).learning.networks != run.expected
    }

    /// `gained` and `done` are the run's totals so far. Only what is new in them is added.
    pub fn save_run(&mut self, run: &mut RunLog, gained: &Learning, done: u32) -> SaveOutcome {
        self.catch_up();
        if self.is_dropped(run) {
            return SaveOutcome::Dropped;
        }
        if gained.networks.is_some() && self.knowledge(run.key).learning.networks != run.expected {
            return SaveOutcome::Refused;
        }
        if done > run.done {
            self.add_instalment(run, gained, done);
        }
        let is_waiting = |write: &PendingWrite| write.scope() == Scope::Key(run.key);
        if self.log.unsaved.iter().any(is_waiting) { SaveOutcome::OnlyInMemory } else { SaveOutcome::Saved }
    }

    /// Saves a run that was [refused](SaveOutcome::Refused). Undo then brings back the network that it replaces.
    pub fn keep_run_anyway(&mut self, run: &mut RunLog, gained: &Learning, done: u32) -> SaveOutcome {
        self.catch_up();
        if !self.is_dropped(run) {
            run.id = random_id();
            run.expected = self.knowledge(run.key).learning.networks;
            run.saved = Learning::default();
            run.done = 0;
            run.overwrites = true;
        }
        self.save_run(run, gained, done)
    }

    fn add_instalment(&mut self, run: &mut RunLog, gained: &Learning, done: u32) {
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
        let mut diff = self.save_change(run.key, change, run.origin);
        let latest =
            self.history.next(UndoDirection::Undo, Scope::Key(run.key)).filter(|entry| entry.id == run.id);
        let mut length = done;
        if let Some((entry, mut whole)) = latest.and_then(|entry| Some((entry, self.history.diff(entry)?))) {
            whole.extend(diff);
            diff = whole;
            if let UndoAction::Run(_, so_far) = entry.action {
                length = so_far + done - run.done;
            }
        } else if run.done > 0 {
            // Something else has come between, so the rest of the run is an action of its own.
            (run.id, run.overwrites, length) = (random_id(), false, done - run.done);
        }
        self.offer_undo(run.id, UndoAction::Run(run.key, length), run.overwrites, &diff);
        run.origin = RunOrigin::Saved;
        run.expected.clone_from(&gained.networks);
        run.saved = gained.clone();
        run.done = done;
    }

    fn save_change(&mut self, key: BotKey, change: Change, origin: RunOrigin) -> Diff {
        let (before, mut diff) = (self.knowledge(key), Diff::default());
        let mut writes = vec![PendingWrite::Change(key, change)];
        if origin == RunOrigin::Blank {
            let note = self.fresh_start(Scope::Key(key));
            diff.removed.extend(self.log.find(NoteTopic::FreshStart, &note.id()).cloned());
            diff.added.push(note.reference());
            writes.push(PendingWrite::note(note));
        }
        self.log.append(writes);
        self.history.claim_resets(&self.log);
        diff.bots.push(BotDiff::new(
            key,
            before,
            self.knowledge(key),
            latest_games(self.log.ledger.games(key)),
        ));
        diff
    }
}
