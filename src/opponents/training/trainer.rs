//! What a run needs from a student at play, whatever the game.

use super::curve::Measure;
use crate::bot::{Learning, Tallies};
use crate::catalogue::AnyMove;
use crate::game::Turn;
use crate::opponents::panel::PanelItem;

/// A student and its teacher at play. The student is `Side::Them`, as it is at the table.
pub(crate) trait Trainer {
    fn known(&self) -> &Learning;

    /// How many numbers it learns, or could.
    fn capacity(&self) -> u32;

    /// Whether the student's seat is known to lose even with perfect play.
    fn is_hopeless(&self) -> bool;

    /// Works through this many more positions at most, and says whether lessons can begin.
    fn prepare(&mut self, allowance: usize) -> bool;

    /// Plays one turn, of a new game if the last is over, and says whether it ended the game.
    fn play_turn(&mut self) -> bool;

    /// The latest game: an index into the plan's openings, and its turns so far.
    fn game(&self) -> (usize, Vec<Turn<AnyMove>>);

    /// Why the student made its last move in that game. Ask before it learns from the result.
    fn reasons(&self) -> Vec<PanelItem>;

    /// Learns from the game that has ended, and returns what that added to the tallies.
    /// `remaining` is the fraction of the run still to come.
    fn learn(&mut self, remaining: f32) -> Tallies;

    /// An exam of the student as it is now.
    fn exam(&self) -> Box<dyn Exam>;

    /// What an exam would say of that, for a game that is cheap to analyse.
    fn is_unbeatable(&self) -> bool;
}

/// Scores a student for one point of its curve: exactly, or by playing matches.
pub(crate) trait Exam {
    /// Gets through about this many more positions or games, and gives the result if that is enough.
    fn resume(&mut self, allowance: usize) -> Option<ExamResult>;
}

pub(crate) struct ExamResult {
    pub scores: Vec<(Measure, f64)>,
    /// How many games each score was sampled from, unless they are exact.
    pub sample_size: Option<u32>,
    pub unbeatable: bool,
}
