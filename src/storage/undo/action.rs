//! What can be undone, and what comes of trying, in words.

use serde::{Deserialize, Serialize};

use crate::storage::data::{BotKey, Scope};
use crate::storage::format::NoteTopic;
use crate::teaching::Playable;
use crate::util::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum UndoAction {
    Reset(Scope),
    ResetUnreadable,
    Import(Scope),
    /// With how many notes went.
    Delete(NoteTopic, u32),
    /// With how many games or lessons it had.
    Run(BotKey, u32),
}

impl UndoAction {
    /// Such as “the reset of Learner”.
    pub fn name(self) -> String {
        let named = |scope| match scope {
            Scope::All => "everything".to_owned(),
            Scope::Bots => "every bot".to_owned(),
            Scope::Bot(bot) => bot.title().to_owned(),
            Scope::Key(BotKey { bot, rules }) => format!("{} ({})", bot.title(), rules.describe()),
            Scope::Topic(topic) => topic.title().unwrap_or("notes").to_lowercase(),
        };
        match self {
            Self::Reset(scope) => format!("the reset of {}", named(scope)),
            Self::ResetUnreadable => "the reset of unreadable data".to_owned(),
            Self::Import(Scope::All | Scope::Bots) => "the import".to_owned(),
            Self::Import(scope) => format!("the import for {}", named(scope)),
            Self::Delete(topic, count) => {
                format!("the deletion of {}", counted(count, topic.noun().unwrap_or("record")))
            }
            Self::Run(key, length) => {
                let unit = key.memory().map_or("game", |(memory, _)| memory.unit());
                format!("the training run of {} for {}", counted(length, unit), named(Scope::Key(key)))
            }
        }
    }

    pub fn is_run(self) -> bool {
        matches!(self, Self::Run(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum UndoDirection {
    Undo,
    Redo,
}

/// An action that has been undone or redone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reversal {
    pub action: UndoAction,
    /// A network that was trained since has stayed, in place of the one from before.
    pub kept_newer_network: bool,
    /// So has something that another tab has reset or imported since.
    pub kept_other_tabs_change: bool,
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

impl UndoDirection {
    pub fn opposite(self) -> Self {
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
    pub fn report(self, outcome: Result<Reversal, UndoRefusal>) -> String {
        let verb = self.verb();
        match outcome {
            Ok(Reversal { action, kept_newer_network, kept_other_tabs_change }) => {
                let exception = match (kept_newer_network, kept_other_tabs_change) {
                    (false, false) => "",
                    (true, false) => ", except that a newer network has stayed",
                    (false, true) => ", except for what another tab has replaced since",
                    (true, true) => ", except for a newer network, and what another tab has replaced since",
                };
                let done = if self == Self::Undo { "undone" } else { "redone" };
                format!("You have {done} {}{exception}.", action.name())
            }
            Err(UndoRefusal::Nothing) => format!("There is nothing to {verb}."),
            Err(UndoRefusal::Full(action)) => {
                format!("Storage is too full to {verb} {}. Nothing has changed.", action.name())
            }
            Err(UndoRefusal::Overtaken(action)) => {
                format!(
                    "Another tab has saved a newer network, so it is too late to {verb} {}.",
                    action.name()
                )
            }
        }
    }
}
