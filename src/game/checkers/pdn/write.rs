use std::fmt;

use itertools::Itertools;

use super::game::{AGREEMENT, PdnGame, RESIGNATION};
use crate::game::checkers::board::CheckersBoard;
use crate::game::checkers::piece::CheckersColour;
use crate::game::checkers::record::{CheckersEnding, CheckersRecord};

const LINE_WIDTH: usize = 80;

impl fmt::Display for PdnGame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (name, value) in self.tags.iter().cloned().chain(self.implied_tags()) {
            let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            writeln!(formatter, "[{name} \"{value}\"]")?;
        }
        let fill = |line: String, words: String| {
            if line.len() + words.len() < LINE_WIDTH { Ok(line + " " + &words) } else { Err((line, words)) }
        };
        writeln!(formatter, "\n{}", self.move_text().into_iter().coalesce(fill).format("\n"))
    }
}

impl PdnGame {
    /// The tags that follow from the game itself.
    fn implied_tags(&self) -> Vec<(String, String)> {
        let mut tags = vec![("Result", self.result.to_string()), ("GameType", "21".to_owned())];
        // pydraughts misreads a game that gives the usual start as a position.
        if self.record.start() != CheckersBoard::default() {
            tags.push(("FEN", self.record.start().to_string()));
        }
        match self.record.ending() {
            Some(CheckersEnding::Resignation(_)) => tags.push(("Termination", RESIGNATION.to_owned())),
            Some(CheckersEnding::Agreement) => tags.push(("Termination", AGREEMENT.to_owned())),
            _ => {}
        }
        tags.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// The moves and comments, in pieces that are not split between lines.
    fn move_text(&self) -> Vec<String> {
        let mut so_far = CheckersRecord::new(self.record.start());
        let moves = self.record.moves().iter().enumerate().map(|(before, &played)| {
            let (board, number) = (so_far.board(), so_far.move_number());
            so_far.push(played);
            let text = match (board.turn(), board.short_notation(played)) {
                (CheckersColour::Black, text) => format!("{number}. {text}"),
                (CheckersColour::White, text) if before == 0 => format!("{number}... {text}"),
                (CheckersColour::White, text) => text,
            };
            (before, text)
        });
        let comments = self.comments.iter().map(|(before, text)| {
            (*before, format!("{{{}}}", text.replace('}', ")").replace(char::is_control, " ")))
        });
        let pieces = comments.merge_by(moves, |comment, played| comment.0 <= played.0);
        pieces.map(|(_, text)| text).chain(["*".to_owned()]).collect()
    }
}
