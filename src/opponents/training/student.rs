//! What a bot supplies in order to be trained. Nothing here has a default to fall into.

use super::pace::{Costs, Workload};
use super::plan::TrainingPlan;
use super::run::RunStart;
use super::story::Story;
use super::trainer::Trainer;
use crate::bot::{Learning, Tallies};
use crate::catalogue::SolvableGame;
use crate::game::{History, Solvable};
use crate::opponents::panel::BotPanel;
use crate::session::BotName;
use crate::util::Keyword;

/// Whether a method has another bot for a teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TeacherNeed {
    Needed,
    Optional,
    Refused,
}

/// One of a student's ways to learn.
pub(crate) struct LearningMethod {
    /// The value of `copy` in a link.
    pub word: &'static str,
    /// To follow “learns by”.
    pub title: &'static str,
    pub teaching: TeacherNeed,
}

impl LearningMethod {
    pub fn admits(&self, teacher: Option<BotName>) -> bool {
        match self.teaching {
            TeacherNeed::Needed => teacher.is_some(),
            TeacherNeed::Optional => true,
            TeacherNeed::Refused => teacher.is_none(),
        }
    }
}

/// What a link means where it says nothing.
pub(crate) struct RunDefaults {
    pub teacher: Option<BotName>,
    pub length: u32,
}

/// A student part-way through a run.
pub(crate) struct RunProgress<'a> {
    pub plan: TrainingPlan,
    pub learning: &'a Learning,
    /// All the games or lessons that it has learned from.
    pub trained: u32,
    /// Its [`LearningRule::capacity`].
    pub capacity: u32,
}

pub(crate) trait Student {
    /// The first is the usual one. At least one must admit a teacher, and one do without.
    fn methods(&self) -> &'static [LearningMethod];

    /// `method` is an index into its methods.
    fn usual(&self, rules: SolvableGame, method: u8) -> RunDefaults;

    fn costs(&self, plan: &TrainingPlan, workload: Workload) -> Costs;

    /// How far below perfect play its worst case may be, for it still to count as unbeatable.
    fn slack(&self) -> f64;

    /// Adds whatever it needs before its first lesson.
    fn equip(&self, rules: SolvableGame, known: &mut Learning);

    /// Its way of learning, compiled for the plan's game. See [`trainer`](super::trainer()).
    fn trainer(&self, start: &RunStart) -> Box<dyn Trainer>;

    /// The runs from a blank memory that show something about it under these rules.
    fn stories(&self, rules: SolvableGame) -> Vec<Story>;

    /// Its panel in the room. It is drawn at every report, so it must be quick.
    fn panel(&self, progress: &RunProgress) -> BotPanel;
}

/// A way of learning one game.
pub(crate) trait LearningRule<G: Solvable> {
    /// How many numbers it learns, or could.
    fn capacity(&self, known: &Learning) -> u32;

    /// Works through this many more positions at most, and says whether lessons can begin.
    fn prepare(&mut self, allowance: usize) -> bool;

    /// One lesson, after a game in which the student was `Side::Them`. `remaining` is the fraction
    /// of the run still to come. Returns whatever it added to the tallies.
    fn learn(&mut self, known: &mut Learning, finished: &History<G>, remaining: f32) -> Tallies;
}

/// The bots that can be trained. The first is the one that a link means if it names none.
pub(crate) fn students() -> impl Iterator<Item = BotName> {
    BotName::all().filter(|bot| bot.opponent().student().is_some())
}
