//! What a finished game changes.

use crate::bot::Learning;
use crate::opponents::Growth;
use crate::session::{GameRecord, Help, Session};
use crate::storage::{BotKey, Change, Store, WinRecord};

#[derive(Debug, PartialEq)]
pub(super) enum FinishOutcome {
    /// Another tab finished it first.
    CountedElsewhere,
    /// It is in the journal, and that is all: it was practice, or between friends.
    Journalled,
    /// The bot was frozen, so only the record can have changed.
    Unlearned,
    /// With the lesson that the bot took, if it learns at the table.
    Counted(Option<Learning>),
}

impl FinishOutcome {
    pub fn concerns_the_bot(&self) -> bool {
        matches!(self, Self::Counted(_))
    }
}

/// The bot as the finished game left it. Once its learning differs, the game's marks and remarks are stale.
pub(super) struct AfterGame {
    pub learning: Learning,
    pub growth_before: Option<Growth>,
}

pub(super) fn count(store: &mut Store, session: &Session, id: u64) -> FinishOutcome {
    let game = GameRecord::of(session, id);
    let bot = session.setup.bot().filter(|_| session.help < Help::Practice);
    let (outcome, change) = match bot.map(|bot| BotKey { bot, rules: session.setup.rules }) {
        None => (FinishOutcome::Journalled, None),
        Some(part) => {
            let margin = session.history.margin().filter(|_| game.counts());
            let record = margin.map(WinRecord::of_game).unwrap_or_default();
            let mut change = Change { record, ..Change::default() };
            let outcome =
                match part.memory().and_then(|(memory, _)| memory.lesson(&store.known(part), session)) {
                    None => FinishOutcome::Counted(None),
                    Some(_) if store.knowledge(part).frozen => FinishOutcome::Unlearned,
                    Some(lesson) => {
                        change.trained = 1;
                        change.learning = lesson.clone();
                        FinishOutcome::Counted(Some(lesson))
                    }
                };
            (outcome, Some((part, change)))
        }
    };
    if store.finish(game, change) { outcome } else { FinishOutcome::CountedElsewhere }
}
