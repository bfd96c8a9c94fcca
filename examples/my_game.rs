//! A game of your own, solved exactly: `cargo run --release --example my_game`.
//!
//! In Footsteps each side has some coins, and a token stands midway between them. Both bid at once, and
//! both pay. The higher bid moves the token a step towards the other side, who loses when it arrives.

use femto_matchsticks::analysis::{Solver, Strategy, score};
use femto_matchsticks::bot::{Perfect, Random};
use femto_matchsticks::game::{Game, Move, Moves, Solvable};

const COINS: usize = 10;
const STEPS_TO_WIN: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Footsteps;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Position {
    my_coins: usize,
    their_coins: usize,
    /// How far the token has gone their way.
    lead: i32,
}

impl Game for Footsteps {
    type Position = Position;
    /// Its index is the bid.
    type Move = Move;
    type Moves = Moves;

    const WAIT: Move = Move::WAIT;

    fn flip(&self, position: Position) -> Position {
        Position { my_coins: position.their_coins, their_coins: position.my_coins, lead: -position.lead }
    }

    /// Whoever has a coin must bid one, so the game ends.
    fn moves(&self, position: Position) -> Moves {
        (position.my_coins.min(1)..=position.my_coins).map(Move::new).collect()
    }

    fn after(&self, position: Position, mine: Move, theirs: Move) -> Position {
        Position {
            my_coins: position.my_coins - mine.index(),
            their_coins: position.their_coins - theirs.index(),
            lead: position.lead + mine.index().cmp(&theirs.index()) as i32,
        }
    }

    fn margin(&self, position: Position) -> Option<i32> {
        let is_spent = position.my_coins + position.their_coins == 0;
        (is_spent || position.lead.abs() == STEPS_TO_WIN).then_some(position.lead / STEPS_TO_WIN)
    }

    fn notation(&self, _: Position, chosen: Move) -> Option<String> {
        Some(format!("Bid {}", chosen.index()))
    }
}

impl Solvable for Footsteps {
    fn deals(&self) -> Vec<Position> {
        vec![Position { my_coins: COINS, their_coins: COINS, lead: 0 }]
    }

    /// It is small enough to solve without remembering positions. A larger game gives each a slot.
    fn slots(&self) -> usize {
        0
    }

    fn slot(&self, _: Position) -> Option<usize> {
        None
    }
}

fn main() {
    let (start, perfect) = (Footsteps.deals()[0], Perfect::new(Footsteps));
    println!("The game is worth {:.3}. A perfect first move:", Solver::new(Footsteps).value(start));
    for (bid, share) in perfect.odds(start).iter() {
        println!("{:>6.1}%  {}", 100.0 * share, Footsteps.notation(start, bid).unwrap_or_default());
    }
    println!("Against Random it scores {:.3}.", score(Footsteps, &perfect, &Random::new(Footsteps)));
}
