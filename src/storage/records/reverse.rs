//! Undo and Redo. Neither writes a reset's mark, so other tabs' runs and Undos go on.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::edit::Edit;
use crate::storage::data::{BotKey, Note, NoteRef, Scope};
use crate::storage::format::{KeyKind, NoteTopic};
use crate::storage::key_value::StorageFull;
use crate::storage::log::PendingWrite;
use crate::storage::store::Store;
use crate::storage::tables::is_finished;
use crate::storage::undo::{
    BotDiff, Diff, Reversal, SpareCopy, UndoAction, UndoDirection, UndoEntry, UndoRefusal,
};

impl Store {
    /// What [`reverse`](Self::reverse) would undo or redo.
    pub fn reversible(&self, direction: UndoDirection) -> Option<UndoAction> {
        self.next_entry(direction, Scope::All).map(|entry| entry.action)
    }

    /// Undoes the latest action, or redoes the last one undone. Whatever has been played since stays.
    pub fn reverse(&mut self, direction: UndoDirection) -> Result<Reversal, UndoRefusal> {
        self.prepare_to_edit();
        self.reverse_entry(self.next_entry(direction, Scope::All))
    }

    /// What [`reverse_for`](Self::reverse_for) would undo or redo.
    pub fn reversible_for(&self, direction: UndoDirection, key: BotKey) -> Option<UndoAction> {
        self.next_entry_for(direction, key).map(|entry| entry.action)
    }

    /// The same for a reset, an import or a run of one bot, unless something wider is in the way.
    pub fn reverse_for(&mut self, direction: UndoDirection, key: BotKey) -> Result<Reversal, UndoRefusal> {
        self.prepare_to_edit();
        self.reverse_entry(self.next_entry_for(direction, key))
    }

    /// What [`reverse_run`](Self::reverse_run) would undo or redo.
    pub fn reversible_run(&self, direction: UndoDirection, key: BotKey) -> Option<UndoAction> {
        self.reversible_for(direction, key).filter(|action| action.is_run())
    }

    /// The same for a run alone, unless a reset or an import of its student is in the way.
    pub fn reverse_run(&mut self, direction: UndoDirection, key: BotKey) -> Result<Reversal, UndoRefusal> {
        self.prepare_to_edit();
        self.reverse_entry(self.next_entry(direction, Scope::Key(key)).filter(|entry| entry.action.is_run()))
    }

    fn next_entry_for(&self, direction: UndoDirection, key: BotKey) -> Option<UndoEntry> {
        self.next_entry(direction, Scope::Key(key)).filter(|entry| {
            matches!(
                entry.action,
                UndoAction::Run(..) | UndoAction::Reset(Scope::Key(_)) | UndoAction::Import(Scope::Key(_))
            )
        })
    }

    /// This tab's own come first, and then the spare copy, which any tab may have left.
    fn next_entry(&self, direction: UndoDirection, scope: Scope) -> Option<UndoEntry> {
        let is_next = |entry: &UndoEntry| {
            entry.next == direction && entry.touches(scope) && self.history.entry(entry.id).is_none()
        };
        self.history.next(direction, scope).cloned().or_else(|| self.spare.entry(&self.log).filter(is_next))
    }

    fn reverse_entry(&mut self, entry: Option<UndoEntry>) -> Result<Reversal, UndoRefusal> {
        let mut entry = entry.ok_or(UndoRefusal::Nothing)?;
        let diff = match self.history.entry(entry.id) {
            Some(own) => self.history.diff(own),
            None => SpareCopy::diff(&self.log),
        };
        let is_overtaken = |bot: &BotDiff| bot.is_overtaken(&self.knowledge(bot.key));
        let kept_newer_network = diff.iter().flat_map(|diff| &diff.bots).any(is_overtaken);
        let is_too_late = kept_newer_network && entry.action.is_run();
        let Some(diff) = diff.filter(|_| !is_too_late) else {
            self.history.drop_where(&|other| other.id == entry.id);
            SpareCopy::remove(&mut self.log, entry.id);
            return Err(if is_too_late {
                UndoRefusal::Overtaken(entry.action)
            } else {
                UndoRefusal::Nothing
            });
        };
        let reversal =
            self.reverse_diff(&entry, diff).map_err(|StorageFull| UndoRefusal::Full(entry.action))?;
        (entry.next, entry.stamp) = (entry.next.opposite(), self.log.index.newest_stamp);
        self.history.update(&entry, &reversal);
        self.update_spare_copy(&entry, &reversal);
        Ok(Reversal { action: entry.action, kept_newer_network, kept_other_tabs_change: entry.is_partial })
    }

    /// Returns what it did, which can be reversed in its turn.
    fn reverse_diff(&mut self, entry: &UndoEntry, diff: Diff) -> Result<Diff, StorageFull> {
        let mut edit = self.edit_reversing(&diff);
        edit.reverses = entry.is_lasting.then_some(entry.id);
        // Whatever moved into the room that the action freed may have to move out again. Reset marks have
        // done their work, and the rest can go back to waiting.
        let newcomers = self.saved_since_waiting(&diff);
        let marks = self.log.ledger.resets.iter().map(|reset| reset.key.to_string());
        edit.dispensable = marks
            .chain(self.tables.keys(&self.log))
            .chain(newcomers.iter().map(|(key, _)| key.clone()))
            .collect();

        let mut reversal = self.apply(edit)?;
        let evicted = newcomers.into_iter().filter(|(key, _)| self.log.index.storage().get(key).is_none());
        let evicted = evicted.map(|(_, write)| write).collect();
        self.log.hold(evicted);
        self.restore_unsaved(diff.unsaved, &mut reversal);
        self.log.recompute();
        self.log.save_unsaved();
        self.tables.restore_keys(&mut self.log);
        Ok(reversal)
    }

    /// Puts back what had never been stored, and adds that to the difference.
    fn restore_unsaved(&mut self, unsaved: Vec<PendingWrite>, reversal: &mut Diff) {
        for write in &unsaved {
            match write {
                PendingWrite::Note(note, _) => reversal.added.push(note.reference()),
                PendingWrite::Change(key, change) => {
                    let (from, mut to) = (self.knowledge(*key), self.knowledge(*key));
                    to.apply(change);
                    self.log.bots.set(*key, to.clone());
                    let bots = vec![BotDiff::new(*key, from, to, Vec::new())];
                    reversal.extend(Diff { bots, ..Diff::default() });
                }
            }
        }
        self.log.hold(unsaved);
    }

    fn edit_reversing(&self, diff: &Diff) -> Edit {
        let restored = |bot: &BotDiff| {
            let unsaved = self.log.unsaved.iter().filter(|write| write.scope() == Scope::Key(bot.key));
            let games = bot.games.iter().chain(self.log.ledger.games(bot.key)).copied();
            let games = games.chain(unsaved.filter_map(PendingWrite::game)).unique().collect();
            (bot.key, bot.taken_from(&self.knowledge(bot.key)), games)
        };
        let unfinished: FxHashMap<_, _> =
            self.tables.unfinished(&self.log).into_iter().map(|note| (note.id(), note)).collect();
        let unchanged = |added: &NoteRef| match added.topic() {
            NoteTopic::Unfinished => unfinished.get(&added.1),
            topic => self.log.find(topic, &added.1).filter(|note| note.time() == added.2),
        };
        let mut edit = Edit {
            bots: diff.bots.iter().map(restored).collect(),
            removed: diff.added.iter().filter_map(unchanged).cloned().collect(),
            ..Edit::default()
        };
        self.plan_additions(&mut edit, diff.removed.iter().cloned());

        let stored = |key: &str| self.log.index.storage().get(key);
        edit.unreadable_removed = (diff.unreadable_added.iter())
            .filter(|item| stored(&item.key).as_ref() == Some(&item.value))
            .cloned()
            .collect();
        edit.unreadable_added =
            diff.unreadable_removed.iter().filter(|item| stored(&item.key).is_none()).cloned().collect();
        edit
    }

    /// Adds to an edit those notes that will be missing, or that outrank what is here.
    pub(in crate::storage) fn plan_additions(&self, edit: &mut Edit, notes: impl IntoIterator<Item = Note>) {
        let id = |note: &Note| (note.topic(), note.id());
        let leaving: FxHashSet<_> = edit.removed.iter().map(id).collect();
        let unfinished: FxHashSet<_> = self.tables.unfinished(&self.log).iter().map(id).collect();
        let is_finished = |note: &Note| {
            note.game().is_some_and(|game| {
                is_finished(game, &self.log) && !leaving.contains(&(NoteTopic::Game, game.id.to_string()))
            })
        };
        for note in notes {
            let (topic, id) = id(&note);
            match self.log.find(topic, &id) {
                _ if leaving.contains(&(topic, id.clone())) => edit.added.push(note),
                _ if topic == NoteTopic::Unfinished
                    && (unfinished.contains(&(topic, id)) || is_finished(&note)) => {}
                None => edit.added.push(note),
                Some(present) if note.outranks(present.time()) => {
                    edit.removed.push(present.clone());
                    edit.added.push(note);
                }
                Some(_) => {}
            }
        }
    }

    /// The keys of what was waiting at the time of an action and has been saved since, each as a write again.
    fn saved_since_waiting(&self, diff: &Diff) -> Vec<(String, PendingWrite)> {
        let notes =
            diff.waiting.iter().filter_map(|id| self.log.notes.find(NoteTopic::Game, &id.to_string()));
        let notes =
            notes.filter_map(|note| Some((note.name()?, PendingWrite::note(self.log.read(note)?.clone()))));
        let mut saved = notes.collect_vec();
        for (&key, sum) in
            self.log.ledger.sums.iter().filter(|(key, _)| diff.bots.iter().all(|bot| bot.key != **key))
        {
            let changes = sum.entries.iter().filter(|entry| {
                entry.key.kind == KeyKind::Change
                    && entry.change.games.iter().any(|id| diff.waiting.contains(id))
            });
            saved.extend(
                changes.map(|entry| (entry.key.to_string(), PendingWrite::Change(key, entry.change.clone()))),
            );
        }
        saved
    }
}
