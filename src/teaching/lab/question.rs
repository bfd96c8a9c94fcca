//! The questions that a game puts in the lab.

use std::rc::Rc;

use super::answer::LabAnswer;
use super::assumed_play::AssumedPlay;

/// One idea, which takes one slide.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LabQuestion {
    /// For its tab.
    pub label: &'static str,
    /// An outline in a 24×24 box.
    pub icon: &'static str,
    pub title: &'static str,
    /// What the answer takes for granted, besides `play`.
    pub assumption: String,
    /// `None` if the answer is the same whichever kind of play is chosen.
    pub play: Option<AssumedPlay>,
    pub prompt: Option<GuessPrompt>,
    /// The main one first. They are revealed together.
    pub parts: Vec<QuestionPart>,
}

impl LabQuestion {
    /// Its name in links and in stored guesses. A link may name any of its other parts instead.
    pub fn id(&self) -> &'static str {
        self.parts[0].id
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QuestionPart {
    pub id: &'static str,
    /// Empty if it is the only part.
    pub label: &'static str,
    pub source: AnswerSource,
    pub chart: Option<ChartKind>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnswerSource {
    /// It takes no time to work out.
    Ready(Rc<LabAnswer>),
    Study(&'static str),
    /// The lab's own matches between the bots.
    Arena,
}

/// The question as a picture, to look at while guessing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GuessPrompt {
    /// The first few of the groups of cards that are to be counted.
    Count(Vec<Vec<u8>>),
    /// Unknown cards that are to be added up.
    Sum,
    /// The guess is so many of these, and can be made by tapping them.
    Pick { options: Vec<String>, count: usize },
}

/// A chart on which real games can be set beside the answer. Each says what an observation's key is, which is
/// also the index into the answer's series.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ChartKind {
    /// The chance of each value of the quantity that has the part's id. The key is the value.
    Values,
    /// The chance of each outcome. The key is its place in the list.
    Outcomes(&'static [&'static str]),
    /// The score that goes with each card. The key is its place in the list.
    Cards { cards: Vec<u8>, axis: &'static str },
    /// Every hand. The key is its place in the list. With a link, which lacks only the cards, hands have scores.
    Hands { hands: Vec<Vec<u8>>, link: Option<String> },
}
