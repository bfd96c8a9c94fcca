//! The Settings dialog, as typed. Nothing takes effect until it is read.

use crate::catalogue::{GameName, RulesForm};
use crate::game::Side;
use crate::opponents::training::TrainingPlan;
use crate::session::BotName;
use crate::words::{Message, message};

#[derive(Clone)]
pub(crate) enum TrainEdit {
    Game(GameName),
    Student(BotName),
    First(Option<Side>),
    Rules(RulesForm),
    Length(String),
}

pub(crate) struct TrainForm {
    /// Its rules and length wait for what is typed.
    pub plan: TrainingPlan,
    pub rules: RulesForm,
    pub length: String,
    pub error: Option<Message>,
    /// As the dialog opened.
    before: Box<TrainingPlan>,
}

impl TrainForm {
    pub(super) fn new(plan: TrainingPlan) -> Self {
        Self {
            plan,
            rules: RulesForm::of(plan.rules),
            length: plan.length.to_string(),
            error: None,
            before: Box::new(plan),
        }
    }

    pub(super) fn edit(&mut self, edit: TrainEdit) {
        let is_length_usual = self.length == self.usual_length() && !matches!(edit, TrainEdit::Length(_));
        let before = TrainingPlan { first: self.plan.first, ..*self.before };
        self.error = None;
        match edit {
            TrainEdit::Game(game) => {
                self.plan = before.moved_to(game.standard_rules(), self.plan.student);
                self.rules = RulesForm::of(self.plan.rules);
            }
            TrainEdit::Student(student) => self.plan = before.moved_to(self.plan.rules, student),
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

    /// The teacher is chosen outside the dialog, so say if these settings must change it.
    pub fn new_teacher(&self) -> Option<Message> {
        let name =
            |teacher: Option<BotName>| teacher.map_or(message!("train-itself-inside"), |bot| bot.title());
        let (new, old) = (self.plan.teacher, self.before.teacher);
        (new != old).then(|| message!("train-new-teacher", new = name(new), old = name(old)))
    }

    pub(super) fn read(&self) -> Result<TrainingPlan, Message> {
        let rules = self.rules.read()?;
        TrainingPlan::check_rules(rules)?;
        Ok(TrainingPlan { rules, length: TrainingPlan::parse_length(&self.length)?, ..self.plan })
    }
}
