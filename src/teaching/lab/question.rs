//! The questions that a game puts in the lab, the play that they assume, and their answers.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::analysis::Strategy;
use crate::bot::{Fembot, Perfect, Random};
use crate::game::Solvable;
use crate::words::{Message, message};

/// One idea, which takes one slide.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LabQuestion {
    /// For its tab.
    pub label: Message,
    /// An outline in a 24×24 box.
    pub icon: &'static str,
    pub title: Message,
    /// What the answer takes for granted, besides `play`.
    pub assumption: Message,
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
    pub label: Message,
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
    /// The guess is so many of these, and can be made by tapping them. Each is one word.
    Pick { options: Vec<Message>, count: usize },
}

/// A chart on which real games can be set beside the answer. Each says what an observation's key is, which is
/// also the index into the answer's series.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ChartKind {
    /// The chance of each value of the quantity that has the part's id. The key is the value.
    Values,
    /// The chance of each outcome. The key is its place in the list.
    Outcomes(Vec<Message>),
    /// The score that goes with each card. The key is its place in the list.
    Cards { cards: Vec<u8>, axis: Message },
    /// Every hand. The key is its place in the list. With a link, which lacks only the cards, hands have scores.
    Hands { hands: Vec<Vec<u8>>, link: Option<String> },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LabAnswer {
    pub headline: Message,
    /// Drawn in place of the headline, if there are any.
    pub cards: Vec<u8>,
    /// One product over another, which the headline equals.
    pub fraction: Option<[Vec<u32>; 2]>,
    /// A few words beside the headline.
    pub caption: Message,
    /// Whole sentences, for whoever asks why.
    pub reason: Message,
    pub figure: Option<Figure>,
    /// The exact series of the question's chart. Its `ChartKind` says what the index means.
    pub series: Vec<f64>,
    pub links: Vec<AnswerLink>,
}

impl LabAnswer {
    pub fn new(headline: Message, caption: Message, reason: Message) -> Self {
        Self { headline, caption, reason, ..Self::default() }
    }

    pub fn showing(self, figure: Figure) -> Self {
        Self { figure: Some(figure), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Figure {
    /// One bar cut into what goes your way, neither way and their way, each with its label and count.
    Split([(Message, u32); 3]),
    /// For each card, those that it beats.
    Beats { cards: Vec<u8>, beaten: Vec<Vec<u8>>, ring: Option<[u8; 3]> },
    /// Each row begins with its own heading.
    Table { label: Message, headings: Vec<Message>, rows: Vec<Vec<Message>> },
    /// A table of scores, shaded by how far each is from even.
    Scores { label: Message, headings: Vec<Message>, rows: Vec<(Message, Vec<f64>)> },
    /// For each pile from 1 up, whether it wins. The pattern repeats with this period.
    Piles { wins: Vec<bool>, period: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AnswerLink {
    pub label: Message,
    /// From after the `#/`.
    pub route: String,
}

/// A percentage with one decimal.
pub(crate) fn precise(chance: f64) -> Message {
    Message::percent_to(chance, 1)
}

/// A way of playing that an answer can assume. Each is a bot that plays alike on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum AssumedPlay {
    Random,
    Fembot,
    Perfect,
}

impl AssumedPlay {
    pub const USUAL: Self = Self::Perfect;

    pub fn title(self) -> Message {
        match self {
            Self::Random => message!("lab-play-random"),
            Self::Fembot => message!("lab-play-fembot"),
            Self::Perfect => message!("lab-play-perfect"),
        }
    }

    pub fn strategy<G: Solvable>(self, game: G) -> Box<dyn Strategy<G>> {
        match self {
            Self::Random => Box::new(Random::new(game)),
            Self::Fembot => Box::new(Fembot::new(game)),
            Self::Perfect => Box::new(Perfect::new(game)),
        }
    }
}
