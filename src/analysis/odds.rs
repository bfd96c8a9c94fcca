use crate::game::{MAX_MOVES, Move, Moves, Solvable};

/// A probability for each move. They sum to 1.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// Only the moves that can happen, so that analysis skips the rest.
    support: Moves,
    /// `None` if they are even, as most are. Filling in an array would take longer than the rest of a bot's choice.
    shares: Option<[f64; MAX_MOVES]>,
}

/// For each number of moves, their even shares.
static EVEN_SHARES: [[f64; MAX_MOVES]; MAX_MOVES + 1] = {
    let (mut shares, mut count) = ([[0.0; MAX_MOVES]; MAX_MOVES + 1], 1);
    while count <= MAX_MOVES {
        shares[count] = [1.0 / count as f64; MAX_MOVES];
        count += 1;
    }
    shares
};

impl Odds {
    /// One move for sure.
    #[inline(always)]
    pub fn certain(chosen: Move) -> Self {
        Self::even(Moves::only(chosen))
    }

    /// The same chance for each of the moves, of which there must be at least one.
    #[inline(always)]
    pub fn even(moves: Moves) -> Self {
        Self { support: moves, shares: None }
    }

    /// Chances in proportion to the weights, one for each move in order.
    /// If no weight is positive and finite, the chances are even.
    pub fn weighted(moves: Moves, weights: &[f64]) -> Self {
        let possible = || moves.zip(weights).filter(|(_, weight)| **weight > 0.0);
        let total: f64 = possible().map(|(_, weight)| weight).sum();
        if !total.is_normal() {
            return Self::even(moves);
        }
        let mut shares = [0.0; MAX_MOVES];
        for (share, (_, weight)) in shares.iter_mut().zip(possible()) {
            *share = weight / total;
        }
        Self { support: possible().map(|(candidate, _)| candidate).collect(), shares: Some(shares) }
    }

    /// The inverse of [`Odds::support`] and [`Odds::shares`]. Any further shares are ignored.
    #[inline(always)]
    pub(super) fn from_shares(support: Moves, shares: &[f64]) -> Self {
        let mut all = [0.0; MAX_MOVES];
        for (share, &given) in all.iter_mut().zip(&shares[..support.len()]) {
            *share = given;
        }
        Self { support, shares: Some(all) }
    }

    /// The probability of one move.
    #[inline(always)]
    pub fn of(&self, candidate: Move) -> f64 {
        if self.support.contains(candidate) { self.share_of(candidate) } else { 0.0 }
    }

    /// Each move that can happen, with its probability.
    pub fn iter(&self) -> impl Iterator<Item = (Move, f64)> {
        self.support.zip(self.shares().iter().copied())
    }

    /// The move that a roll in `0.0..1.0` lands on.
    pub fn pick(&self, mut roll: f64) -> Move {
        let mut picked = self.support.lowest();
        for (candidate, share) in self.iter() {
            picked = candidate;
            roll -= share;
            if roll < 0.0 {
                break;
            }
        }
        picked
    }

    /// The probability of a move that is in the support.
    #[inline(always)]
    pub(super) fn share_of(&self, member: Move) -> f64 {
        self.shares()[self.support.index_of(member)]
    }

    #[inline(always)]
    pub(crate) fn support(&self) -> Moves {
        self.support
    }

    /// The probabilities of the moves in the support, in order.
    #[inline(always)]
    pub(crate) fn shares(&self) -> &[f64] {
        let count = self.support.len();
        &self.shares.as_ref().unwrap_or(&EVEN_SHARES[count])[..count]
    }
}

impl PartialEq for Odds {
    fn eq(&self, other: &Self) -> bool {
        (self.support, self.shares()) == (other.support, other.shares())
    }
}

/// A way to play. It gives probabilities and never rolls the dice itself, so the opponent at the
/// table and the subject of an exact analysis are the same thing.
pub trait Strategy<G: Solvable> {
    /// My chance of making each move in an unfinished position.
    fn odds(&self, position: G::Position) -> Odds;
}

impl<G: Solvable, S: Strategy<G> + ?Sized> Strategy<G> for &S {
    fn odds(&self, position: G::Position) -> Odds {
        (**self).odds(position)
    }
}

/// A strategy's odds, without troubling it over a forced move.
#[inline(always)]
pub(crate) fn odds_of<G: Solvable>(
    game: &G,
    strategy: &(impl Strategy<G> + ?Sized),
    position: G::Position,
) -> Odds {
    let moves = game.moves(position);
    if moves.len() == 1 { Odds::even(moves) } else { strategy.odds(position) }
}

/// Scores closer than this are the same score, apart from rounding.
pub(crate) const TOLERANCE: f64 = 1e-9;
