//! Resets, imports and trims: the changes that a person is asked to confirm.

use itertools::Itertools;

use super::export::Export;
use super::import::Import;
use crate::bot::Learning;
use crate::catalogue::GameName;
use crate::storage::data::{AllBotData, BotData, BotKey, Note, Scope};
use crate::storage::format::NoteTopic;
use crate::storage::key_value::StorageFull;
use crate::storage::log::{PendingWrite, StoredItem};
use crate::storage::records::Edit;
use crate::storage::store::Store;
use crate::storage::tables::next_stamp;
use crate::storage::undo::UndoAction;
use crate::util::{Keyword, random_id};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BulkChange {
    Reset(Scope),
    ResetUnreadable,
    Import(Import),
    /// Deletes so many of the journal's oldest games.
    Trim(usize),
}

impl BulkChange {
    pub fn action(&self) -> UndoAction {
        match self {
            Self::Reset(scope) => UndoAction::Reset(*scope),
            Self::ResetUnreadable => UndoAction::ResetUnreadable,
            Self::Import(import) => UndoAction::Import(import.bot().map_or(Scope::All, Scope::Key)),
            Self::Trim(count) => UndoAction::Delete(NoteTopic::Game, *count as u32),
        }
    }

    /// A spare copy of trimmed games would take back the room that the trim was meant to free.
    pub(super) fn has_lasting_undo(&self) -> bool {
        !matches!(self, Self::Trim(_))
    }
}

impl Store {
    /// Does all of it, or nothing.
    pub fn carry_out(&mut self, change: &BulkChange) -> Result<(), StorageFull> {
        self.prepare_to_edit();
        // What was never stored comes back as such, so that Undo needs no more room than this frees.
        let all_unsaved = self.log.unsaved.clone();
        let is_reset = |write: &mut PendingWrite| matches!(change, BulkChange::Reset(scope) if scope.covers(write.scope()));
        let unsaved = self.log.unsaved.extract_if(.., is_reset).collect_vec();
        self.log.recompute();
        let waiting = self.log.unsaved.iter().filter_map(PendingWrite::game).unique().collect();

        let edit = self.edit_for(change);
        let new_games = edit.added.iter().filter(|note| note.topic() == NoteTopic::Unfinished);
        let new_games = new_games.filter_map(Note::game).cloned().collect_vec();
        let mut diff = self.apply(edit).inspect_err(|_| {
            self.log.unsaved = all_unsaved;
            self.log.recompute();
        })?;
        (diff.unsaved, diff.waiting) = (unsaved, waiting);
        self.retry();
        for game in GameName::all().filter_map(|name| new_games.iter().find(|game| game.name() == name)) {
            self.resume(game);
        }
        self.offer_undo(random_id(), change.action(), change.has_lasting_undo(), &diff);
        Ok(())
    }

    /// The trim to offer when storage is nearly full, if there are games enough for one.
    pub fn trim_on_offer(&self) -> Option<BulkChange> {
        Some(self.journal_length() / 2).filter(|&count| count > 0).map(BulkChange::Trim)
    }

    pub(super) fn edit_for(&self, change: &BulkChange) -> Edit {
        match change {
            BulkChange::Reset(scope) => {
                let mut edit = self.edit_replacing(*scope, &AllBotData::default());
                if *scope == Scope::All {
                    edit.unreadable_removed = self.unreadable_items();
                }
                edit
            }
            BulkChange::ResetUnreadable => {
                Edit { unreadable_removed: self.unreadable_items(), ..Edit::default() }
            }
            BulkChange::Trim(count) => Edit {
                removed: self.log.read_all(NoteTopic::Game).take(*count).cloned().collect(),
                ..Edit::default()
            },
            BulkChange::Import(Import::Everything { export, .. }) => self.edit_importing(export),
            BulkChange::Import(Import::Tally(key, tallies)) => {
                self.edit_teaching(*key, Learning::of_tallies(tallies.clone()), self.knowledge(*key).trained)
            }
            BulkChange::Import(Import::Bot(key, data)) => {
                self.edit_teaching(*key, data.learning.clone(), data.trained)
            }
        }
    }

    /// Empties a scope, and gives its bots this data.
    fn edit_replacing(&self, scope: Scope, incoming: &AllBotData) -> Edit {
        let keys = self.log.bots.within(scope).keys().chain(incoming.keys()).unique().collect_vec();
        let bots = keys.into_iter().map(|key| (key, incoming.get(key), self.log.ledger.games(key).to_vec()));
        let mut edit = Edit {
            reset: Some(scope),
            bots: bots.collect(),
            removed: self.notes_in(scope),
            ..Edit::default()
        };
        if let Scope::Bot(_) | Scope::Key(_) = scope {
            self.plan_additions(&mut edit, [self.fresh_start(scope)]);
        }
        edit
    }

    /// Replaces a bot's learning, and leaves the record as it is.
    fn edit_teaching(&self, key: BotKey, learning: Learning, trained: u32) -> Edit {
        let mut incoming = AllBotData::default();
        incoming.set(key, BotData { learning, trained, ..self.knowledge(key) });
        Edit { keeps_record: true, ..self.edit_replacing(Scope::Key(key), &incoming) }
    }

    /// Replaces the bots, and adds whatever else is missing.
    fn edit_importing(&self, Export { bots, notes, games }: &Export) -> Edit {
        let mut edit = Edit { may_overflow: true, ..self.edit_replacing(Scope::Bots, bots) };
        // The imported record has not counted these, whatever the one that it replaces had.
        for (.., counted) in &mut edit.bots {
            counted.retain(|&id| games.iter().all(|game| game.id != id));
        }
        let latest = next_stamp(&self.log) + games.len() as u64;
        let games = games.iter().filter(|game| game.is_in_progress());
        let unfinished = (0..).zip(games).map(|(place, game)| Note::unfinished(latest - place, game.clone()));
        self.plan_additions(&mut edit, notes.iter().cloned().chain(unfinished.unique_by(Note::id)));
        edit
    }

    fn unreadable_items(&self) -> Vec<StoredItem> {
        self.log.inspect_notes(usize::MAX);
        let item = |(key, _): (&str, _)| {
            Some(StoredItem { key: key.to_owned(), value: self.log.index.storage().get(key)? })
        };
        self.log.index.unreadable().filter_map(item).collect()
    }
}
