//! Taking a deed back, and taking that back. Neither writes a reset mark, so other tabs' runs and
//! Undos go on.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::diff::{Items, Swap};
use super::history::{Deed, Line, Wipe};
use crate::storage::format::Kind;
use crate::storage::key_value::Full;
use crate::storage::log::{Entry, Replacement, latest_games};
use crate::storage::records::{Knowledge, Note, Topic};
use crate::storage::scope::{Part, Scope};
use crate::storage::store::{Draft, Vault};
use crate::storage::transfer::Backup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Undo => Self::Redo,
            Self::Redo => Self::Undo,
        }
    }

    pub fn verb(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Redo => "redo",
        }
    }

    /// What to tell the person.
    pub fn report(self, outcome: Result<Deed, Refusal>) -> String {
        let verb = self.verb();
        match (outcome, self) {
            (Ok(deed), Self::Undo) => format!("You have undone {}.", deed.name()),
            (Ok(deed), Self::Redo) => format!("You have redone {}.", deed.name()),
            (Err(Refusal::Nothing), _) => format!("There is nothing to {verb}."),
            (Err(Refusal::Full(deed)), _) => {
                format!("Storage is too full to {verb} {}. Nothing has changed.", deed.name())
            }
            (Err(Refusal::Overtaken(deed)), _) => {
                format!("Another tab has saved a newer network, so it is too late to {verb} {}.", deed.name())
            }
        }
    }
}

/// Why nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Nothing,
    /// It is still on offer, for when there is room.
    Full(Deed),
    /// It would have thrown away a network from another tab.
    Overtaken(Deed),
}

impl Vault {
    /// What [`reverse`](Self::reverse) would undo or redo.
    pub fn reversible(&self, direction: Direction) -> Option<Deed> {
        self.deeds.next(direction, Scope::All).map(|line| line.deed)
    }

    /// Undoes the latest deed, or redoes the last one undone. Whatever has been played since stays.
    pub fn reverse(&mut self, direction: Direction) -> Result<Deed, Refusal> {
        self.reload();
        self.reverse_line(self.deeds.next(direction, Scope::All).cloned())
    }

    /// What [`reverse_run`](Self::reverse_run) would undo or redo.
    pub fn reversible_run(&self, direction: Direction, part: Part) -> Option<Deed> {
        self.next_run(direction, part).map(|line| line.deed)
    }

    /// The same for one student alone, unless a reset or an import of it is in the way.
    pub fn reverse_run(&mut self, direction: Direction, part: Part) -> Result<Deed, Refusal> {
        self.reload();
        self.reverse_line(self.next_run(direction, part).cloned())
    }

    pub fn next_run(&self, direction: Direction, part: Part) -> Option<&Line> {
        self.deeds.next(direction, Scope::Part(part)).filter(|line| matches!(line.deed, Deed::Run(..)))
    }

    fn reverse_line(&mut self, line: Option<Line>) -> Result<Deed, Refusal> {
        let line = line.ok_or(Refusal::Nothing)?;
        let outcome = match self.deeds.swap(&line) {
            None => Err(Refusal::Nothing),
            Some(swap) if self.is_overtaken(line.deed, &swap) => Err(Refusal::Overtaken(line.deed)),
            Some(swap) => self.reverse_swap(swap).map_err(|Full| Refusal::Full(line.deed)),
        };
        match &outcome {
            Ok(reversal) => self.deeds.turn(line.id, reversal),
            Err(Refusal::Nothing | Refusal::Overtaken(_)) => {
                self.deeds.drop_where(&|other| other.id == line.id)
            }
            Err(Refusal::Full(_)) => {}
        }
        self.deeds.claim(self.wipes());
        outcome.map(|_| line.deed)
    }

    fn is_overtaken(&self, deed: Deed, swap: &Swap) -> bool {
        matches!(deed, Deed::Run(..))
            && swap.shifts.iter().any(|shift| shift.is_overtaken(&self.knowledge(shift.part)))
    }

    /// Returns what it did, as a swap that can be reversed in its turn.
    fn reverse_swap(&mut self, swap: Swap) -> Result<Swap, Full> {
        let before = self.contents(Scope::All);
        let mut replacement = Replacement::default();
        self.plan_shifts(&swap, &mut replacement);
        self.plan_items(&swap, &mut replacement);
        // Whatever moved into the room that the deed freed may have to move out again. Reset marks have
        // done their work, and the rest can go back to waiting.
        let lodgers = self.lodgers(&swap);
        let marks = self.ledger.resets.iter().map(|reset| reset.key.to_string());
        replacement.dispensable =
            marks.chain(self.own_keys()).chain(lodgers.iter().map(|(key, _)| key.clone())).collect();

        let is_superseded = |draft: &Draft| match draft {
            Draft::Change(part, _) => swap.shifts.iter().any(|shift| shift.part == *part),
            Draft::Note(note, _) => swap.came.notes.iter().any(|came| is_same(came, note)),
        };
        self.commit(replacement)?;
        self.tab.unsaved.retain(|draft| !is_superseded(draft));
        let Swap { went, came, unsaved, .. } = swap;
        let evicted = lodgers.into_iter().filter(|(key, _)| self.index.storage().get(key).is_none());
        for mut draft in evicted.map(|(_, draft)| draft).chain(unsaved) {
            *draft.epoch() = self.ledger.epoch(draft.scope());
            self.tab.unsaved.push(draft);
        }
        came.games.iter().for_each(|saved| self.withdraw(saved));
        went.games.iter().for_each(|saved| self.receive(saved));
        self.save_drafts();
        self.reshelve_own_games();

        let measured = self.swap_since(&before, Scope::All);
        Ok(Swap {
            went: Items { notes: measured.went.notes, ..came },
            came: Items { notes: measured.came.notes, ..went },
            ..measured
        })
    }

    /// The keys of what was waiting at the time of the deed and has been saved since, each as a draft again.
    fn lodgers(&self, swap: &Swap) -> Vec<(String, Draft)> {
        let pages = swap.waiting.iter().filter_map(|id| self.notebook.find(Topic::Game, &id.to_string()));
        let mut lodgers: Vec<_> = pages
            .filter_map(|page| {
                Some((
                    page.key.as_ref()?.to_string(),
                    Draft::Note(page.read(self.index.storage())?.clone(), 0),
                ))
            })
            .collect();
        for (&part, account) in &self.ledger.accounts {
            let was_waiting = |entry: &&Rc<Entry>| {
                entry.key.kind == Kind::Change
                    && entry.change.games.iter().any(|id| swap.waiting.contains(id))
            };
            if swap.shifts.iter().all(|shift| shift.part != part) {
                let changes = account.entries.iter().filter(was_waiting);
                lodgers.extend(
                    changes.map(|entry| (entry.key.to_string(), Draft::Change(part, entry.change.clone()))),
                );
            }
        }
        lodgers
    }

    fn plan_shifts(&self, swap: &Swap, replacement: &mut Replacement) {
        for shift in &swap.shifts {
            let restored = shift.taken_from(&self.knowledge(shift.part));
            let mut games = shift.games.clone();
            let unsaved = self.tab.unsaved.iter().flat_map(|draft| match draft {
                Draft::Change(part, change) if *part == shift.part => &change.games[..],
                Draft::Change(..) | Draft::Note(..) => &[],
            });
            games.extend(
                self.ledger.games(shift.part).iter().chain(unsaved).filter(|id| !shift.games.contains(id)),
            );
            // Even an empty base has a job: it outranks whatever another tab is folding just now.
            if restored != Knowledge::default() || self.keys_of(shift.part).next().is_some() {
                replacement.bases.push((shift.part, restored.as_base(latest_games(&games))));
            }
            replacement.displaced.extend(self.keys_of(shift.part));
        }
    }

    fn plan_items(&self, Swap { went, came, .. }: &Swap, replacement: &mut Replacement) {
        let present = |note: &Note| self.notebook.find(note.topic(), &note.id());
        for note in &came.notes {
            let page = present(note).filter(|page| page.time == note.time());
            replacement.displaced.extend(page.and_then(|page| page.key.as_ref()).map(ToString::to_string));
        }
        let is_free = |note: &&Note| {
            present(note).is_none_or(|page| {
                page.time <= note.time()
                    || came.notes.iter().any(|came| is_same(came, note) && came.time() == page.time)
            })
        };
        replacement.notes = went.notes.iter().filter(is_free).cloned().collect();

        let stored = |name: &str| self.index.storage().get(name);
        let restored = came.unreadable.iter().filter(|(name, value)| stored(name).as_ref() == Some(value));
        replacement.displaced.extend(restored.map(|(name, _)| name.clone()));
        replacement.unreadable =
            went.unreadable.iter().filter(|(name, _)| stored(name).is_none()).cloned().collect();
    }

    /// How a scope's memories and notes have changed.
    pub fn swap_since(&self, before: &Backup, scope: Scope) -> Swap {
        Swap::between(before, &self.contents(scope), &|part| latest_games(self.ledger.games(part)))
    }

    pub fn wipes(&self) -> Vec<Wipe> {
        let resets = self.ledger.resets.iter();
        let resets =
            resets.map(|reset| Wipe { era: Some(reset.key.era), scope: reset.scope, time: reset.key.stamp });
        resets.chain(self.fresh_starts().map(|(scope, time)| Wipe { era: None, scope, time })).collect()
    }

    pub fn respect_other_tabs(&mut self) {
        self.deeds.respect(self.wipes());
    }
}

fn is_same(one: &Note, other: &Note) -> bool {
    one.topic() == other.topic() && one.id() == other.id()
}
