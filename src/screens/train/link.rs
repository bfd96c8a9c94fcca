//! A link to the workshop: a run, and any others to lay over it.

use std::fmt;

use itertools::Itertools;

use super::comparison::{MOST_RUNS, REPEAT_SEEDS};
use crate::catalogue::{AnyGame, GameName};
use crate::game::Solvable;
use crate::opponents::training::{StudentMemory, TrainingPlan};
use crate::util::{Keyword, LinkError, Query, whole_number};
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TrainLink {
    pub plan: TrainingPlan,
    /// Scratch runs under the same rules.
    pub compared: Vec<TrainingPlan>,
    /// Whether every run is made on many seeds.
    pub is_repeated: bool,
}

impl From<TrainingPlan> for TrainLink {
    fn from(plan: TrainingPlan) -> Self {
        Self { plan, compared: Vec::new(), is_repeated: false }
    }
}

impl TrainLink {
    /// A blank student at the smallest game, which is learned in a moment and has every knob.
    pub fn first_experiment() -> Self {
        let size = |rules: &AnyGame| rules.solvable().map_or(usize::MAX, |game| game.slots());
        let smallest =
            GameName::all().map(GameName::standard_rules).min_by_key(size).expect("there are games");
        TrainingPlan::home(smallest).with_memory(StudentMemory::Blank).into()
    }

    pub fn from_query(mut query: Query) -> Result<Self, LinkError> {
        let compared = query.take("compare", |text| Ok::<_, Message>(text.to_owned()))?;
        let is_repeated = query.take("seeds", |text| match whole_number(text) {
            Ok(count @ (1 | REPEAT_SEEDS)) => Ok(count == REPEAT_SEEDS),
            _ => Err(message!("train-link-seeds", seeds = REPEAT_SEEDS)),
        })?;
        let plan = TrainingPlan::from_query(query)?;
        let compared = compared.map(|text| read_compared(plan.rules, &text)).transpose();
        let compared = compared.map_err(|cause| LinkError::WrongSetting { key: "compare", cause })?;
        Ok(Self { plan, compared: compared.unwrap_or_default(), is_repeated: is_repeated == Some(true) })
    }
}

/// Reads `win:0,teacher:random;loss:0`.
fn read_compared(rules: AnyGame, text: &str) -> Result<Vec<TrainingPlan>, Message> {
    if text.split(';').count() >= MOST_RUNS {
        return Err(message!("train-link-runs", most = MOST_RUNS));
    }
    let read = |run: &str| {
        let query = Query::parse(&format!("?{}", run.replace(':', "=").replace(',', "&")))?;
        let plan = TrainingPlan::from_settings(rules, query)?;
        Ok(if plan.memory == StudentMemory::Saved { plan.with_memory(StudentMemory::Blank) } else { plan })
    };
    text.split(';').map(read).collect::<Result<_, LinkError>>().map_err(Message::from)
}

impl fmt::Display for TrainLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.plan)?;
        if self.is_repeated {
            write!(f, "&seeds={REPEAT_SEEDS}")?;
        }
        let write = |plan: &TrainingPlan| {
            plan.settings().iter().map(|(key, value)| format!("{key}:{value}")).join(",")
        };
        match &self.compared[..] {
            [] => Ok(()),
            plans => write!(f, "&compare={}", plans.iter().map(write).join(";")),
        }
    }
}
