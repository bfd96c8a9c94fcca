//! The path of puzzles, in chapters, and what a game supplies to it.

use super::{Puzzle, Rota};
use crate::catalogue::{GameName, Rules};
use crate::coach::{Foresight, Ideas};
use crate::game::Keyword;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    /// What progress is saved under.
    pub id: u8,
    /// The game to give to [`Puzzle::on_path`].
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chapter {
    pub title: &'static str,
    pub blurb: &'static str,
    pub entries: Vec<Entry>,
}

/// A position for the path, with a goal if the usual one will not do.
pub(crate) struct Posed<P> {
    pub position: P,
    pub goal: Option<String>,
}

pub(crate) trait Puzzles: Ideas {
    /// This game's chapters, whatever its settings. Listing them solves nothing.
    fn chapters(&self) -> Vec<Chapter>;

    /// Finds a puzzle of the path, if it is one for these very rules.
    fn pose(&self, id: u8) -> Option<Posed<Self::Position>>;

    /// Whether the daily puzzle is played by these rules.
    fn has_daily(&self) -> bool;

    /// The position for a place in the rota. It must be the same in every release.
    fn daily(&self, rota: Rota) -> Option<Self::Position>;
}

/// Every game's chapters, in the order of their ids.
pub(crate) fn path() -> Vec<Chapter> {
    let mut path: Vec<Chapter> = Vec::new();
    let first_id = |chapter: &Chapter| chapter.entries.first().map(|entry| entry.id);
    for chapter in GameName::all().flat_map(|name| name.standard_rules().chapters()) {
        path.insert(path.partition_point(|earlier| first_id(earlier) < first_id(&chapter)), chapter);
    }
    path
}

impl<G: Puzzles> Puzzle<G> {
    /// The puzzle of an [`Entry`], or `None` if the id is not one for these rules.
    pub fn on_path(game: G, id: u8) -> Option<Self> {
        let posed = game.pose(id)?;
        let puzzle = Self::at(&Foresight::new(game), posed.position)?;
        Some(Self { goal: posed.goal.unwrap_or(puzzle.goal), ..puzzle })
    }
}
