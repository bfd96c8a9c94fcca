//! Walks from the deal towards the end, for answers that are distributions or lists.

use super::fork::ForkAhead;
use super::odds::{Strategy, odds_of};
use super::position_map::PositionMap;
use crate::game::{Move, Moves, Solvable};

/// Reports every way that games between two copies of a strategy end: the last position and its
/// probability. The starts are equally likely. A position and its mirror image are walked as one, so an
/// ending may be seen from either side.
///
/// `progress` is told how many rounds have been walked, with a fraction for the one in hand.
pub(crate) fn each_ending<G: Solvable>(
    game: G,
    starts: &[G::Position],
    strategy: &dyn Strategy<G>,
    report: &mut dyn FnMut(G::Position, f64),
    progress: &mut dyn FnMut(f64),
) {
    let mut pass = ForwardPass { game, strategy, report, next: Round::new(game) };
    for &start in starts {
        pass.arrive(start, 1.0 / starts.len() as f64);
    }
    let mut rounds = 0.0;
    while pass.next.size > 0 {
        let Round { buckets, size, chances } = std::mem::replace(&mut pass.next, Round::new(game));
        let mut walked = 0;
        for bucket in buckets {
            for (position, place) in &bucket {
                let chance = chances.get(*place).expect("each position of a round has a chance");
                match game.margin(*position) {
                    Some(_) => (pass.report)(*position, chance),
                    None => pass.spread(position, chance),
                }
            }
            walked += bucket.len();
            progress(rounds + walked as f64 / size as f64);
        }
        rounds += 1.0;
    }
}

/// The positions that a round begins on, with their chances. Merging those that several paths
/// meet is what makes one pass enough.
struct Round<P> {
    /// Each position with its place in `chances`. Those of one bucket lead to nearby slots, which stay in the cache,
    /// and a bucket that has been walked makes room for the next round's.
    buckets: Vec<Vec<(P, usize)>>,
    size: usize,
    chances: PositionMap<f64>,
}

impl<P> Round<P> {
    const PLACES_IN_A_BUCKET: usize = 1024;

    fn new(game: impl Solvable) -> Self {
        let places = game.slots().div_ceil(2);
        let buckets = (0..places.div_ceil(Self::PLACES_IN_A_BUCKET)).map(|_| Vec::new()).collect();
        Self { buckets, size: 0, chances: PositionMap::new(places) }
    }

    #[inline(always)]
    fn add(&mut self, slot: usize, chance: f64, position: impl FnOnce() -> P) {
        let place = slot / 2;
        match self.chances.get_mut(place) {
            Some(merged) => *merged += chance,
            None => {
                self.chances.set(place, chance);
                self.buckets[place / Self::PLACES_IN_A_BUCKET].push((position(), place));
                self.size += 1;
            }
        }
    }
}

struct ForwardPass<'a, G: Solvable> {
    game: G,
    strategy: &'a dyn Strategy<G>,
    report: &'a mut dyn FnMut(G::Position, f64),
    next: Round<G::Position>,
}

impl<G: Solvable> ForwardPass<'_, G> {
    /// Shares a position's chance among the outcomes of its turn.
    #[inline(never)]
    fn spread(&mut self, position: &G::Position, chance: f64) {
        let game = self.game;
        let mine = odds_of(&game, self.strategy, *position);
        let theirs = odds_of(&game, self.strategy, game.flip(*position));
        for chosen in mine.support() {
            let chance = chance * mine.share_of(chosen);
            for reply in theirs.support() {
                let chance = chance * theirs.share_of(reply);
                let Some(fork) = ForkAhead::after(&game, position, chosen, reply) else {
                    self.arrive(game.after(*position, chosen, reply), chance);
                    continue;
                };
                let [first, second] = fork.shares(&game, self.strategy);
                if first > 0.0 {
                    self.next.add(fork.slot(0), chance * first, || fork.branch(&game, 0));
                }
                if second > 0.0 {
                    self.next.add(fork.slot(1), chance * second, || fork.branch(&game, 1));
                }
            }
        }
    }

    fn arrive(&mut self, position: G::Position, chance: f64) {
        if self.game.margin(position).is_some() {
            return (self.report)(position, chance);
        }
        match self.game.slot(position) {
            Some(slot) => self.next.add(slot, chance, || position),
            None => self.spread(&position, chance),
        }
    }
}

/// Visits, once each, every position that can arise in which it is my move.
pub(crate) fn decisions<G: Solvable>(game: G, visit: &mut dyn FnMut(G::Position)) {
    let mut seen = PositionMap::<()>::new(game.slots());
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
