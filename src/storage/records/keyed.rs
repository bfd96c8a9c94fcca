//! Keyed records, and the preferences among them.

use std::marker::PhantomData;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::note::Note;
use crate::storage::format::{Dated, ListedRecord, StoredPreference};
use crate::storage::log::{NoteHandle, Replacement};
use crate::storage::store::Store;
use crate::util::percent_encoded;

/// The name of a choice that is remembered, such as whether sound is on.
pub(crate) struct Preference<T>(&'static str, PhantomData<T>);

impl<T> Preference<T> {
    pub const fn named(name: &'static str) -> Self {
        Self(name, PhantomData)
    }
}

impl Store {
    pub fn get<T: ListedRecord>(&self, key: &str) -> Option<T> {
        self.record_in(self.note_index.find(T::TOPIC, &percent_encoded(key))?)
    }

    /// In the order in which they were last put.
    pub fn all<T: ListedRecord>(&self) -> Vec<T> {
        self.note_index.on(T::TOPIC).filter_map(|handle| self.record_in(handle)).collect()
    }

    fn record_in<T: ListedRecord>(&self, handle: &NoteHandle) -> Option<T> {
        let Note::Record(record) = handle.read(self.index.storage())? else { return None };
        T::narrow(&record.value).cloned()
    }

    pub fn put<T: ListedRecord>(&mut self, record: T) {
        self.put_all([record]);
    }

    pub fn put_all<T: ListedRecord>(&mut self, records: impl IntoIterator<Item = T>) {
        self.catch_up();
        let next = self.note_index.on(T::TOPIC).next_back().map_or(0, |latest| latest.time + 1);
        for (at, record) in (self.now().max(next)..).zip(records) {
            self.draft_note(Note::Record(Rc::new(Dated { at, value: record.widen() })));
        }
        self.save_drafts();
        self.sweep();
    }

    /// Changes a record as it is now, whichever tab wrote it last.
    pub fn update<T: ListedRecord>(&mut self, key: &str, change: impl FnOnce(Option<T>) -> T) {
        self.catch_up();
        self.put(change(self.get(key)));
    }

    pub fn remove<T: ListedRecord>(&mut self, keys: &[String]) {
        self.catch_up();
        let stored = |key: &String| self.note_index.find(T::TOPIC, &percent_encoded(key))?.key.clone();
        let displaced = keys.iter().filter_map(stored).map(|key| key.to_string()).collect();
        self.commit(Replacement { displaced, ..Replacement::default() }).expect("removing needs no room");
    }

    pub fn preference<T: Default + DeserializeOwned>(&self, preference: Preference<T>) -> T {
        let stored = self.get::<StoredPreference>(preference.0);
        stored.and_then(|stored| serde_json::from_value(stored.choice).ok()).unwrap_or_default()
    }

    pub fn set_preference<T: Serialize>(&mut self, preference: Preference<T>, choice: &T) {
        let choice = serde_json::to_value(choice).expect("a preference is plain data");
        let stored = StoredPreference { name: preference.0.to_owned(), choice };
        if self.get(preference.0).as_ref() != Some(&stored) {
            self.put(stored);
        }
    }
}
