//! Walks from the deal towards the end, for answers that are distributions or lists.

use super::{Strategy, Table, odds_of};
use crate::game::{Game, Move, Moves};

/// Reports every way that games between two copies of a strategy end: the last position, the
/// number of rounds, and the probability. The starts are equally likely.
pub(crate) fn each_ending<G: Game>(
    game: G,
    starts: &[G::Position],
    strategy: &dyn Strategy<G>,
    report: &mut dyn FnMut(G::Position, usize, f64),
) {
    let mut frontier: Vec<_> = starts.iter().map(|&start| (start, 1.0 / starts.len() as f64)).collect();
    let mut rounds = 0;
    while !frontier.is_empty() {
        rounds += 1;
        // Positions met by several paths are merged, which is what makes one pass enough.
        let mut merged: Vec<(G::Position, f64)> = Vec::new();
        let mut places = Table::<u32>::new(game.slots());
        while let Some((position, chance)) = frontier.pop() {
            let theirs = odds_of(&game, strategy, game.flip(position));
            for (mine, my_share) in odds_of(&game, strategy, position).iter() {
                for (reply, their_share) in theirs.iter() {
                    let (next, chance) = (game.after(position, mine, reply), chance * my_share * their_share);
                    if game.margin(next).is_some() {
                        report(next, rounds, chance);
                    } else if let Some(slot) = game.slot(next) {
                        if let Some(place) = places.get(slot) {
                            merged[place as usize].1 += chance;
                        } else {
                            places.set(slot, merged.len() as u32);
                            merged.push((next, chance));
                        }
                    } else {
                        frontier.push((next, chance));
                    }
                }
            }
        }
        frontier = merged;
    }
}

/// Visits, once each, every position that can arise in which it is my move.
pub(crate) fn decisions<G: Game>(game: G, visit: &mut dyn FnMut(G::Position)) {
    let mut seen = Table::<()>::new(game.slots());
    let mut pending = game.openings();
    while let Some(position) = pending.pop() {
        if game.margin(position).is_some() {
            continue;
        }
        if let Some(slot) = game.slot(position) {
            if seen.get(slot).is_some() {
                continue;
            }
            seen.set(slot, ());
        }
        let moves = game.moves(position);
        if moves != Moves::only(Move::WAIT) {
            visit(position);
        }
        for mine in moves {
            pending.extend(game.replies(position).map(|theirs| game.after(position, mine, theirs)));
        }
    }
}
