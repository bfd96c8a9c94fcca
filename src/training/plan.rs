use std::fmt;

use serde::{Deserialize, Serialize};

use crate::analysis::Solver;
use crate::catalogue::{GameName, Rules};
use crate::game::{Game, Keyword, Query, Side, keywords, plain, whole_number};
use crate::roster::BotName;

/// What Neural copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Method {
    /// The teacher's own odds and scores, in positions from all over the game.
    Teacher,
    /// The winner's moves in games that the teacher plays against itself, as rbryan/fembot tried.
    Winners,
    /// Its own scores from one round further on. It has no teacher.
    Lookahead,
}

keywords!(Method { Teacher => "teacher", Winners => "winners", Lookahead => "lookahead" });

/// A training run. It displays as its link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub rules: Rules,
    pub student: BotName,
    /// `None` when the student is its own teacher.
    pub teacher: Option<BotName>,
    /// Games for the Learner; for Neural, lessons of one batch each.
    pub length: u32,
    pub method: Method,
    /// Who starts in Matchsticks, the student being `Them` as it is at the table.
    /// `None` gives the student the seat that can win.
    pub first: Option<Side>,
    pub seed: Option<u64>,
}

impl Plan {
    const LONGEST: u32 = 1_000_000;
    pub const PACK_LIMIT: &str = "Bots train with up to 10 cards, and this pack has 12.";

    pub fn usual(rules: Rules, student: BotName) -> Self {
        let (teacher, length) = match (student, rules.name()) {
            (BotName::Neural, GameName::Femto) => (BotName::Perfect, 10_000),
            (BotName::Neural, GameName::Matchsticks) => (BotName::Perfect, 300),
            (_, GameName::Femto) => (BotName::Fembot, 3_000),
            (_, GameName::Matchsticks) => (BotName::Perfect, 24),
        };
        Self {
            rules,
            student,
            teacher: Some(teacher),
            length,
            method: Method::Teacher,
            first: None,
            seed: None,
        }
    }

    /// Neural teaching itself from the rules alone.
    pub fn looking_ahead(rules: Rules) -> Self {
        let length = match rules.name() {
            GameName::Femto => 10_000,
            GameName::Matchsticks => 1_000,
        };
        Self { teacher: None, length, method: Method::Lookahead, ..Self::usual(rules, BotName::Neural) }
    }

    /// Only a student with no teacher looks ahead, so one that is given a teacher copies it.
    pub fn with_teacher(self, teacher: Option<BotName>) -> Self {
        let method = match (self.method, teacher) {
            (Method::Lookahead, Some(_)) => Method::Teacher,
            (method, _) => method,
        };
        Self { teacher, method, ..self }
    }

    pub fn from_query(mut query: Query) -> Result<Self, String> {
        let rules = Rules::take_from(&mut query)?;
        if !rules.is_quick_to_solve() {
            return Err(format!("The setting “pack” is wrong. {}", Self::PACK_LIMIT));
        }
        let student = query.take("student", |word| {
            BotName::from_word(word)
                .ok()
                .filter(|bot| bot.learns())
                .ok_or("Only learner and neural can be trained.")
        })?;
        let method = query.take("copy", Method::from_word)?;
        let usual = match (method, student) {
            (Some(Method::Lookahead), None | Some(BotName::Neural)) => Self::looking_ahead(rules),
            (Some(Method::Lookahead), Some(_)) => {
                return Err("The setting “copy” is wrong. Only neural learns by looking ahead.".to_owned());
            }
            _ => Self::usual(rules, student.unwrap_or(BotName::Learner)),
        };
        let teacher = query.take("teacher", |word| match word {
            _ if word.eq_ignore_ascii_case("itself") => Ok(None),
            _ => BotName::from_word(word).map(|bot| Some(bot).filter(|&bot| bot != usual.student)),
        })?;
        if usual.method == Method::Lookahead && teacher.flatten().is_some() {
            let cause = "Neural learns by looking ahead with no teacher, so use “itself” or leave it out.";
            return Err(format!("The setting “teacher” is wrong. {cause}"));
        }
        let plan = Self {
            teacher: teacher.unwrap_or(usual.teacher),
            length: query.take("games", Self::parse_length)?.unwrap_or(usual.length),
            method: method.unwrap_or(usual.method),
            first: query.take("first", Side::from_word)?,
            seed: query.take("seed", whole_number)?,
            ..usual
        };
        query.finish().map(|()| plan)
    }

    pub fn parse_length(text: &str) -> Result<u32, &'static str> {
        let text = plain(text);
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

    pub fn unit(&self) -> &'static str {
        if self.student == BotName::Neural { "lesson" } else { "game" }
    }

    /// The sides whose games the Learner learns from: both, when it plays itself.
    pub fn learning_sides(self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(move |&side| side == Side::Them || self.teacher.is_none())
    }

    /// Who starts, if the student keeps to one seat.
    pub fn starter(&self) -> Option<Side> {
        let Rules::Matchsticks(sticks) = self.rules else { return None };
        let first_wins = || Solver::new(sticks).value(sticks.facing(sticks.pile())) > 0.5;
        Some(self.first.unwrap_or_else(|| if first_wins() { Side::Them } else { Side::Me }))
    }

    /// The openings that the student meets, seen from its opponent's side.
    pub fn openings<G: Game>(&self, game: G) -> Vec<G::Position> {
        match self.starter() {
            None => game.openings(),
            Some(Side::Me) => game.deals(),
            Some(Side::Them) => game.deals().into_iter().map(|deal| game.flip(deal)).collect(),
        }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, teacher) = (self.rules.name().word(), self.teacher.map_or("itself", BotName::word));
        write!(
            f,
            "train?game={game}&student={}&teacher={teacher}&games={}",
            self.student.word(),
            self.length
        )?;
        if self.rules != self.rules.name().standard_rules() {
            write!(f, "&{}", self.rules.parameters())?;
        }
        if self.method != Method::Teacher {
            write!(f, "&copy={}", self.method.word())?;
        }
        if let Some(first) = self.first {
            write!(f, "&first={}", first.word())?;
        }
        self.seed.map_or(Ok(()), |seed| write!(f, "&seed={seed}"))
    }
}
