use std::collections::BTreeMap;

use crate::teaching::lab::SpokenCode;

/// One game's numbers, by each quantity's `column`.
pub(crate) type ResultRow = BTreeMap<String, u32>;

/// The columns of a paste that were said to hold each quantity, by its `column`.
pub(crate) type ColumnChoices = BTreeMap<String, Vec<usize>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PasteReading {
    pub codes: Vec<SpokenCode>,
    /// Whether it has any code, whole or damaged.
    pub has_codes: bool,
    pub rows: Vec<ResultRow>,
    /// A sentence for each cell, code or line that was refused.
    pub problems: Vec<String>,
    /// How a table was understood, and what was passed over.
    pub remarks: Vec<String>,
    /// While there is one, no numbers are read.
    pub question: Option<ColumnQuestion>,
}

impl PasteReading {
    pub fn has_results(&self) -> bool {
        !self.codes.is_empty() || !self.rows.is_empty()
    }
}

/// Asks which columns hold a quantity.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ColumnQuestion {
    /// The quantity's `column`.
    pub column: &'static str,
    pub text: String,
    pub options: Vec<ColumnOption>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ColumnOption {
    pub label: String,
    pub columns: Vec<usize>,
}
