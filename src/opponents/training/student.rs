//! What a bot supplies in order to be trained.

use super::messages::{RunReport, RunStart};
use super::pace::Costs;
use super::plan::{TrainingPlan, UpdateRule};
use super::trainer::Trainer;
use crate::catalogue::AnyGame;
use crate::game::History;
use crate::opponents::memory::BotState;
use crate::opponents::panel::BotPanel;
use crate::session::BotName;
use crate::util::Keyword;
use crate::words::Message;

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

    /// Its panel in the workshop. It is drawn at every report, so it must be quick.
    fn panel(&self, progress: &RunProgress) -> BotPanel;
}

/// The bots that can be trained at a game. The first is the one that a link means if it names none.
pub(crate) fn students(rules: AnyGame) -> impl Iterator<Item = BotName> {
    BotName::all().filter(move |bot| bot.student(rules).is_some())
}
