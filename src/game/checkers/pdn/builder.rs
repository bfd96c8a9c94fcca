//! Builds one game from its tokens.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::error::{PdnCause, PdnDoubt};
use super::game::{AGREEMENT, ENDING_TAG, PdnGame, RESIGNATION};
use super::result::PdnResult;
use super::tokens::{FORCED, PdnPlace, PdnToken, move_in, next_token, skip_filler, take_star, tokens_of};
use super::tree::{PdnNode, PdnTree};
use super::{lettered, other_games};
use crate::game::checkers::board::CheckersBoard;
use crate::game::checkers::notation::parse_path;
use crate::game::checkers::square::CheckersSquare;
use crate::util::excerpt;

/// More than this would only bury the first.
const MOST_DOUBTS: usize = 20;
/// How many tags to look ahead, for whether a repeated one begins another game.
const TAGS_AHEAD: usize = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PdnSection {
    #[default]
    BeforeGame,
    Tags,
    Moves,
    AfterResult,
}

/// A game as far as it was read. Its fault and its doubts each come with their offset in the text.
pub(super) struct BuiltGame {
    pub game: PdnGame,
    pub fault: Option<(usize, PdnCause)>,
    pub doubts: Vec<(usize, PdnDoubt)>,
}

/// The rest of a line of play, from a token that could not be played. It is kept as a comment.
struct UnreadText {
    start: usize,
    /// How many brackets it has opened.
    depth: usize,
    /// Whether a fault or a doubt says why it was not played.
    is_reported: bool,
}

#[derive(Default)]
pub(super) struct PdnBuilder {
    game: PdnGame,
    section: PdnSection,
    /// The first value of each tag, by its name in lower case.
    tags: BTreeMap<String, String>,
    /// The latest move of the line being read.
    node: PdnNode,
    /// For each open variation, the move that it replaces.
    replaced: Vec<PdnNode>,
    /// What a variation says, while it has no move yet.
    introduction: Option<Vec<String>>,
    unread: Option<UnreadText>,
    has_set_up: bool,
    /// Whether the position left it to the first move to show whose turn it is.
    is_turn_unknown: bool,
    /// Whether a tag says that this is Checkers.
    is_checkers: bool,
    has_large_square: bool,
    /// The first move or position with lettered squares, and its offset.
    first_lettered: Option<(usize, String)>,
    /// Whether `a1` is on the first player's side.
    is_turned: bool,
    /// Where the latest token began.
    offset: usize,
    fault: Option<(usize, PdnCause)>,
    doubts: Vec<(usize, PdnDoubt)>,
}

impl PdnBuilder {
    /// Reads from an offset to the end of one game. Gives the game, if one began, and a builder for the next.
    pub fn read(mut self, text: &str, offset: &mut usize) -> (Option<BuiltGame>, Self) {
        let mut rest = &text[*offset..];
        loop {
            let (before, place) = (rest, self.place());
            skip_filler(&mut rest, place);
            *offset = text.len() - rest.len();
            let (gap, from_token) = (&before[..before.len() - rest.len()], rest);
            match next_token(&mut rest, place) {
                Some(token) if !self.is_ended_by(&token, gap, from_token) => {
                    self.offset = *offset;
                    if from_token[..from_token.len() - rest.len()].contains(char::REPLACEMENT_CHARACTER) {
                        self.doubt(PdnDoubt::Undecoded);
                    }
                    self.take(token, text, &mut rest);
                }
                next => {
                    let successor = next.map(|token| self.successor(&token));
                    return (self.finish(&text[..*offset]), successor.unwrap_or_default());
                }
            }
        }
    }

    fn place(&self) -> PdnPlace {
        match self.section {
            _ if self.depth() > 0 => PdnPlace::InVariation,
            PdnSection::BeforeGame | PdnSection::AfterResult => PdnPlace::BetweenGames,
            PdnSection::Tags | PdnSection::Moves => PdnPlace::InGame,
        }
    }

    /// How many round brackets are open.
    fn depth(&self) -> usize {
        self.replaced.len() + self.unread.as_ref().map_or(0, |unread| unread.depth)
    }

    fn has_moves(&self) -> bool {
        self.game.tree.move_count() > 0
    }

    /// Whether a token belongs to the next game, since files do not always mark where one ends.
    fn is_ended_by(&self, token: &PdnToken, gap: &str, from_token: &str) -> bool {
        match (self.section, token) {
            (PdnSection::BeforeGame, _) => false,
            (PdnSection::Tags, PdnToken::Tag { name, .. }) => {
                let follows_blank_line = gap.matches('\n').count().max(gap.matches('\r').count()) > 1;
                self.has_tag(name) && (follows_blank_line || self.is_other_header(from_token))
            }
            (_, PdnToken::Tag { .. }) => true,
            (PdnSection::Tags | PdnSection::Moves, PdnToken::SetUp(fen)) => {
                let is_other_board = fen.parse() != Ok(self.game.tree.board(self.node));
                self.depth() == 0 && (self.has_set_up || self.has_moves()) && is_other_board
            }
            (PdnSection::Tags | PdnSection::Moves, _) => false,
            (PdnSection::AfterResult, PdnToken::Move(_)) => self.depth() == 0,
            (PdnSection::AfterResult, _) => matches!(token, PdnToken::SetUp(_) | PdnToken::BrokenTag(_)),
        }
    }

    fn has_tag(&self, name: &str) -> bool {
        self.tags.contains_key(&name.to_ascii_lowercase())
    }

    /// Whether these tags give a second position, a second pair of players, or a new player after a
    /// position or a fault.
    fn is_other_header(&self, text: &str) -> bool {
        let names = tokens_of(text).take(TAGS_AHEAD).map_while(|token| match token {
            PdnToken::Tag { name, .. } => Some(name),
            _ => None,
        });
        let repeated = names.filter(|name| self.has_tag(name)).collect_vec();
        let repeats = |wanted| repeated.iter().any(|name| name.eq_ignore_ascii_case(wanted));
        let is_complete = self.has_set_up || self.fault.is_some();
        repeats("FEN") || repeats("Black") && (repeats("White") || is_complete)
    }

    /// A builder for what follows. Play from a new set-up is a game of its own, between the same players.
    fn successor(&self, token: &PdnToken) -> Self {
        let mut next = Self::default();
        if self.section != PdnSection::AfterResult && matches!(token, PdnToken::SetUp(_)) {
            let carried = |name: &str| Some((name.to_owned(), excerpt(self.tags.get(&name.to_lowercase())?)));
            next.game.tags.extend(["Event", "Black", "White"].into_iter().filter_map(carried));
            next.tags.extend(next.game.tags.iter().map(|(name, value)| (name.to_lowercase(), value.clone())));
            next.is_checkers = self.is_checkers;
        }
        next
    }

    /// `rest` is what follows the token in `text`.
    fn take(&mut self, token: PdnToken, text: &str, rest: &mut &str) {
        let is_in_brackets = self.depth() > 0;
        match token {
            PdnToken::Tag { name, value } => self.tag(name, value),
            PdnToken::UnclosedComment => {
                self.fail(PdnCause::Unclosed('{'));
                self.unread.get_or_insert(UnreadText { start: self.offset, depth: 0, is_reported: true });
            }
            PdnToken::BrokenTag(line) if self.section != PdnSection::Moves => {
                self.fail(PdnCause::NotATag(excerpt(line)));
                self.comment(line);
            }
            PdnToken::Result(_) if !is_in_brackets && self.place() == PdnPlace::BetweenGames => {}
            PdnToken::Result(result) if !is_in_brackets => {
                self.keep_unread(&text[..self.offset]);
                (self.game.result, self.section) = (result, PdnSection::AfterResult);
            }
            PdnToken::VariationStart => self.open_variation(),
            PdnToken::VariationEnd => self.close_variation(&text[..self.offset]),
            PdnToken::Move(written) => self.take_move(written, rest),
            _ if self.unread.is_some() => {}
            PdnToken::BrokenTag(line) => self.stop(PdnCause::NotATag(excerpt(line))),
            PdnToken::Stray(stray) => self.stop(PdnCause::Unexpected(excerpt(stray))),
            PdnToken::SetUp(fen) if is_in_brackets => self.stop(PdnCause::Unexpected(excerpt(fen))),
            PdnToken::SetUp(fen) => {
                self.section = PdnSection::Moves;
                self.set_up(fen);
            }
            PdnToken::Mark(mark) if self.introduction.is_some() => self.comment(&mark.to_string()),
            PdnToken::Mark(mark) => self.game.tree.notes_mut(self.node).marks.push(mark),
            PdnToken::Result(_) => self.comment(&text[self.offset..text.len() - rest.len()]),
            PdnToken::Comment(comment) => self.comment(comment),
            PdnToken::Prose(line) => self.remark(line, move_in(line)),
            PdnToken::LineComment(line) => {
                // With no word in it, whoever typed it may have meant the `;` as a comma.
                let has_words =
                    line.contains(|letter: char| letter.is_alphabetic() && !"xX".contains(letter));
                self.remark(line, move_in(line).filter(|_| !has_words));
            }
        }
    }

    fn tag(&mut self, name: &str, value: String) {
        self.section = PdnSection::Tags;
        let key = name.to_ascii_lowercase();
        match (self.tags.get(&key), key.as_str()) {
            (_, "fen" | "gametype") if value.trim().is_empty() => return,
            (_, "setup") => {} // It only announces `FEN`.
            (Some(first), _) if *first == value => {}
            (Some(_), _) => {
                self.doubt(PdnDoubt::RepeatedTag(excerpt(name)));
                if !["fen", "gametype", "result"].contains(&&*key) {
                    self.game.tags.push((name.to_owned(), value.clone()));
                }
            }
            (None, "fen") => self.set_up(&value),
            (None, "gametype") => self.note_kind(Some(other_games::named_by_type(&value))),
            (None, _) => {
                self.note_kind((key == "variant").then(|| other_games::named_by_variant(&value)).flatten());
                self.game.tags.push((name.to_owned(), value.clone()));
            }
        }
        self.tags.entry(key).or_insert(value);
    }

    /// Takes what a tag says of the rules: nothing, that they are ours, or whose they are.
    fn note_kind(&mut self, kind: Option<Result<(), PdnCause>>) {
        match kind {
            Some(Ok(())) => self.is_checkers = true,
            Some(Err(other)) => self.refuse(other),
            None => {}
        }
    }

    fn comment(&mut self, text: &str) {
        let comments =
            self.introduction.as_mut().unwrap_or(&mut self.game.tree.notes_mut(self.node).comments);
        comments.extend(Some(text.split_whitespace().join(" ")).filter(|text| !text.is_empty()));
    }

    /// A comment that had no braces, and any move in it that may have been meant for the board.
    fn remark(&mut self, text: &str, unplayed: Option<&str>) {
        self.comment(text);
        if let Some(unplayed) = unplayed {
            self.doubt(PdnDoubt::UnplayedMove(excerpt(unplayed)));
        }
    }

    fn open_variation(&mut self) {
        if self.depth() == PdnTree::DEEPEST_VARIATION {
            self.fail(PdnCause::TooDeep);
        }
        let aside = |start, depth| Some(UnreadText { start, depth, is_reported: false });
        match (&mut self.unread, self.game.tree.parent(self.node)) {
            (Some(unread), _) => unread.depth += 1,
            (None, _) if self.introduction.is_some() => self.unread = aside(self.offset, 1),
            (None, Some(branch)) if self.replaced.len() < PdnTree::DEEPEST_VARIATION => {
                self.replaced.push(std::mem::replace(&mut self.node, branch));
                self.introduction = Some(Vec::new());
            }
            // With no move to replace, it is an aside.
            (None, _) => {
                self.replaced.push(self.node);
                self.unread = aside(self.offset + 1, 0);
            }
        }
    }

    /// `text` is all that comes before the bracket.
    fn close_variation(&mut self, text: &str) {
        if let Some(unread) = self.unread.as_mut().filter(|unread| unread.depth > 0) {
            return unread.depth -= 1;
        }
        let Some(replaced) = self.replaced.pop() else {
            return self.stop(PdnCause::Unexpected(")".to_owned()));
        };
        self.keep_unread(text);
        self.node = replaced;
        // One that never came to a move is a remark on the move before it.
        if let Some(said) = self.introduction.take() {
            self.comment(&said.join(" "));
        }
    }

    /// Ends the unread text with `text`, and keeps it as a comment.
    fn keep_unread(&mut self, text: &str) {
        if let Some(UnreadText { start, is_reported, .. }) = self.unread.take() {
            let text = text[start..].replace('{', "(").replace('}', ")");
            self.remark(&text, move_in(&text).filter(|_| !is_reported));
        }
    }

    fn set_up(&mut self, fen: &str) {
        self.has_set_up = true;
        let lettered = || lettered::numbered(fen, false).parse::<CheckersBoard>();
        let board = fen.parse().or_else(|cause| {
            let board = lettered().map_err(|_| cause)?;
            self.first_lettered.get_or_insert((self.offset, excerpt(fen)));
            Ok(board)
        });
        match board {
            Ok(_) if self.has_moves() => {} // It repeats the board that the moves have reached.
            Ok(board) => {
                self.game.tree.set_start(board);
                self.is_turn_unknown = fen.trim_start().starts_with('?');
            }
            Err(cause) => {
                self.fail(PdnCause::Position(cause));
                self.check_squares(fen);
            }
        }
    }

    fn take_move(&mut self, written: &str, rest: &mut &str) {
        if self.depth() == 0 {
            self.section = PdnSection::Moves;
        }
        let is_lettered = !written.starts_with(|first: char| first.is_ascii_digit());
        if is_lettered {
            self.first_lettered.get_or_insert((self.offset, excerpt(written)));
        }
        if self.unread.is_none() {
            if !self.has_moves() {
                self.settle_start(written, is_lettered);
            }
            match self.fault.clone() {
                Some((_, cause)) => self.stop(cause),
                None => self.play(written, rest),
            }
        }
        if self.unread.is_some() && self.depth() == 0 {
            self.check_squares(written);
        }
        if take_star(rest) && self.unread.is_none() {
            self.game.tree.notes_mut(self.node).marks.push(FORCED);
        }
    }

    /// The first move shows which way up a lettered board is, and whose turn it is if the position did not.
    fn settle_start(&mut self, written: &str, is_lettered: bool) {
        let start = self.game.tree.board(PdnNode::START);
        if is_lettered && start == CheckersBoard::default() {
            self.is_turned = lettered::starts_at_bottom(written);
        } else if is_lettered && (self.is_white_first() || self.has_tag("P1")) {
            self.is_turned = true;
            self.game.tree.set_start(lettered::turned(start));
        }
        let passed = self.game.tree.board(PdnNode::START).passed();
        if std::mem::take(&mut self.is_turn_unknown) && passed.parse_move(&self.numbered(written)).is_ok() {
            self.game.tree.set_start(passed);
        }
    }

    /// Whether the file calls the first player White, as some programs with lettered squares do.
    fn is_white_first(&self) -> bool {
        let colour = self.tags.get("gametype").and_then(|value| value.split(',').nth(1));
        let start = self.tags.get("fen").and_then(|fen| lettered::numbered(fen, false).parse().ok());
        colour.is_some_and(|colour| colour.trim() == "W") || start == Some(CheckersBoard::default().passed())
    }

    fn numbered(&self, written: &str) -> String {
        lettered::numbered(&written.to_ascii_lowercase(), self.is_turned)
    }

    fn play(&mut self, written: &str, rest: &mut &str) {
        let (tree, mut comments) = (&self.game.tree, Vec::new());
        if tree.move_count() == PdnTree::MOST_MOVES {
            return self.stop(PdnCause::TooLong);
        }
        let legal = parse_path(&self.numbered(written)).and_then(|mut path| {
            while self.take_next_hop(&mut path, rest, &mut comments).is_some() {}
            tree.board(self.node).find_move(&path)
        });
        match legal {
            Ok(legal) => {
                self.node = self.game.tree.push(self.node, legal);
                self.game.tree.notes_mut(self.node).introduction =
                    self.introduction.take().unwrap_or_default();
                comments.into_iter().for_each(|comment| self.comment(comment));
            }
            Err(cause) => {
                let (number, ply) = (tree.move_number(self.node), tree.ply(self.node) + 1);
                self.stop(PdnCause::Move { number, ply, text: excerpt(written), cause });
            }
        }
    }

    /// Some programs write each hop of a jump as a move. No reply can start where a hop has just landed,
    /// so a move that does is the next hop.
    fn take_next_hop<'a>(
        &self,
        path: &mut Vec<CheckersSquare>,
        rest: &mut &'a str,
        comments: &mut Vec<&'a str>,
    ) -> Option<()> {
        let (mut ahead, mut between) = (*rest, Vec::new());
        let hop = loop {
            skip_filler(&mut ahead, self.place());
            match next_token(&mut ahead, self.place())? {
                PdnToken::Comment(comment) => between.push(comment),
                PdnToken::Move(written) => break parse_path(&self.numbered(written)).ok()?,
                _ => return None,
            }
        };
        let longer = [path, hop.strip_prefix(&[*path.last()?])?].concat();
        let moves = self.game.tree.board(self.node).moves();
        moves.iter().find(|legal| legal.path().take(longer.len()).eq(longer.iter().copied()))?;
        (*path, *rest) = (longer, ahead);
        comments.append(&mut between);
        Some(())
    }

    /// One large square after good moves is a slip of the pen. Any more suggest a larger board.
    fn check_squares(&mut self, text: &str) {
        if let Some(other) = other_games::suggested_by_squares(text).filter(|_| !self.is_checkers) {
            if self.has_large_square || !self.has_moves() {
                self.refuse(other);
            }
            self.has_large_square = true;
        }
    }

    /// Plays no more of this line. That is a fault in the main line, and only a doubt in a variation.
    fn stop(&mut self, cause: PdnCause) {
        if self.unread.is_some() {
            return;
        }
        // Anything but a move may stand in brackets, as an aside.
        let is_reported =
            self.replaced.is_empty() || matches!(cause, PdnCause::Move { .. } | PdnCause::TooLong);
        self.unread = Some(UnreadText { start: self.offset, depth: 0, is_reported });
        if self.replaced.is_empty() {
            self.fail(cause);
        } else if is_reported {
            self.doubt(PdnDoubt::Variation(cause));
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

    fn doubt(&mut self, doubt: PdnDoubt) {
        if self.doubts.len() < MOST_DOUBTS && self.doubts.iter().all(|(_, earlier)| *earlier != doubt) {
            self.doubts.push((self.offset, doubt));
        }
    }

    /// `text` ends where the game does. `None` if no game began.
    fn finish(mut self, text: &str) -> Option<BuiltGame> {
        if self.depth() > 0 {
            self.fail(PdnCause::Unclosed('('));
        }
        self.keep_unread(text);
        if let Some((offset, sign)) = self.first_lettered.take().filter(|_| !self.is_checkers) {
            self.offset = offset;
            self.refuse(PdnCause::LetteredSquares(sign));
        }
        self.settle_players();
        self.settle_result();
        let Self { game, fault, doubts, section, .. } = self;
        (section != PdnSection::BeforeGame || fault.is_some()).then_some(BuiltGame { game, fault, doubts })
    }

    /// Gives the players the tags of the standard, in which Black moves first.
    fn settle_players(&mut self) {
        let [first, second] = match (self.has_tag("Black"), self.has_tag("White")) {
            _ if self.is_turned && self.is_white_first() && !self.has_tag("P1") => ["White", "Black"],
            (true, true) => return,
            (false, false) if self.has_tag("P1") || self.has_tag("P2") => ["P1", "P2"],
            (false, _) => ["Red", "White"],
            (true, false) => ["Black", "Red"],
        };
        for (name, _) in &mut self.game.tags {
            if name.eq_ignore_ascii_case(first) {
                "Black".clone_into(name);
            } else if name.eq_ignore_ascii_case(second) {
                "White".clone_into(name);
            }
        }
    }

    /// The tag comes first, then what followed the moves, then what the board shows.
    fn settle_result(&mut self) {
        let game = &mut self.game;
        let known = |result: Option<PdnResult>| result.filter(|&result| result != PdnResult::Unknown);
        let (tagged, last) = (known(game.tag("Result").and_then(PdnResult::parse)), known(Some(game.result)));
        game.result =
            tagged.or(last).or_else(|| game.record().ending().map(PdnResult::of)).unwrap_or_default();

        // Earlier releases wrote the ending in `Termination`.
        let word = if game.result == PdnResult::Draw { AGREEMENT } else { RESIGNATION };
        let declares = |(name, value): &(String, String)| {
            [ENDING_TAG, "Termination"].iter().any(|tag| tag.eq_ignore_ascii_case(name))
                && value.eq_ignore_ascii_case(word)
        };
        let is_settled = game.result != PdnResult::Unknown;
        game.is_declared = is_settled && self.fault.is_none() && game.tags.iter().any(declares);
        let (implied, is_declared) = (game.implied_tags(), game.is_declared);
        game.tags.retain(|tag| {
            let is_result = is_settled && tag.0.eq_ignore_ascii_case("Result");
            !(is_result || implied.contains(tag) || is_declared && declares(tag))
        });
        if let Some((tagged, last)) = tagged.zip(last).filter(|(tagged, last)| tagged != last) {
            self.doubt(PdnDoubt::TwoResults(tagged, last));
        }
    }
}
