//! Taking a deed back, and taking that back. Neither writes a reset mark, so other tabs' runs and
//! Undos go on.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::diff::{Diff, DiffItems};
use super::history::{ResetMark, UndoAction, UndoEntry};
use crate::storage::format::KeyKind;
use crate::storage::key_value::StorageFull;
use crate::storage::log::{LogEntry, Replacement, latest_games};
use crate::storage::records::{BotData, Note, NoteTopic};
use crate::storage::scope::{BotKey, Scope};
use crate::storage::store::{PendingWrite, Store};
use crate::storage::transfer::Export;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum UndoDirection {
    Undo,
    Redo,
}

impl UndoDirection {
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
    pub fn report(self, outcome: Result<UndoAction, UndoRefusal>) -> String {
        let verb = self.verb();
        match (outcome, self) {
            (Ok(action), Self::Undo) => format!("You have undone {}.", action.name()),
            (Ok(action), Self::Redo) => format!("You have redone {}.", action.name()),
            (Err(UndoRefusal::Nothing), _) => format!("There is nothing to {verb}."),
            (Err(UndoRefusal::Full(action)), _) => {
                format!("Storage is too full to {verb} {}. Nothing has changed.", action.name())
            }
            (Err(UndoRefusal::Overtaken(action)), _) => {
                format!(
                    "Another tab has saved a newer network, so it is too late to {verb} {}.",
                    action.name()
                )
            }
        }
    }
}

/// Why nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoRefusal {
    Nothing,
    /// It is still on offer, for when there is room.
    Full(UndoAction),
    /// It would have thrown away a network from another tab.
    Overtaken(UndoAction),
}

impl Store {
    /// What [`reverse`](Self::reverse) would undo or redo.
    pub fn reversible(&self, direction: UndoDirection) -> Option<UndoAction> {
        self.undo_history.next(direction, Scope::All).map(|line| line.action)
    }

    /// Undoes the latest deed, or redoes the last one undone. Whatever has been played since stays.
    pub fn reverse(&mut self, direction: UndoDirection) -> Result<UndoAction, UndoRefusal> {
        self.reload();
        self.reverse_line(self.undo_history.next(direction, Scope::All).cloned())
    }

    /// What [`reverse_run`](Self::reverse_run) would undo or redo.
    pub fn reversible_run(&self, direction: UndoDirection, part: BotKey) -> Option<UndoAction> {
        self.next_run(direction, part).map(|line| line.action)
    }

    /// The same for one student alone, unless a reset or an import of it is in the way.
    pub fn reverse_run(&mut self, direction: UndoDirection, part: BotKey) -> Result<UndoAction, UndoRefusal> {
        self.reload();
        self.reverse_line(self.next_run(direction, part).cloned())
    }

    /// What [`reverse_for`](Self::reverse_for) would undo or redo.
    pub fn reversible_for(&self, direction: UndoDirection, key: BotKey) -> Option<UndoAction> {
        self.undo_history.next(direction, Scope::Key(key)).map(|entry| entry.action)
    }

    /// The same for the latest reset, import or run that touched one bot.
    pub fn reverse_for(&mut self, direction: UndoDirection, key: BotKey) -> Result<UndoAction, UndoRefusal> {
        self.reload();
        self.reverse_line(self.undo_history.next(direction, Scope::Key(key)).cloned())
    }

    pub fn next_run(&self, direction: UndoDirection, part: BotKey) -> Option<&UndoEntry> {
        self.undo_history
            .next(direction, Scope::Key(part))
            .filter(|line| matches!(line.action, UndoAction::Run(..)))
    }

    fn reverse_line(&mut self, line: Option<UndoEntry>) -> Result<UndoAction, UndoRefusal> {
        let line = line.ok_or(UndoRefusal::Nothing)?;
        let outcome = match self.undo_history.diff(&line) {
            None => Err(UndoRefusal::Nothing),
            Some(diff) if self.is_overtaken(line.action, &diff) => Err(UndoRefusal::Overtaken(line.action)),
            Some(diff) => self.reverse_diff(diff).map_err(|StorageFull| UndoRefusal::Full(line.action)),
        };
        match &outcome {
            Ok(reversal) => self.undo_history.turn(line.id, reversal),
            Err(UndoRefusal::Nothing | UndoRefusal::Overtaken(_)) => {
                self.undo_history.drop_where(&|other| other.id == line.id)
            }
            Err(UndoRefusal::Full(_)) => {}
        }
        self.undo_history.claim(self.wipes());
        outcome.map(|_| line.action)
    }

    fn is_overtaken(&self, action: UndoAction, diff: &Diff) -> bool {
        matches!(action, UndoAction::Run(..))
            && diff.bot_diffs.iter().any(|bot_diff| bot_diff.is_overtaken(&self.knowledge(bot_diff.part)))
    }

    /// Returns what it did, as a swap that can be reversed in its turn.
    fn reverse_diff(&mut self, diff: Diff) -> Result<Diff, StorageFull> {
        let before = self.contents(Scope::All);
        let mut replacement = Replacement::default();
        self.plan_bot_diffs(&diff, &mut replacement);
        self.plan_items(&diff, &mut replacement);
        // Whatever moved into the room that the deed freed may have to move out again. Reset marks have
        // done their work, and the rest can go back to waiting.
        let lodgers = self.lodgers(&diff);
        let marks = self.ledger.resets.iter().map(|reset| reset.key.to_string());
        replacement.dispensable =
            marks.chain(self.own_keys()).chain(lodgers.iter().map(|(key, _)| key.clone())).collect();

        let is_superseded = |draft: &PendingWrite| match draft {
            PendingWrite::Change(part, _) => diff.bot_diffs.iter().any(|bot_diff| bot_diff.part == *part),
            PendingWrite::Note(note, _) => diff.came.notes.iter().any(|came| is_same(came, note)),
        };
        self.commit(replacement)?;
        self.tab.unsaved.retain(|draft| !is_superseded(draft));
        let Diff { went, came, unsaved, .. } = diff;
        let evicted = lodgers.into_iter().filter(|(key, _)| self.index.storage().get(key).is_none());
        for mut draft in evicted.map(|(_, draft)| draft).chain(unsaved) {
            *draft.epoch() = self.ledger.epoch(draft.scope());
            self.tab.unsaved.push(draft);
        }
        came.games.iter().for_each(|saved| self.withdraw(saved));
        went.games.iter().for_each(|saved| self.receive(saved));
        self.save_drafts();
        self.reshelve_own_games();

        let measured = self.diff_since(&before, Scope::All);
        Ok(Diff {
            went: DiffItems { notes: measured.went.notes, ..came },
            came: DiffItems { notes: measured.came.notes, ..went },
            ..measured
        })
    }

    /// The keys of what was waiting at the time of the deed and has been saved since, each as a draft again.
    fn lodgers(&self, diff: &Diff) -> Vec<(String, PendingWrite)> {
        let pages =
            diff.waiting.iter().filter_map(|id| self.note_index.find(NoteTopic::Game, &id.to_string()));
        let mut lodgers: Vec<_> = pages
            .filter_map(|page| {
                Some((
                    page.key.as_ref()?.to_string(),
                    PendingWrite::Note(page.read(self.index.storage())?.clone(), 0),
                ))
            })
            .collect();
        for (&part, account) in &self.ledger.accounts {
            let was_waiting = |entry: &&Rc<LogEntry>| {
                entry.key.kind == KeyKind::Change
                    && entry.change.games.iter().any(|id| diff.waiting.contains(id))
            };
            if diff.bot_diffs.iter().all(|bot_diff| bot_diff.part != part) {
                let changes = account.entries.iter().filter(was_waiting);
                lodgers.extend(
                    changes.map(|entry| {
                        (entry.key.to_string(), PendingWrite::Change(part, entry.change.clone()))
                    }),
                );
            }
        }
        lodgers
    }

    fn plan_bot_diffs(&self, diff: &Diff, replacement: &mut Replacement) {
        for bot_diff in &diff.bot_diffs {
            let restored = bot_diff.taken_from(&self.knowledge(bot_diff.part));
            let mut games = bot_diff.games.clone();
            let unsaved = self.tab.unsaved.iter().flat_map(|draft| match draft {
                PendingWrite::Change(part, change) if *part == bot_diff.part => &change.games[..],
                PendingWrite::Change(..) | PendingWrite::Note(..) => &[],
            });
            games.extend(
                self.ledger
                    .games(bot_diff.part)
                    .iter()
                    .chain(unsaved)
                    .filter(|id| !bot_diff.games.contains(id)),
            );
            // Even an empty base has a job: it outranks whatever another tab is folding just now.
            if restored != BotData::default() || self.keys_of(bot_diff.part).next().is_some() {
                replacement.bases.push((bot_diff.part, restored.as_base(latest_games(&games))));
            }
            replacement.displaced.extend(self.keys_of(bot_diff.part));
        }
    }

    fn plan_items(&self, Diff { went, came, .. }: &Diff, replacement: &mut Replacement) {
        let present = |note: &Note| self.note_index.find(note.topic(), &note.id());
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
    pub fn diff_since(&self, before: &Export, scope: Scope) -> Diff {
        Diff::between(before, &self.contents(scope), &|part| latest_games(self.ledger.games(part)))
    }

    pub fn wipes(&self) -> Vec<ResetMark> {
        let resets = self.ledger.resets.iter();
        let resets = resets.map(|reset| ResetMark {
            version: Some(reset.key.version),
            scope: reset.scope,
            time: reset.key.stamp,
        });
        resets
            .chain(self.fresh_starts().map(|(scope, time)| ResetMark { version: None, scope, time }))
            .collect()
    }

    pub fn respect_other_tabs(&mut self) {
        self.undo_history.respect(self.wipes());
    }
}

fn is_same(one: &Note, other: &Note) -> bool {
    one.topic() == other.topic() && one.id() == other.id()
}
