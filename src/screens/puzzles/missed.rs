//! Searching finished games for missed wins. What is found follows from the games, so only the tab keeps it.

use serde::{Deserialize, Serialize};

use crate::catalogue::{MissedWin, Puzzles};
use crate::screens::job::Job;
use crate::session::GameRecord;
use crate::storage::Store;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FindMissedWins(Vec<GameRecord>);

#[derive(Serialize, Deserialize)]
pub(crate) struct SearchedGame {
    id: u64,
    missed: Vec<MissedWin>,
}

impl FindMissedWins {
    /// For those of the games that this tab has not yet searched, if there are any.
    pub fn among<'a>(store: &Store, games: impl IntoIterator<Item = &'a GameRecord>) -> Option<Self> {
        let games: Vec<_> =
            games.into_iter().filter(|game| missed_wins(store, game.id).is_none()).cloned().collect();
        (!games.is_empty()).then_some(Self(games))
    }

    /// The part that is quick enough for the page itself, where there is no worker.
    pub fn quick_part(mut self) -> Self {
        self.0.retain(|game| game.setup.rules.solvable().is_some_and(|rules| rules.is_instant_to_solve()));
        self
    }
}

impl Job for FindMissedWins {
    type Reply = SearchedGame;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(SearchedGame)) {
        for game in self.0 {
            reply(SearchedGame {
                id: game.id,
                missed: game.setup.rules.missed_wins(&game.restore().history),
            });
        }
    }
}

impl SearchedGame {
    pub fn keep(&self, store: &Store) {
        store.keep(&name_in_tab(self.id), &self.missed);
    }
}

/// `None` until this tab has searched the game.
pub(super) fn missed_wins(store: &Store, game: u64) -> Option<Vec<MissedWin>> {
    store.recall(&name_in_tab(game))
}

fn name_in_tab(game: u64) -> String {
    format!("missed-wins/{game}")
}
