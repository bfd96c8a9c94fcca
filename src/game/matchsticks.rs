use strum::{IntoStaticStr, VariantArray};

use super::action::{Action, Verb};
use super::error::RulesError;
use super::moves::{Move, Moves};
use super::side::Side;
use super::traits::{Game, NetworkInputs, Solvable, Tallied};
use crate::words::{Message, message};

/// What taking the last match does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LastMatch {
    /// Whoever takes it wins.
    Wins,
    /// Whoever takes it loses.
    Loses,
}

/// Players take turns to remove at least one match from a pile, and at most the largest take.
///
/// By default the pile is 20, the largest take is 3, and the last match wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matchsticks {
    pile: u8,
    largest_take: u8,
    last_match: LastMatch,
}

/// How many matches are left, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchsticksPosition {
    left: u8,
    mover: Side,
}

impl MatchsticksPosition {
    /// The matches still on the table.
    pub fn left(self) -> u8 {
        self.left
    }
}

impl Default for Matchsticks {
    fn default() -> Self {
        Self { pile: 20, largest_take: 3, last_match: LastMatch::Wins }
    }
}

impl Matchsticks {
    /// A game with other settings.
    ///
    /// # Errors
    /// Unless the pile is 2 to 100 and the largest take is 2 to 9.
    pub fn new(pile: u32, largest_take: u32, last_match: LastMatch) -> Result<Self, RulesError> {
        if !(2..=100).contains(&pile) {
            return Err(RulesError::Pile(pile));
        }
        if !(2..=9).contains(&largest_take) {
            return Err(RulesError::Take(largest_take));
        }
        Ok(Self { pile: pile as u8, largest_take: largest_take as u8, last_match })
    }

    /// The matches at the start.
    pub fn pile(&self) -> u8 {
        self.pile
    }

    /// The most that one move may take.
    pub fn largest_take(&self) -> u8 {
        self.largest_take
    }

    /// What taking the last match does.
    pub fn last_match(&self) -> LastMatch {
        self.last_match
    }

    /// The position in which I move with `left` matches on the table, at most the whole pile.
    pub fn facing(&self, left: u8) -> MatchsticksPosition {
        MatchsticksPosition { left: left.min(self.pile), mover: Side::Me }
    }
}

fn taken(chosen: Move) -> u8 {
    if chosen == Move::WAIT { 0 } else { chosen.index() as u8 + 1 }
}

impl Game for Matchsticks {
    type Position = MatchsticksPosition;
    type Move = Move;
    type Moves = Moves;

    const WAIT: Move = Move::WAIT;

    fn flip(&self, position: Self::Position) -> Self::Position {
        MatchsticksPosition { mover: !position.mover, ..position }
    }

    fn moves(&self, position: Self::Position) -> Moves {
        if position.mover == Side::Them && position.left > 0 {
            return Moves::only(Move::WAIT);
        }
        Moves::from_bits((1 << self.largest_take.min(position.left)) - 1)
    }

    fn after(&self, position: Self::Position, mine: Move, theirs: Move) -> Self::Position {
        MatchsticksPosition { left: position.left - taken(mine) - taken(theirs), mover: !position.mover }
    }

    fn margin(&self, position: Self::Position) -> Option<i32> {
        let took_last = position.mover == Side::Them;
        let won = took_last == (self.last_match == LastMatch::Wins);
        (position.left == 0).then_some(if won { 1 } else { -1 })
    }

    fn notation(&self, position: Self::Position, chosen: Move) -> Option<String> {
        self.action(position, chosen).map(|action| action.to_string())
    }
}

impl Solvable for Matchsticks {
    fn deals(&self) -> Vec<Self::Position> {
        vec![self.facing(self.pile)]
    }

    fn action(&self, _: Self::Position, chosen: Move) -> Option<Action> {
        (chosen != Move::WAIT).then(|| Action { verb: Verb::Take, number: taken(chosen) })
    }

    fn slots(&self) -> usize {
        2 * (usize::from(self.pile) + 1)
    }

    fn slot(&self, position: Self::Position) -> Option<usize> {
        Some(2 * usize::from(position.left) + usize::from(position.mover == Side::Them))
    }
}

impl Tallied for Matchsticks {
    fn tally_key(&self, position: Self::Position, chosen: Move) -> u64 {
        u64::from(position.left - taken(chosen))
    }
}

impl NetworkInputs for Matchsticks {
    fn network_shape(&self) -> (usize, usize) {
        (usize::from(self.pile) + 1, usize::from(self.largest_take))
    }

    fn network_inputs(&self, position: Self::Position, inputs: &mut Vec<(usize, f32)>) {
        inputs.push((usize::from(position.left), 1.0));
    }

    fn network_input_name(&self, index: usize) -> Message {
        message!("neural-input-left", left = index)
    }
}
