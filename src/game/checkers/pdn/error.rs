use super::result::PdnResult;
use crate::game::checkers::error::CheckersError;

/// What is wrong with a file, or with a game in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PdnCause {
    /// A file that is over the limit.
    #[error("The file is too large: the limit is 16 MiB.")]
    TooLarge,
    /// A file with no tag and no move.
    #[error("There is no game here. A game in PDN looks like: 1. 11-15 23-19 2. 8-11 *")]
    NoGames,
    /// Bytes that no text in UTF-8 or Latin-1 has.
    #[error("This is not plain text. If it is PDN, save it as UTF-8.")]
    NotText,
    /// A game by other rules.
    #[error("This seems to be {kind}, and not Checkers: it has “{sign}”.")]
    OtherGame {
        /// Its name, such as `Russian draughts`.
        kind: &'static str,
        /// The tag, move or square that shows it.
        sign: String,
    },
    /// Lettered squares, such as these, with no tag to say whose rules they follow.
    #[error(
        "“{0}” has lettered squares, as Russian draughts does. If this game is Checkers, put [GameType \"21\"] before it."
    )]
    LetteredSquares(String),
    /// A `FEN` tag or a set-up that gives no position.
    #[error("The position cannot be set up. {0}")]
    Position(CheckersError),
    /// A move that is illegal or ambiguous.
    #[error("Move {number}, “{text}” (ply {ply}), cannot be played. {cause}")]
    Move {
        /// Which move, as players number them: Black's and White's reply share a number.
        number: usize,
        /// Which move, counting those of both sides from 1.
        ply: usize,
        /// The move as it is written.
        text: String,
        /// Why it cannot be played.
        cause: CheckersError,
    },
    /// Text in square brackets that is not a tag.
    #[error("“{0}” is not a tag: one looks like [Black \"Ada\"].")]
    NotATag(String),
    /// Text that has no place among moves.
    #[error("“{0}” is not a move, a tag or a result. A comment goes between {{ and }}.")]
    Unexpected(String),
    /// A comment or a variation that begins with this bracket and has no end.
    #[error("A “{0}” is never closed.")]
    Unclosed(char),
    /// Variations that are nested beyond the limit.
    #[error("Its variations are more than 64 deep.")]
    TooDeep,
    /// More moves than the limit.
    #[error("It has more than 20,000 moves, with its variations.")]
    TooLong,
}

/// Something to check in a game that was read. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {doubt}")]
#[non_exhaustive]
pub struct PdnWarning {
    /// The line of the file, counting from 1.
    pub line: usize,
    /// What the reader was unsure of.
    pub doubt: PdnDoubt,
}

/// What the reader was unsure of, or could not keep as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PdnDoubt {
    /// Bytes that are not UTF-8.
    #[error(
        "Some letters are shown as �, because the file is not in UTF-8. Save it as UTF-8 and open it again."
    )]
    Undecoded,
    /// This move stands in a title or an aside.
    #[error("“{0}” looks like a move, but was read as a comment.")]
    UnplayedMove(String),
    /// A tag of this name with two values.
    #[error("There are two “{0}” tags. The first is used.")]
    RepeatedTag(String),
    /// The result in the tag, and another after the moves.
    #[error("The result is {0} in its tag, and {1} after the moves. The tag is used.")]
    TwoResults(PdnResult, PdnResult),
    /// A variation that cannot be played to its end, and why.
    #[error("The rest of a variation is kept as a comment. {0}")]
    Variation(PdnCause),
}
