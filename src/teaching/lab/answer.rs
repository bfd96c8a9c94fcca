use serde::{Deserialize, Serialize};

use crate::util::fixed;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LabAnswer {
    pub headline: String,
    /// Drawn in place of the headline, if there are any.
    pub cards: Vec<u8>,
    /// One product over another, which the headline equals.
    pub fraction: Option<[Vec<u32>; 2]>,
    /// A few words beside the headline.
    pub caption: String,
    /// Whole sentences, for whoever asks why.
    pub reason: String,
    pub figure: Option<Figure>,
    /// The exact series of the question's chart. Its `ChartKind` says what the index means.
    pub series: Vec<f64>,
    pub links: Vec<AnswerLink>,
}

impl LabAnswer {
    pub fn new(headline: impl Into<String>, caption: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { headline: headline.into(), caption: caption.into(), reason: reason.into(), ..Self::default() }
    }

    pub fn showing(self, figure: Figure) -> Self {
        Self { figure: Some(figure), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Figure {
    /// One bar cut into what goes your way, neither way and their way, each with its label and count.
    Split([(String, u32); 3]),
    /// For each card, those that it beats.
    Beats { cards: Vec<u8>, beaten: Vec<Vec<u8>>, ring: Option<[u8; 3]> },
    /// Each row begins with its own heading.
    Table { label: String, headings: Vec<String>, rows: Vec<Vec<String>> },
    /// A table of scores, shaded by how far each is from even.
    Scores { label: String, headings: Vec<String>, rows: Vec<(String, Vec<f64>)> },
    /// For each pile from 1 up, whether it wins. The pattern repeats with this period.
    Piles { wins: Vec<bool>, period: usize },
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
