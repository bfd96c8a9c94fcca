//! What a bot supplies in order to be trained, and the stories that are told with it.

use itertools::Itertools;

use super::curve::{CurvePoint, Measure};
use super::messages::{RunReport, RunStart};
use super::pace::{Costs, Speed};
use super::plan::{StudentMemory, TrainingPlan, UpdateRule};
use super::trainer::Trainer;
use crate::catalogue::{AnyGame, GameName};
use crate::game::{History, Solvable};
use crate::opponents::memory::BotState;
use crate::opponents::panel::BotPanel;
use crate::session::BotName;
use crate::util::Keyword;
use crate::words::{Message, message};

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
    pub title: Message,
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
    /// All that it has learned, in this run and before.
    pub known: &'a BotState,
    /// The game on the table.
    pub history: &'a History<AnyGame>,
    pub report: &'a RunReport,
}

pub(crate) trait Student {
    /// The first is the usual one. At least one must admit a teacher, and one do without.
    fn methods(&self) -> &'static [LearningMethod];

    /// The rules that an experiment may choose from, the usual one first. With none, it has no knobs at all.
    fn update_rules(&self, rules: AnyGame) -> &'static [UpdateRule];

    /// `method` is an index into its methods.
    fn usual(&self, rules: AnyGame, method: u8) -> RunDefaults;

    fn costs(&self, plan: &TrainingPlan) -> Costs;

    fn trainer(&self, start: &RunStart) -> Box<dyn Trainer>;

    /// Its panel in the training room. It is drawn at every report, so it must be quick.
    fn panel(&self, progress: &RunProgress) -> BotPanel;
}

/// The bots that can be trained at a game. The first is the one that a link means if it names none.
pub(crate) fn students(rules: AnyGame) -> impl Iterator<Item = BotName> {
    BotName::all().filter(move |bot| bot.student(rules).is_some())
}

/// Every story, from the smallest game to the largest.
pub(crate) fn stories() -> Vec<Story> {
    let size = |rules: &AnyGame| rules.solvable().map_or(usize::MAX, |game| game.slots());
    let games = GameName::all().map(GameName::standard_rules).sorted_by_key(size);
    games.flat_map(AnyGame::stories).update(|story| story.plan.memory = StudentMemory::Blank).collect()
}

/// A run that makes a point. It always teaches a blank scratch memory.
#[derive(Clone)]
pub(crate) struct Story {
    pub title: Message,
    /// What to think about before watching it.
    pub question: Message,
    /// The series whose shape is to be predicted.
    pub measure: Measure,
    /// It has a seed only if luck could otherwise spoil the point.
    pub plan: TrainingPlan,
    pub speed: Speed,
    /// The point, if the last scores bear it out.
    pub moral: fn(&CurvePoint) -> Option<Message>,
}

impl Story {
    /// Such as `Matchsticks from Perfect`.
    pub fn title_of(rules: AnyGame, teacher: BotName) -> Message {
        message!("train-stories-from-teacher", game = rules.name().title(), teacher = teacher.title())
    }
}
