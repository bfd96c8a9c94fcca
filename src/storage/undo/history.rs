//! This tab's list of what can be undone. It is kept in the session, which has a quota of its own.

use serde::{Deserialize, Serialize};

use super::action::{UndoAction, UndoDirection};
use super::diff::Diff;
use crate::storage::data::{Note, Scope};
use crate::storage::device::TabStorage;
use crate::storage::format::{KeyKind, KeyPrefix, NoteTopic, to_json};
use crate::storage::log::Log;

/// Older runs simply stay learned.
const RUNS_KEPT: usize = 10;

/// The session's name for the list. Each entry's difference has a name of its own.
const LIST: &str = "undo";

/// Characters to allow for one subject in the list, and for what screens keep in the session.
const SUBJECT_SIZE: usize = 120;
const SPARE: usize = 20_000;

/// A reset's mark, or with no prefix a fresh start. What was there before it must not be brought back.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct ResetMark {
    prefix: Option<KeyPrefix>,
    scope: Scope,
    time: u64,
    keeps_record: bool,
}

impl ResetMark {
    fn all(log: &Log) -> Vec<Self> {
        let resets = log.ledger.resets.iter().map(|reset| Self {
            prefix: Some(reset.key.prefix),
            scope: reset.scope,
            time: reset.key.stamp,
            keeps_record: reset.change.forget,
        });
        let fresh_start =
            |note: &Note| Self { prefix: None, scope: note.subject(), time: note.time(), keeps_record: true };
        resets.chain(log.read_all(NoteTopic::FreshStart).map(fresh_start)).collect()
    }

    fn covers(&self, subject: Scope) -> bool {
        self.scope.covers(subject) && self.prefix.is_none_or(|prefix| prefix == subject.prefix())
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct UndoEntry {
    pub id: u64,
    pub action: UndoAction,
    /// What can be done with it now.
    pub next: UndoDirection,
    /// The log's newest stamp when it was last done, undone or redone.
    pub stamp: u64,
    /// Whether it has a [spare copy](super::SpareCopy) made whenever it can be undone.
    pub is_lasting: bool,
    /// What it touched, less whatever another tab has reset since.
    subjects: Vec<Scope>,
    /// Those whose learning another tab has replaced since. Their records can still be put back.
    relearned: Vec<Scope>,
    /// Whether another tab has replaced any of it.
    pub is_partial: bool,
}

impl UndoEntry {
    pub fn new(id: u64, action: UndoAction, is_lasting: bool, diff: &Diff, log: &Log) -> Self {
        let (next, stamp, subjects) = (UndoDirection::Undo, log.index.newest_stamp, diff.subjects());
        Self { id, action, next, stamp, is_lasting, subjects, relearned: Vec::new(), is_partial: false }
    }

    pub fn touches(&self, scope: Scope) -> bool {
        scope == Scope::All || self.subjects.iter().any(|subject| subject.overlaps(scope))
    }

    /// Leaves out what these marks have replaced, and says whether anything is left.
    fn give_way_to(&mut self, marks: &[&ResetMark]) -> bool {
        let is_run = self.action.is_run();
        let removed = self.subjects.extract_if(.., |&mut subject| {
            let mut marks = marks.iter().filter(|mark| mark.covers(subject)).peekable();
            let is_covered = marks.peek().is_some();
            let record_stays =
                matches!(subject, Scope::Key(_)) && !is_run && marks.all(|mark| mark.keeps_record);
            self.relearned.extend((is_covered && record_stays).then_some(subject));
            is_covered && !record_stays
        });
        let has_lost = removed.count() > 0;
        self.is_partial |= has_lost || !self.relearned.is_empty();
        !(has_lost && self.subjects.is_empty())
    }
}

#[derive(Default, Serialize, Deserialize)]
struct UndoList {
    tab: u64,
    /// Oldest first.
    entries: Vec<UndoEntry>,
    /// Those that this tab has made, or has taken into account.
    marks: Vec<ResetMark>,
}

pub(crate) struct UndoHistory {
    session: TabStorage,
    list: UndoList,
}

fn diff_name(id: u64) -> String {
    format!("undo/{id}")
}

impl UndoHistory {
    /// A duplicated tab drops the copy that it starts with, so that nothing can be undone twice.
    pub fn open(session: TabStorage, tab: u64) -> Self {
        let mut history = Self { list: session.get(LIST).unwrap_or_default(), session };
        if std::mem::replace(&mut history.list.tab, tab) != tab {
            history.drop_where(&|_| true);
        }
        history
    }

    /// Actions are undone latest first and redone earliest first, among those that touch the scope.
    pub fn next(&self, direction: UndoDirection, scope: Scope) -> Option<&UndoEntry> {
        let mut entries =
            self.list.entries.iter().filter(|entry| entry.next == direction && entry.touches(scope));
        match direction {
            UndoDirection::Undo => entries.next_back(),
            UndoDirection::Redo => entries.next(),
        }
    }

    pub fn entry(&self, id: u64) -> Option<&UndoEntry> {
        self.list.entries.iter().find(|entry| entry.id == id)
    }

    pub fn diff(&self, entry: &UndoEntry) -> Option<Diff> {
        let mut diff: Diff = self.session.get(&diff_name(entry.id))?;
        diff.confine_to(&entry.subjects);
        for bot in diff.bots.iter_mut().filter(|bot| entry.relearned.contains(&Scope::Key(bot.key))) {
            bot.confine_to_record();
        }
        Some(diff)
    }

    /// Whether the session could hold this, if need be in place of every older entry.
    pub fn could_hold(&self, diff: &Diff) -> bool {
        let held: usize = self.list.entries.iter().map(|entry| self.session.size(&diff_name(entry.id))).sum();
        let needed = to_json(diff).len() + SUBJECT_SIZE * diff.subjects().len() + SPARE;
        let fits = self.session.set_text("trial", &" ".repeat(needed.saturating_sub(held))).is_ok();
        self.session.remove("trial");
        fits
    }

    /// Enters a new action, or a longer form of one. What had been undone in its subjects cannot now be redone.
    pub fn enter(&mut self, entry: &UndoEntry, diff: &Diff) {
        let is_overruled = |old: &UndoEntry| entry.subjects.iter().any(|&subject| old.touches(subject));
        self.drop_where(&|old| old.id == entry.id || old.next == UndoDirection::Redo && is_overruled(old));
        self.list.entries.push(entry.clone());
        let runs = self.list.entries.iter().rev().filter(|entry| entry.action.is_run());
        let old_runs: Vec<u64> = runs.skip(RUNS_KEPT).map(|entry| entry.id).collect();
        self.drop_where(&|old| old_runs.contains(&old.id));
        self.save(entry, diff);
    }

    /// Notes that an action has been undone or redone, by this difference.
    pub fn update(&mut self, entry: &UndoEntry, diff: &Diff) {
        match self.list.entries.iter_mut().find(|old| old.id == entry.id) {
            Some(old) => old.clone_from(entry),
            // It came from the spare copy, and was undone after all of this tab's own.
            None => self.list.entries.insert(0, entry.clone()),
        }
        self.save(entry, diff);
    }

    /// Older entries make way, runs first. No run ever costs the way back from a reset or an import.
    fn save(&mut self, entry: &UndoEntry, diff: &Diff) {
        let text = to_json(diff);
        while self.session.set_text(&diff_name(entry.id), &text).is_err()
            || self.session.set(LIST, &self.list).is_err()
        {
            let others = || self.list.entries.iter().filter(|other| other.id != entry.id);
            let oldest = others()
                .find(|other| other.action.is_run())
                .or(others().next().filter(|_| !entry.action.is_run()));
            let dropped = oldest.map_or(entry.id, |oldest| oldest.id);
            self.drop_where(&|other| other.id == dropped);
            if dropped == entry.id {
                // Earlier runs in its subjects would be reversed on top of something that they never saw.
                return self.drop_where(&|other| {
                    other.action.is_run() && entry.subjects.iter().any(|&subject| other.touches(subject))
                });
            }
        }
    }

    /// Any new resets and fresh starts in the log are this tab's own doing.
    pub fn claim_resets(&mut self, log: &Log) {
        let marks = ResetMark::all(log);
        if self.list.marks != marks {
            self.list.marks = marks;
            self.save_list();
        }
    }

    /// What another tab has reset must not come back, and what it has undone must not be undone again.
    pub fn follow_other_tabs(&mut self, log: &Log) {
        let marks = ResetMark::all(log);
        let news: Vec<_> = marks.iter().filter(|mark| !self.list.marks.contains(mark)).collect();
        let reversals = log.committed(KeyKind::Reversed);
        let mut void = Vec::new();
        for entry in &mut self.list.entries {
            let is_taken =
                reversals.iter().any(|mark| mark.stamp > entry.stamp && mark.subject == entry.id.to_string());
            void.extend((is_taken || !entry.give_way_to(&news)).then_some(entry.id));
        }
        self.drop_where(&|entry| void.contains(&entry.id));
        self.claim_resets(log);
    }

    pub fn drop_where(&mut self, is_unwanted: &dyn Fn(&UndoEntry) -> bool) {
        let dropped: Vec<UndoEntry> = self.list.entries.extract_if(.., |entry| is_unwanted(entry)).collect();
        if !dropped.is_empty() {
            dropped.iter().for_each(|entry| self.session.remove(&diff_name(entry.id)));
            self.save_list();
        }
    }

    /// A list that is out of date could undo something twice, so it is better to have none.
    fn save_list(&self) {
        match self.list.entries.is_empty() {
            true => self.session.remove(LIST),
            false => self.session.set_or_remove(LIST, &self.list),
        }
    }
}
