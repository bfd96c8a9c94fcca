//! Finished games as codes to hand in. Every release must go on reading them, as in `tests/fixtures/codes-v1.csv`.
//!
//! A code is a [`SpokenCode`] of these choices, each with its options in order:
//!
//! 1. The tag: the id of the code's first game, ticked or not, modulo 23⁴.
//! 2. The reveal: together, or face up.
//! 3. The pack: standard, or another. For another, 4, 6, 8, 10 or 12 cards, and then each card, from 1 to 99.
//! 4. For each game, its start: no more games, a draft, or a hand for the first seat, in dictionary order.
//! 5. For each turn, the first seat's legal cards, lowest first, and then the other's. Waiting is one option.
//!
//! The first seat leads or picks first. If both move at once, it is the one that is dealt the lowest card. A game is
//! known by its rules, its code's tag, its moves, and how many games before it in that code have the same moves.

use itertools::Itertools;

use super::hands;
use super::results::{from_first_seat, place_of_hand};
use crate::catalogue::{AnyGame, ClassCodes, CodeFormat, CodedGame, ListedSolvable};
use crate::game::{BySide, Femto, FemtoPosition, Game, History, Pack, Reveal, Side};
use crate::teaching::lab::{CodeError, PackedChoice, SpokenCode, Unpacker};

/// Four characters' worth. A code's tag comes from the id of its first game.
const TAGS: usize = 23_usize.pow(4);

const PACK_SIZES: [usize; 5] = [4, 6, 8, 10, 12];
const REVEALS: [Reveal; 2] = [Reveal::Together, Reveal::FaceUp];
const HIGHEST_CARD: usize = 99;

/// What can come where a game may begin. The deals follow these.
const NO_MORE_GAMES: usize = 0;
const DRAFT: usize = 1;
const FIRST_DEAL: usize = 2;

impl ClassCodes for Femto {
    fn code_format(self) -> Option<CodeFormat> {
        Some(CodeFormat { write: write_codes, read: read_code })
    }
}

pub(super) fn write_codes(
    games: &[(u64, History<AnyGame>)],
    is_chosen: &dyn Fn(u64) -> bool,
) -> Vec<SpokenCode> {
    let femto_games = games.iter().filter_map(|(id, history)| {
        let AnyGame::Femto(game) = history.game else { return None };
        Some((*id, history.as_game(game)))
    });
    struct Group {
        rules: Femto,
        all: Vec<PackedChoice>,
        head: Vec<PackedChoice>,
        chosen: Vec<PackedChoice>,
    }
    let mut groups: Vec<Group> = Vec::new();
    for (id, history) in femto_games {
        let (rules, moves) = (history.game, game_choices(&from_first_seat(&history)));
        let latest = groups.iter().rposition(|group| group.rules == rules);
        let has_room =
            |&place: &usize| SpokenCode::holding(&[&groups[place].all[..], &moves].concat()).is_some();
        let place = latest.filter(has_room).unwrap_or_else(|| {
            let head =
                [vec![PackedChoice::new((id % TAGS as u64) as usize, TAGS)], rules_choices(rules)].concat();
            groups.push(Group { rules, all: head.clone(), head, chosen: Vec::new() });
            groups.len() - 1
        });
        groups[place].all.extend(&moves);
        groups[place].chosen.extend(moves.iter().filter(|_| is_chosen(id)));
    }
    // Nothing need be written for `NO_MORE_GAMES`, which is 0.
    let write = |group: Group| {
        SpokenCode::holding(&[group.head, group.chosen].concat()).expect("fewer games take less room")
    };
    groups.into_iter().filter(|group| !group.chosen.is_empty()).map(write).collect()
}

pub(super) fn read_code(code: &SpokenCode) -> Result<Vec<CodedGame>, CodeError> {
    let mut choices = code.choices();
    let tag = choices.take(TAGS);
    let game = take_rules(&mut choices)?;
    let (starts, hands) = (start_count(game), hands::all(game));
    let mut games: Vec<CodedGame> = Vec::new();
    loop {
        let start = match choices.take(starts) {
            NO_MORE_GAMES if choices.is_used_up() && !games.is_empty() => return Ok(games),
            NO_MORE_GAMES => return Err(CodeError::Illegal),
            DRAFT => game.draft(),
            deal => game.deal(&hands[deal - FIRST_DEAL]).expect("a listed hand can be dealt"),
        };
        let history = replay(game, start, &mut choices);
        let moves = game_choices(&history);
        let identity = (tag, games.iter().filter(|earlier| earlier.identity.2 == moves).count(), moves);
        games.push(CodedGame { identity, history: history.as_game(game.solvable()) });
    }
}

fn one_of<T: PartialEq>(options: &[T], chosen: &T) -> PackedChoice {
    let place = options.iter().position(|option| option == chosen).expect("only a listed option is chosen");
    PackedChoice::new(place, options.len())
}

fn rules_choices(game: Femto) -> Vec<PackedChoice> {
    let (cards, is_standard) = (game.pack().cards(), *game.pack() == Pack::STANDARD);
    let mut choices = vec![one_of(&REVEALS, &game.reveal()), one_of(&[true, false], &is_standard)];
    if !is_standard {
        choices.push(one_of(&PACK_SIZES, &cards.len()));
        choices.extend(cards.iter().map(|&card| PackedChoice::new(usize::from(card) - 1, HIGHEST_CARD)));
    }
    choices
}

fn take_rules(choices: &mut Unpacker) -> Result<Femto, CodeError> {
    let reveal = REVEALS[choices.take(REVEALS.len())];
    if choices.take(2) == 0 {
        return Ok(Femto::new(Pack::STANDARD, reveal));
    }
    let size = PACK_SIZES[choices.take(PACK_SIZES.len())];
    let cards = (0..size).map(|_| choices.take(HIGHEST_CARD) as u8 + 1).collect_vec();
    Pack::new(&cards).map(|pack| Femto::new(pack, reveal)).map_err(|_| CodeError::Illegal)
}

fn start_count(game: Femto) -> usize {
    let cards = game.pack().cards();
    let hands = place_of_hand(game, &cards[cards.len() / 2..]) + 1;
    // When both move at once, the first seat holds the lowest card, as the first half of the hands do.
    FIRST_DEAL + if game.reveal() == Reveal::Together { hands / 2 } else { hands }
}

fn game_choices(history: &History<Femto>) -> Vec<PackedChoice> {
    let (game, start) = (history.game, history.at(0));
    let chosen =
        if game.is_picking(start) { DRAFT } else { FIRST_DEAL + place_of_hand(game, &game.hand(start)) };
    let mut choices = vec![PackedChoice::new(chosen, start_count(game))];
    for (index, turn) in history.turns().iter().enumerate() {
        let legal = |side| game.moves(history.view_at(index, side)).collect_vec();
        choices.extend(Side::BOTH.map(|side| one_of(&legal(side), &turn[side])));
    }
    choices
}

fn replay(game: Femto, start: FemtoPosition, choices: &mut Unpacker) -> History<Femto> {
    let mut history = History::new(game, start);
    while history.margin().is_none() {
        let [me, them] = Side::BOTH.map(|side| {
            let legal = game.moves(history.view(side)).collect_vec();
            legal[choices.take(legal.len())]
        });
        history.push(BySide { me, them });
    }
    history
}
