//! What a coach says. A *caption* is a few words, and an [`Explanation`] is for whoever asks why.

use serde::{Deserialize, Serialize};

use super::ideas::Idea;
use super::mark::MoveMark;
use crate::game::{Side, Turn};

/// An [`Idea`] that can be sent between threads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct IdeaCard {
    pub name: String,
    pub lesson: String,
}

impl From<Idea> for IdeaCard {
    fn from(Idea { name, lesson }: Idea) -> Self {
        Self { name: name.to_owned(), lesson: lesson.to_owned() }
    }
}

/// A row for each move, which its first cell names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChanceTable {
    pub caption: String,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The row and column of what really happened.
    pub happened: Option<(usize, usize)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub text: String,
    pub idea: Option<IdeaCard>,
    pub table: Option<ChanceTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hint<M> {
    pub marks: Vec<MoveMark<M>>,
    pub caption: String,
    pub explanation: Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MistakeSize {
    Small,
    Big,
}

impl MistakeSize {
    /// By the chances that were lost.
    pub fn of(lost: f64) -> Self {
        if lost < 0.25 { Self::Small } else { Self::Big }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Big => "big",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub side: Side,
    pub size: MistakeSize,
}

/// How the game could have gone instead, from the start of a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BetterLine<M> {
    /// Whom it is better for.
    pub side: Side,
    pub turns: Vec<Turn<M>>,
    /// How it ends, or why it stops.
    pub ending: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TurnReview<M> {
    /// `Round 2`.
    pub title: String,
    /// My chances before the turn, and after it.
    pub before: f64,
    pub after: f64,
    pub is_estimate: bool,
    /// If both sides made one, the one that the caption is about.
    pub mistake: Option<Mistake>,
    /// On the position before the turn.
    pub marks: Vec<MoveMark<M>>,
    pub caption: String,
    pub explanation: Explanation,
    pub better_line: Option<BetterLine<M>>,
}

/// Something that moved my chances.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChanceCause {
    pub label: String,
    pub percent: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewSummary {
    /// The turn that there is most to learn from.
    pub turning_point: usize,
    /// With an even 50% they come to the final chances. Only exact figures can be shared out like this.
    pub causes: Vec<ChanceCause>,
    /// Paragraphs about the game as a whole.
    pub remarks: Vec<String>,
}

impl<M> Hint<M> {
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> Hint<N> {
        let Self { marks, caption, explanation } = self;
        Hint { marks: marks.into_iter().map(|mark| mark.map(&convert)).collect(), caption, explanation }
    }
}

impl<M> TurnReview<M> {
    /// How much of its chances a side lost in this turn. A gain is negative.
    pub fn fall(&self, side: Side) -> f64 {
        side.assign(self.before - self.after, self.after - self.before).me
    }

    pub fn map<N>(self, convert: impl Fn(M) -> N) -> TurnReview<N> {
        let Self { title, before, after, is_estimate, mistake, marks, caption, explanation, better_line } =
            self;
        let marks = marks.into_iter().map(|mark| mark.map(&convert)).collect();
        let better_line = better_line.map(|BetterLine { side, turns, ending }| BetterLine {
            side,
            turns: turns.into_iter().map(|turn| turn.map(&convert)).collect(),
            ending,
        });
        TurnReview { title, before, after, is_estimate, mistake, marks, caption, explanation, better_line }
    }
}
