//! Guessing for a class, and naming, switching and tidying classes.

use itertools::Itertools;

use super::class::CURRENT_CLASS;
use super::notes::SampleSource;
use super::screen::LabScreen;
use super::slide::guessed_words;
use crate::storage::{KeyedRecord, Store, StoredClassContent, StoredClassEntry};
use crate::teaching::lab::GuessPrompt;
use crate::util::random_id;
use crate::words::{Message, message};

/// Each `&str` is a question's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClassAction {
    Guess(&'static str, String),
    /// Adds one of the options on offer to the guess, or takes it out.
    Pick(&'static str, String),
    /// Turns to the class of this name.
    Open(String),
    Create(String),
    Rename(String),
    RemoveBatch(u64),
    Delete,
    UndoRemoval,
}

impl LabScreen {
    pub fn change_class(&mut self, action: ClassAction, store: &mut Store) {
        self.name_error = None;
        // A guess changes at each key, so it must not wait for the class to be read.
        if !matches!(action, ClassAction::Guess(..) | ClassAction::Pick(..)) {
            self.add_results(store);
            self.load_class(store);
        }
        match action {
            ClassAction::Guess(id, text) => return self.store_guess(id, &text, store),
            ClassAction::Pick(id, option) => {
                return self.store_guess(id, &self.guess_with(id, &option), store);
            }
            ClassAction::Open(name) => self.open_class(&name, store),
            ClassAction::Create(name) => self.name_error = self.create_class(&name, store).err(),
            ClassAction::Rename(name) => self.name_error = self.rename_class(&name, store).err(),
            ClassAction::RemoveBatch(id) => self
                .remove(self.class.entries.iter().filter(|entry| entry.id == id).cloned().collect(), store),
            ClassAction::Delete => self.remove(self.class.entries.clone(), store),
            ClassAction::UndoRemoval => {
                if let Some((id, entries)) = self.removed.take()
                    && store.restore(id).is_ok()
                {
                    store.set_preference(CURRENT_CLASS, &entries[0].class);
                    // Their class may have been renamed since.
                    let is_renamed =
                        |entry: &StoredClassEntry| store.get(&entry.key()).as_ref() != Some(entry);
                    store.put_all(entries.into_iter().filter(is_renamed).collect_vec());
                }
            }
        }
        self.load_class(store);
    }

    pub fn can_undo_removal(&self) -> bool {
        self.removed.is_some()
    }

    fn store_guess(&mut self, id: &'static str, typed: &str, store: &mut Store) {
        let text: String = typed.chars().take(StoredClassEntry::LONGEST_GUESS).collect();
        self.clipped_guess = (text.len() < typed.len()).then_some(id);
        self.class.set_guess(&self.answer_key(id), text, store);
    }

    /// The guess after a tap on an option. If that makes too many, the earliest goes.
    fn guess_with(&self, id: &str, option: &str) -> String {
        let question = self.questions.iter().find(|question| question.id() == id);
        let Some(GuessPrompt::Pick { count, .. }) = question.and_then(|question| question.prompt.as_ref())
        else {
            unreachable!("only a question with options has one to tap");
        };
        let mut words = guessed_words(self.class.guess(&self.answer_key(id)));
        match words.iter().position(|word| word == option) {
            Some(place) => drop(words.remove(place)),
            None => words.push(option.to_owned()),
        }
        words[words.len().saturating_sub(*count)..].join(" ")
    }

    fn open_class(&mut self, name: &String, store: &mut Store) {
        store.set_preference(CURRENT_CLASS, name);
        if *name != self.class.name {
            // The answers are a surprise again.
            self.notes.revealed.clear();
            self.notes.source = SampleSource::Class;
        }
    }

    fn create_class(&mut self, name: &str, store: &mut Store) -> Result<(), Message> {
        let created = self.unused(created(name)?)?;
        store.put(created.clone());
        self.open_class(&created.class, store);
        Ok(())
    }

    fn rename_class(&mut self, name: &str, store: &mut Store) -> Result<(), Message> {
        let created = created(name)?;
        if created.class == self.class.name {
            return Ok(());
        }
        let created = self.unused(created)?;
        let class = created.class.clone();
        let renamed =
            self.class.entries.iter().map(|entry| StoredClassEntry { class: class.clone(), ..entry.clone() });
        let is_created = self.class.entries.iter().any(|entry| entry.content == created.content);
        store.put_all(renamed.chain((!is_created).then_some(created)));
        store.set_preference(CURRENT_CLASS, &class);
        for entry in self
            .removed
            .iter_mut()
            .flat_map(|(_, entries)| entries)
            .filter(|entry| entry.class == self.class.name)
        {
            entry.class.clone_from(&class);
        }
        Ok(())
    }

    fn unused(&self, created: StoredClassEntry) -> Result<StoredClassEntry, Message> {
        if self.class.all_names.contains(&created.class) {
            return Err(message!("lab-results-name-taken", name = created.class));
        }
        Ok(created)
    }

    fn remove(&mut self, entries: Vec<StoredClassEntry>, store: &mut Store) {
        if !entries.is_empty() {
            let id = store.remove::<StoredClassEntry>(&entries.iter().map(KeyedRecord::key).collect_vec());
            self.removed = id.ok().map(|id| (id, entries));
        }
    }
}

/// The entry that makes a class of this name, if the name will do.
fn created(name: &str) -> Result<StoredClassEntry, Message> {
    let class = name.split_whitespace().join(" ");
    let entry = StoredClassEntry { id: random_id(), class, content: StoredClassContent::Created };
    entry.check()?;
    Ok(entry)
}
