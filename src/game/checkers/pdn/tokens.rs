//! The words of PDN. Any text at all splits into them, in time proportional to its length.

use winnow::ascii::{Caseless, dec_uint, digit1, multispace0};
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, repeat_till, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, take_till, take_while};

use super::result::PdnResult;
use super::tree::{PdnMark, SIGNS};
use crate::game::checkers::board::CheckersBoard;
use crate::game::checkers::moves::CheckersMove;
use crate::game::checkers::notation::SEPARATORS;

type Lexed<T> = Result<T, EmptyError>;

/// A side has 12 pieces to lose.
const MOST_HOPS: usize = 12;

/// How far into a line of prose to look for the start of a game. A limit keeps the time linear.
const LONGEST_INTRODUCTION: usize = 500;

/// The glyph of a move that was the only good one, which older files mark with `*`.
pub(super) const FORCED: PdnMark = PdnMark::Glyph(7);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PdnToken<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    BrokenTag(&'a str),
    /// A position: bare, or in `/FEN "…"/`.
    SetUp(&'a str),
    /// With numbered squares, or lettered ones.
    Move(&'a str),
    Mark(PdnMark),
    Result(PdnResult),
    Comment(&'a str),
    /// The rest of a line after `;`.
    LineComment(&'a str),
    /// A title or a note between games.
    Prose(&'a str),
    UnclosedComment,
    VariationStart,
    VariationEnd,
    /// Anything else, up to a bracket or the end of its line.
    Stray(&'a str),
}

/// Where in a file the next token stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PdnPlace {
    BetweenGames,
    InGame,
    InVariation,
}

/// Passes over what says nothing about the game: spaces, move numbers, rules, and a forum's quoting.
pub(super) fn skip_filler(input: &mut &str, place: PdnPlace) {
    let is_invisible = |c: char| matches!(c, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    let is_filler = |c: char| c.is_whitespace() || is_invisible(c) || ".…,>|•".contains(c);
    let _: Lexed<()> = repeat(
        0..,
        alt((
            take_while(1.., is_filler).void(),
            take_while(3.., ['-', '=', '_']).void(),
            (digit1, spaces, one_of(['.', '…'])).void(),
            ('(', digit1, ')').void(),
            (digit1, ')').verify(|_| place != PdnPlace::InVariation).void(),
            (digit1, opt(':'), one_of([' ', '\t']), spaces, peek(any_move)).void(),
        )),
    )
    .parse_next(input);
}

/// `None` at the end of the text.
pub(super) fn next_token<'a>(input: &mut &'a str, place: PdnPlace) -> Option<PdnToken<'a>> {
    let token = match input.chars().next()? {
        '[' => alt((tag, rest_of_line.map(PdnToken::BrokenTag))).parse_next(input),
        '{' => comment(input),
        '%' => preceded('%', rest_of_line).map(PdnToken::Comment).parse_next(input),
        ';' => preceded(';', rest_of_line).map(PdnToken::LineComment).parse_next(input),
        '(' => alt((mark, '('.value(PdnToken::VariationStart))).parse_next(input),
        ')' => ')'.value(PdnToken::VariationEnd).parse_next(input),
        _ if place == PdnPlace::BetweenGames => {
            alt((result, any_move.map(PdnToken::Move), set_up, prose)).parse_next(input)
        }
        _ => {
            let stray = take_till(1.., ['\r', '\n', '(', ')', '{']).map(str::trim_end).map(PdnToken::Stray);
            alt((result, any_move.map(PdnToken::Move), set_up, mark, bare_words, stray)).parse_next(input)
        }
    };
    token.ok()
}

/// The tokens that come next within a game, for looking ahead.
pub(super) fn tokens_of(mut text: &str) -> impl Iterator<Item = PdnToken<'_>> {
    std::iter::from_fn(move || {
        skip_filler(&mut text, PdnPlace::InGame);
        next_token(&mut text, PdnPlace::InGame)
    })
}

/// Takes a `*` straight after a move. It marks the move as forced, unless the game has nothing more.
pub(super) fn take_star(input: &mut &str) -> bool {
    let star: Lexed<_> = opt(('*', not((multispace0, alt(("[", eof)))))).parse_next(input);
    star.is_ok_and(|star| star.is_some())
}

/// The first thing in some prose that has the shape of a move on our board.
pub(super) fn move_in(prose: &str) -> Option<&str> {
    let is_move = |text: &&str| text.parse::<CheckersMove>().is_ok() || text.contains(['x', 'X', '×']);
    word_starts(prose).filter_map(|at| numbered_move(&mut &prose[at..]).ok()).find(is_move)
}

/// Where each word begins, other than after the dash of a move such as `9 - 13`.
fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut is_in_word = false;
    text.char_indices().filter_map(move |(at, letter)| {
        let is_space = letter.is_whitespace() || "(\"“".contains(letter);
        let is_joined = || text[..at].trim_end().ends_with('-');
        (!std::mem::replace(&mut is_in_word, !is_space) && !is_space && !is_joined()).then_some(at)
    })
}

fn spaces<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    take_while(0.., [' ', '\t', '\u{a0}', '\u{202f}']).parse_next(input)
}

fn rest_of_line<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    take_till(0.., ['\r', '\n']).parse_next(input)
}

/// A line between games. It stops early where a game begins in it, as in `It went 11-15 23-19`, unless
/// it is the title of a game that begins below.
fn prose<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let (whole, line) = (*input, take_till(0..=LONGEST_INTRODUCTION, ['\r', '\n']).parse_next(input)?);
    let is_title = input.trim_start().starts_with('[') || input.trim_start().starts_with("1.");
    let begins_game =
        |&at: &usize| bare_fen(&mut &whole[at..]).is_ok() || !is_title && is_opening(&whole[at..]);
    *input = whole;
    let end =
        word_starts(line).skip(1).find(begins_game).map_or_else(|| rest_of_line(input).map(str::len), Ok)?;
    *input = &whole[end..];
    Ok(PdnToken::Prose(&whole[..end]))
}

/// Whether some text begins with a legal first move for each side.
fn is_opening(mut text: &str) -> bool {
    let mut play = |board: CheckersBoard| {
        skip_filler(&mut text, PdnPlace::InGame);
        let legal = board.parse_move(numbered_move(&mut text).ok()?).ok()?;
        text = text.trim_start_matches(['!', '?']);
        Some(board.after(legal))
    };
    play(CheckersBoard::default()).and_then(play).is_some()
}

/// A remark without its braces, such as `White resigns`. With no digit in it, it cannot be a move.
fn bare_words<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let is_in_word = |c: char| c.is_alphabetic() || ".,:!?'’\"“”-–—\u{fffd}".contains(c);
    let word = terminated(take_while(1.., is_in_word), not(digit1));
    repeat::<_, _, (), _, _>(1.., (word, spaces)).take().map(PdnToken::Comment).parse_next(input)
}

/// The name of a tag, and the quotation mark that will close its value.
fn tag_opening<'a>(input: &mut &'a str) -> Lexed<(&'a str, char)> {
    let name = take_while(1.., |c: char| c.is_ascii_alphanumeric() || c == '_');
    (delimited(('[', spaces), name, spaces), alt(('"', '“'.value('”')))).parse_next(input)
}

/// People forget to escape quotation marks, so only one before `]` closes the value.
fn tag<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let (name, quote) = tag_opening(input)?;
    let character = alt((preceded('\\', one_of(['"', '\\'])), none_of(['\r', '\n'])));
    let (value, _) = repeat_till(0.., character, (quote, spaces, ']')).parse_next(input)?;
    Ok(PdnToken::Tag { name, value })
}

/// One that is never closed stops at the next game's tags, and so costs only its own game.
fn comment<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let end = peek(alt(("}", eof, (one_of(['\r', '\n']), tag_opening).take())));
    let text = preceded('{', repeat_till::<_, _, (), _, _, _, _>(0.., any, end).take()).parse_next(input)?;
    Ok(opt('}').parse_next(input)?.map_or(PdnToken::UnclosedComment, |_| PdnToken::Comment(text)))
}

fn set_up<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let opening = ('/', spaces, Caseless("FEN"), spaces, '"');
    let command = delimited(opening, take_till(0.., ['"', '\r', '\n']), ('"', spaces, '/'));
    let bare = delimited(opt('"'), bare_fen, opt('"'));
    alt((command, bare)).map(PdnToken::SetUp).parse_next(input)
}

/// It may have a space after a comma or a colon. Any other ends it.
fn bare_fen<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    let colour = || one_of(['W', 'B', 'w', 'b']);
    let opening = (alt((colour(), '?')), ':', spaces, colour(), not(take_while(2.., char::is_alphabetic)));
    let squares = take_while(1.., |c: char| c.is_ascii_alphanumeric() || "-–".contains(c));
    let rest = repeat::<_, _, (), _, _>(1.., alt((squares.void(), (one_of([',', ':']), spaces).void())));
    (opening, rest).take().parse_next(input)
}

fn result<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let points = || alt(("1/2", "½", "0", "1", "2"));
    let score = terminated((points(), spaces, one_of(SEPARATORS), spaces, points()).take(), not(digit1));
    alt(("*", score)).verify_map(PdnResult::parse).map(PdnToken::Result).parse_next(input)
}

fn mark<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    if let Some((sign, glyph)) = SIGNS.into_iter().find(|(sign, _)| input.starts_with(sign)) {
        *input = &input[sign.len()..];
        return Ok(PdnToken::Mark(PdnMark::Glyph(glyph)));
    }
    let signs = || take_while(1.., ['!', '?']);
    let strength =
        alt((signs(), ('(', signs(), ')').take())).map(|text: &str| PdnMark::Strength(text.into()));
    alt((strength, preceded('$', dec_uint).map(PdnMark::Glyph))).map(PdnToken::Mark).parse_next(input)
}

fn any_move<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    alt((numbered_move, lettered_move)).parse_next(input)
}

fn numbered_move<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    let hops = repeat::<_, _, (), _, _>(1..=MOST_HOPS, (spaces, one_of(SEPARATORS), spaces, digit1));
    (digit1, hops).take().parse_next(input)
}

fn lettered_move<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    let square = || (one_of(('a'..='h', 'A'..='H')), one_of('1'..='8'));
    let hops = repeat::<_, _, (), _, _>(1.., (opt(one_of(SEPARATORS)), square()));
    (square(), hops).take().parse_next(input)
}
