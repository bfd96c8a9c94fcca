use femto_matchsticks::game::checkers::*;
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub fn board(fen: &str) -> CheckersBoard {
    fen.parse().unwrap()
}

pub fn square(number: u8) -> CheckersSquare {
    CheckersSquare::new(number).unwrap()
}

pub const START: &str = "B:W21-32:B1-12";

/// A game from a position, with some moves played.
pub fn game(fen: &str, moves: &str) -> CheckersRecord {
    let mut record = CheckersRecord::new(board(fen));
    for text in moves.split_whitespace() {
        record.play(record.board().parse_move(text).unwrap()).unwrap();
    }
    record
}

pub fn written(moves: &[CheckersMove]) -> String {
    moves.iter().join(" ")
}

pub struct Chance(Pcg64Mcg);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    /// Up to `most` men and kings for each side, strewn anywhere.
    pub fn board(&mut self, most: usize) -> CheckersBoard {
        let (mut free, kings_in_four) = ((1..=32).collect_vec(), self.below(5));
        let [white, black] = [(); 2].map(|()| {
            let pieces = (0..=self.below(most)).map(|_| {
                let crown = if self.below(4) < kings_in_four { "K" } else { "" };
                format!("{crown}{}", free.swap_remove(self.below(free.len())))
            });
            pieces.collect_vec().join(",")
        });
        board(&format!("{}:W{white}:B{black}", ["B", "W"][self.below(2)]))
    }

    /// Random moves, until the game ends or has so many.
    pub fn game(&mut self, start: CheckersBoard, most: usize) -> CheckersRecord {
        let mut record = CheckersRecord::new(start);
        while record.ending().is_none() && record.moves().len() < most {
            let moves = record.board().moves();
            record.play(moves[self.below(moves.len())]).unwrap();
        }
        record
    }
}
