//! What a coach is asked, and what it says. A *caption* is a few words, and an [`Explanation`] is for
//! whoever asks why.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::ideas::Idea;
use crate::analysis::TOLERANCE;
use crate::game::{Game, History, Side, Turn};
use crate::teaching::names::PlayerNames;
use crate::words::Message;

/// Judges moves, exactly or by search. It may think for seconds, so the page asks it in the worker.
pub(crate) trait Coach<G: Game> {
    /// Advice for a side that has a move to make.
    fn hint(&self, history: &History<G>, side: Side) -> Hint<G::Move>;

    /// Reports each turn once, with its index, in whatever order is quickest. The game need not be over.
    fn review(
        &self,
        history: &History<G>,
        names: PlayerNames,
        report: &mut dyn FnMut(usize, TurnReview<G::Move>),
    ) -> ReviewSummary;
}

pub(crate) trait Coached: Game {
    fn coach(self) -> Box<dyn Coach<Self>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum MarkKind {
    Right,
    Wrong,
    /// Made, and not judged.
    Played,
}

/// A mark on a move that is legal in the position on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MoveMark<M> {
    pub side: Side,
    pub chosen: M,
    pub kind: MarkKind,
    /// Such as `60%`, and usually empty.
    pub label: Message,
}

impl<M> MoveMark<M> {
    pub fn new(side: Side, chosen: M, kind: MarkKind) -> Self {
        Self { side, chosen, kind, label: Message::EMPTY }
    }

    pub fn map<N>(self, convert: impl Fn(M) -> N) -> MoveMark<N> {
        MoveMark { side: self.side, chosen: convert(self.chosen), kind: self.kind, label: self.label }
    }
}

/// A row for each move, which its first cell names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChanceTable {
    pub caption: Message,
    pub headings: Vec<Message>,
    pub rows: Vec<Vec<Message>>,
    /// The row and column of what really happened.
    pub happened: Option<(usize, usize)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub text: Message,
    pub idea: Option<Idea>,
    pub table: Option<Box<ChanceTable>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hint<M> {
    pub marks: Vec<MoveMark<M>>,
    pub caption: Message,
    pub explanation: Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum MistakeSize {
    Small,
    Big,
}

impl MistakeSize {
    /// By the chances that were lost.
    pub fn of(lost: f64) -> Self {
        if lost < 0.25 { Self::Small } else { Self::Big }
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
    pub ending: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TurnReview<M> {
    /// `Round 2`.
    pub title: Message,
    /// My chances before the turn, and after it.
    pub before: f64,
    pub after: f64,
    pub is_estimate: bool,
    /// If both sides made one, the one that the caption is about.
    pub mistake: Option<Mistake>,
    /// On the position before the turn.
    pub marks: Vec<MoveMark<M>>,
    pub caption: Message,
    pub explanation: Explanation,
    pub better_line: Option<BetterLine<M>>,
}

/// Something that moved my chances.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChanceCause {
    pub label: Message,
    pub percent: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewSummary {
    /// The turn that there is most to learn from.
    pub turning_point: usize,
    /// With an even 50% they come to the final chances. Only exact figures can be shared out like this.
    pub causes: Vec<ChanceCause>,
    /// Paragraphs about the game as a whole.
    pub remarks: Vec<Message>,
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

/// The turn that went furthest towards the final chances, counting only what was never taken back,
/// times its weight. There is none if no turn with any weight moved the chances.
pub(crate) fn longest_stride<M>(
    turns: &[TurnReview<M>],
    weight: impl Fn(&TurnReview<M>) -> f64,
) -> Option<usize> {
    let result = turns.last()?.after;
    let (mut found, mut longest, mut furthest_since) = (None, TOLERANCE, 0.0);
    for (index, turn) in turns.iter().enumerate().rev() {
        let distance = (turn.before - result).abs();
        let stride = (distance - furthest_since) * weight(turn);
        if stride > longest {
            (found, longest) = (Some(index), stride + TOLERANCE);
        }
        furthest_since = distance.max(furthest_since);
    }
    found
}
