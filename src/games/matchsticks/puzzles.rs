//! Matchsticks' puzzles. Each is a whole game that the first player can win, and the rules are what changes.

use crate::catalogue::{Listed, ListedSolvable, Puzzle, PuzzleChapter, Puzzles};
use crate::game::{LastMatch, Matchsticks};
use crate::teaching::puzzle::Grade;
use crate::util::{Day, Dice};
use crate::words::message;

/// Each puzzle's id, pile, largest take and ending.
const PATH: [(u8, u32, u32, LastMatch); 3] =
    [(25, 6, 3, LastMatch::Wins), (26, 13, 4, LastMatch::Wins), (27, 18, 3, LastMatch::Loses)];

/// From Monday: the ending, and how many moves the win takes.
const WEEK: [(LastMatch, u32); 7] = [
    (LastMatch::Wins, 2),
    (LastMatch::Loses, 2),
    (LastMatch::Wins, 3),
    (LastMatch::Loses, 3),
    (LastMatch::Wins, 4),
    (LastMatch::Loses, 4),
    (LastMatch::Wins, 5),
];

/// The days walk round these. A week is one longer, so each comes to every weekday.
const LARGEST_TAKES: [u32; 6] = [3, 6, 4, 8, 5, 7];

impl Puzzles for Matchsticks {
    fn path(self) -> Vec<PuzzleChapter> {
        vec![PuzzleChapter {
            title: message!("ideas-matchsticks-multiple"),
            ids: PATH.map(|(id, ..)| id).into(),
        }]
    }

    fn on_path(self, id: u8) -> Option<Puzzle> {
        let (_, pile, take, ending) = PATH.into_iter().find(|entry| entry.0 == id)?;
        posed(Self::new(pile, take, ending).ok()?, None)
    }

    fn of_day(self, day: Day) -> Option<Puzzle> {
        let (number, seed) = (day.number() as usize, u64::from(day.number()));
        let ((ending, moves), take) =
            (WEEK[number % WEEK.len()], LARGEST_TAKES[number % LARGEST_TAKES.len()]);
        let first_take = 1 + Dice::new(seed).below(take as usize) as u32;
        let pile = first_take + (moves - 1) * (take + 1) + u32::from(ending == LastMatch::Loses);
        posed(Self::new(pile, take, ending).ok()?, Some(seed))
    }
}

fn posed(game: Matchsticks, seed: Option<u64>) -> Option<Puzzle> {
    let (most, last_wins) = (game.largest_take(), game.last_match() == LastMatch::Wins);
    // A larger take adds wrong moves, but no thought. What is hard is to count back a long way.
    let grade = match (game.pile() - 1) / (most + 1) + u8::from(!last_wins) {
        ..=1 => Grade::Easy,
        2 | 3 => Grade::Medium,
        4.. => Grade::Hard,
    };
    let puzzle = Puzzle::of_sure_win(game.solvable(), game.widen(game.facing(game.pile())), seed)?;
    Some(Puzzle { grade, goal: message!("ideas-matchsticks-goal", last_wins, most), ..puzzle })
}
