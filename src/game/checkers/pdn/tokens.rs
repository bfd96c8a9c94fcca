//! The words of PDN. Any text at all splits into them, in time proportional to its length.

use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, repeat_till, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, take_till, take_while};

use super::game::PdnResult;
use crate::game::checkers::notation::SEPARATORS;

type Lexed<T> = Result<T, EmptyError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PdnToken<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    BrokenTag(&'a str),
    /// The position in `/FEN "…"/`.
    SetUp(&'a str),
    Move(&'a str),
    /// A move such as `c3-d4`, from another kind of draughts.
    LetteredMove(&'a str),
    Result(PdnResult),
    Comment(&'a str),
    UnclosedComment,
    VariationStart,
    VariationEnd,
    /// Anything else, to the end of its line.
    Stray(&'a str),
}

/// Passes over what says nothing about the game: spaces, move numbers and marks of strength.
pub(super) fn skip_filler(input: &mut &str) {
    let is_filler = |c: char| c.is_whitespace() || ".…,;!?\u{feff}\u{1a}".contains(c);
    let _: Lexed<()> = repeat(
        0..,
        alt((
            take_while(1.., is_filler).void(),
            (digit1, space0, one_of(['.', '…'])).void(),
            ('(', take_while(1.., ['!', '?']), ')').void(),
            ('$', digit1).void(),
        )),
    )
    .parse_next(input);
}

/// `None` at the end of the text. Between games, a line of prose is a title or a note, whatever is in it.
pub(super) fn next_token<'a>(input: &mut &'a str, is_between_games: bool) -> Option<PdnToken<'a>> {
    let token = match input.chars().next()? {
        '[' => alt((tag, rest_of_line.map(PdnToken::BrokenTag))).parse_next(input),
        '{' => comment(input),
        '%' => preceded('%', rest_of_line).map(PdnToken::Comment).parse_next(input),
        '(' => '('.value(PdnToken::VariationStart).parse_next(input),
        ')' => ')'.value(PdnToken::VariationEnd).parse_next(input),
        _ => {
            let prose = if is_between_games { rest_of_line } else { bare_words };
            let (prose, stray) = (prose.map(PdnToken::Comment), rest_of_line.map(PdnToken::Stray));
            alt((result, numbered_move, lettered_move, set_up, prose, stray)).parse_next(input)
        }
    };
    token.ok()
}

fn rest_of_line<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    take_till(0.., ['\r', '\n']).parse_next(input)
}

/// A remark without its braces, such as `White resigns`. With no digit in it, it cannot be a move.
fn bare_words<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    let word =
        terminated(take_while(1.., |c: char| c.is_alphabetic() || ".,:'’\u{fffd}".contains(c)), not(digit1));
    repeat::<_, _, (), _, _>(1.., (word, space0)).take().parse_next(input)
}

/// The name of a tag, and the quotation mark that will close its value.
fn tag_opening<'a>(input: &mut &'a str) -> Lexed<(&'a str, char)> {
    let name = take_while(1.., |c: char| c.is_ascii_alphanumeric() || c == '_');
    (delimited(('[', space0), name, space0), alt(('"', '“'.value('”')))).parse_next(input)
}

/// People forget to escape quotation marks, so only one before `]` closes the value.
fn tag<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let (name, quote) = tag_opening(input)?;
    let character = alt((preceded('\\', one_of(['"', '\\'])), none_of(['\r', '\n'])));
    let (value, _) = repeat_till(0.., character, (quote, space0, ']')).parse_next(input)?;
    Ok(PdnToken::Tag { name, value })
}

/// One that is never closed stops at the next game's tags, and so costs only its own game.
fn comment<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let end = peek(alt(("}", eof, (one_of(['\r', '\n']), tag_opening).take())));
    let text = preceded('{', repeat_till::<_, _, (), _, _, _, _>(0.., any, end).take()).parse_next(input)?;
    Ok(opt('}').parse_next(input)?.map_or(PdnToken::UnclosedComment, |_| PdnToken::Comment(text)))
}

fn set_up<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let fen = take_till(0.., ['"', '\r', '\n']);
    let opening = ('/', space0, winnow::ascii::Caseless("FEN"), space0, '"');
    delimited(opening, fen, ('"', space0, '/')).map(PdnToken::SetUp).parse_next(input)
}

fn result<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let points = || alt(("1/2", "½", "0", "1", "2"));
    let score = terminated((points(), one_of(['-', '–']), points()).take(), not(digit1));
    alt(("*", score)).verify_map(PdnResult::parse).map(PdnToken::Result).parse_next(input)
}

/// A `*` straight after a move marks it as the only good one, and does not end the game.
fn numbered_move<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let hops = repeat::<_, _, (), _, _>(1.., (space0, one_of(SEPARATORS), space0, digit1));
    terminated((digit1, hops).take(), opt('*')).map(PdnToken::Move).parse_next(input)
}

fn lettered_move<'a>(input: &mut &'a str) -> Lexed<PdnToken<'a>> {
    let square = || (one_of(('a'..='h', 'A'..='H')), one_of('1'..='8'));
    let hops = repeat::<_, _, (), _, _>(1.., (opt(one_of(SEPARATORS)), square()));
    (square(), hops).take().map(PdnToken::LetteredMove).parse_next(input)
}
