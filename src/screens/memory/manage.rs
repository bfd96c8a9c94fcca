//! Resetting, importing and undoing: what is proposed, and what is said afterwards.

use std::fmt::Display;

use itertools::Itertools;

use crate::storage::transfer::{BulkChange, ChangePreview, Import, UndoOffer};
use crate::storage::{BotKey, StorageFull, Store, UndoDirection};
use crate::teaching::TallyFormat;
use crate::util::Keyword;

/// What came of the latest action.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ManageNotice {
    pub text: String,
    pub is_error: bool,
    /// A bot that has just been imported, perhaps under rules that no table is set to.
    pub imported: Option<BotKey>,
}

#[derive(Default)]
pub(crate) struct ManageState {
    /// The one bot that it is confined to, if any.
    pub bot: Option<BotKey>,
    /// What awaits confirmation.
    pub proposal: Option<(BulkChange, ChangePreview)>,
    pub notice: Option<ManageNotice>,
}

impl ManageState {
    pub fn tell(&mut self, text: impl Into<String>, is_error: bool) {
        self.notice = Some(ManageNotice { text: text.into(), is_error, imported: None });
    }

    pub fn propose(&mut self, store: &Store, change: BulkChange) {
        let preview = store.preview(&change);
        (self.proposal, self.notice) = (Some((change, preview)), None);
    }

    /// Asks first only if it could not be undone.
    pub fn carry_out(&mut self, store: &mut Store, change: BulkChange, is_denied: bool) {
        self.propose(store, change);
        if self.proposal.as_ref().is_some_and(|(_, preview)| preview.undo != UndoOffer::Never) {
            self.confirm(store, is_denied);
        }
    }

    /// Proposes to import a file or a paste, or says why not.
    pub fn read(&mut self, store: &Store, text: &str) {
        let import = match self.bot {
            Some(bot) => {
                let assumed = [bot.rules].into_iter().chain(store.table_rules()).collect_vec();
                Import::read(text, &assumed).and_then(|import| import.confined_to(bot))
            }
            None => Import::read(text, &store.table_rules()),
        };
        match import {
            Ok(import) => self.propose(store, BulkChange::Import(import)),
            Err(cause) => self.refuse(cause),
        }
    }

    pub fn refuse(&mut self, cause: impl Display) {
        self.proposal = None;
        self.tell(format!("That cannot be imported. {cause} Nothing has changed."), true);
    }

    /// `is_denied` is whether the browser allows no storage at all.
    pub fn confirm(&mut self, store: &mut Store, is_denied: bool) {
        let Some((change, _)) = self.proposal.take() else { return };
        match (store.carry_out(&change), change) {
            (Err(StorageFull), _) => self.tell("Storage is too full for this, so nothing has changed.", true),
            (Ok(()), BulkChange::Reset(_) | BulkChange::ResetUnreadable) => self.tell("Reset.", false),
            (Ok(()), BulkChange::Trim(_)) => self.tell("Deleted.", false),
            (Ok(()), BulkChange::Import(import)) => {
                let is_saved = !is_denied && !store.has_unsaved();
                let text =
                    if is_saved { "Imported." } else { "Imported, but not everything is saved." }.to_owned();
                self.notice = Some(ManageNotice { text, is_error: false, imported: import.bot() });
            }
        }
    }

    pub fn reverse(&mut self, store: &mut Store, direction: UndoDirection) {
        let outcome = match self.bot {
            Some(bot) => store.reverse_for(direction, bot),
            None => store.reverse(direction),
        };
        self.tell(direction.report(outcome), outcome.is_err());
    }
}

/// What one bot has learned, as a file.
pub(crate) struct BotFile {
    /// Such as `learner-matchsticks-pile-20-take-3-last-wins`.
    pub stem: String,
    pub extension: &'static str,
    pub text: String,
}

impl BotFile {
    /// A table of tallies, if the bot has one that a person could read.
    pub fn is_csv(key: BotKey) -> bool {
        let keeps_tallies = key.memory().is_some_and(|(memory, _)| memory.rates_positions());
        keeps_tallies && key.rules.solvable().is_some_and(|rules| rules.tally_file().is_some())
    }

    pub fn of(store: &Store, key: BotKey) -> Self {
        let name = format!("{} {}", key.bot.word(), key.rules);
        let stem = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).join("-");
        match key
            .rules
            .solvable()
            .and_then(|rules| Some((rules, rules.tally_file()?)))
            .filter(|_| Self::is_csv(key))
        {
            Some((rules, file)) => Self {
                stem,
                extension: "csv",
                text: (file.write)(rules, &store.knowledge(key).learning.tallies),
            },
            None => Self { stem, extension: "json", text: store.export_bot(key) },
        }
    }
}
