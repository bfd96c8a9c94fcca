use std::borrow::Cow;

use super::builder::PdnBuilder;
use super::error::{PdnCause, PdnError};
use super::game::PdnGame;
use super::tokens::{next_token, skip_filler};

/// The games of a PDN file, read one at a time. A fault in one spoils no other.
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
    /// The offset and line of the last fault, so that no line is counted twice.
    counted: (usize, usize),
}

impl<'a> PdnReader<'a> {
    /// The most bytes that a file may have.
    pub const LARGEST: usize = 16 << 20;

    /// Opens a file in UTF-8. Other bytes, as older files have in names and comments, are read as `�`.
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

    /// Gives the builder the tokens of one game, and returns it.
    fn read_game(&mut self) -> PdnBuilder {
        let mut rest = &self.text[self.offset..];
        loop {
            skip_filler(&mut rest);
            self.offset = self.text.len() - rest.len();
            match next_token(&mut rest, self.builder.is_between_games()) {
                Some(token) if !self.builder.is_ended_by(&token) => self.builder.take(token, self.offset),
                next => {
                    let successor = next.map(|token| self.builder.successor(&token));
                    return std::mem::replace(&mut self.builder, successor.unwrap_or_default());
                }
            }
        }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let (start, line) = self.counted;
        let breaks = |end| self.text[start..offset].matches(end).count();
        self.counted = (offset, line + breaks('\n').max(breaks('\r')));
        self.counted.1
    }
}

impl Iterator for PdnReader<'_> {
    type Item = Result<PdnGame, PdnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (game, fault) = self.read_game().finish()?;
        self.games += 1;
        let Some((offset, cause)) = fault else { return Some(Ok(game)) };
        Some(Err(PdnError { game: self.games, line: self.line_at(offset), cause, tags: game.tags }))
    }
}
