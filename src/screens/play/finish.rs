//! What a finished game changes.

use crate::bot::Learning;
use crate::opponents::{BotState, Growth};
use crate::session::{GameRecord, Help, Session};
use crate::storage::{BotKey, BrainId, Store};

#[derive(Debug, PartialEq)]
pub(super) enum FinishOutcome {
    /// Another tab finished it first, in the same way.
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

/// Enters a game in the journal, and gives its id there. `played` is the brain that made the bot's latest move,
/// which another may have replaced since.
pub(super) fn count(
    store: &mut Store,
    session: &Session,
    id: u64,
    played: Option<BrainId>,
) -> (u64, FinishOutcome) {
    let bot = session.setup.bot().filter(|_| session.help < Help::Practice);
    let (outcome, lesson) = match bot.map(|bot| BotKey { bot, rules: session.setup.rules }) {
        None => (FinishOutcome::Journalled, None),
        Some(key) => {
            let in_use = store.brain_in_use(key);
            let played = played.unwrap_or(in_use);
            let brain = store.brain_with_id(played);
            let state = BotState { learning: brain.learning, trained: brain.trained, games: Vec::new() };
            match key.memory().and_then(|(memory, _)| memory.lesson(&state, session)) {
                None => (FinishOutcome::Counted(None), None),
                Some(_) if brain.frozen => (FinishOutcome::Unlearned, None),
                Some(lesson) => (
                    FinishOutcome::Counted((played == in_use).then(|| lesson.clone())),
                    Some((played, lesson)),
                ),
            }
        }
    };
    let listed = store.finish(GameRecord::of(session, id), lesson);
    listed.map_or((id, FinishOutcome::CountedElsewhere), |id| (id, outcome))
}
