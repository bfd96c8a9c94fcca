//! The room's settings, as typed. Nothing takes effect until they are read.

use crate::catalogue::{Draft, GameName};
use crate::game::Side;
use crate::opponents::training::Plan;
use crate::session::BotName;
use crate::util::Keyword;

#[derive(Clone)]
pub(crate) enum Edit {
    Game(GameName),
    Student(BotName),
    Teacher(Option<BotName>),
    Method(u8),
    First(Option<Side>),
    Rules(Draft),
    Length(String),
}

pub(crate) struct Form {
    /// Its rules and length wait for what is typed.
    pub plan: Plan,
    pub rules: Draft,
    pub length: String,
    pub error: Option<String>,
}

impl Form {
    pub(super) fn new(plan: Plan) -> Self {
        Self { plan, rules: Draft::of(plan.rules), length: plan.length.to_string(), error: None }
    }

    /// A student that is its own teacher has its own place in the list.
    pub fn teachers(&self) -> impl Iterator<Item = (Option<BotName>, &'static str)> {
        BotName::all()
            .map(|bot| if bot == self.plan.student { (None, "Itself") } else { (Some(bot), bot.title()) })
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let (plan, usual_before) = (self.plan, self.usual_length());
        let is_length_usual = self.length == usual_before && !matches!(edit, Edit::Length(_));
        self.error = None;
        match edit {
            Edit::Game(game) => {
                self.plan = Plan::by_method(game.standard_rules(), plan.student, plan.method);
                self.rules = Draft::of(self.plan.rules);
            }
            Edit::Student(student) => {
                self.plan = Plan { first: plan.first, ..Plan::usual(plan.rules, student) }
            }
            Edit::Teacher(teacher) => self.plan = plan.with_teacher(teacher),
            Edit::Method(method) => self.plan = plan.with_method(method),
            Edit::First(first) => self.plan.first = first,
            Edit::Rules(draft) => self.rules = draft,
            Edit::Length(text) => self.length = text,
        }
        // A length that somebody chose stays. The usual one follows the other settings.
        if is_length_usual {
            self.length = self.usual_length();
        }
    }

    fn usual_length(&self) -> String {
        Plan::by_method(self.plan.rules, self.plan.student, self.plan.method).length.to_string()
    }

    pub(super) fn read(&self) -> Result<Plan, String> {
        let rules = self.rules.read()?;
        if !rules.is_quick_to_solve() {
            return Err(Plan::PACK_LIMIT.to_owned());
        }
        Ok(Plan { rules, length: Plan::parse_length(&self.length)?, ..self.plan })
    }
}
