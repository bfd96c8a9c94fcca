//! A plan as a link.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::plan::{LearnerKnobs, StudentMemory, TrainingPlan, UpdateRule};
use super::student::{TeacherNeed, students};
use crate::bot::Rewards;
use crate::catalogue::{AnyGame, GameName};
use crate::game::Side;
use crate::session::BotName;
use crate::util::{Keyword, LinkError, Query, normalised, whole_number};
use crate::words::{Message, message};

const LONGEST: u32 = 1_000_000;

impl TrainingPlan {
    pub fn from_query(mut query: Query) -> Result<Self, LinkError> {
        let rules = AnyGame::take_from(&mut query)?;
        if students(rules).next().is_none() {
            return Err(LinkError::Conflict(message!("catalogue-no-student", game = rules.name().title())));
        }
        Self::check_rules(rules).map_err(|cause| LinkError::WrongSetting { key: "pack", cause })?;
        Self::from_settings(rules, query)
    }

    pub fn check_rules(rules: AnyGame) -> Result<(), Message> {
        match rules.solvable() {
            Some(game) if !game.is_quick_to_solve() => Err(message!("train-link-too-large")),
            _ => Ok(()),
        }
    }

    /// Reads all but the game and its rules.
    pub fn from_settings(rules: AnyGame, mut query: Query) -> Result<Self, LinkError> {
        let student = query.take("student", |word| {
            let named = BotName::from_word(word).ok().filter(|bot| bot.student(rules).is_some());
            let students = Message::and(students(rules).map(BotName::word));
            named.ok_or_else(|| message!("train-link-student", students, game = rules.name().title()))
        })?;
        let plain = student.map_or_else(|| Self::home(rules), |student| Self::usual(rules, student));
        let usual = query.take("copy", |word| plain.read_method(word, student))?.unwrap_or(plain);
        let teacher = query.take("teacher", |word| usual.read_teacher(word))?;
        let mut plan = Self {
            length: query.take("games", Self::parse_length)?.unwrap_or(usual.length),
            first: query.take("first", Side::from_word)?,
            seed: query.take("seed", whole_number)?,
            ..usual.with_teacher(teacher.unwrap_or(usual.teacher))
        };
        if let Some(knobs) = plan.take_knobs(&mut query)? {
            plan = plan.with_knobs(knobs);
        }
        plan.memory = query.take("memory", |word| plan.read_memory(word))?.unwrap_or(plan.memory);
        query.finish().map(|()| plan)
    }

    /// The usual plan for the method with this word. `named` is the student that the link gave.
    fn read_method(self, word: &str, named: Option<BotName>) -> Result<Self, Message> {
        let by_each_method = |student| {
            let methods = Self::usual(self.rules, student).student_of().methods().len() as u8;
            (0..methods).map(move |method| Self::by_method(self.rules, student, method))
        };
        let mut all = [self.student].into_iter().chain(students(self.rules)).flat_map(by_each_method);
        let Some(found) = all.find(|plan| plan.method().word.eq_ignore_ascii_case(word.trim())) else {
            let words = students(self.rules).flat_map(by_each_method).map(|plan| plan.method().word).unique();
            return Err(message!("train-link-one-of", words = Message::commas(words)));
        };
        match found.method().teaching {
            _ if found.student == self.student => Ok(found),
            // What to copy from a teacher means nothing to a student that copies nothing.
            TeacherNeed::Needed | TeacherNeed::Optional => Ok(self),
            TeacherNeed::Refused if named.is_none() => Ok(found),
            TeacherNeed::Refused => Err(message!(
                "train-link-method",
                student = found.student.word(),
                method = found.method().title
            )),
        }
    }

    fn read_teacher(&self, word: &str) -> Result<Option<BotName>, Message> {
        if word.eq_ignore_ascii_case("itself") {
            return Ok(None);
        }
        let bot = BotName::from_word(word)?;
        let teacher = (bot != self.student).then_some(bot);
        if !self.teachers().contains(&teacher) {
            return Err(message!("train-link-teacher", bot = bot.title(), game = self.rules.name().title()));
        }
        if teacher.is_some() && !self.method().admits(teacher) {
            let (student, method) = (self.student.title(), &self.method().title);
            return Err(message!("train-link-no-teacher", student, method));
        }
        Ok(teacher)
    }

    /// `None` if the link turns no knob.
    fn take_knobs(&self, query: &mut Query) -> Result<Option<LearnerKnobs>, LinkError> {
        let offered = self.student_of().update_rules(self.rules);
        let refusal = |has: &dyn Fn(&[UpdateRule]) -> bool| {
            let games = GameName::all().filter(|game| {
                let rules = game.standard_rules();
                BotName::Learner.student(rules).is_some_and(|student| has(student.update_rules(rules)))
            });
            message!("train-link-knob", games = Message::or(games.map(GameName::title)))
        };
        let mut number = |key, range: RangeInclusive<i32>| {
            query.take(key, |text| match offered {
                [] => Err(refusal(&|rules| !rules.is_empty())),
                _ => number_within(text, &range),
            })
        };
        let (win, loss) = (number("win", LearnerKnobs::REWARDS)?, number("loss", LearnerKnobs::REWARDS)?);
        let explore = number("explore", LearnerKnobs::EXPLORE)?;
        let rule = query.take("rule", |word| match UpdateRule::from_word(word)? {
            rule if offered.contains(&rule) => Ok(rule),
            rule => Err(refusal(&|rules| rules.contains(&rule))),
        })?;
        let usual = Rewards::default();
        Ok((win.or(loss).or(explore).is_some() || rule.is_some()).then(|| LearnerKnobs {
            rewards: Rewards { win: win.unwrap_or(usual.win), loss: loss.unwrap_or(usual.loss) },
            explore: explore.unwrap_or(0) as u8,
            rule: rule.unwrap_or_default(),
        }))
    }

    fn read_memory(&self, word: &str) -> Result<StudentMemory, Message> {
        match StudentMemory::from_word(word)? {
            StudentMemory::Saved if self.knobs != LearnerKnobs::default() => {
                Err(message!("train-link-memory"))
            }
            memory => Ok(memory),
        }
    }

    pub fn parse_length(text: &str) -> Result<u32, Message> {
        let text = normalised(text);
        let groups: Vec<_> = text.trim().split([',', ' ']).collect();
        let is_grouped = groups[1..].iter().all(|thousands| thousands.len() == 3);
        let length =
            groups.concat().parse().ok().filter(|length| is_grouped && (1..=LONGEST).contains(length));
        length.ok_or_else(|| message!("train-link-length", most = LONGEST))
    }

    /// What [`from_settings`](Self::from_settings) reads. The first three are always given.
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let usual = Self::usual(self.rules, self.student).with_teacher(self.teacher);
        let LearnerKnobs { rewards, explore, rule } = self.knobs;
        let implied = if self.knobs == usual.knobs { usual } else { usual.with_knobs(self.knobs) };
        let settings = [
            ("student", Some(self.student.word().to_owned())),
            ("teacher", Some(self.teacher.map_or("itself", BotName::word).to_owned())),
            ("games", Some(self.length.to_string())),
            ("copy", (self.method != usual.method).then(|| self.method().word.to_owned())),
            ("first", self.first.map(|first| first.word().to_owned())),
            ("win", (rewards.win != usual.knobs.rewards.win).then(|| rewards.win.to_string())),
            ("loss", (rewards.loss != usual.knobs.rewards.loss).then(|| rewards.loss.to_string())),
            ("explore", (explore != usual.knobs.explore).then(|| explore.to_string())),
            ("rule", (rule != usual.knobs.rule).then(|| rule.word().to_owned())),
            ("memory", (self.memory != implied.memory).then(|| self.memory.word().to_owned())),
            ("seed", self.seed.map(|seed| seed.to_string())),
        ];
        settings.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }
}

fn number_within(text: &str, range: &RangeInclusive<i32>) -> Result<i32, Message> {
    let number = whole_number(text).ok().filter(|number| range.contains(number));
    number.ok_or_else(|| message!("train-link-range", lowest = range.start(), highest = range.end()))
}

impl fmt::Display for TrainingPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parameters =
            self.settings().iter().map(|(key, value)| format!("{key}={value}")).collect_vec();
        if self.rules != self.rules.name().standard_rules() {
            parameters.insert(3, self.rules.parameters());
        }
        write!(f, "train?game={}&{}", self.rules.name().word(), parameters.join("&"))
    }
}
