//! The chapter of Matchsticks puzzles.

use crate::analysis::Maximin;
use crate::game::{LastMatch, Matchsticks, MatchsticksPosition, Solvable};
use crate::teaching::puzzle::{Chapter, DailyIndex, PathEntry, PuzzlePosition, Puzzles};
use crate::words::message;

/// Each puzzle's id, pile, largest take and ending.
const SETTINGS: [(u8, u32, u32, LastMatch); 3] =
    [(25, 6, 3, LastMatch::Wins), (26, 13, 4, LastMatch::Wins), (27, 18, 3, LastMatch::Loses)];

fn games() -> impl Iterator<Item = (u8, Matchsticks)> {
    SETTINGS
        .into_iter()
        .filter_map(|(id, pile, take, ending)| Some((id, Matchsticks::new(pile, take, ending).ok()?)))
}

impl Puzzles for Matchsticks {
    fn chapters(&self) -> Vec<Chapter<Self>> {
        let entries = games().map(|(id, game)| PathEntry { id, rules: game }).collect();
        vec![Chapter { title: message!("ideas-matchsticks-chapter"), entries }]
    }

    fn pose(&self, id: u8) -> Option<PuzzlePosition<MatchsticksPosition>> {
        games().find(|entry| *entry == (id, *self))?;
        let maximin = Maximin::new(*self);
        let position = self.deals().into_iter().find(|&start| maximin.sure_wins(start).len() == 1)?;
        let last_wins = self.last_match() == LastMatch::Wins;
        let goal = message!("ideas-matchsticks-goal", last_wins, most = self.largest_take());
        Some(PuzzlePosition { position, goal: Some(goal) })
    }

    fn has_daily(&self) -> bool {
        false
    }

    fn daily(&self, _: DailyIndex) -> Option<MatchsticksPosition> {
        None
    }
}
