use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

fn read(text: impl AsRef<[u8]>) -> Vec<PdnGame> {
    PdnReader::new(text.as_ref()).unwrap().map(Result::unwrap).collect()
}

fn read_one(text: impl AsRef<[u8]>) -> PdnGame {
    read(text).into_iter().exactly_one().unwrap()
}

fn move_text(game: &PdnGame) -> String {
    game.to_string().split_once("\n\n").unwrap().1.split_whitespace().join(" ")
}

fn doubts(game: &PdnGame) -> Vec<(usize, PdnDoubt)> {
    game.warnings.iter().map(|warning| (warning.line, warning.doubt.clone())).collect()
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/checkers/pdn/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn files_as_people_bring_them_give_their_games() {
    const EXCHANGE: &str = "1. 11-15 22-18 2. 15x22 25x18";
    let ann_and_bob = [Some("Ann"), Some("Bob")];
    for (name, moves, players, doubt) in [
        (
            "semicolon-comment.pdn",
            "1. 11-15 23-19 2. 8-11 {22-17 is the usual reply here}",
            ann_and_bob,
            None,
        ),
        (
            "repeated-tag.pdn",
            "1. 11-15 23-19 2. 8-11 22-17",
            ann_and_bob,
            Some((4, PdnDoubt::RepeatedTag("Event".into()))),
        ),
        (
            "forum-intro.txt",
            "{My game last night went} 1. 11-15 23-19 2. 9-14 22-17 3. 5-9 17-13",
            [None; 2],
            None,
        ),
        ("lettered-english.pdn", EXCHANGE, ann_and_bob, None),
        ("glyphs.pdn", "1. 11-15 23-19 2. 8-11 22-17 $10 3. 4-8 $16 17-13", [None; 2], None),
        (
            "emdash.pdn",
            "1. 11-15 22-18 2. 15x22 {a swap} 25x18 3. 8-11 29-25",
            [Some("Zoë O'Neil"), Some("Bob")],
            None,
        ),
        ("forum-paren.pdn", &format!("{EXCHANGE} 3. 8-11 29-25"), [None; 2], None),
        ("forum-quote.pdn", EXCHANGE, [None; 2], None),
        ("fen-other-program.pdn", "1. 9-14 18x9", [None; 2], None),
        (
            "variation.pdn",
            "1. 11-15! 23-19 (1... 22-18 {the exchange} 2. 15x22) 2. 8-11? $2 22-17",
            [None; 2],
            None,
        ),
        ("red-tag.pdn", "1. 11-15 23-19", ann_and_bob, None),
        ("rtl-names.pdn", "1. 11-15 23-19", [Some("ليلى"), Some("דנה")], None),
        (
            "cp1252-names.pdn",
            "1. 11-15 {tr�s bien} 23-19",
            [Some("Zo� M�ller"), Some("Ren� O�Neil")],
            Some((1, PdnDoubt::Undecoded)),
        ),
    ] {
        let game = read_one(sample(name));
        assert_eq!(move_text(&game), format!("{moves} *"), "{name}");
        assert_eq!(["Black", "White"].map(|colour| game.tag(colour)), players, "{name}");
        assert_eq!(doubts(&game), Vec::from_iter(doubt), "{name}");
    }
    assert_eq!(read_one(sample("emdash.pdn")).result, PdnResult::Draw);
    assert_eq!(read_one(sample("bare-fen.txt")).record(), game("W:W18,22,K30:B9,10,13", ""));
    assert_eq!(read_one(sample("fen-other-program.pdn")).record().start(), board("B:W18,22,30:B9,10,13"));
}

#[test]
fn a_slip_of_the_pen_leaves_the_moves_before_it_and_the_text_after_it() {
    let error = PdnReader::new(&sample("bad-tail.pdn")).unwrap().exactly_one().ok().unwrap().unwrap_err();
    assert!(matches!(error.cause, PdnCause::Move { number: 5, ply: 10, .. }), "{error}");
    assert_eq!(error.so_far.record().moves().len(), 9);
    assert!(move_text(&error.so_far).ends_with("24-20 5. 11-15 {28-42} *"));
}

#[test]
fn text_that_looks_like_a_move_is_played_or_reported() {
    for (text, moves, unplayed) in [
        ("It went 11-15\n23-19 and then 8-11", "11-15 23-19 8-11", None),
        ("Game 1: 11-15! 23-19", "11-15 23-19", None),
        ("White to play: W:W22:B1\n22-18", "22-18", None),
        ("The Old Fourteenth, 11-15 23-19\n1. 11-15 23-19 2. 8-11", "11-15 23-19 8-11", Some("11-15")),
        ("I tried 11-15, as ever\n9-14 22-17", "9-14 22-17", Some("11-15")),
        ("11-15 23-19; 8-11 22-17", "11-15 23-19", Some("8-11")),
        ("(9-14 is safer) 11-15", "11-15", Some("9-14")),
        ("11-15 (page 4 has 9-14) 23-19", "11-15 23-19", Some("9-14")),
        ("11-15 1-0 and not 22x15", "11-15", Some("22x15")),
        ("Games of 1946-1950, played 10-11 May\n11-15", "11-15", None),
    ] {
        let game = read_one(text);
        let reported = unplayed.map(|text| (1, PdnDoubt::UnplayedMove(text.to_owned())));
        assert_eq!(
            (&*written(game.record().moves()), doubts(&game)),
            (moves, Vec::from_iter(reported)),
            "{text}"
        );
    }
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_text_and_reported() {
    let game = read_one("11-15 23-19 ({Or} 22-18 9-13 {?} (8-11) 18x11) 8-11 (a good move) 22-17");
    assert_eq!(
        move_text(&game),
        "1. 11-15 23-19 ({Or} 1... 22-18 {9-13 (?) (8-11) 18x11}) 2. 8-11 {a good move} 22-17 *"
    );
    assert!(matches!(doubts(&game)[..], [(1, PdnDoubt::Variation(PdnCause::Move { ply: 3, .. }))]));
}

#[test]
fn lettered_squares_are_read_from_either_end_and_hop_by_hop() {
    let expected = game(START, "11-15 22-18 15x22 25x18 8-11 24-19 4-8 18-15 11x18 23x14 9x18");
    for text in [
        "[GameType \"21\"] f6-e5 c3-d4 e5xc3 b2xd4 g7-f6 g3-f4 h8-g7 d4-e5 f6xd4 e3xc5 b6xd4",
        "[Variant \"English\"] C3D4 f6e5 d4f6 g7e5 b2c3 b6c5 a1b2 e5d4 c3e5 d6f4 g3e5",
        "[GameType \"21\"][FEN \"W:W21-32:B1-12:H0:F1\"] c3d4 f6e5 d4f6 g7e5 b2c3 b6c5 a1b2 e5d4 c3e5 d6f4 g3e5",
    ] {
        assert_eq!(read_one(text).record(), expected, "{text}");
    }
    let long_jump = game("B:W14,23,32:B9", "9x27 32x23");
    for text in [
        "[FEN \"B:W14,23,32:B9\"] 1. 9x18 {on} 1. 18x27 32x23",
        "[GameType \"21\"][FEN \"B:Wc5,e3,g1:Bb6\"] 1. b6xd4 d4xf2 g1xe3",
        "[P1 \"Ann\"][Variant \"American/English\"][FEN \"W:Wg3:Bf4,d6,b8\"] 1. g3xe5 e5xc7 b8xd6",
    ] {
        assert_eq!(read_one(text).record(), long_jump, "{text}");
    }
    let named = read_one("[White \"Ann\"][Black \"Bob\"][GameType \"21,W,8,8,A0,0\"] c3-d4");
    assert_eq!(named.tag("Black"), Some("Ann"));
}

#[test]
fn positions_without_moves_stay_apart_and_two_results_are_reported() {
    for text in ["B:W22:B1\nW:W23:B2", "[Event \"a\"][FEN \"B:W22:B1\"]\n[Event \"b\"][FEN \"W:W23:B2\"]"] {
        let starts = read(text).iter().map(|game| game.record().start()).collect_vec();
        assert_eq!(starts, [board("B:W22:B1"), board("W:W23:B2")], "{text}");
    }
    let game = read_one("[Result \"1-0\"] 11-15 0-1");
    assert_eq!(doubts(&game), [(1, PdnDoubt::TwoResults(PdnResult::BlackWins, PdnResult::WhiteWins))]);
}

#[test]
fn a_resignation_as_earlier_releases_wrote_it_is_still_one() {
    let game = read_one("[Result \"0-1\"][Termination \"resignation\"] 11-15 *");
    assert_eq!(game.record().ending(), Some(CheckersEnding::Resignation(CheckersColour::Black)));
    assert!(game.to_string().contains("[Termination \"normal\"]\n[Ending \"resignation\"]\n\n"));
}

#[test]
fn any_tree_is_written_and_read_back_whole() {
    fn outline(tree: &PdnTree, node: PdnNode) -> String {
        let children = tree.children(node).iter().map(|&child| outline(tree, child)).join(", ");
        format!("{} {:?} [{children}]", tree.board(node), tree.notes(node))
    }
    let mut chance = Chance::new(11);
    for _ in 0..100 {
        let (mut game, mut nodes) = (PdnGame::default(), vec![PdnNode::START]);
        for index in 0..40 {
            let from = nodes[nodes.len() - 1 - chance.below(nodes.len().min(4))];
            let (moves, is_variation) = (game.tree.board(from).moves(), !game.tree.children(from).is_empty());
            let node = game.tree.play(from, moves[chance.below(moves.len())]).unwrap();
            let notes = game.tree.notes_mut(node);
            match chance.below(6) {
                0 => notes.marks = vec![PdnMark::Strength("(?)".into()), PdnMark::Glyph(index)],
                1 => notes.comments = vec![format!("9-13; ({index}"), "1-0".into()],
                2 if is_variation => notes.introduction = vec!["Or".into()],
                _ => {}
            }
            nodes.push(node);
        }
        let read = read_one(game.to_string());
        assert_eq!(outline(&read.tree, PdnNode::START), outline(&game.tree, PdnNode::START), "{game}");
        assert_eq!(read.warnings, []);
    }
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
        "(1) 9‑13 22−18 (2) 11\u{a0}—\u{a0}15 18x11 +- (3) 8x15 =",
        "1: 9-13 22-18\n2 11-15 18x11\n-----\n• 3 8x15",
        "[GameType \"21,B,8,8,N1,0\"][SetUp \"1\"][FEN \"B:W21-32:B1-12.\"] 9-13 22-18 11-15 18x11 8x15",
    ] {
        assert_eq!(read_one(text).record(), expected, "{text}");
    }
}

#[test]
fn games_are_told_apart_however_they_end() {
    use PdnResult::*;
    let text = "11-15 1-0 11-15 2-0 11-15 0-1 11-15 0-2 11-15 1/2-1/2 11-15 1-1 11-15 0-0 11-15 * 11-15\n\
                [Result \"1/2-1/2\"]\n\n[Result \"0-2\"] *\n[FEN \"B:W14:B9\"] 9x18";
    let results = [BlackWins, BlackWins, WhiteWins, WhiteWins, Draw, Draw, Unknown, Unknown, Unknown];
    let expected =
        results.map(|result| (result, 1)).into_iter().chain([(Draw, 0), (WhiteWins, 0), (BlackWins, 1)]);
    let found = read(text).into_iter().map(|game| (game.result, game.record().moves().len()));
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
    assert_eq!(
        move_text(&game),
        "{Before} 1. 11-15 {Two lines} (1. 9-13) (1. 9-14) (1. 10-14) 1... 23-19 {After} *"
    );
    assert_eq!(doubts(&game), [(3, PdnDoubt::Undecoded)]);
}

#[test]
fn a_position_says_whose_turn_it_is_and_a_move_number_does_not() {
    for text in
        ["[FEN \"W:W22:B1\"] 1. 22-18 1-5", "[FEN \"?:W22:B1\"] 22-18 1-5", "/FEN \"W:W22:B1\"/ 9. 22-18 1-5"]
    {
        assert_eq!(read_one(text).record(), game("W:W22:B1", "22-18 1-5"), "{text}");
    }
    assert_eq!(read_one("[FEN \"?:W22:B1\"] 1... 1-5").record(), game("B:W22:B1", "1-5"));
}

#[test]
fn a_new_set_up_among_the_moves_begins_another_game() {
    let games =
        read("[Black \"Ada\"][FEN \"B:W22:B1\"] 1-5 /FEN \"W:W22:B5\"/ 22-18 /FEN \"B:W30:B2\"/ 2-6 *");
    let found = games.iter().map(|game| (game.tag("Black").unwrap(), written(game.record().moves())));
    assert_eq!(found.collect_vec(), [("Ada", "1-5 22-18".to_owned()), ("Ada", "2-6".to_owned())]);
}

#[test]
fn a_game_is_written_as_the_standard_says() {
    let mut record = game(START, "11-15 22-18 15x22 25x18");
    record.resign(CheckersColour::Black);
    assert_eq!(
        PdnGame::new(record).with_tag("Black", "Zoë \"Z\"\n\\").to_string(),
        "[Black \"Zoë \\\"Z\\\" \\\\\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n[Termination \"normal\"]\n[Ending \"resignation\"]\n\n\
         1. 11-15 22-18 2. 15x22 25x18 *\n"
    );
    let mut commented = PdnGame::new(game("W:W14,15,22,23,29:B6,7,10", "29-25 10x19x26"));
    let first = commented.tree.children(PdnNode::START)[0];
    commented.tree.notes_mut(first).comments.push("a} 1-0\n[b".to_owned());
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
        (game.tags.clone(), game.result, game.record().ending(), game.record().boards().collect_vec())
    };
    assert_eq!(read(text).iter().map(essence).collect_vec(), games.iter().map(essence).collect_vec());
}
