//! The room's settings, as typed. Nothing takes effect until they are read.

use crate::catalogue::{Listed, RulesForm, SolvableGame};
use crate::game::Side;
use crate::opponents::training::TrainingPlan;
use crate::session::BotName;
use crate::util::Keyword;

#[derive(Clone)]
pub(crate) enum TrainEdit {
    Game(SolvableGame),
    Student(BotName),
    Teacher(Option<BotName>),
    Method(u8),
    First(Option<Side>),
    Rules(RulesForm),
    Length(String),
}

pub(crate) struct TrainForm {
    /// Its rules and length wait for what is typed.
    pub plan: TrainingPlan,
    pub rules: RulesForm,
    pub length: String,
    pub error: Option<String>,
}

impl TrainForm {
    pub(super) fn new(plan: TrainingPlan) -> Self {
        Self { plan, rules: RulesForm::of(plan.rules.any()), length: plan.length.to_string(), error: None }
    }

    /// A student that is its own teacher has its own place in the list.
    pub fn teachers(&self) -> impl Iterator<Item = (Option<BotName>, &'static str)> {
        BotName::all()
            .map(|bot| if bot == self.plan.student { (None, "Itself") } else { (Some(bot), bot.title()) })
    }

    pub(super) fn edit(&mut self, edit: TrainEdit) {
        let (plan, usual_before) = (self.plan, self.usual_length());
        let is_length_usual = self.length == usual_before && !matches!(edit, TrainEdit::Length(_));
        self.error = None;
        match edit {
            TrainEdit::Game(game) => {
                self.plan = TrainingPlan::by_method(game, plan.student, plan.method);
                self.rules = RulesForm::of(self.plan.rules.any());
            }
            TrainEdit::Student(student) => {
                self.plan = TrainingPlan { first: plan.first, ..TrainingPlan::usual(plan.rules, student) }
            }
            TrainEdit::Teacher(teacher) => self.plan = plan.with_teacher(teacher),
            TrainEdit::Method(method) => self.plan = plan.with_method(method),
            TrainEdit::First(first) => self.plan.first = first,
            TrainEdit::Rules(draft) => self.rules = draft,
            TrainEdit::Length(text) => self.length = text,
        }
        // A length that somebody chose stays. The usual one follows the other settings.
        if is_length_usual {
            self.length = self.usual_length();
        }
    }

    fn usual_length(&self) -> String {
        TrainingPlan::by_method(self.plan.rules, self.plan.student, self.plan.method).length.to_string()
    }

    pub(super) fn read(&self) -> Result<TrainingPlan, String> {
        let rules = self.rules.read()?.solvable().expect("a form keeps to its game");
        if !rules.is_quick_to_solve() {
            return Err(TrainingPlan::PACK_LIMIT.to_owned());
        }
        Ok(TrainingPlan { rules, length: TrainingPlan::parse_length(&self.length)?, ..self.plan })
    }
}
