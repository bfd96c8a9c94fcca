use crate::game::checkers::error::CheckersError;

/// Why one game of a file could not be read. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Game {game}, line {line}: {cause}")]
#[non_exhaustive]
pub struct PdnError {
    /// Which game, counting from 1.
    pub game: usize,
    /// The line of the file, counting from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: PdnCause,
    /// The game's tags, so that a list can still say who played it.
    pub tags: Vec<(String, String)>,
}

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
}
