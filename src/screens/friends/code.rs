//! A whole game inside a link. Every release must go on reading it, as in `tests/fixtures/game-links-v1.csv`.
//!
//! `#/game/` is followed by one word, which is an `envelope` around [`CodeContents`]. A move is its place among the
//! legal moves, sorted by notation, in half a byte. Forced moves are left out.

use std::iter::repeat_n;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::envelope::{END, seal, unseal};
use crate::catalogue::{AnyGame, AnyMove};
use crate::game::{BySide, Declaration, Game, History, Side};
use crate::session::{GameRecord, Help, LinkGame, LinkStep, Opponent, Session, Setup};
use crate::util::{LinkError, Ordered, Query, percent_decoded};

/// What comes before the code in a link.
pub(crate) const GAME_ROUTE: &str = "game/";

pub(super) const VERSION: u8 = 1;

/// Ids must survive JavaScript's numbers, in an export.
const IDS: std::ops::Range<u64> = 1..1 << 53;

/// A shared game's ending is its place here.
const ENDINGS: [Option<Declaration>; 4] = [
    None,
    Some(Declaration::Resignation(Side::Me)),
    Some(Declaration::Resignation(Side::Them)),
    Some(Declaration::AgreedDraw),
];

/// The steps that are not moves, with whether they are the sender's. They are numbered after the moves.
const DECLARATIONS: [(bool, LinkStep); 6] = [
    (true, LinkStep::Resign),
    (true, LinkStep::OfferDraw),
    (true, LinkStep::AcceptDraw),
    (false, LinkStep::Resign),
    (false, LinkStep::OfferDraw),
    (false, LinkStep::AcceptDraw),
];

/// Written by postcard, so the order of the variants and fields is the format. `setup` is the sender's game link.
/// A review is followed by its game's id, except in links from earlier releases, which also ignore it.
#[derive(Serialize, Deserialize)]
pub(super) enum CodeContents {
    Review { setup: String, names: [String; 2], had_help: bool, ending: u8, turns: u32, moves: Vec<u8> },
    Move { setup: String, id: u64, sender: String, sender_began: bool, steps: Vec<u8> },
}

impl CodeContents {
    pub fn link(&self) -> String {
        link_holding(self)
    }
}

fn link_holding(contents: &impl Serialize) -> String {
    let bytes = postcard::to_allocvec(contents).expect("it is plain data");
    format!("{GAME_ROUTE}{}", seal(VERSION, &bytes))
}

/// What a code holds, once it has been replayed through the rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReceivedGame {
    /// As its sender saw it.
    Review(GameRecord),
    /// As its receiver sees it.
    Move(Box<LinkGame>),
}

/// The link that opens a game's review anywhere. `my_name` is for a game by link, whose record has only the friend's.
pub(crate) fn link_to_review(game: &GameRecord, my_name: &str) -> String {
    let (opponent, names) = match &game.setup.opponent {
        Opponent::Bot(bot) => (Opponent::Bot(*bot), Default::default()),
        Opponent::Friend(names) => (Opponent::nameless_friend(), [names.me.clone(), names.them.clone()]),
        Opponent::Link(friend) => (Opponent::nameless_friend(), [my_name.to_owned(), friend.clone()]),
    };
    let mut history = Session::new(game.setup.clone()).history;
    let mut numbers = Vec::new();
    for &turn in &game.turns {
        for side in Side::BOTH {
            let moves = moves_in_order(&history, side);
            numbers.extend((moves.len() > 1).then(|| number_of(turn[side], &moves)));
        }
        history.push(turn);
    }
    let review = CodeContents::Review {
        setup: Setup { opponent, ..game.setup.clone() }.short_link(),
        names,
        had_help: game.help != Help::None,
        ending: ENDINGS.iter().position(|&ending| ending == game.declared).expect("every ending is listed")
            as u8,
        turns: game.turns.len() as u32,
        moves: packed(&numbers),
    };
    link_holding(&(review, game.id))
}

/// The link that gives the friend every step so far.
pub(crate) fn link_to_friend(game: &LinkGame, my_name: &str) -> String {
    let mut replay = game.up_to(0);
    let numbers = game.steps().iter().map(|&(side, step)| {
        let number = steps_in_order(&replay, Side::Me).iter().position(|&known| known == (side, step));
        replay.take(side, step);
        number.expect("a game holds only legal steps")
    });
    CodeContents::Move {
        steps: packed(&numbers.collect::<Vec<_>>()),
        setup: game.setup().short_link(),
        id: game.id,
        sender: my_name.to_owned(),
        sender_began: game.starter == Side::Me,
    }
    .link()
}

impl ReceivedGame {
    pub fn read(code: &str) -> Result<Self, LinkError> {
        let (version, bytes) = unseal(code)?;
        if version > VERSION {
            return Err(LinkError::NewerRelease);
        }
        let (contents, rest) = postcard::take_from_bytes(&bytes).map_err(|_| LinkError::Damaged)?;
        match contents {
            CodeContents::Review { setup, names: [me, them], had_help, ending, turns, moves } => {
                let mut setup = read_setup(&setup)?;
                if setup.bot().is_none() {
                    setup.opponent =
                        Opponent::Friend(BySide { me: read_name(&me)?, them: read_name(&them)? });
                }
                let mut session = replay_turns(setup, turns as usize, &unpacked(&moves))?;
                let ending = ENDINGS.get(usize::from(ending)).ok_or(LinkError::Damaged)?;
                if ending.is_some_and(|declaration| !session.history.declare(declaration)) {
                    return Err(LinkError::IllegalMove(turns as usize + 1));
                }
                session.accept(if had_help { Help::Practice } else { Help::None });
                Ok(Self::Review(GameRecord::of(&session, postcard::from_bytes(rest).unwrap_or(0))))
            }
            CodeContents::Move { setup, id, sender, sender_began, steps } if IDS.contains(&id) => {
                let opponent = Opponent::Link(read_name(&sender)?);
                let setup = Setup { opponent, ..read_setup(&setup)?.mirrored() };
                let game = LinkGame::new(id, setup, if sender_began { Side::Them } else { Side::Me });
                replay_steps(game, &unpacked(&steps)).map(|game| Self::Move(Box::new(game)))
            }
            CodeContents::Move { .. } => Err(LinkError::Damaged),
        }
    }
}

fn read_setup(link: &str) -> Result<Setup, LinkError> {
    Setup::from_query(Query::parse(link)?, 0)
}

fn read_name(name: &str) -> Result<String, LinkError> {
    Opponent::read_name(name).map_err(|cause| LinkError::WrongSetting { key: "name", cause })
}

fn replay_turns(setup: Setup, turns: usize, numbers: &[usize]) -> Result<Session, LinkError> {
    let mut session = Session::new(setup);
    let mut numbers = numbers.iter();
    for turn in 1..=turns {
        let mut read = |side| match &moves_in_order(&session.history, side)[..] {
            [only] => Some(*only),
            moves => moves.get(*numbers.next()?).copied(),
        };
        let both = (!session.is_over()).then(|| read(Side::Me).zip(read(Side::Them))).flatten();
        let (me, them) = both.ok_or(LinkError::IllegalMove(turn))?;
        session.history.push(BySide { me, them });
    }
    if numbers.next().is_some() { Err(LinkError::IllegalMove(turns + 1)) } else { Ok(session) }
}

fn replay_steps(mut game: LinkGame, numbers: &[usize]) -> Result<LinkGame, LinkError> {
    for (count, &number) in (1..).zip(numbers) {
        let step = steps_in_order(&game, Side::Them).get(number).copied();
        if !step.is_some_and(|(side, step)| game.take(side, step)) {
            return Err(LinkError::IllegalMove(count));
        }
    }
    game.exchanged = Some(numbers.len());
    Ok(game)
}

/// A step's number is its place here.
fn steps_in_order(game: &LinkGame, sender: Side) -> Vec<(Side, LinkStep)> {
    let moves_of = |side| {
        moves_in_order(game.history(), side).into_iter().map(move |chosen| (side, LinkStep::Move(chosen)))
    };
    let declarations =
        DECLARATIONS.map(|(is_senders, step)| (if is_senders { sender } else { !sender }, step));
    game.to_move().into_iter().flat_map(moves_of).chain(declarations).collect()
}

/// The half-byte that means fifteen, and more to come.
const MORE: u8 = 15;

/// A move's number is its place here. Notation is promised, and the order of the move generator is not.
pub(super) fn moves_in_order(history: &History<AnyGame>, side: Side) -> Vec<AnyMove> {
    let (game, position) = (history.game, history.view(side));
    game.moves(position).into_iter().ordered_by(|&chosen| game.notation(position, chosen)).collect()
}

pub(super) fn number_of(chosen: AnyMove, moves: &[AnyMove]) -> usize {
    moves.iter().position(|&legal| legal == chosen).expect("a game holds only legal moves")
}

pub(super) fn packed(numbers: &[usize]) -> Vec<u8> {
    let more = usize::from(MORE);
    let halves =
        numbers.iter().flat_map(|number| repeat_n(MORE, number / more).chain([(number % more) as u8]));
    // An odd half at the end is followed by an unfinished number, which is read as none.
    halves.collect_vec().chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&MORE)).collect()
}

pub(super) fn unpacked(bytes: &[u8]) -> Vec<usize> {
    let halves = bytes.iter().flat_map(|byte| [byte >> 4, byte & MORE]).collect_vec();
    let numbers = halves.split_inclusive(|&half| half != MORE).filter(|number| number.last() != Some(&MORE));
    numbers.map(|number| number.iter().map(|&half| usize::from(half)).sum()).collect()
}

/// In bytes: room for a whole mail around the link.
const LONGEST_MESSAGE: usize = 100_000;

/// The link to follow, from after its `#/`. It may have been made by any copy of the page.
pub(crate) fn pasted_link(message: &str) -> Result<String, LinkError> {
    if message.len() > LONGEST_MESSAGE {
        return Err(LinkError::TooLong);
    }
    // Mail wraps and quotes long lines, and its link checkers put the whole address inside one of their own.
    let text = percent_decoded(message).replace(|c: char| c.is_whitespace() || c == '>', "").to_lowercase();
    let (_, code) = text.split_once(&format!("#/{GAME_ROUTE}")).ok_or(LinkError::NoGame)?;
    ReceivedGame::read(code)?;
    Ok(format!("{GAME_ROUTE}{}", code.split_inclusive(END).next().unwrap_or(code)))
}
