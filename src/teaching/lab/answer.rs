use serde::{Deserialize, Serialize};

use crate::util::fixed;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LabAnswer {
    pub headline: String,
    pub detail: String,
    pub figure: Option<Figure>,
    /// For a question about a quantity, the chance of each value, by index.
    pub chances: Vec<f64>,
    pub links: Vec<AnswerLink>,
}

impl LabAnswer {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), ..Self::default() }
    }

    pub fn showing(self, figure: Figure) -> Self {
        Self { figure: Some(figure), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Figure {
    Bars(Vec<RatedItem>),
    /// One hand, large.
    Fan(Vec<u8>),
    Hands(Vec<ScoredHand>),
    Duels(Duels),
    /// Each row begins with its own heading.
    Table {
        label: String,
        headings: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    /// A table of scores, shaded by how far each is from even.
    Scores {
        label: String,
        headings: Vec<String>,
        rows: Vec<(String, Vec<f64>)>,
    },
    /// For each number from 1 up, whether it wins.
    Verdicts(Vec<bool>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatedItem {
    pub label: String,
    /// From 0 to 1.
    pub value: f64,
    pub text: String,
    pub is_best: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScoredHand {
    pub cards: Vec<u8>,
    /// Its score, and the link to the game in which you hold it.
    pub trial: Option<(f64, String)>,
}

/// Who beats whom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Duels {
    pub cards: Vec<u8>,
    /// For each card, those that it beats.
    pub victims: Vec<Vec<u8>>,
    /// Why a lower card can win.
    pub upset: String,
    /// The heading of a last column, with an entry for each card.
    pub summary: String,
    pub ratings: Vec<RatedItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AnswerLink {
    pub label: String,
    /// From after the `#/`.
    pub route: String,
}

/// A percentage with one decimal.
pub(crate) fn precise(chance: f64) -> String {
    format!("{}%", fixed(100.0 * chance, 1))
}
