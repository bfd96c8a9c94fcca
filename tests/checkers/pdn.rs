use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

fn read(text: impl AsRef<[u8]>) -> Vec<PdnGame> {
    PdnReader::new(text.as_ref()).unwrap().map(Result::unwrap).collect()
}

fn read_one(text: impl AsRef<[u8]>) -> PdnGame {
    read(text).into_iter().exactly_one().unwrap()
}

#[test]
fn moves_are_read_in_any_spelling() {
    let expected = game(START, "9-13 22-18 11-15 18x11 8x15");
    for text in [
        "1. 9-13 22-18 2. 11-15 18x11 3. 8x15 *",
        "1.09-13 22-18 2.11-15 18:11 3.08X15",
        "9-13, 22-18, 11-15, 18-11, 8×15.",
        "1. 9-13! 1. ... 22-18(?) 2. 11-15 $1 7... 18x11?! 3. 8x15*",
        "\u{feff}1.  9-13\r\n22 – 18 2. 11-\t15 18x11\r3.\n8x15\u{1a}",
        "1. 9-13 {not (9-14} 22-18 % 23-18 is good too\n2. 11-15 (2. 10-14 (1-5 {)}) 0-1) 18x11 3. 8x15",
        "Games of 1946-1950\n\n[event \"x\"]\n\n\n1. 9-13 22-18 2. 11-15 18x11 3. 8x15 White resigns. 1-0\nPage 2",
        "[GameType \"21,B,8,8,N1,0\"][SetUp \"1\"][FEN \"B:W21-32:B1-12.\"] 9-13 22-18 11-15 18x11 8x15",
    ] {
        assert_eq!(read_one(text).record, expected, "{text}");
    }
}

#[test]
fn games_are_told_apart_however_they_end() {
    use PdnResult::*;
    let text = "11-15 1-0 11-15 2-0 11-15 0-1 11-15 0-2 11-15 1/2-1/2 11-15 1-1 11-15 0-0 11-15 * 11-15\n\
                [Result \"1/2-1/2\"]\n[Result \"0-2\"] *\n[FEN \"B:W14:B9\"] 9x18";
    let results = [BlackWins, BlackWins, WhiteWins, WhiteWins, Draw, Draw, Unknown, Unknown, Unknown];
    let expected =
        results.map(|result| (result, 1)).into_iter().chain([(Draw, 0), (WhiteWins, 0), (BlackWins, 1)]);
    let found = read(text).into_iter().map(|game| (game.result, game.record.moves().len()));
    assert_eq!(found.collect_vec(), expected.collect_vec());
}

#[test]
fn tags_and_comments_are_kept() {
    let game = read_one(
        b"[Event \"The \\\"Big\\\" one \\\\\"]\n[Site \"\"Old\" Hall]\" ]\n[Black \"Ren\xe9\"]\n\
          {Before} 11-15 {Two\n  lines} (9-13) (9-14 (10-14)) 23-19 * {After}",
    );
    let tags = ["EVENT", "Site", "black", "White"].map(|name| game.tag(name));
    assert_eq!(tags, [Some("The \"Big\" one \\"), Some("\"Old\" Hall]"), Some("Ren\u{fffd}"), None]);
    assert_eq!(game.comments, [(0, "Before".into()), (1, "Two lines".into()), (2, "After".into())]);
    assert_eq!(game.variations, 2);
}

#[test]
fn a_position_says_whose_turn_it_is_and_a_move_number_does_not() {
    for text in
        ["[FEN \"W:W22:B1\"] 1. 22-18 1-5", "[FEN \"?:W22:B1\"] 22-18 1-5", "/FEN \"W:W22:B1\"/ 9. 22-18 1-5"]
    {
        assert_eq!(read_one(text).record, game("W:W22:B1", "22-18 1-5"), "{text}");
    }
    assert_eq!(read_one("[FEN \"?:W22:B1\"] 1... 1-5").record, game("B:W22:B1", "1-5"));
}

#[test]
fn a_new_set_up_among_the_moves_begins_another_game() {
    let games =
        read("[Black \"Ada\"][FEN \"B:W22:B1\"] 1-5 /FEN \"W:W22:B5\"/ 22-18 /FEN \"B:W30:B2\"/ 2-6 *");
    let found = games.iter().map(|game| (game.tag("Black").unwrap(), written(game.record.moves())));
    assert_eq!(found.collect_vec(), [("Ada", "1-5 22-18".to_owned()), ("Ada", "2-6".to_owned())]);
}

#[test]
fn a_game_is_written_as_the_standard_says() {
    let mut record = game(START, "11-15 22-18 15x22 25x18");
    record.resign(CheckersColour::Black);
    assert_eq!(
        PdnGame::new(record).with_tag("Black", "Zoë \"Z\"\n\\").to_string(),
        "[Black \"Zoë \\\"Z\\\" \\\\\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n[Termination \"resignation\"]\n\n\
         1. 11-15 22-18 2. 15x22 25x18 *\n"
    );
    let mut commented = PdnGame::new(game("W:W14,15,22,23,29:B6,7,10", "29-25 10x19x26"));
    commented.comments.push((1, "a} 1-0\n[b".to_owned()));
    assert_eq!(
        commented.to_string(),
        "[Result \"*\"]\n[GameType \"21\"]\n[FEN \"W:W14,15,22,23,29:B6,7,10\"]\n\n1... 29-25 {a) 1-0 [b} 2. 10x19x26 *\n"
    );
}

#[test]
fn whatever_is_written_reads_back() {
    let mut chance = Chance::new(9);
    let games = (0..200).map(|index| {
        let start = if index % 2 == 0 { board(START) } else { chance.board(12) };
        let mut record = chance.game(start, index);
        match index % 5 {
            0 => record.agree_draw(),
            1 => record.resign(record.board().turn()),
            _ => {}
        }
        PdnGame::new(record).with_tag("White", "\"] {1-0} \\")
    });
    let games = games.collect_vec();
    let text = games.iter().join("\n");
    assert!(text.lines().all(|line| line.len() <= 80 || line.starts_with('[')));
    // Two ways round to the same position are written alike, so it is the boards that must agree.
    let essence = |game: &PdnGame| {
        (game.tags.clone(), game.result, game.record.ending(), game.record.boards().collect_vec())
    };
    assert_eq!(read(text).iter().map(essence).collect_vec(), games.iter().map(essence).collect_vec());
}
