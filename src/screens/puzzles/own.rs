//! Puzzles from the wins that the player missed against bots.

use super::id::PuzzleId;
use super::missed::missed_wins;
use super::solved::SolvedPuzzles;
use crate::catalogue::{AnyGame, AnyPosition};
use crate::session::GameRecord;
use crate::storage::Store;
use crate::teaching::Playable;
use crate::teaching::coach::turn_name;
use crate::words::{Message, message};

const GAMES_SEARCHED: usize = 30;
const MOST_OFFERED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnPuzzle {
    pub id: PuzzleId,
    /// `Femto against Fembot, round 2`.
    pub title: Message,
    /// The position, in words.
    pub scene: Message,
    start: (AnyGame, AnyPosition),
}

/// Latest first, with each position once, and none that has been solved.
pub(super) fn own_puzzles(store: &Store, solved: &SolvedPuzzles) -> Vec<OwnPuzzle> {
    let all = recent_games(store).flat_map(|game| puzzles_in(store, game));
    let (done, open): (Vec<_>, Vec<_>) = all.partition(|puzzle| solved.has(puzzle.id));
    let mut offered: Vec<OwnPuzzle> = Vec::new();
    for puzzle in open {
        if offered.len() < MOST_OFFERED && done.iter().chain(&offered).all(|seen| seen.start != puzzle.start)
        {
            offered.push(puzzle);
        }
    }
    offered
}

pub(super) fn recent_games(store: &Store) -> impl Iterator<Item = &GameRecord> {
    store.latest_games(0..GAMES_SEARCHED).map(|played| &played.game).filter(|game| game.setup.bot().is_some())
}

fn puzzles_in(store: &Store, game: &GameRecord) -> Vec<OwnPuzzle> {
    let missed = missed_wins(store, game.id).filter(|missed| !missed.is_empty());
    let (Some(missed), Some(bot)) = (missed, game.setup.bot()) else { return Vec::new() };
    let (session, rules) = (game.restore(), game.setup.rules);
    let puzzle = |turn: usize| {
        let position = *session.history.positions().get(turn)?;
        let when = match session.solvable_history() {
            Some(history) => turn_name(&history, turn),
            None => message!("coach-turn", unit = rules.profile().round, number = turn / 2 + 1),
        };
        Some(OwnPuzzle {
            id: PuzzleId::Own { game: game.id, turn },
            title: message!("puzzle-missed-title", game = rules.profile().title, name = bot, turn = when),
            scene: rules.scene(position, session.setup.names()),
            start: (rules, position),
        })
    };
    missed.into_iter().filter_map(|win| puzzle(win.turn)).collect()
}
