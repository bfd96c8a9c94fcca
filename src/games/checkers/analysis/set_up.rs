//! Setting up a position, by tapping pieces on or by typing its FEN.

use itertools::Itertools;

use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersPiece, CheckersSquare};
use crate::words::{Message, message};

/// In characters. A board of 24 kings takes about 100.
const LONGEST_FEN: usize = 1_000;

#[derive(Clone, Debug)]
pub(crate) enum PositionEdit {
    Choose(CheckersPiece),
    /// Puts the chosen piece there, or takes it off.
    Tap(CheckersSquare),
    Turn(CheckersColour),
    Clear,
    Usual,
    Type(String),
}

#[derive(Clone)]
pub(crate) struct PositionEditor {
    /// The latest position that made sense, or an empty board.
    pub board: CheckersBoard,
    pub chosen: CheckersPiece,
    pub text: String,
}

impl PositionEditor {
    pub fn new(board: CheckersBoard) -> Self {
        let chosen = CheckersPiece { colour: CheckersColour::Black, is_king: false };
        Self { board, chosen, text: board.to_string() }
    }

    pub fn edit(&mut self, edit: PositionEdit) {
        let Self { board, chosen, .. } = *self;
        self.board = match edit {
            PositionEdit::Choose(piece) => return self.chosen = piece,
            PositionEdit::Type(text) => {
                return (self.board, self.text) = (read_position(&text).unwrap_or(board), text);
            }
            PositionEdit::Tap(square) => {
                let placed = board.with_piece(square, chosen);
                if placed == board { board.without(square.bit()) } else { placed }
            }
            PositionEdit::Turn(colour) if colour == board.turn() => board,
            PositionEdit::Turn(_) => board.passed(),
            PositionEdit::Clear => board.without(u64::MAX),
            PositionEdit::Usual => CheckersBoard::default(),
        };
        self.text = self.board.to_string();
    }

    /// The position to analyse, or why there is none yet.
    pub fn read(&self) -> Result<CheckersBoard, Message> {
        read_position(&self.text)
    }
}

/// A FEN by itself, or in quotation marks as a file's tag has it.
pub(super) fn read_position(text: &str) -> Result<CheckersBoard, Message> {
    if text.chars().count() > LONGEST_FEN {
        return Err(message!("analysis-fen-too-long", most = LONGEST_FEN));
    }
    let quoted = text.split(['"', '“', '”']).filter(|part| part.matches(':').count() >= 2).exactly_one();
    Ok(quoted.unwrap_or(text).parse()?)
}
