use proptest::prelude::*;

use super::support::{STARTS, read, setup, step_at_random};
use crate::game::Side;
use crate::screens::friends::code::{CodeContents, VERSION};
use crate::screens::friends::code::{packed, unpacked};
use crate::screens::friends::envelope::{seal, unseal};
use crate::screens::friends::{GAME_ROUTE, ReceivedGame, link_to_friend, link_to_review, pasted_link};
use crate::session::{GameRecord, LinkGame};
use crate::util::testing::seeded;
use crate::util::{Dice, LinkError, QrCode, csv_rows, percent_encoded};
use crate::words::Message;

fn random_game(link: &str, seed: u64) -> LinkGame {
    let (mut game, mut dice) =
        (LinkGame::new(7, setup(&format!("{link}&seed={seed}")), Side::Me), Dice::new(seed));
    while step_at_random(&mut game, &mut dice).is_some() {}
    game
}

fn shared(link: &str, seed: u64) -> (GameRecord, String) {
    let game = random_game(link, seed).record();
    let link = link_to_review(&game, "");
    (game, link)
}

#[test]
fn a_shared_game_comes_back_whole_from_a_link_that_fits_a_qr_code() {
    for (seed, start) in (0..).zip(STARTS.repeat(2)) {
        let opponent =
            if seed % 2 == 0 { "bot=random" } else { "bot=human&name1=%3Cb%3EZo%C3%AB&name2=J.R." };
        let (game, link) = shared(&format!("{start}{opponent}"), seed);
        assert_eq!(read(&link), Ok(ReceivedGame::Review(game)));
        assert!(QrCode::new(&format!("https://someone.github.io/femto-matchsticks/#/{link}")).is_ok());
    }
}

#[test]
fn the_first_versions_links_keep_their_meaning() {
    let rows = csv_rows(include_str!("../../../../tests/fixtures/game-links-v1.csv"), b',').unwrap();
    assert_eq!(rows.len(), 7);
    for row in &rows[1..] {
        let (record, status) = match read(&row.cells[0]).unwrap() {
            ReceivedGame::Review(game) => (game.clone(), game.restore().status()),
            ReceivedGame::Move(game) => (game.record(), game.status()),
        };
        let meaning = [record.setup.to_string(), record.turns.len().to_string(), status.prompt.english()];
        assert_eq!(meaning, row.cells[1..]);
    }
}

#[test]
fn every_cut_and_every_slip_is_named() {
    let (_, link) = shared("femto?bot=fembot", 7);
    for at in GAME_ROUTE.len()..link.len() - 1 {
        assert_eq!(read(&link[..=at]), Err(LinkError::CutShort));
        assert_eq!(read(&[&link[..at], &link[at + 1..]].concat()), Err(LinkError::Damaged));
        for slip in ["a", "q", "7", "0", "9", "é"].into_iter().filter(|slip| **slip != link[at..=at]) {
            assert_eq!(read(&[&link[..at], slip, &link[at + 1..]].concat()), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn a_newer_oversized_or_illegal_link_is_named() {
    assert_eq!(ReceivedGame::read(&seal(VERSION + 1, b"anything")), Err(LinkError::NewerRelease));
    assert_eq!(ReceivedGame::read(&"a".repeat(1 << 20)), Err(LinkError::TooLong));
    assert_eq!(pasted_link(&"a".repeat(1 << 20)), Err(LinkError::TooLong));
    let review = |turns, numbers: &[usize]| {
        let (setup, names) = ("matchsticks?pile=5".to_owned(), Default::default());
        read(
            &CodeContents::Review { setup, names, had_help: false, ending: 0, turns, moves: packed(numbers) }
                .link(),
        )
    };
    assert!(review(2, &[2, 1]).is_ok());
    assert_eq!(review(2, &[2, 2]), Err(LinkError::IllegalMove(2)), "3 cannot be taken from 2");
    assert_eq!(review(u32::MAX, &[2, 1]), Err(LinkError::IllegalMove(3)));
    assert_eq!(review(2, &[2, 1, 0]), Err(LinkError::IllegalMove(3)));
}

#[test]
fn a_link_is_found_in_whatever_is_pasted() {
    let (_, link) = shared("checkers?bot=random", 1);
    let address = format!("file:///C:/Users/9/Femto%20game/index.html#/{link}");
    let (head, tail) = address.split_at(70);
    for message in [
        address.clone(),
        format!("Your move! {address}. See you at 9"),
        format!("> <{head}\r\n> {tail}>"),
        address.to_uppercase(),
        format!("https://safe.example/?url={}&data=9", percent_encoded(&address)),
    ] {
        assert_eq!(pasted_link(&message).as_ref(), Ok(&link), "{message}");
    }
    assert_eq!(pasted_link("https://a.example/#/femto"), Err(LinkError::NoGame));
    assert_eq!(pasted_link(head), Err(LinkError::CutShort));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn numbers_survive_packing(numbers in prop::collection::vec(0..60_usize, 0..20)) {
        prop_assert_eq!(unpacked(&packed(&numbers)), numbers);
    }

    /// The check is made again after each change, so that the rules have to catch it.
    #[test]
    fn any_change_to_the_contents_is_refused_or_is_a_legal_game(start in 0..6_usize, at: usize, byte: u8, by_link: bool) {
        let game = random_game(&format!("{}bot=link", STARTS[start]), 1);
        let link = if by_link { link_to_friend(&game, "Ada") } else { link_to_review(&game.record(), "Ada") };
        let (_, mut contents) = unseal(&link[GAME_ROUTE.len()..]).unwrap();
        let at = at % contents.len();
        contents[at] = byte;
        match ReceivedGame::read(&seal(VERSION, &contents)) {
            Ok(ReceivedGame::Review(game)) => prop_assert_eq!(GameRecord::of(&game.restore(), game.id), game),
            Ok(ReceivedGame::Move(game)) => prop_assert_eq!(&game.up_to(game.steps().len()), &*game),
            Err(cause) => prop_assert!(Message::from(cause).english().ends_with('.')),
        }
    }
}
