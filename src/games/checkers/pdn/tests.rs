use itertools::Itertools;

use super::reading::read_pdn;
use super::reading::{MOST_GAMES, MOST_MOVES};
use super::{OpenedGame, PdnFile, PdnList, pdn_of_record, record_of_pdn};
use crate::game::Side;
use crate::game::checkers::PdnReader;
use crate::session::{GameRecord, Session, Setup};
use crate::util::{Dice, Query};
use crate::words::{Message, message};

const THREE_GAMES: &str = r#"
[Event "Club night"] [Date "1999.??.??"] [Black "Ada"] [White "Bo"] [Result "0-1"]
{Quiet.} 1. 11-15 22-18 {A swap.} {Usual.} (1... 23-19) 2. 15x22 {The end.} 0-1
[Black "Cy"] [White "?"] 1. 11-15 22-18 2. 9-13 *
[Event "A problem"] [FEN "W:W18:B14,1"] [Result "1/2-1/2"] *
"#;

/// NFD, for the only letters here that have one.
fn decomposed(text: &str) -> String {
    text.replace('ë', "e\u{308}").replace('Ë', "E\u{308}")
}

fn open_in(list: &mut PdnList, text: &str) {
    list.begin(Message::text("games.pdn"));
    read_pdn(text, &mut |progress| list.receive(progress));
}

fn opened(text: &str) -> PdnList {
    let mut list = PdnList::default();
    open_in(&mut list, text);
    list
}

#[test]
fn games_are_listed_with_players_and_results_and_a_fault_spoils_only_its_own() {
    let list = opened(THREE_GAMES);
    let lines =
        list.shown(decomposed).0.into_iter().map(|game| (game.title(), game.details(), game.outcome()));
    let players = |names: [&str; 2]| Message::joined(names, Message::text(" – "));
    assert_eq!(
        lines.collect_vec(),
        [
            (
                players(["Ada", "Bo"]),
                Message::commas(["Club night", "1999"]),
                Some(message!("pdn-white-wins"))
            ),
            (players(["Cy", "?"]), Message::EMPTY, None),
            (Message::text("A problem"), Message::EMPTY, Some(message!("pdn-draw")))
        ]
    );
    assert_eq!(
        list.status(),
        Message::sentences([message!("pdn-games", count = 3), message!("pdn-faults", count = 1)])
    );
    assert!(list.faults().exactly_one().ok().unwrap().contains(&message!("pdn-jump-due", jump = "15x22")));
    assert_eq!(
        [0, 1, 2, 3, 4].map(|number| list.game(number).and_then(OpenedGame::of).is_some()),
        [false, true, true, true, false]
    );
    let spoilt = list.game(2).and_then(OpenedGame::of).unwrap();
    assert_eq!((spoilt.pdn.tree.move_count(), spoilt.notices.len()), (2, 1));
    assert!(spoilt.caption.has("pdn-first-moves"));
}

#[test]
fn the_next_game_is_the_next_that_can_be_opened() {
    let list = opened("1. 11-15 * 1. 32-37 * 1. 9-14 *");
    assert_eq!([1, 3].map(|number| list.after(number)), [Some(3), None]);
}

#[test]
fn a_search_ignores_accents_on_either_side() {
    let mut list = opened(r#"[Black "Zoë Søren"] * [Black "ZOE SOREN"] * [Black "Zoo"] *"#);
    for search in ["zoe soren", "Zoë SØREN", "zoe\u{308}"] {
        list.set_search(search.to_owned());
        assert_eq!(list.shown(decomposed).0.len(), 2, "{search}");
    }
}

#[test]
fn another_game_is_not_opened_even_if_its_first_moves_fit() {
    assert!(opened("1. c3-d4 f6-e5").game(1).and_then(OpenedGame::of).is_none());
}

#[test]
fn the_page_gives_the_same_causes_as_the_library() {
    let kinds = (0..50).map(|kind| format!("[GameType \"{kind}\"]"));
    let others =
        ["11-15 9-13", "11-15 22-19 8-x", "[FEN \"x\"]", "32-37", "c3d4", "[x", "11-15 {", "a 9-14\n11-15"];
    for text in kinds.chain(others.map(str::to_owned)) {
        let expected = match PdnReader::new(text.as_bytes()).unwrap().next().unwrap() {
            Ok(game) => game.warnings.first().map(ToString::to_string),
            Err(error) => Some(error.to_string()),
        };
        assert_eq!(opened(&text).first_notices().next().map(Message::english), expected);
    }
}

#[test]
fn a_game_of_ours_has_a_date_and_a_name_of_its_own() {
    let file = |link, day: Option<&str>| {
        let session = Session::new(Setup::from_query(Query::parse(link).unwrap(), 0).unwrap());
        PdnFile::of(
            &pdn_of_record(&GameRecord::of(&session, 0), day.map(|day| day.parse().unwrap())).unwrap(),
        )
    };
    let dated = file("checkers?bot=human&name1=Zo%C3%AB%2F..&name2=Bo", Some("2026-12-25"));
    assert!(
        dated.name.starts_with("checkers-zoë-bo-2026-12-25-") && dated.text.contains("[Date \"2026.12.25\"]")
    );
    let [usual, other] =
        ["checkers?bot=random", "checkers?bot=random&fen=B:W22:B1"].map(|link| file(link, None));
    assert!(usual.name != other.name && usual.text.contains("[Date \"????.??.??\"]"));
}

#[test]
fn a_file_that_is_refused_leaves_the_earlier_one_open() {
    let mut list = opened(THREE_GAMES);
    open_in(&mut list, "");
    assert!(list.refusal().unwrap().has("pdn-no-games"));
    assert_eq!(list.shown(decomposed).0.len(), 3);
    open_in(&mut list, "1. 11-15 *");
    assert_eq!((list.refusal(), list.status()), (None, message!("pdn-games", count = 1)));
}

#[test]
fn a_long_list_is_shown_in_parts_and_searched_by_words_or_number() {
    let mut list =
        opened(&(1..=120).map(|game| format!("[Black \"P{}\"] [White \"Zoë\"] *\n", game % 2)).join(""));
    let shown = |list: &PdnList| (list.shown(decomposed).0.len(), list.shown(decomposed).1);
    assert_eq!(shown(&list), (50, true));
    list.set_search("ZOË p1".to_owned());
    list.show_more();
    assert_eq!(shown(&list), (60, false));
    list.set_search("117".to_owned());
    assert_eq!(list.shown(decomposed).0[0].number, 117);
}

#[test]
fn whatever_passes_a_limit_is_named() {
    let list = opened(&"[Round \"1\"] *".repeat(MOST_GAMES + 1));
    assert!(
        list.status().contains(&message!("pdn-games", count = MOST_GAMES))
            && list.status().has("pdn-cut-short")
    );
    let shuffle =
        |moves: usize| format!("[FEN \"B:WK32:BK1\"] {} *", "1-5 32-28 5-1 28-32 ".repeat(moves / 4));
    assert_eq!(
        opened(&shuffle(MOST_MOVES)).game(1).and_then(OpenedGame::of).unwrap().pdn.tree.move_count(),
        MOST_MOVES
    );
    let too_long = opened(&shuffle(MOST_MOVES + 4));
    assert!(
        too_long.game(1).and_then(OpenedGame::of).is_none()
            && too_long.faults().exactly_one().ok().unwrap().has("pdn-too-many-moves")
    );
}

#[test]
fn a_game_that_is_written_reads_back_with_the_same_moves_ending_names_and_side() {
    let mut dice = Dice::new(1);
    let links = [
        "checkers?bot=minimax&level=5&first=bot",
        "checkers?bot=human&name1=%22Zo%C3%AB%5D&name2=%3Cb%3E%5C",
        "checkers?bot=random&fen=W:WK14,30:B5,K18,9",
    ];
    for (link, (moves, ending)) in
        links.into_iter().cartesian_product([(0, 0), (9, 1), (9, 2), (20, 0), (999, 0)])
    {
        let mut session = Session::new(Setup::from_query(Query::parse(link).unwrap(), 0).unwrap());
        while !session.is_over() && session.history.turns().len() < moves {
            let turn = crate::game::BySide::from_fn(|side| dice.choose(&session.moves(side)));
            session.history.push(turn);
        }
        match ending {
            1 => session.resign(Side::Me),
            2 => session.offer_draw(Side::Me) && session.answer_draw(true),
            _ => false,
        };
        let text = pdn_of_record(&GameRecord::of(&session, 0), None).unwrap().to_string();
        let read = opened(&text).game(1).and_then(OpenedGame::of).unwrap().pdn;
        let read = record_of_pdn(&read, Message::english).restore();
        assert_eq!(read.history, session.history, "{text}");
        let [written, read] = [&session.setup, &read.setup]
            .map(|setup| crate::game::BySide::from_fn(|side| setup.names().name(side).english()));
        assert!(read.me == written.me && read.them.starts_with(&written.them), "{text}");
    }
}
