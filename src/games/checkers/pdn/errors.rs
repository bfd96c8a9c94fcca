//! The library's errors about files, positions and moves, as the page says them.

use crate::game::checkers::CheckersColour::Black;
use crate::game::checkers::{CheckersError, PdnCause, PdnDoubt, PdnError, PdnWarning};
use crate::words::{Message, message};

impl From<&PdnError> for Message {
    fn from(PdnError { game, line, cause, .. }: &PdnError) -> Self {
        message!("pdn-fault", game = game.to_string(), line = line.to_string(), cause = Self::from(cause))
    }
}

impl From<&PdnCause> for Message {
    fn from(cause: &PdnCause) -> Self {
        match cause {
            PdnCause::TooLarge => message!("pdn-too-large"),
            PdnCause::NoGames => message!("pdn-no-games"),
            PdnCause::NotText => message!("pdn-not-text"),
            PdnCause::OtherGame { kind, sign } => {
                // The first word of a name, after any size of board, tells the games apart.
                let word = kind.split(' ').find(|word| word.is_ascii()).unwrap_or_default();
                let square = sign.strip_prefix("square ").map(|square| message!("pdn-square", square));
                message!(
                    "pdn-other-game",
                    kind = word.to_lowercase(),
                    sign = square.unwrap_or(Self::text(sign))
                )
            }
            PdnCause::LetteredSquares(text) => message!("pdn-lettered", text),
            PdnCause::Position(cause) => message!("pdn-bad-position", cause = Self::from(cause.clone())),
            PdnCause::Move { number, ply, text, cause } => {
                message!("pdn-bad-move", number, ply, text, cause = Self::from(cause.clone()))
            }
            PdnCause::NotATag(text) => message!("pdn-not-a-tag", text),
            PdnCause::Unexpected(text) => message!("pdn-unexpected", text),
            PdnCause::Unclosed(bracket) => message!("pdn-unclosed", bracket),
            PdnCause::TooDeep => message!("pdn-too-deep"),
            PdnCause::TooLong => message!("pdn-too-long"),
        }
    }
}

impl From<&PdnWarning> for Message {
    fn from(PdnWarning { line, doubt }: &PdnWarning) -> Self {
        let cause = match doubt {
            PdnDoubt::Undecoded => message!("pdn-undecoded"),
            PdnDoubt::UnplayedMove(text) => message!("pdn-unplayed-move", text),
            PdnDoubt::RepeatedTag(name) => message!("pdn-repeated-tag", name),
            PdnDoubt::TwoResults(tagged, last) => {
                message!("pdn-two-results", tagged = tagged.to_string(), last = last.to_string())
            }
            PdnDoubt::Variation(cause) => message!("pdn-bad-variation", cause = Self::from(cause)),
        };
        message!("pdn-warning", line = line.to_string(), cause)
    }
}

impl From<CheckersError> for Message {
    fn from(error: CheckersError) -> Self {
        match error {
            CheckersError::NotFen(text) => message!("pdn-not-fen", text),
            CheckersError::NotASquare(text) => message!("pdn-not-a-square", text),
            CheckersError::SharedSquare(square) => message!("pdn-shared-square", square = square.number()),
            CheckersError::TooManyPieces(colour, count) => {
                message!("pdn-too-many-pieces", is_black = colour == Black, count)
            }
            CheckersError::EmptyBoard => message!("pdn-empty-board"),
            CheckersError::NotAMove(text) => message!("pdn-not-a-move", text),
            CheckersError::GameOver => message!("pdn-game-over"),
            CheckersError::NoPiece(colour, square) => {
                message!("pdn-no-piece", is_black = colour == Black, square = square.number())
            }
            CheckersError::JumpDue(jump) => message!("pdn-jump-due", jump = jump.to_string()),
            CheckersError::JumpUnfinished(jump) => message!("pdn-jump-unfinished", jump = jump.to_string()),
            CheckersError::Unreachable(from, to) => {
                message!("pdn-unreachable", from = from.number(), to = to.number())
            }
            CheckersError::Ambiguous(one, other) => {
                message!("pdn-ambiguous", one = one.to_string(), other = other.to_string())
            }
        }
    }
}
