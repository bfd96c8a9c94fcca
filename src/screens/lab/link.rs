use std::fmt;

use itertools::join;

use super::arena;
use crate::catalogue::{GameName, Listed, SolvableGame, with_solvable};
use crate::teaching::lab::{AssumedPlay, LabQuestion, LabSubject};
use crate::util::{Keyword, LinkError, Query, not_one_of};

/// What the lab is looking at. It displays as its link, which has only what differs from the defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LabLink {
    pub rules: SolvableGame,
    pub play: AssumedPlay,
    /// The id of any part of the question on show. `None` is the first.
    pub question: Option<&'static str>,
}

impl LabLink {
    pub fn usual(rules: SolvableGame) -> Self {
        Self { rules, play: AssumedPlay::USUAL, question: None }
    }

    pub fn from_query(mut query: Query) -> Result<Self, LinkError> {
        let usual = Self::usual(SolvableGame::take_from(&mut query)?);
        let play = query.take("play", AssumedPlay::from_word)?.unwrap_or(usual.play);
        let question = query.take("question", |word| {
            let ids: Vec<_> =
                usual.questions().iter().flat_map(|question| &question.parts).map(|part| part.id).collect();
            let id = ids.iter().copied().find(|id| id.eq_ignore_ascii_case(word.trim()));
            id.ok_or_else(|| not_one_of(word, ids.into_iter()))
        })?;
        query.finish().map(|()| Self { play, question, ..usual })
    }

    /// The game's own questions, and then the arena.
    pub fn questions(self) -> Vec<LabQuestion> {
        let mut questions = with_solvable!(self.rules, game => game.questions(self.play));
        questions.push(arena::question(self.rules));
        questions
    }
}

impl fmt::Display for LabLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.rules.name();
        let mut parameters = self.rules.any().unusual_parameters();
        parameters.extend((self.play != AssumedPlay::USUAL).then(|| format!("play={}", self.play.word())));
        parameters.extend(self.question.map(|id| format!("question={id}")));
        // A bare link would resume whatever the tab last looked at.
        if game != GameName::HOME || parameters.is_empty() {
            parameters.insert(0, format!("game={}", game.word()));
        }
        write!(f, "lab?{}", join(parameters, "&"))
    }
}
