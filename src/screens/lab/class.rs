//! The classes that are stored, and what one class's entries add up to.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::notes::AnswerKey;
use super::paste::ResultRow;
use crate::catalogue::{CodedGame, GameIdentity, SolvableGame, read_code, with_solvable};
use crate::game::History;
use crate::storage::{Preference, Store, StoredClassContent, StoredClassEntry, StoredLabRules};
use crate::teaching::lab::{LabSubject, Observation, Quantity, Sample};
use crate::util::{Keyword, Ordered, random_id};
use crate::words::{Message, message};

pub(super) const CURRENT_CLASS: Preference<String> = Preference::named("class");

/// What the first class is stored as until it is renamed.
const FIRST_NAME: &str = "My class";

pub(crate) fn class_title(name: &str) -> Message {
    if name == FIRST_NAME { message!("lab-classes-first") } else { Message::text(name) }
}

/// The class that the lab is working with, under one set of rules.
pub(crate) struct ClassResults {
    pub name: String,
    /// Of every class, this one included.
    pub all_names: BTreeSet<String>,
    rules: SolvableGame,
    /// Under any rules, oldest first.
    pub(super) entries: Vec<StoredClassEntry>,
    /// The id of the entry that holds each guess, and the guess.
    guesses: Vec<(GuessKey, u64, String)>,
    pub(super) games: Vec<ClassGame>,
    pub(super) sample: Sample,
    /// For each set of rules that it has games under.
    counts: Vec<(SolvableGame, GameCount)>,
    seen: FxHashSet<(SolvableGame, GameIdentity)>,
    pub batches: Vec<ResultsBatch>,
}

/// The stored rules, question and kind of play.
type GuessKey = (StoredLabRules, String, Option<String>);

pub(super) enum ClassGame {
    Coded { code: String, history: History<SolvableGame> },
    Typed(ResultRow),
}

/// Rounds and totals that come as two lists are of the same games, so only the longer list counts.
#[derive(Clone, Default)]
struct GameCount {
    whole: u32,
    /// How many values of each quantity came with no other beside them.
    lone: BTreeMap<String, u32>,
}

impl GameCount {
    fn games(&self) -> u32 {
        self.whole + self.lone.values().max().unwrap_or(&0)
    }

    /// Says whether it is one more game.
    fn add(&mut self, game: &ClassGame) -> bool {
        let before = self.games();
        match game {
            ClassGame::Typed(row) if row.len() == 1 => {
                row.keys().for_each(|column| *self.lone.entry(column.clone()).or_default() += 1)
            }
            _ => self.whole += 1,
        }
        self.games() > before
    }
}

/// What one paste added.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ResultsBatch {
    pub id: u64,
    pub added: u32,
    /// Numbers for games that another list has counted.
    pub joined: u32,
    pub repeated: u32,
    pub kept_apart: u32,
    /// Its first few codes or numbers, to know it by.
    pub preview: String,
}

impl ResultsBatch {
    pub fn summary(&self) -> Message {
        let others = [
            (self.joined > 0).then(|| message!("lab-results-joined", count = self.joined)),
            (self.repeated > 0).then(|| message!("lab-results-repeated", count = self.repeated)),
            (self.kept_apart > 0).then(|| message!("lab-results-other-rules", count = self.kept_apart)),
        ];
        Message::commas(
            [message!("lab-results-added", games = self.added)]
                .into_iter()
                .chain(others.into_iter().flatten()),
        )
    }

    fn note(&mut self, is_new_game: bool) {
        *if is_new_game { &mut self.added } else { &mut self.joined } += 1;
    }
}

pub(super) fn observe(history: &History<SolvableGame>) -> Vec<Observation> {
    with_solvable!(history.game, game => game.observe(&history.as_game(game)))
}

impl ClassGame {
    pub fn observations(&self, quantities: &[Quantity]) -> Vec<Observation> {
        match self {
            Self::Coded { history, .. } => observe(history),
            Self::Typed(row) => (quantities.iter())
                .filter_map(|quantity| Some(Observation::of_value(quantity.part, *row.get(quantity.column)?)))
                .collect(),
        }
    }
}

impl ClassResults {
    pub(super) fn empty(rules: SolvableGame) -> Self {
        let (name, all_names, entries, guesses, games, sample, counts, seen, batches) = Default::default();
        Self { name, all_names, rules, entries, guesses, games, sample, counts, seen, batches }
    }

    /// Catches up with saved data. Replaying codes is slow, so entries that it has counted are not read again.
    pub(super) fn catch_up(&mut self, store: &Store, quantities: &[Quantity]) {
        let all = store.all::<StoredClassEntry>();
        let mut all_names: BTreeSet<_> = all.iter().map(|entry| &entry.class).unique().cloned().into_tree();
        let chosen = Some(store.preference(CURRENT_CLASS)).filter(|name| all_names.contains(name));
        let latest = all.last().map(|entry| entry.class.clone());
        let name = chosen.or(latest).unwrap_or_else(|| FIRST_NAME.to_owned());
        all_names.insert(name.clone());
        let entries = all.into_iter().filter(|entry| entry.class == name).collect_vec();
        let has_results =
            |entry: &&StoredClassEntry| matches!(entry.content, StoredClassContent::Results { .. });
        let mut results = entries.iter().filter(has_results);
        if !self.entries.iter().filter(has_results).all(|counted| results.next() == Some(counted)) {
            *self = Self::empty(self.rules);
            results = entries.iter().filter(has_results);
        }
        results.for_each(|entry| self.count(entry, quantities));
        self.guesses.clear();
        entries.iter().for_each(|entry| self.note_guess(entry));
        (self.name, self.all_names, self.entries) = (name, all_names, entries);
    }

    /// Stores one paste, and returns its id.
    pub(super) fn add(
        &mut self,
        content: StoredClassContent,
        store: &mut Store,
        quantities: &[Quantity],
    ) -> u64 {
        let id = random_id();
        let entry = StoredClassEntry { id, class: self.name.clone(), content };
        store.put(entry.clone());
        self.count(&entry, quantities);
        self.entries.push(entry);
        id
    }

    fn count(&mut self, entry: &StoredClassEntry, quantities: &[Quantity]) {
        let StoredClassContent::Results { rules, codes, rows } = &entry.content else { return };
        let numbers = rows.iter().map(|row| row.values().join("/"));
        let preview = codes.iter().cloned().chain(numbers).take(12).join(", ");
        let mut batch = ResultsBatch { id: entry.id, preview, ..ResultsBatch::default() };
        for code in codes {
            let games =
                code.parse().and_then(|code| read_code(&code)).expect("an entry is checked as it is read");
            for CodedGame { identity, history } in games {
                let under = history.game;
                if self.seen.insert((under, identity)) {
                    self.count_game(
                        ClassGame::Coded { code: code.clone(), history },
                        under,
                        &mut batch,
                        quantities,
                    );
                } else {
                    batch.repeated += 1;
                }
            }
        }
        let under = rules.read().expect("an entry is checked as it is read");
        rows.iter()
            .for_each(|row| self.count_game(ClassGame::Typed(row.clone()), under, &mut batch, quantities));
        self.batches.extend((!batch.preview.is_empty()).then_some(batch));
    }

    fn count_game(
        &mut self,
        game: ClassGame,
        under: SolvableGame,
        batch: &mut ResultsBatch,
        quantities: &[Quantity],
    ) {
        let place = self.counts.iter().position(|(rules, _)| *rules == under).unwrap_or_else(|| {
            self.counts.push((under, GameCount::default()));
            self.counts.len() - 1
        });
        let count = &mut self.counts[place].1;
        let is_new_game = count.add(&game);
        if under == self.rules {
            batch.note(is_new_game);
            self.sample.add_game(&game.observations(quantities));
            self.sample.games = count.games();
            self.games.push(game);
        } else {
            batch.kept_apart += 1;
        }
    }

    /// The sample and the receipt that these would give, if they were added.
    pub(super) fn with_rows(&self, rows: &[ResultRow], quantities: &[Quantity]) -> (Sample, ResultsBatch) {
        let count = self.counts.iter().find(|(rules, _)| *rules == self.rules);
        let mut count = count.map(|(_, count)| count.clone()).unwrap_or_default();
        let (mut sample, mut batch) = (self.sample.clone(), ResultsBatch::default());
        for game in rows.iter().cloned().map(ClassGame::Typed) {
            batch.note(count.add(&game));
            sample.add_game(&game.observations(quantities));
        }
        sample.games = count.games();
        (sample, batch)
    }

    /// How many games it has under each other set of rules.
    pub(super) fn kept_apart(&self) -> impl Iterator<Item = (SolvableGame, u32)> {
        self.counts
            .iter()
            .filter(|(rules, _)| *rules != self.rules)
            .map(|(rules, count)| (*rules, count.games()))
    }

    fn note_guess(&mut self, entry: &StoredClassEntry) {
        if let StoredClassContent::Guess { rules, question, play, text } = entry.content.clone() {
            let key = (rules, question, play);
            self.guesses.retain(|(other, ..)| *other != key);
            self.guesses.push((key, entry.id, text));
        }
    }

    fn find_guess(&self, key: &GuessKey) -> Option<&(GuessKey, u64, String)> {
        self.guesses.iter().find(|(other, ..)| other == key)
    }

    pub(super) fn guess(&self, key: &AnswerKey) -> &str {
        self.find_guess(&guess_key(key)).map_or("", |(.., text)| text)
    }

    pub(super) fn set_guess(&mut self, key: &AnswerKey, text: String, store: &mut Store) {
        let key = guess_key(key);
        let id = self.find_guess(&key).map_or_else(random_id, |&(_, id, _)| id);
        let (rules, question, play) = key;
        let content = StoredClassContent::Guess { rules, question, play, text };
        let entry = StoredClassEntry { id, class: self.name.clone(), content };
        self.note_guess(&entry);
        store.put(entry);
    }
}

fn guess_key(key: &AnswerKey) -> GuessKey {
    (StoredLabRules::of(key.rules), key.question.clone(), key.play.map(|play| play.word().to_owned()))
}
