//! What changes a class, and so is stored.

use itertools::Itertools;

use super::class::CURRENT_CLASS;
use super::notes::{ResultsDraft, SampleSource};
use super::paste::size_refusal;
use super::screen::{LabLayout, LabScreen};
use super::slide::guessed_words;
use crate::storage::{KeyedRecord, Store, StoredClassContent, StoredClassEntry, StoredLabRules};
use crate::teaching::lab::GuessPrompt;
use crate::util::{Keyword, random_id};

/// Each `&str` is a question's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClassAction {
    Guess(&'static str, String),
    /// Adds one of the options on offer to the guess, or takes it out.
    Pick(&'static str, String),
    EditResults(String),
    /// Answers the question about the results box, by the place of an option.
    ChooseColumns(usize),
    /// Turns to the class of this name, which may be a new one.
    Open(String),
    Rename(String),
    RemoveBatch(u64),
    Delete,
    UndoRemoval,
}

impl LabScreen {
    pub fn change_class(&mut self, action: ClassAction, store: &mut Store) {
        self.name_error = None;
        match action {
            ClassAction::Guess(id, text) => self.store_guess(id, &text, store),
            ClassAction::Pick(id, option) => self.store_guess(id, &self.guess_with(id, &option), store),
            ClassAction::EditResults(text) => {
                self.paste_refusal = size_refusal(&text);
                if self.paste_refusal.is_none() {
                    self.store_draft(self.edited_draft(text), store);
                }
            }
            ClassAction::ChooseColumns(option) => {
                if let (Some(mut draft), Some(question)) = (self.draft().cloned(), &self.reading.question) {
                    draft
                        .choices
                        .insert(question.column.to_owned(), question.options[option].columns.clone());
                    self.store_draft(draft, store);
                }
            }
            ClassAction::Open(name) => self.name_error = self.open_class(&name, store).err(),
            ClassAction::Rename(name) => self.name_error = self.rename_class(&name, store).err(),
            ClassAction::RemoveBatch(id) => {
                self.remove(self.class.entry(id).cloned().into_iter().collect(), store)
            }
            ClassAction::Delete => self.remove(self.class.entries.clone(), store),
            ClassAction::UndoRemoval => {
                if let Some(entry) = self.removed.first() {
                    store.set_preference(CURRENT_CLASS, &entry.class);
                }
                store.put_all(std::mem::take(&mut self.removed));
            }
        }
        self.load_class(store);
    }

    pub fn can_undo_removal(&self) -> bool {
        !self.removed.is_empty()
    }

    /// For what is typed, which changes at each key and so leaves nothing for Undo. `None` takes the entry away.
    fn store_entry(&self, id: u64, content: Option<StoredClassContent>, store: &mut Store) {
        let entry = content.map(|content| StoredClassEntry { id, class: self.class.name.clone(), content });
        match (entry, self.class.entry(id)) {
            (Some(entry), stored) if Some(&entry) != stored => store.put(entry),
            (None, Some(stored)) => store.erase::<StoredClassEntry>(stored.key()),
            _ => {}
        }
    }

    fn store_guess(&mut self, id: &'static str, typed: &str, store: &mut Store) {
        let text: String = typed.chars().take(StoredClassEntry::LONGEST_GUESS).collect();
        self.clipped_guess = (text.len() < typed.len()).then_some(id);
        let key = self.answer_key(id);
        let entry_id = self.class.guess(&key).map_or_else(random_id, |(entry_id, _)| entry_id);
        let (rules, play) = (StoredLabRules::of(key.rules), key.play.map(|play| play.word().to_owned()));
        let guess = (!text.is_empty()).then_some(StoredClassContent::Guess {
            rules,
            question: key.question,
            play,
            text,
        });
        self.store_entry(entry_id, guess, store);
    }

    /// The guess after a tap on an option. If that makes too many, the earliest goes.
    fn guess_with(&self, id: &str, option: &str) -> String {
        let question = self.questions.iter().find(|question| question.id() == id);
        let Some(GuessPrompt::Pick { count, .. }) = question.and_then(|question| question.prompt.as_ref())
        else {
            unreachable!("only a question with options has one to tap");
        };
        let mut words = guessed_words(self.class.guess(&self.answer_key(id)).map_or("", |(_, text)| text));
        match words.iter().position(|word| word == option) {
            Some(place) => drop(words.remove(place)),
            None => words.push(option.to_owned()),
        }
        words[words.len().saturating_sub(*count)..].join(" ")
    }

    fn edited_draft(&self, text: String) -> ResultsDraft {
        let earlier = self.draft();
        // An answer about the columns holds while the text is mended, and not for what is typed afresh.
        let choices = earlier.filter(|_| !text.trim().is_empty()).map(|draft| draft.choices.clone());
        let on_show = (self.layout == LabLayout::OneAtATime).then(|| self.current().id().to_owned());
        // Numbers that count already keep their meaning when they are mended under another question.
        let has_rows = !self.reading.rows.is_empty();
        ResultsDraft {
            id: earlier.map_or_else(random_id, |draft| draft.id),
            class: self.class.name.clone(),
            rules: self.link.rules,
            question: earlier.filter(|_| has_rows).map_or(on_show, |draft| draft.question.clone()),
            text,
            choices: choices.unwrap_or_default(),
        }
    }

    fn store_draft(&mut self, draft: ResultsDraft, store: &mut Store) {
        let reading = self.read(&draft);
        let results = reading.has_results().then(|| StoredClassContent::Results {
            rules: StoredLabRules::of(draft.rules),
            codes: reading.codes.iter().map(ToString::to_string).collect(),
            rows: reading.rows,
        });
        self.store_entry(draft.id, results, store);
        self.notes.draft = Some(draft);
        self.notes.source = SampleSource::Class;
        self.last_added = None;
    }

    fn open_class(&mut self, name: &str, store: &mut Store) -> Result<(), String> {
        let created = created(name)?;
        store.set_preference(CURRENT_CLASS, &created.class);
        if created.class != self.class.name {
            // The answers are a surprise again.
            self.notes.revealed.clear();
            self.notes.source = SampleSource::Class;
        }
        if !self.class.all_names.contains(&created.class) {
            store.put(created);
        }
        Ok(())
    }

    fn rename_class(&mut self, name: &str, store: &mut Store) -> Result<(), String> {
        let created = created(name)?;
        let class = created.class.clone();
        if class != self.class.name && self.class.all_names.contains(&class) {
            return Err(format!("There is already a class called “{class}”."));
        }
        let renamed =
            self.class.entries.iter().map(|entry| StoredClassEntry { class: class.clone(), ..entry.clone() });
        let is_created = self.class.entries.iter().any(|entry| entry.content == created.content);
        store.put_all(renamed.chain((!is_created).then_some(created)));
        store.set_preference(CURRENT_CLASS, &class);
        for entry in self.removed.iter_mut().filter(|entry| entry.class == self.class.name) {
            entry.class.clone_from(&class);
        }
        if let Some(draft) = self.notes.draft.as_mut().filter(|draft| draft.class == self.class.name) {
            draft.class = class;
        }
        Ok(())
    }

    fn remove(&mut self, entries: Vec<StoredClassEntry>, store: &mut Store) {
        if !entries.is_empty() {
            store.remove::<StoredClassEntry>(&entries.iter().map(KeyedRecord::key).collect_vec());
            self.removed = entries;
        }
    }
}

/// The entry that makes a class of this name, if the name will do.
fn created(name: &str) -> Result<StoredClassEntry, String> {
    let class = name.split_whitespace().join(" ");
    let entry = StoredClassEntry { id: random_id(), class, content: StoredClassContent::Created };
    entry.check().map(|()| entry)
}
