use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::code::{read_code, write_codes};
use super::results::from_first_seat;
use crate::catalogue::AnyGame;
use crate::game::{BySide, Femto, Game, History, Pack, Reveal, Side, Solvable};
use crate::teaching::lab::{CodeError, PackedChoice, SpokenCode};
use crate::util::Dice;
use crate::util::testing::{rows, seeded};

const PACKS: [&str; 4] =
    ["2 3 4 5 6 7 8 10", "1 2 3 99", "5 7 9 13 16 18 20 24", "1 2 3 5 8 13 21 34 55 89 90 91"];

fn random_game(game: Femto, seed: u64) -> History<Femto> {
    let mut dice = Dice::new(seed);
    let start = if dice.below(4) == 0 { game.draft() } else { dice.choose(&game.deals()) };
    let mut history = History::new(game, if dice.below(2) == 0 { start } else { game.flip(start) });
    while history.margin().is_none() {
        let turn = BySide::from_fn(|side| dice.choose(&game.moves(history.view(side)).collect_vec()));
        history.push(turn);
    }
    history
}

fn codes_of(games: &[History<Femto>]) -> Vec<SpokenCode> {
    write_codes(&(1_000_003..).step_by(7_919).zip(games.iter().map(History::as_any)).collect_vec(), &|_| true)
}

/// Such as `2-10 2-0`: each side's card in each turn, with 0 for waiting.
fn turns_in_words(history: &History<impl Solvable>) -> String {
    history.numbers().iter().map(|(me, them)| format!("{me}-{them}")).join(" ")
}

#[test]
fn games_come_back_from_their_codes_under_any_rules() {
    for (pack, reveal) in iproduct!(PACKS, [Reveal::Together, Reveal::FaceUp]) {
        let game = Femto::new(pack.parse().unwrap(), reveal);
        let games = (0..30).map(|seed| random_game(game, seed)).collect_vec();
        let codes = codes_of(&games);
        let read = codes
            .iter()
            .flat_map(|code| read_code(&code.to_string().parse().unwrap()).unwrap())
            .collect_vec();
        assert!(read.iter().map(|coded| &coded.identity).all_unique());
        for (coded, played) in read.iter().zip_eq(&games) {
            assert_eq!(coded.history.as_game(game), from_first_seat(played));
        }
    }
}

#[test]
fn both_players_records_of_a_game_give_one_code() {
    for (seed, reveal) in iproduct!(0..20, [Reveal::Together, Reveal::FaceUp]) {
        let mine = random_game(Femto::new(Pack::STANDARD, reveal), seed);
        let mut theirs = History::new(mine.game, mine.view_at(0, Side::Them));
        assert!(mine.turns().iter().all(|turn| theirs.push(turn.flipped())));
        assert_eq!(codes_of(&[mine]), codes_of(&[theirs]));
    }
}

#[test]
fn four_games_fit_in_nine_groups() {
    let dealt = (0..400).map(|seed| random_game(Femto::default(), seed));
    for games in dealt.filter(|history| !history.game.is_picking(history.at(0))).collect_vec().chunks(4) {
        assert!(codes_of(games)[0].to_string().split(' ').count() <= 9);
    }
}

#[test]
fn released_codes_give_the_same_games() {
    let fixture = rows(include_str!("../../../../tests/fixtures/codes-v1.csv"));
    for (code, rows) in &fixture.iter().chunk_by(|row| row[0]) {
        for (coded, row) in read_code(&code.parse().unwrap()).unwrap().iter().zip_eq(rows) {
            let AnyGame::Femto(game) = coded.history.as_any().game else { panic!("not Femto") };
            let start = coded.history.as_game(game).at(0);
            let described = [
                game.pack().to_string(),
                <&str>::from(game.reveal()).to_owned(),
                game.hand(start).iter().join(" "),
                turns_in_words(&coded.history),
            ];
            assert_eq!(described, row[1..]);
        }
    }
}

#[test]
fn a_code_with_a_good_check_and_no_legal_games_is_refused() {
    let tag = (0, 23_usize.pow(4));
    let no_games = [tag, (0, 2), (0, 2)];
    let repeated_card = [tag, (0, 2), (1, 2), (0, 5), (6, 99), (6, 99), (7, 99), (8, 99), (1, 5)];
    let games_after_the_end = [tag, (0, 2), (0, 2), (0, 37), (5, 37)];
    for choices in [&no_games[..], &repeated_card, &games_after_the_end] {
        let choices =
            choices.iter().map(|&(chosen, options)| PackedChoice::new(chosen, options)).collect_vec();
        assert_eq!(read_code(&SpokenCode::holding(&choices).unwrap()).err(), Some(CodeError::Illegal));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_forged_code_gives_finished_games_or_is_refused(digits in prop::collection::vec(0_usize..23, 0..87)) {
        let choices = digits.into_iter().map(|digit| PackedChoice::new(digit, 23)).collect_vec();
        for coded in read_code(&SpokenCode::holding(&choices).unwrap()).unwrap_or_default() {
            prop_assert!(coded.history.margin().is_some());
        }
    }
}
