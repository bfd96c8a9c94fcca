use std::fmt;

use itertools::join;
use serde::{Deserialize, Serialize};

use super::student::{LearningMethod, RunDefaults, Student, TeacherNeed, students};
use crate::analysis::Solver;
use crate::catalogue::{Listed, SolvableGame};
use crate::game::{Side, Solvable};
use crate::session::BotName;
use crate::teaching::{Playable, Start};
use crate::util::{Keyword, LinkError, Query, normalised, whole_number};

/// A training run. It displays as its link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrainingPlan {
    pub rules: SolvableGame,
    pub student: BotName,
    /// `None` when the student is its own teacher.
    pub teacher: Option<BotName>,
    /// In the student's [unit](Self::unit).
    pub length: u32,
    /// An index into the student's methods.
    pub method: u8,
    /// Who starts, where the student keeps to one seat, the student being `Them` as it is at the table.
    /// `None` gives the student the seat that can win.
    pub first: Option<Side>,
    pub seed: Option<u64>,
}

impl TrainingPlan {
    const LONGEST: u32 = 1_000_000;
    pub const PACK_LIMIT: &str = "Bots train with up to 10 cards, and this pack has 12.";

    /// What a link with no settings means.
    pub fn home(rules: SolvableGame) -> Self {
        Self::usual(rules, students().next().expect("some bot can be trained"))
    }

    pub fn usual(rules: SolvableGame, student: BotName) -> Self {
        Self::by_method(rules, student, 0)
    }

    pub fn by_method(rules: SolvableGame, student: BotName, method: u8) -> Self {
        let RunDefaults { teacher, length } = student_of(student).usual(rules, method);
        Self { rules, student, teacher, length, method, first: None, seed: None }
    }

    pub fn student_of(&self) -> &'static dyn Student {
        student_of(self.student)
    }

    pub fn method(&self) -> &'static LearningMethod {
        &self.student_of().methods()[usize::from(self.method)]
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

    pub fn from_query(mut query: Query) -> Result<Self, LinkError> {
        let rules = SolvableGame::take_from(&mut query)?;
        if !rules.is_quick_to_solve() {
            return Err(LinkError::WrongSetting { key: "pack", cause: Self::PACK_LIMIT.to_owned() });
        }
        let student = query.take("student", |word| {
            let named = BotName::from_word(word).ok().filter(|&bot| students().any(|student| student == bot));
            named.ok_or_else(|| {
                format!("Only {} can be trained.", join(students().map(BotName::word), " and "))
            })
        })?;
        let normalised = student.map_or_else(|| Self::home(rules), |student| Self::usual(rules, student));
        let usual = query.take("copy", |word| normalised.copying(word, student))?.unwrap_or(normalised);
        let teacher = query.take("teacher", |word| usual.read_teacher(word))?;
        let plan = Self {
            length: query.take("games", Self::parse_length)?.unwrap_or(usual.length),
            first: query.take("first", Side::from_word)?,
            seed: query.take("seed", whole_number)?,
            ..usual.with_teacher(teacher.unwrap_or(usual.teacher))
        };
        query.finish().map(|()| plan)
    }

    /// The usual plan for the method with this word. `named` is the student that the link gave.
    fn copying(self, word: &str, named: Option<BotName>) -> Result<Self, String> {
        let by_each_method = |student| {
            (0..student_of(student).methods().len())
                .map(move |method| Self::by_method(self.rules, student, method as u8))
        };
        let all = || [self.student].into_iter().chain(students()).flat_map(by_each_method);
        let Some(found) = all().find(|plan| plan.method().word.eq_ignore_ascii_case(word.trim())) else {
            let mut words: Vec<_> =
                students().flat_map(by_each_method).map(|plan| plan.method().word).collect();
            words.dedup();
            return Err(format!("It must be one of: {}.", join(words, ", ")));
        };
        match found.method().teaching {
            _ if found.student == self.student => Ok(found),
            // What to copy from a teacher means nothing to a student that copies nothing.
            TeacherNeed::Needed | TeacherNeed::Optional => Ok(self),
            TeacherNeed::Refused if named.is_none() => Ok(found),
            TeacherNeed::Refused => {
                Err(format!("Only {} learns by {}.", found.student.word(), found.method().title))
            }
        }
    }

    fn read_teacher(&self, word: &str) -> Result<Option<BotName>, String> {
        if word.eq_ignore_ascii_case("itself") {
            return Ok(None);
        }
        let teacher = Some(BotName::from_word(word)?).filter(|&bot| bot != self.student);
        if teacher.is_some() && !self.method().admits(teacher) {
            let (student, method) = (self.student.title(), self.method().title);
            return Err(format!(
                "{student} learns by {method} with no teacher, so use “itself” or leave it out."
            ));
        }
        Ok(teacher)
    }

    pub fn parse_length(text: &str) -> Result<u32, &'static str> {
        let text = normalised(text);
        let groups: Vec<_> = text.trim().split([',', ' ']).collect();
        let is_grouped = groups[1..].iter().all(|thousands| thousands.len() == 3);
        let length = groups
            .concat()
            .parse()
            .ok()
            .filter(|_| is_grouped)
            .filter(|length| (1..=Self::LONGEST).contains(length));
        length.ok_or("A run is a whole number from 1 to 1,000,000.")
    }

    /// The fraction of the run that is still to come.
    pub fn remaining_after(&self, done: u32) -> f32 {
        1.0 - done as f32 / self.length as f32
    }

    /// What its length is counted in, such as “game”.
    pub fn unit(&self) -> &'static str {
        self.student.opponent().memory().expect("a student has a memory").unit()
    }

    /// Whether who starts is all that one game has to tell it from another. The student then keeps to one seat.
    pub fn has_seats(&self) -> bool {
        self.rules.first_mover(&Start::Usual).is_some() && self.rules.deals().len() == 1
    }

    /// Who starts, if the student keeps to one seat.
    pub fn starter(&self) -> Option<Side> {
        let first_wins = || Solver::new(self.rules).value(self.rules.deals()[0]) > 0.5;
        let winning_seat = || if first_wins() { Side::Them } else { Side::Me };
        self.has_seats().then(|| self.first.unwrap_or_else(winning_seat))
    }

    /// The openings that the student meets, seen from its opponent's side.
    pub fn openings<G: Solvable>(&self, game: G) -> Vec<G::Position> {
        match self.starter() {
            None => game.openings(),
            Some(Side::Me) => game.deals(),
            Some(Side::Them) => game.deals().into_iter().map(|deal| game.flip(deal)).collect(),
        }
    }
}

fn student_of(student: BotName) -> &'static dyn Student {
    student.opponent().student().expect("a plan's student can be trained")
}

impl fmt::Display for TrainingPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, teacher) = (self.rules.name().word(), self.teacher.map_or("itself", BotName::word));
        write!(
            f,
            "train?game={game}&student={}&teacher={teacher}&games={}",
            self.student.word(),
            self.length
        )?;
        if self.rules.any() != self.rules.name().standard_rules() {
            write!(f, "&{}", self.rules.any().parameters())?;
        }
        if self.method != Self::usual(self.rules, self.student).with_teacher(self.teacher).method {
            write!(f, "&copy={}", self.method().word)?;
        }
        if let Some(first) = self.first {
            write!(f, "&first={}", first.word())?;
        }
        self.seed.map_or(Ok(()), |seed| write!(f, "&seed={seed}"))
    }
}
