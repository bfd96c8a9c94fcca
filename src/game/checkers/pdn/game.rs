//! A game with what a file says about it, and how it is written.

use std::fmt;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::error::PdnWarning;
use super::result::PdnResult;
use super::tree::{PdnMark, PdnNode, PdnTree};
use crate::game::checkers::board::CheckersBoard;
use crate::game::checkers::piece::CheckersColour::{Black, White};
use crate::game::checkers::record::{CheckersEnding, CheckersRecord};

const LINE_WIDTH: usize = 80;

/// Our own tag for how a game ended, since `Termination` allows only `normal` for all of these.
pub(super) const ENDING_TAG: &str = "Ending";
pub(super) const RESIGNATION: &str = "resignation";
pub(super) const AGREEMENT: &str = "agreement";

/// A game with what a file says about it. It displays, and is serialised, as PDN 3.0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PdnGame {
    /// Names and values, in order. Those that follow from the game itself, such as `FEN` and `Result`,
    /// are not among them.
    pub tags: Vec<(String, String)>,
    /// The moves, with their variations, comments and marks.
    pub tree: PdnTree,
    /// The result as given. Most published games stop before the board shows it.
    pub result: PdnResult,
    /// What the reader was unsure of, or could not keep as it was.
    pub warnings: Vec<PdnWarning>,
    /// Whether the result is known to have come by resignation or agreement.
    pub(super) is_declared: bool,
}

impl PdnGame {
    /// A game with no tags, and the result of its record.
    pub fn new(record: CheckersRecord) -> Self {
        let mut tree = PdnTree::new(record.start());
        record.moves().iter().fold(PdnNode::START, |node, &played| tree.push(node, played));
        let ending = record.ending();
        let is_declared = matches!(ending, Some(CheckersEnding::Resignation(_) | CheckersEnding::Agreement));
        Self { tree, result: ending.map(PdnResult::of).unwrap_or_default(), is_declared, ..Self::default() }
    }

    /// The same game with one more tag, such as `Black`, `White`, `Event` or `Date`.
    #[must_use]
    pub fn with_tag(mut self, name: &str, value: &str) -> Self {
        self.tags.push((name.to_owned(), value.to_owned()));
        self
    }

    /// The first value of a tag, whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
    }

    /// The main line, with any resignation or agreed draw.
    pub fn record(&self) -> CheckersRecord {
        let mut record = self.tree.record(self.tree.line(PdnNode::START).last().unwrap_or_default());
        match self.result {
            PdnResult::BlackWins if self.is_declared => record.resign(White),
            PdnResult::WhiteWins if self.is_declared => record.resign(Black),
            PdnResult::Draw if self.is_declared => record.agree_draw(),
            _ => {}
        }
        record
    }

    /// The tags that follow from the game itself.
    pub(super) fn implied_tags(&self) -> Vec<(String, String)> {
        let record = self.record();
        let mut tags = vec![("Result", self.result.to_string()), ("GameType", "21".to_owned())];
        // pydraughts misreads a game that gives the usual start as a position.
        if record.start() != CheckersBoard::default() {
            tags.push(("FEN", record.start().to_string()));
        }
        if let Some(ending) = record.ending().filter(|&ending| PdnResult::of(ending) == self.result) {
            let word = match ending {
                CheckersEnding::NoMove(_) => "no move",
                CheckersEnding::Resignation(_) => RESIGNATION,
                CheckersEnding::Agreement => AGREEMENT,
                CheckersEnding::Repetition => "repetition",
                CheckersEnding::FortyMoves => "40 moves",
            };
            tags.extend([("Termination", "normal".to_owned()), (ENDING_TAG, word.to_owned())]);
        }
        tags.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }
}

impl fmt::Display for PdnGame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let implied = self.implied_tags();
        for (name, value) in self.tags.iter().chain(implied.iter().filter(|tag| self.tag(&tag.0).is_none())) {
            let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            writeln!(formatter, "[{name} \"{value}\"]")?;
        }
        let mut pieces = Vec::new();
        write_line(&self.tree, PdnNode::START, &mut pieces);
        pieces.push("*".to_owned());
        let fill = |line: String, words: String| {
            if line.len() + words.len() < LINE_WIDTH { Ok(line + " " + &words) } else { Err((line, words)) }
        };
        writeln!(formatter, "\n{}", pieces.into_iter().coalesce(fill).format("\n"))
    }
}

/// Adds a line and its variations, in pieces that are not split between lines of text.
fn write_line(tree: &PdnTree, first: PdnNode, pieces: &mut Vec<String>) {
    let braced = |text: &String| format!("{{{}}}", text.replace('}', ")").replace(char::is_control, " "));
    let mut needs_number = true;
    for node in tree.line(first) {
        let (notes, origin) = (tree.notes(node), tree.parent(node).zip(tree.played(node)));
        pieces.extend(notes.introduction.iter().map(braced));
        let mut text = origin.map_or_else(String::new, |(before, played)| {
            let (board, number) = (tree.board(before), tree.move_number(before));
            match (std::mem::take(&mut needs_number), board.turn(), board.short_notation(played)) {
                (_, Black, text) => format!("{number}. {text}"),
                (true, White, text) => format!("{number}... {text}"),
                (false, White, text) => text,
            }
        });
        for (index, mark) in notes.marks.iter().enumerate() {
            let is_suffix = index == 0 && matches!(mark, PdnMark::Strength(_));
            text += &format!("{}{mark}", if is_suffix { "" } else { " " });
        }
        pieces.extend(Some(text).filter(|text| !text.is_empty()));
        pieces.extend(notes.comments.iter().map(braced));
        // A variation's own first move has its siblings written by the line that it left.
        let Some((before, _)) = origin.filter(|_| node != first) else { continue };
        for &variation in &tree.children(before)[1..] {
            let mut inner = Vec::new();
            write_line(tree, variation, &mut inner);
            inner[0].insert(0, '(');
            inner.last_mut().into_iter().for_each(|last| last.push(')'));
            pieces.append(&mut inner);
            needs_number = true;
        }
    }
}

impl Serialize for PdnGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}
