//! What a finished game changes.

use crate::bot::Learning;
use crate::session::{Help, SavedGame, Sitting};
use crate::storage::{Change, Part, Record, Vault};

#[derive(Debug, PartialEq)]
pub(super) enum Outcome {
    /// Another tab finished it first.
    CountedElsewhere,
    /// It is in the journal, and that is all: it was practice, or between friends.
    Journalled,
    /// The bot was frozen, so only the record can have changed.
    Unlearned,
    /// With the lesson that the bot took, if it learns at the table.
    Counted(Option<Learning>),
}

impl Outcome {
    pub fn concerns_the_bot(&self) -> bool {
        matches!(self, Self::Counted(_))
    }
}

pub(super) fn count(vault: &mut Vault, sitting: &Sitting, id: u64) -> Outcome {
    let bot = sitting.setup.bot().filter(|_| sitting.help < Help::Practice);
    let (outcome, change) = match bot.map(|bot| Part { bot, rules: sitting.setup.rules }) {
        None => (Outcome::Journalled, None),
        Some(part) => {
            let record = match (sitting.help, sitting.history.margin()) {
                (Help::None, Some(margin)) => Record::of_game(margin),
                _ => Record::default(),
            };
            let mut change = Change { record, ..Change::default() };
            let outcome =
                match part.bot.character().memory().and_then(|memory| memory.lesson(&sitting.history)) {
                    None => Outcome::Counted(None),
                    Some(_) if vault.knowledge(part).frozen => Outcome::Unlearned,
                    Some(lesson) => {
                        change.trained = 1;
                        change.learning = lesson.clone();
                        Outcome::Counted(Some(lesson))
                    }
                };
            (outcome, Some((part, change)))
        }
    };
    if vault.finish(SavedGame::of(sitting, id), change) { outcome } else { Outcome::CountedElsewhere }
}
