//! The path of puzzles, in chapters, and what a game supplies to it.

use super::daily::DailyIndex;
use super::sure_win::Puzzle;
use crate::analysis::Foresight;
use crate::teaching::coach::Ideas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PathEntry<G> {
    /// What progress is saved under.
    pub id: u8,
    /// The game to give to [`Puzzle::on_path`].
    pub rules: G,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chapter<G> {
    pub title: &'static str,
    pub blurb: &'static str,
    pub entries: Vec<PathEntry<G>>,
}

/// A position for the path, with a goal if the usual one will not do.
pub(crate) struct PuzzlePosition<P> {
    pub position: P,
    pub goal: Option<String>,
}

pub(crate) trait Puzzles: Ideas {
    /// This game's chapters, whatever its settings. Listing them solves nothing.
    fn chapters(&self) -> Vec<Chapter<Self>>;

    /// Finds a puzzle of the path, if it is one for these very rules.
    fn pose(&self, id: u8) -> Option<PuzzlePosition<Self::Position>>;

    /// Whether the daily puzzle is played by these rules.
    fn has_daily(&self) -> bool;

    /// The position for a place in the rota. It must be the same in every release.
    fn daily(&self, index: DailyIndex) -> Option<Self::Position>;
}

impl<G: Puzzles> Puzzle<G> {
    /// The puzzle of an [`PathEntry`], or `None` if the id is not one for these rules.
    pub fn on_path(game: G, id: u8) -> Option<Self> {
        let posed = game.pose(id)?;
        let puzzle = Self::at(&Foresight::new(game), posed.position)?;
        Some(Self { goal: posed.goal.unwrap_or(puzzle.goal), ..puzzle })
    }
}
