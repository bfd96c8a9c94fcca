//! Builds one game from its tokens.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::error::PdnCause;
use super::game::{AGREEMENT, PdnGame, PdnResult, RESIGNATION};
use super::other_games;
use super::tokens::PdnToken;
use crate::game::checkers::board::CheckersBoard;
use crate::game::checkers::piece::CheckersColour;
use crate::game::checkers::record::CheckersRecord;
use crate::util::excerpt;

const DEEPEST_VARIATION: usize = 64;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PdnSection {
    #[default]
    BeforeGame,
    Tags,
    Moves,
    AfterResult,
}

/// A fault, and where in the text it is.
pub(super) type LocatedCause = (usize, PdnCause);

#[derive(Default)]
pub(super) struct PdnBuilder {
    game: PdnGame,
    section: PdnSection,
    /// In lower case.
    tag_names: BTreeSet<String>,
    /// How many variations are open.
    depth: usize,
    /// Whether the position left it to the first move to show whose turn it is.
    is_turn_unknown: bool,
    /// Whether a tag says that this is Checkers.
    is_declared: bool,
    has_large_square: bool,
    /// Where the latest token began.
    offset: usize,
    /// The first fault. The rest of the game is then read only to find its end.
    fault: Option<LocatedCause>,
}

impl PdnBuilder {
    /// Whether a token belongs to the next game, since files do not always mark where one ends.
    pub fn is_ended_by(&self, token: &PdnToken) -> bool {
        match (self.section, token) {
            (PdnSection::Tags, PdnToken::Tag { name, .. }) => {
                self.tag_names.contains(&name.to_ascii_lowercase())
            }
            (PdnSection::BeforeGame | PdnSection::Tags, _) => false,
            (_, PdnToken::Tag { .. }) => true,
            (PdnSection::Moves, PdnToken::SetUp(fen)) => self.depth == 0 && self.is_interrupted_by(fen),
            (PdnSection::Moves, _) => false,
            (PdnSection::AfterResult, _) => matches!(
                token,
                PdnToken::Move(_) | PdnToken::LetteredMove(_) | PdnToken::SetUp(_) | PdnToken::BrokenTag(_)
            ),
        }
    }

    fn is_interrupted_by(&self, fen: &str) -> bool {
        !self.game.record.moves().is_empty() && fen.parse() != Ok(self.game.record.board())
    }

    /// A builder for what follows. Play from a new set-up is a game of its own, between the same players.
    pub fn successor(&self, token: &PdnToken) -> Self {
        let mut next = Self::default();
        if self.section == PdnSection::Moves && matches!(token, PdnToken::SetUp(_)) {
            let carried = |name: &str| Some((name.to_owned(), excerpt(self.game.tag(name)?)));
            next.game.tags.extend(["Event", "Black", "White"].into_iter().filter_map(carried));
            next.is_declared = self.is_declared;
        }
        next
    }

    pub fn is_between_games(&self) -> bool {
        matches!(self.section, PdnSection::BeforeGame | PdnSection::AfterResult)
    }

    pub fn take(&mut self, token: PdnToken, offset: usize) {
        self.offset = offset;
        match token {
            PdnToken::Tag { name, value } => self.tag(name, value),
            PdnToken::BrokenTag(text) => self.fail(PdnCause::NotATag(excerpt(text))),
            PdnToken::UnclosedComment => self.fail(PdnCause::Unclosed('{')),
            PdnToken::VariationStart => self.open_variation(),
            PdnToken::VariationEnd if self.depth > 0 => self.depth -= 1,
            _ if self.depth > 0 => {}
            PdnToken::Comment(text) => self.comment(text),
            PdnToken::Stray(text) => self.fail(PdnCause::Unexpected(excerpt(text))),
            PdnToken::VariationEnd => self.fail(PdnCause::Unexpected(")".to_owned())),
            PdnToken::SetUp(fen) => {
                self.section = PdnSection::Moves;
                self.set_up(fen);
            }
            PdnToken::Move(text) => self.play(text),
            PdnToken::LetteredMove(text) => {
                self.section = PdnSection::Moves;
                self.refuse(other_games::suggested_by_letters(text));
            }
            PdnToken::Result(_) if self.is_between_games() => {}
            PdnToken::Result(result) => (self.game.result, self.section) = (result, PdnSection::AfterResult),
        }
    }

    fn tag(&mut self, name: &str, value: String) {
        self.section = PdnSection::Tags;
        let key = name.to_ascii_lowercase();
        match key.as_str() {
            "fen" | "gametype" if value.trim().is_empty() => {}
            "setup" => {} // It only announces `FEN`.
            "fen" => self.set_up(&value),
            "gametype" => match other_games::named_by(&value) {
                Some(other) => self.fault = Some((self.offset, other)),
                None => self.is_declared = true,
            },
            _ => self.game.tags.push((name.to_owned(), value)),
        }
        self.tag_names.insert(key);
    }

    fn comment(&mut self, text: &str) {
        self.game.comments.push((self.game.record.moves().len(), text.split_whitespace().join(" ")));
    }

    fn open_variation(&mut self) {
        self.game.variations += usize::from(self.depth == 0);
        self.depth += 1;
        if self.depth > DEEPEST_VARIATION {
            self.fail(PdnCause::TooDeep);
        }
    }

    fn set_up(&mut self, fen: &str) {
        match fen.parse::<CheckersBoard>() {
            Ok(board) if self.game.record.moves().is_empty() => {
                self.game.record = CheckersRecord::new(board);
                self.is_turn_unknown = fen.trim_start().starts_with('?');
            }
            Ok(_) => {} // It repeats the board that the moves have reached.
            Err(cause) => {
                self.fail(PdnCause::Position(cause));
                self.check_squares(fen);
            }
        }
    }

    fn play(&mut self, text: &str) {
        self.section = PdnSection::Moves;
        let record = &mut self.game.record;
        if std::mem::take(&mut self.is_turn_unknown) && record.board().passed().parse_move(text).is_ok() {
            *record = CheckersRecord::new(record.board().passed());
        }
        if self.fault.is_none() {
            match record.board().parse_move(text) {
                Ok(legal) => return record.push(legal),
                Err(cause) => {
                    let (number, ply) = (record.move_number(), record.moves().len() + 1);
                    self.fail(PdnCause::Move { number, ply, text: excerpt(text), cause });
                }
            }
        }
        self.check_squares(text);
    }

    /// One large square after good moves is a slip of the pen. Any more suggest a larger board.
    fn check_squares(&mut self, text: &str) {
        if let Some(other) = other_games::suggested_by_squares(text).filter(|_| !self.is_declared) {
            if self.has_large_square || self.game.record.moves().is_empty() {
                self.refuse(other);
            }
            self.has_large_square = true;
        }
    }

    fn fail(&mut self, cause: PdnCause) {
        self.fault.get_or_insert((self.offset, cause));
    }

    /// That it is another game explains any earlier fault.
    fn refuse(&mut self, other: PdnCause) {
        if !matches!(self.fault, Some((_, PdnCause::OtherGame { .. }))) {
            self.fault = Some((self.offset, other));
        }
    }

    /// The game as far as it was read, and its fault. `None` if no game began.
    pub fn finish(mut self) -> Option<(PdnGame, Option<LocatedCause>)> {
        if self.depth > 0 {
            self.fail(PdnCause::Unclosed('('));
        }
        self.settle_result();
        (self.section != PdnSection::BeforeGame || self.fault.is_some()).then_some((self.game, self.fault))
    }

    /// The tag comes first, then what followed the moves, then what the board shows.
    fn settle_result(&mut self) {
        let game = &mut self.game;
        let tagged = game.take_tag("Result").and_then(|value| PdnResult::parse(&value));
        let results = [tagged, Some(game.result), game.record.ending().map(PdnResult::of)];
        game.result =
            results.into_iter().flatten().find(|&result| result != PdnResult::Unknown).unwrap_or_default();
        match (game.tag("Termination").map(str::to_ascii_lowercase).as_deref(), game.result) {
            (Some(RESIGNATION), PdnResult::BlackWins) => game.record.resign(CheckersColour::White),
            (Some(RESIGNATION), PdnResult::WhiteWins) => game.record.resign(CheckersColour::Black),
            (Some(AGREEMENT), PdnResult::Draw) => game.record.agree_draw(),
            _ => return,
        }
        game.take_tag("Termination");
    }
}
