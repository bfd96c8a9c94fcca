//! Replaces many keys at once, or none.

use super::index::KeyValue;
use crate::storage::format::{Change, KeyKind};
use crate::storage::key_value::StorageFull;
use crate::storage::records::Note;
use crate::storage::scope::{BotKey, Scope};
use crate::storage::store::Store;

#[derive(Default)]
pub(crate) struct Replacement {
    /// Work that began in this scope before now is void, even if another tab has yet to save it.
    pub reset: Option<Scope>,
    pub bases: Vec<(BotKey, Change)>,
    pub notes: Vec<Note>,
    /// Values that could not be read, to go back exactly as they were.
    pub unreadable: Vec<(String, String)>,
    /// The keys that all this takes the place of.
    pub displaced: Vec<String>,
    /// Keys that may go too, if there is no other way to make room.
    pub dispensable: Vec<String>,
}

impl Store {
    pub fn commit(&mut self, replacement: Replacement) -> Result<(), StorageFull> {
        let Replacement { reset, bases, notes, unreadable, mut displaced, dispensable } = replacement;
        self.sweep();
        let stamp = self.fresh_stamp();
        let named = |KeyValue { key, value }| (key.to_string(), value);
        let marks =
            |kind, scope| KeyValue::marks(kind, stamp, scope).into_iter().map(named).collect::<Vec<_>>();
        let base =
            |(part, base): &(BotKey, Change)| KeyValue::entry(KeyKind::Base, stamp, Scope::Key(*part), base);
        let notes = notes.iter().map(|note| KeyValue::note(stamp, note));
        let data: Vec<_> = bases.iter().map(base).chain(notes).map(named).chain(unreadable).collect();
        let resets = reset.map(|scope| marks(KeyKind::Reset, scope)).unwrap_or_default();
        let pending = marks(KeyKind::Pending, Scope::All);

        let outcome = if self.write_all(&[&pending, &resets, &data]).is_ok() {
            // It all takes effect as the last of these marks goes.
            pending.iter().for_each(|(name, _)| self.index.remove(name));
            displaced.iter().for_each(|name| self.index.remove(name));
            Ok(())
        } else {
            displaced.extend(dispensable);
            // With the old data gone, a reset's mark matters only to work that is still under way.
            self.write_in_place(&data, &displaced).map(|()| _ = self.write_all(&[&resets]))
        };
        self.recompute();
        outcome
    }

    /// For when storage cannot hold the old and the new side by side.
    fn write_in_place(&mut self, data: &[(String, String)], displaced: &[String]) -> Result<(), StorageFull> {
        let copy = |name: &String| Some((name.clone(), self.index.storage().get(name)?));
        let copies: Vec<_> = displaced.iter().filter_map(copy).collect();
        displaced.iter().for_each(|name| self.index.remove(name));
        let outcome = self.write_all(&[data]);
        if outcome.is_err() {
            for (name, value) in &copies {
                // It was there a moment ago, so it fits.
                let _ = self.index.set(name, value);
            }
        }
        outcome
    }

    /// Writes these in order, or else removes them again in the opposite order.
    fn write_all(&mut self, lists: &[&[(String, String)]]) -> Result<(), StorageFull> {
        let items: Vec<_> = lists.iter().copied().flatten().collect();
        let Some(refused) = items.iter().position(|(name, value)| self.index.set(name, value).is_err())
        else {
            return Ok(());
        };
        items[..refused].iter().rev().for_each(|(name, _)| self.index.remove(name));
        Err(StorageFull)
    }

    /// The keys of a part's base and changes.
    pub fn keys_of(&self, part: BotKey) -> impl Iterator<Item = String> {
        let entries = self.ledger.accounts.get(&part).into_iter().flat_map(|account| &account.entries);
        entries.map(|entry| entry.key.to_string())
    }
}
