//! The classes that are stored, and what one class's entries add up to.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::notes::AnswerKey;
use super::paste::ResultRow;
use crate::catalogue::{CodedGame, SolvableGame, read_code, with_solvable};
use crate::game::History;
use crate::storage::{Preference, Store, StoredClassContent, StoredClassEntry, StoredLabRules};
use crate::teaching::lab::{LabSubject, Observation, Quantity, Sample};
use crate::util::{Keyword, counted};

pub(super) const CURRENT_CLASS: Preference<String> = Preference::named("class");

/// What the first class is called until it is renamed.
const FIRST_NAME: &str = "My class";

/// The class that the lab is working with, under one set of rules.
#[derive(Default)]
pub(crate) struct ClassResults {
    pub name: String,
    /// Of every class, this one included.
    pub all_names: BTreeSet<String>,
    /// Under any rules, oldest first.
    pub(super) entries: Vec<StoredClassEntry>,
    pub(super) games: Vec<ClassGame>,
    pub(super) sample: Sample,
    /// How many games it has under each other set of rules.
    pub(super) kept_apart: Vec<(SolvableGame, u32)>,
    pub batches: Vec<ResultsBatch>,
}

pub(super) enum ClassGame {
    Coded { code: String, history: History<SolvableGame> },
    Typed(ResultRow),
}

/// What one paste added.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ResultsBatch {
    pub id: u64,
    pub added: u32,
    pub repeated: u32,
    pub kept_apart: u32,
    /// Its first few codes or numbers, to know it by.
    pub preview: String,
}

impl ResultsBatch {
    pub fn summary(&self) -> String {
        let repeated = (self.repeated > 0).then(|| format!("{} already counted", self.repeated));
        let kept_apart = (self.kept_apart > 0).then(|| format!("{} under other rules", self.kept_apart));
        [format!("+{}", counted(self.added, "game"))].into_iter().chain(repeated).chain(kept_apart).join(", ")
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
    pub(super) fn load(store: &Store, rules: SolvableGame, quantities: &[Quantity]) -> Self {
        let all = store.all::<StoredClassEntry>();
        let mut all_names: BTreeSet<_> = all.iter().map(|entry| entry.class.clone()).collect();
        let chosen = Some(store.preference(CURRENT_CLASS)).filter(|name| all_names.contains(name));
        let latest = all.last().map(|entry| entry.class.clone());
        let name = chosen.or(latest).unwrap_or_else(|| FIRST_NAME.to_owned());
        all_names.insert(name.clone());
        let entries = all.into_iter().filter(|entry| entry.class == name).collect_vec();
        let mut class = Self { name, all_names, ..Self::default() };
        let mut seen = FxHashSet::default();
        for entry in &entries {
            let StoredClassContent::Results { rules: of_rows, codes, rows } = &entry.content else {
                continue;
            };
            let numbers = rows.iter().map(|row| row.values().join("/"));
            let preview = codes.iter().cloned().chain(numbers).take(12).join(", ");
            let mut batch = ResultsBatch { id: entry.id, preview, ..ResultsBatch::default() };
            for code in codes {
                let games = code
                    .parse()
                    .and_then(|code| read_code(&code))
                    .expect("an entry is checked as it is read");
                for CodedGame { identity, history } in games {
                    let under = history.game;
                    if seen.insert((under, identity)) {
                        class.count(
                            ClassGame::Coded { code: code.clone(), history },
                            under,
                            rules,
                            &mut batch,
                        );
                    } else {
                        batch.repeated += 1;
                    }
                }
            }
            let under = of_rows.read().expect("an entry is checked as it is read");
            rows.iter().for_each(|row| class.count(ClassGame::Typed(row.clone()), under, rules, &mut batch));
            class.batches.extend((!batch.preview.is_empty()).then_some(batch));
        }
        class.sample = class.games.iter().map(|game| game.observations(quantities)).collect();
        Self { entries, ..class }
    }

    fn count(&mut self, game: ClassGame, under: SolvableGame, shown: SolvableGame, batch: &mut ResultsBatch) {
        if under == shown {
            batch.added += 1;
            self.games.push(game);
            return;
        }
        batch.kept_apart += 1;
        match self.kept_apart.iter_mut().find(|(rules, _)| *rules == under) {
            Some((_, games)) => *games += 1,
            None => self.kept_apart.push((under, 1)),
        }
    }

    pub(super) fn entry(&self, id: u64) -> Option<&StoredClassEntry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// The id of the entry that holds the latest guess at an answer, and the guess.
    pub(super) fn guess(&self, key: &AnswerKey) -> Option<(u64, &str)> {
        let wanted = (&StoredLabRules::of(key.rules), &key.question, key.play.map(Keyword::word));
        self.entries.iter().rev().find_map(|entry| {
            let StoredClassContent::Guess { rules, question, play, text } = &entry.content else {
                return None;
            };
            ((rules, question, play.as_deref()) == wanted).then_some((entry.id, text.as_str()))
        })
    }
}
