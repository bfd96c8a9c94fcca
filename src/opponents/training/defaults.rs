//! The usual plans, and changing one setting of a plan so that the others still fit.

use super::plan::{LearnerKnobs, StudentMemory, TrainingPlan};
use super::student::{LearningMethod, RunDefaults, Student, students};
use crate::catalogue::AnyGame;
use crate::session::{BotName, lineup};
use crate::words::{Message, message};

impl TrainingPlan {
    /// What a link that names only the rules means.
    pub fn home(rules: AnyGame) -> Self {
        Self::usual(rules, students(rules).next().expect("some bot learns each game"))
    }

    pub fn usual(rules: AnyGame, student: BotName) -> Self {
        Self::by_method(rules, student, 0)
    }

    pub fn by_method(rules: AnyGame, student: BotName, method: u8) -> Self {
        let RunDefaults { teacher, length } = student_of(student, rules).usual(rules, method);
        let (knobs, memory) = (LearnerKnobs::default(), StudentMemory::Saved);
        Self { rules, student, teacher, length, method, first: None, seed: None, knobs, memory }
    }

    pub fn student_of(&self) -> &'static dyn Student {
        student_of(self.student, self.rules)
    }

    pub fn method(&self) -> &'static LearningMethod {
        &self.student_of().methods()[usize::from(self.method)]
    }

    /// What its length is counted in, such as “game”.
    pub fn unit(&self) -> &'static str {
        self.student.memory(self.rules).expect("a student has a memory").unit()
    }

    /// Such as “24 games”.
    pub fn counted(&self, count: u32) -> Message {
        message!("train-length", count, unit = self.unit())
    }

    /// Every general bot that plays the game. The student's own place in the list is `None`.
    pub fn teachers(&self) -> impl Iterator<Item = Option<BotName>> + use<> {
        let (student, playing) = (self.student, lineup(self.rules).bots);
        BotName::general()
            .filter(move |bot| playing.contains(bot))
            .map(move |bot| (bot != student).then_some(bot))
    }

    /// If its method will not do for this teacher, it takes the first that will.
    pub fn with_teacher(self, teacher: Option<BotName>) -> Self {
        if self.method().admits(teacher) {
            return Self { teacher, ..self };
        }
        let method = self.student_of().methods().iter().position(|method| method.admits(teacher));
        Self { teacher, method: method.expect("a student can learn with or without a teacher") as u8, ..self }
    }

    /// If its teacher will not do for this method, it takes the method's usual one.
    pub fn with_method(self, method: u8) -> Self {
        let usual = Self::by_method(self.rules, self.student, method);
        let teacher = if usual.method().admits(self.teacher) { self.teacher } else { usual.teacher };
        Self { teacher, method, ..self }
    }

    /// Turning a knob makes the run an experiment, which leaves the saved student alone.
    pub fn with_knobs(self, knobs: LearnerKnobs) -> Self {
        let memory = if self.memory == StudentMemory::Saved { StudentMemory::Blank } else { self.memory };
        Self { knobs, memory, ..self }
    }

    /// The saved student only ever learns by its usual rule.
    pub fn with_memory(self, memory: StudentMemory) -> Self {
        let knobs = if memory == StudentMemory::Saved { LearnerKnobs::default() } else { self.knobs };
        Self { knobs, memory, ..self }
    }

    /// Another game or student, with every other setting that still means something there.
    pub fn moved_to(self, rules: AnyGame, student: BotName) -> Self {
        let student =
            students(rules).find(|&bot| bot == student).unwrap_or_else(|| Self::home(rules).student);
        let mut plan = Self::by_method(rules, student, if student == self.student { self.method } else { 0 });
        if plan.teachers().any(|teacher| teacher == self.teacher) {
            plan = plan.with_teacher(self.teacher);
        }
        if let update_rules @ &[usual, ..] = plan.student_of().update_rules(rules) {
            let rule = if update_rules.contains(&self.knobs.rule) { self.knobs.rule } else { usual };
            plan.knobs = LearnerKnobs { rule, ..self.knobs };
        }
        Self {
            length: self.length,
            first: self.first.filter(|_| plan.has_seats()),
            memory: self.memory,
            ..plan
        }
    }
}

fn student_of(bot: BotName, rules: AnyGame) -> &'static dyn Student {
    bot.student(rules).expect("a plan's student learns its game")
}
