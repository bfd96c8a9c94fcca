//! Which game is on the table when the screen opens.

use serde::{Deserialize, Serialize};

use crate::catalogue::GameName;
use crate::opponents::Thought;
use crate::session::{GameRecord, HiddenMove, Session, Setup};
use crate::storage::Store;
use crate::util::{Keyword, random_seed};

/// How long a finished game stays on its tab's table, in milliseconds.
const RESULT_LINGERS: u64 = 60 * 60 * 1000;

/// The game that [`put_on_table`] has just set aside.
const DISPLACED: &str = "displaced";

/// For another screen that sends a game to the table. The table will offer back any that it displaces.
pub(crate) fn put_on_table(store: &mut Store, game: &GameRecord) {
    store.keep(DISPLACED, &store.own_in_progress(game.name()).filter(|own| own.id != game.id));
    store.resume(game);
}

pub(super) fn take_displaced(store: &Store, game: GameName) -> Option<GameRecord> {
    let displaced = store.recall::<Option<GameRecord>>(DISPLACED).flatten()?;
    store.keep(DISPLACED, &None::<GameRecord>);
    (displaced.name() == game).then_some(displaced)
}

/// What a reload must keep beyond the saved game. No other tab sees it.
#[derive(Serialize, Deserialize)]
pub(super) struct TabState {
    pub game: GameRecord,
    pub hidden_move: Option<HiddenMove>,
    /// By turn. A bot that has learned since could not say again why it moved.
    pub thoughts: Vec<(usize, Thought)>,
}

impl TabState {
    fn key(game: GameName) -> String {
        format!("table/{}", game.word())
    }

    pub fn keep(&self, store: &Store) {
        store.keep(&Self::key(self.game.name()), self);
    }

    pub fn fresh(session: &Session) -> Self {
        Self { game: GameRecord::of(session, 0), hidden_move: None, thoughts: Vec::new() }
    }

    /// The game in progress, or one that has only just ended here, or else a new one like the last.
    pub fn resumed(store: &Store, game: GameName) -> Self {
        let Some(saved) = store.game(game) else {
            return Self::fresh(&Session::new(Setup::usual(game.standard_rules(), random_seed())));
        };
        let own = store.recall::<Self>(&Self::key(game)).filter(|own| own.game == saved);
        let is_old = store.age_of(saved.id).is_some_and(|age| age > RESULT_LINGERS);
        if saved.restore().is_over() && (own.is_none() || is_old) {
            return Self::fresh(&Session::new(saved.setup.afresh(random_seed())));
        }
        own.unwrap_or(Self { game: saved, hidden_move: None, thoughts: Vec::new() })
    }

    pub fn session(&self) -> Session {
        let mut session = self.game.restore();
        if let Some(hidden_move) = self.hidden_move {
            session.restore_hidden_move(hidden_move);
        }
        session
    }
}
