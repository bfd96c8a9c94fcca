//! Puzzles from the sure wins that the player threw away against bots.

use std::collections::HashMap;

use super::id::PuzzleId;
use super::solved::SolvedPuzzles;
use crate::analysis::Maximin;
use crate::catalogue::{AnyPosition, SolvableGame};
use crate::game::Side;
use crate::storage::Store;
use crate::teaching::Playable;
use crate::teaching::coach::turn_name;
use crate::teaching::puzzle::thrown_away;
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
    start: (SolvableGame, AnyPosition),
}

/// Latest first, with each position once, and none that has been solved.
pub(super) fn own_puzzles(store: &Store, solved: &SolvedPuzzles) -> Vec<OwnPuzzle> {
    let (done, open): (Vec<_>, Vec<_>) = slips(store).into_iter().partition(|puzzle| solved.has(puzzle.id));
    let mut offered: Vec<OwnPuzzle> = Vec::new();
    for puzzle in open {
        if offered.len() < MOST_OFFERED && done.iter().chain(&offered).all(|seen| seen.start != puzzle.start)
        {
            offered.push(puzzle);
        }
    }
    offered
}

/// Games that take long to solve are left out, since they would hold up the screen.
fn slips(store: &Store) -> Vec<OwnPuzzle> {
    let (mut solvers, mut found) = (HashMap::new(), Vec::new());
    for played in store.latest_games(0..GAMES_SEARCHED) {
        let session = played.game.restore();
        let history = session.solvable_history().filter(|history| history.game.is_instant_to_solve());
        let (Some(history), Some(bot)) = (history, session.setup.bot()) else { continue };
        let (rules, profile) = (history.game, history.game.profile());
        let maximin = solvers.entry(rules).or_insert_with(|| Maximin::new(rules));
        found.extend(thrown_away(&history, Side::Me, maximin).into_iter().map(|(turn, puzzle)| OwnPuzzle {
            id: PuzzleId::Own { game: played.game.id, turn },
            title: message!(
                "puzzle-missed-title",
                game = profile.title,
                name = bot,
                turn = turn_name(&history, turn)
            ),
            scene: rules.scene(puzzle.position, session.setup.names()),
            start: (rules, puzzle.position),
        }));
    }
    found
}
