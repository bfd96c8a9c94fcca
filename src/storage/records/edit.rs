//! The one way to replace or delete saved data. Resets, imports, deletions and Undo are all edits.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::session::GameRecord;
use crate::storage::data::{BotData, BotKey, Note, Scope};
use crate::storage::format::NoteTopic;
use crate::storage::key_value::StorageFull;
use crate::storage::log::{PendingWrite, Replacement, StoredItem, latest_games};
use crate::storage::store::Store;
use crate::storage::tables::Tables;
use crate::storage::undo::{BotDiff, Diff, SpareCopy, UndoAction, UndoDirection, UndoEntry};
use crate::util::random_id;

#[derive(Default)]
pub(crate) struct Edit {
    /// Work that began in this scope before now is void, even if another tab has yet to save it.
    pub reset: Option<Scope>,
    /// Whether the reset replaces only learning.
    pub keeps_record: bool,
    /// What each of these bots is to hold, and the games that it counts.
    pub bots: Vec<(BotKey, BotData, Vec<u64>)>,
    pub added: Vec<Note>,
    /// These include any that an added note replaces.
    pub removed: Vec<Note>,
    pub unreadable_added: Vec<StoredItem>,
    pub unreadable_removed: Vec<StoredItem>,
    /// Whether what storage is too small for may wait in this tab, if it replaces nothing.
    pub may_overflow: bool,
    /// Keys that may go too, if there is no other way to make room.
    pub dispensable: Vec<String>,
    /// The id of the action that this undoes or redoes.
    pub reverses: Option<u64>,
}

impl Store {
    /// Catches up, and leaves one copy of each unfinished game, so that none can resurface.
    pub(in crate::storage) fn prepare_to_edit(&mut self) {
        self.reload();
        self.tables.sweep(&mut self.log);
    }

    /// What an edit would change.
    pub(in crate::storage) fn diff_of(&self, edit: &Edit) -> Diff {
        let bot_diff = |(key, to, _): &(BotKey, BotData, _)| {
            let from = self.knowledge(*key);
            (from != *to)
                .then(|| BotDiff::new(*key, from, to.clone(), latest_games(self.log.ledger.games(*key))))
        };
        Diff {
            bots: edit.bots.iter().filter_map(bot_diff).collect(),
            removed: edit.removed.clone(),
            added: edit.added.iter().map(Note::reference).collect(),
            unreadable_removed: edit.unreadable_removed.clone(),
            unreadable_added: edit.unreadable_added.clone(),
            ..Diff::default()
        }
    }

    /// Does all of it or nothing, and returns what it changed.
    pub(in crate::storage) fn apply(&mut self, edit: Edit) -> Result<Diff, StorageFull> {
        let diff = self.diff_of(&edit);
        let ids: FxHashSet<_> = edit.removed.iter().map(|note| (note.topic(), note.id())).collect();
        let is_replaced = |write: &mut PendingWrite| match write {
            PendingWrite::Change(key, _) => edit.bots.iter().any(|(bot, ..)| bot == key),
            PendingWrite::Note(note, _) => ids.contains(&(note.topic(), note.id())),
        };
        let unsaved = self.log.unsaved.clone();
        self.log.unsaved.extract_if(.., is_replaced).for_each(drop);
        self.log.recompute();
        let replacement = self.replacement_for(edit);
        if let Err(StorageFull) = self.log.commit(replacement) {
            self.log.unsaved = unsaved;
            self.log.recompute();
            return Err(StorageFull);
        }
        diff.removed.iter().filter_map(unfinished_game).for_each(|game| self.tables.clear(game));
        self.history.claim_resets(&self.log);
        Ok(diff)
    }

    fn replacement_for(&self, edit: Edit) -> Replacement {
        let Edit { reset, keeps_record, dispensable, reverses, may_overflow, .. } = edit;
        let is_stored = |key| self.log.ledger.keys(key).next().is_some();
        let bases_may_wait = may_overflow && !edit.bots.iter().any(|(key, ..)| is_stored(*key));
        // With no reset, even an empty base has a job: it outranks whatever another tab is folding just now.
        let bots = edit
            .bots
            .into_iter()
            .filter(|(key, data, _)| *data != BotData::default() || reset.is_none() && is_stored(*key));
        let mut bases =
            bots.map(|(key, data, games)| (key, data.as_base(latest_games(&games)))).collect_vec();
        let waiting_bases =
            bases.extract_if(.., |_| bases_may_wait).map(|(key, base)| PendingWrite::Change(key, base));

        let may_wait =
            |note: &Note| may_overflow || matches!(note, Note::Unfinished(_) | Note::FreshStart { .. });
        let (waiting_notes, notes): (Vec<_>, _) = edit.added.into_iter().partition(may_wait);
        // If some must wait, let it be the oldest games, which are the first that a trim would take.
        let (games, others): (Vec<_>, Vec<_>) =
            waiting_notes.into_iter().rev().partition(|note| note.topic() == NoteTopic::Game);
        let waiting_notes = others.into_iter().chain(games);
        let optional = waiting_bases.chain(waiting_notes.map(PendingWrite::note)).collect();

        let stored = |note: &Note| self.log.notes.find(note.topic(), &note.id())?.name();
        let on_tables = edit
            .removed
            .iter()
            .filter_map(unfinished_game)
            .flat_map(|game| Tables::keys_holding(&self.log, game));
        let removed = edit.removed.iter().filter_map(stored).chain(on_tables);
        let removed = removed.chain(edit.unreadable_removed.into_iter().map(|item| item.key)).collect();
        let unreadable = edit.unreadable_added;
        Replacement {
            reset,
            keeps_record,
            bases,
            notes,
            optional,
            unreadable,
            removed,
            dispensable,
            reverses,
        }
    }

    /// Deletes these notes, as an action that can be undone.
    pub(in crate::storage) fn delete(&mut self, topic: NoteTopic, notes: Vec<Note>) {
        if !notes.is_empty() {
            let action = UndoAction::Delete(topic, notes.len() as u32);
            let diff =
                self.apply(Edit { removed: notes, ..Edit::default() }).expect("removing needs no room");
            self.offer_undo(random_id(), action, false, &diff);
            self.retry();
        }
    }

    pub(in crate::storage) fn offer_undo(
        &mut self,
        id: u64,
        action: UndoAction,
        is_lasting: bool,
        diff: &Diff,
    ) {
        let entry = UndoEntry::new(id, action, is_lasting, diff, &self.log);
        self.history.enter(&entry, diff);
        self.update_spare_copy(&entry, diff);
    }

    pub(super) fn update_spare_copy(&mut self, entry: &UndoEntry, diff: &Diff) {
        match entry.next {
            UndoDirection::Undo if entry.is_lasting => SpareCopy::write(&mut self.log, entry, diff),
            UndoDirection::Undo | UndoDirection::Redo => SpareCopy::remove(&mut self.log, entry.id),
        }
    }
}

fn unfinished_game(note: &Note) -> Option<&GameRecord> {
    note.game().filter(|_| note.topic() == NoteTopic::Unfinished)
}
