use std::borrow::Cow;

use serde::{Deserialize, Deserializer, de};

use super::builder::{BuiltGame, PdnBuilder};
use super::error::{PdnCause, PdnWarning};
use super::game::PdnGame;

/// Why one game of a file could not be read to its end. It displays as a sentence for the player.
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
    /// The game's tags, and its moves before the fault. The rest is a comment after them.
    pub so_far: Box<PdnGame>,
}

/// The games of a PDN file, read one at a time. A fault in one spoils no other.
///
/// Besides PDN 3.0, it reads these:
///
/// - Moves such as `09-13` and `15:22`, with any dash, and a jump that is written hop by hop.
/// - Numbering as `1.`, `1...`, `1)`, `(1)`, `1:`, `1` or none, and a forum's `>`. A number never says whose move it is.
/// - Marks such as `(?)`, `*` for a forced move, and `=` and `±`, which become `$10` and `$16`.
/// - `%` and `;` comments, and bare words. A set-up, bare or as `/FEN "…"/`, begins a game of its own.
/// - Between games, a result (`2-0`, `1-1`, `0-2` and `0-0` among them), a title or nothing. A repeated tag begins another
///   game only after a blank line, or with other players or another position.
/// - In `FEN`, ranges, a closing dot, `?` for the side to move, an empty side and `:H0:F1`. A man on its far row is a king.
/// - Players as `Black` and `White`, `Red` for either, or `P1` and `P2`.
/// - Lettered squares such as `c3-d4`, if `GameType` or `Variant` says that the game is ours. From the usual start, the
///   first move shows which end has `a1`. With a position, `a1` is 29, or 4 if the file has `P1` or starts White at the
///   bottom.
///
/// Where it [warns](PdnGame::warnings), a stray move or the rest of an illegal variation is kept as a comment, a tag's
/// first value is used, and the `Result` tag wins over a result after the moves.
///
/// ```
/// use femto_matchsticks::game::checkers::*;
///
/// let games: Vec<_> = PdnReader::new(b"1. 11-15 22-18 2. 15x22 1-0  1. 11-15 22-18 2. 9-13 *")?.collect();
/// assert_eq!(games[0].as_ref().unwrap().result, PdnResult::BlackWins);
/// assert!(games[1].as_ref().unwrap_err().to_string().ends_with("A jump is compulsory, such as 15x22."));
/// # Ok::<(), PdnCause>(())
/// ```
pub struct PdnReader<'a> {
    text: Cow<'a, str>,
    /// How much of the text has been read.
    offset: usize,
    games: usize,
    builder: PdnBuilder,
    /// The last offset whose line was asked for, and that line, so that no line is counted twice.
    counted: (usize, usize),
}

impl<'a> PdnReader<'a> {
    /// The most bytes that a file may have.
    pub const LARGEST: usize = 16 << 20;

    /// Opens a file in UTF-8. Other bytes, as older files have in names and comments, are read as `�`,
    /// with a [warning](PdnGame::warnings).
    ///
    /// # Errors
    /// If it is too large, is not text, or has no game in it.
    pub fn new(bytes: &'a [u8]) -> Result<Self, PdnCause> {
        if bytes.len() > Self::LARGEST {
            return Err(PdnCause::TooLarge);
        }
        if bytes.contains(&0) {
            return Err(PdnCause::NotText);
        }
        let text = String::from_utf8_lossy(bytes);
        PdnReader::over(Cow::Borrowed(&text)).next().map(drop).ok_or(PdnCause::NoGames)?;
        Ok(Self::over(text))
    }

    fn over(text: Cow<'a, str>) -> Self {
        Self { text, offset: 0, games: 0, builder: PdnBuilder::default(), counted: (0, 1) }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let (start, line) = self.counted;
        let between = &self.text[start.min(offset)..start.max(offset)];
        let breaks = between.matches('\n').count().max(between.matches('\r').count());
        self.counted = (offset, if offset < start { line.saturating_sub(breaks) } else { line + breaks });
        self.counted.1
    }
}

impl Iterator for PdnReader<'_> {
    type Item = Result<PdnGame, PdnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let built;
        (built, self.builder) = std::mem::take(&mut self.builder).read(&self.text, &mut self.offset);
        let BuiltGame { mut game, fault, doubts } = built?;
        self.games += 1;
        game.warnings
            .extend(doubts.into_iter().map(|(at, doubt)| PdnWarning { line: self.line_at(at), doubt }));
        let Some((offset, cause)) = fault else { return Some(Ok(game)) };
        Some(Err(PdnError { game: self.games, line: self.line_at(offset), cause, so_far: Box::new(game) }))
    }
}

impl<'de> Deserialize<'de> for PdnGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let game = PdnReader::over(String::deserialize(deserializer)?.into()).next();
        game.ok_or_else(|| de::Error::custom(PdnCause::NoGames))?.map_err(de::Error::custom)
    }
}
