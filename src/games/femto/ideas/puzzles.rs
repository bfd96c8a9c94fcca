//! The path of Femto puzzles. Each is a description, and the engine finds the position that fits it.

use super::daily::{has_one_sure_win, next, position_of, rounds};
use super::explain::{DUD, LOSE_ON_PURPOSE, RUN_OUT, SAVE, TAKE_THE_POINTS, UNDERCUT, WIN_THE_ROUND};
use crate::analysis::Maximin;
use crate::catalogue::{Listed, ListedSolvable, Puzzle, PuzzleChapter, Puzzles};
use crate::game::{Femto, FemtoPosition};
use crate::teaching::coach::{Idea, obvious};
use crate::teaching::puzzle::SureWin;
use crate::util::Day;
use crate::words::{Message, message};

/// How many fitting positions are graded for one puzzle, which bounds the time to find it.
const SHORTLIST: usize = 40;

#[derive(Clone, Copy)]
enum PuzzleOpening {
    Play,
    Keep,
    /// After a round that the higher card won, for someone who has not yet met the other way to win.
    PlainKeep,
}

#[derive(Clone, Copy)]
struct Recipe {
    /// Progress is saved under it, so it is never changed or used again.
    id: u8,
    opening: PuzzleOpening,
    /// In hands or on the table.
    cards: usize,
    idea: Option<&'static Idea>,
    /// The puzzle is the one that comes closest to this.
    difficulty: u8,
    goal: Option<&'static Message>,
}

const FIRST_STEPS: [Recipe; 3] = [
    Recipe {
        id: 1,
        opening: PuzzleOpening::PlainKeep,
        cards: 2,
        idea: Some(TAKE_THE_POINTS),
        difficulty: 0,
        goal: Some(&message!("ideas-femto-goal-keep")),
    },
    Recipe {
        id: 2,
        opening: PuzzleOpening::Play,
        cards: 3,
        idea: Some(WIN_THE_ROUND),
        difficulty: 0,
        goal: Some(&message!("ideas-femto-goal-higher")),
    },
    Recipe {
        id: 3,
        opening: PuzzleOpening::Play,
        cards: 3,
        idea: Some(UNDERCUT),
        difficulty: 0,
        goal: Some(&message!("ideas-femto-goal-double")),
    },
];

/// A chapter for each idea: its first id, how its puzzles open, and each one's cards and difficulty.
const IDEA_CHAPTERS: [(&Idea, u8, PuzzleOpening, [Size; 3]); 7] = [
    (WIN_THE_ROUND, 4, PuzzleOpening::Play, [(4, 1), (5, 4), (6, 7)]),
    (UNDERCUT, 7, PuzzleOpening::Play, [(4, 3), (5, 5), (6, 10)]),
    (TAKE_THE_POINTS, 10, PuzzleOpening::Play, [(4, 3), (5, 8), (6, 11)]),
    (DUD, 13, PuzzleOpening::Keep, [(4, 3), (5, 7), (6, 11)]),
    (RUN_OUT, 16, PuzzleOpening::Play, [(3, 4), (4, 8), (5, 13)]),
    (SAVE, 19, PuzzleOpening::Play, [(4, 4), (5, 9), (6, 15)]),
    (LOSE_ON_PURPOSE, 22, PuzzleOpening::Play, [(4, 5), (5, 10), (6, 18)]),
];

/// A [`Recipe`]'s cards and difficulty.
type Size = (usize, u8);

const FINAL_DIFFICULTIES: [u8; 3] = [20, 24, u8::MAX];
const FIRST_FINAL_ID: u8 = 28;

/// Each chapter's title and puzzles.
fn contents() -> Vec<(Message, [Recipe; 3])> {
    let mut contents = vec![(message!("ideas-femto-first-steps"), FIRST_STEPS)];
    for (idea, first_id, opening, sizes) in IDEA_CHAPTERS {
        let recipe = |index: u8| Recipe {
            id: first_id + index,
            opening,
            cards: sizes[usize::from(index)].0,
            idea: Some(idea),
            difficulty: sizes[usize::from(index)].1,
            goal: None,
        };
        contents.push((idea.name.clone(), [0, 1, 2].map(recipe)));
    }
    let finale = |index: u8| Recipe {
        id: FIRST_FINAL_ID + index,
        opening: PuzzleOpening::Play,
        cards: 7,
        idea: None,
        difficulty: FINAL_DIFFICULTIES[usize::from(index)],
        goal: None,
    };
    contents.push((message!("ideas-femto-long-game"), [0, 1, 2].map(finale)));
    contents
}

impl Recipe {
    fn find(self, game: Femto) -> Option<FemtoPosition> {
        let maximin = Maximin::new(game);
        let is_puzzle = |position| has_one_sure_win(&maximin, position);
        let cards = || self.cards..=self.cards;
        let keeps = || rounds(game, cards(), &|_| true).into_iter().flat_map(|round| next(game, round));
        let is_plain = |keep| game.round_result(keep).is_some_and(|(_, winning, losing)| winning > losing);
        let starts = match self.opening {
            PuzzleOpening::Play => rounds(game, cards(), &is_puzzle),
            PuzzleOpening::Keep => keeps().collect(),
            PuzzleOpening::PlainKeep => keeps().filter(|&keep| is_plain(keep)).collect(),
        };
        let puzzles = starts.into_iter().filter_map(|start| SureWin::at(&maximin, start));
        let fitting = puzzles.filter(|puzzle| self.idea.is_none() || puzzle.idea == self.idea);
        let misfit = |puzzle: &SureWin<Femto>| {
            (
                puzzle.difficulty.abs_diff(self.difficulty),
                maximin.sure_wins(puzzle.position).contains(obvious(game, puzzle.position)),
            )
        };
        fitting.take(SHORTLIST).min_by_key(misfit).map(|puzzle| puzzle.position)
    }
}

impl Puzzles for Femto {
    fn path(self) -> Vec<PuzzleChapter> {
        let chapter =
            |(title, recipes): (_, [Recipe; 3])| PuzzleChapter { title, ids: recipes.map(|it| it.id).into() };
        contents().into_iter().map(chapter).collect()
    }

    fn on_path(self, id: u8) -> Option<Puzzle> {
        let recipe =
            contents().into_iter().flat_map(|(_, recipes)| recipes).find(|recipe| recipe.id == id)?;
        let puzzle = posed(recipe.find(Self::default())?)?;
        Some(Puzzle { goal: recipe.goal.cloned().unwrap_or(puzzle.goal), ..puzzle })
    }

    fn of_day(self, day: Day) -> Option<Puzzle> {
        posed(position_of(day))
    }
}

fn posed(position: FemtoPosition) -> Option<Puzzle> {
    let game = Femto::default();
    Puzzle::of_sure_win(game.solvable(), game.widen(position), None)
}
