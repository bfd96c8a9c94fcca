//! Keyed records, and the preferences among them.

use std::marker::PhantomData;
use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::storage::data::Note;
use crate::storage::format::{Dated, ListedRecord, StoredPreference};
use crate::storage::log::PendingWrite;
use crate::storage::store::Store;
use crate::util::percent_encoded;

/// The name of a choice that is remembered, such as whether sound is on.
pub(crate) struct Preference<T>(&'static str, PhantomData<T>);

impl<T> Preference<T> {
    pub const fn named(name: &'static str) -> Self {
        Self(name, PhantomData)
    }
}

fn record_in<T: ListedRecord>(note: &Note) -> Option<T> {
    if let Note::Record(record) = note { T::narrow(&record.value).cloned() } else { None }
}

impl Store {
    pub fn get<T: ListedRecord>(&self, key: &str) -> Option<T> {
        record_in(self.log.find(T::TOPIC, &percent_encoded(key))?)
    }

    /// In the order in which they were last put.
    pub fn all<T: ListedRecord>(&self) -> Vec<T> {
        self.log.read_all(T::TOPIC).filter_map(record_in).collect()
    }

    pub fn put<T: ListedRecord>(&mut self, record: T) {
        self.put_all([record]);
    }

    /// Saves all of them, or none until there is room.
    pub fn put_all<T: ListedRecord>(&mut self, records: impl IntoIterator<Item = T>) {
        self.catch_up_quickly();
        self.log.append(self.notes_of(records).into_iter().map(PendingWrite::note).collect());
        self.log.sweep();
    }

    /// Changes a record as it is now, whichever tab wrote it last.
    pub fn update<T: ListedRecord>(&mut self, key: &str, change: impl FnOnce(Option<T>) -> T) {
        self.catch_up();
        self.put(change(self.get(key)));
    }

    /// It can be undone.
    pub fn remove<T: ListedRecord>(&mut self, keys: &[String]) {
        self.prepare_to_edit();
        self.delete(T::TOPIC, self.notes_under::<T>(keys));
    }

    /// Of two records with one key, the later.
    fn notes_of<T: ListedRecord>(&self, records: impl IntoIterator<Item = T>) -> Vec<Note> {
        let dated = (self.log.time_after(&[T::TOPIC])..).zip(records).collect_vec();
        let note = |(at, record): (u64, T)| Note::Record(Rc::new(Dated { at, value: record.widen() }));
        dated.into_iter().rev().unique_by(|(_, record)| record.key()).map(note).collect()
    }

    fn notes_under<T: ListedRecord>(&self, keys: &[String]) -> Vec<Note> {
        keys.iter().filter_map(|key| self.log.find(T::TOPIC, &percent_encoded(key))).cloned().collect()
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
