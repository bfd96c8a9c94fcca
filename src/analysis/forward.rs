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
    let mut frontier =
        vec![starts.iter().map(|&start| (start, 1.0 / starts.len() as f64)).collect::<Vec<_>>()];
    let mut rounds = 0;
    while !frontier.is_empty() {
        rounds += 1;
        let mut merged = Merged { batches: Vec::new(), places: Table::new(game.slots()), count: 0 };
        for mut pending in frontier {
            while let Some((position, chance)) = pending.pop() {
                let theirs = odds_of(&game, strategy, game.flip(position));
                for (mine, my_share) in odds_of(&game, strategy, position).iter() {
                    for (reply, their_share) in theirs.iter() {
                        let next = game.after(position, mine, reply);
                        let chance = chance * my_share * their_share;
                        match game.slot(next) {
                            _ if game.margin(next).is_some() => report(next, rounds, chance),
                            Some(slot) => merged.add(slot, next, chance),
                            None => pending.push((next, chance)),
                        }
                    }
                }
            }
        }
        frontier = merged.batches;
    }
}

/// The positions that a round begins on, with their chances. Merging those that several paths
/// meet is what makes one pass enough.
struct Merged<P> {
    /// In batches, so that one round's memory is reused for the next as it is worked through.
    batches: Vec<Vec<(P, f64)>>,
    places: Table<u32>,
    count: usize,
}

impl<P> Merged<P> {
    const BATCH: usize = 1024;

    fn add(&mut self, slot: usize, position: P, chance: f64) {
        if let Some(place) = self.places.get(slot) {
            self.batches[place as usize / Self::BATCH][place as usize % Self::BATCH].1 += chance;
            return;
        }
        if self.count.is_multiple_of(Self::BATCH) {
            self.batches.push(Vec::with_capacity(Self::BATCH));
        }
        self.batches[self.count / Self::BATCH].push((position, chance));
        self.places.set(slot, self.count as u32);
        self.count += 1;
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
