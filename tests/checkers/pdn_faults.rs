use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

const GOOD: &str = "[Black \"Ada\"]\n1. 11-15 23-19 *\n";

/// The fault of a game that stands between two good ones, which must both survive it.
fn fault(game: &str) -> String {
    let text = format!("{GOOD}[Black \"Bo\"]\n{game}\n{GOOD}");
    let (before, faulty, after) = PdnReader::new(text.as_bytes()).unwrap().collect_tuple().expect(game);
    assert_eq!(before.unwrap(), after.unwrap());
    let error = faulty.unwrap_err();
    assert_eq!(error.so_far.tags, [("Black".to_owned(), "Bo".to_owned())]);
    error.to_string().strip_prefix("Game 2, line 4: ").expect(game).to_owned()
}

#[test]
fn a_fault_names_its_place_and_cause_and_spoils_no_other_game() {
    for (game, expected) in [
        (
            "1. 11-15 22-18 2. 9-13 18x11 1-0",
            "Move 2, “9-13” (ply 3), cannot be played. A jump is compulsory, such as 15x22.",
        ),
        (
            "[FEN \"B:W14,15,22,23:B10\"] 10x26",
            "Move 1, “10x26” (ply 1), cannot be played. It could mean 10x17x26 or 10x19x26.",
        ),
        (
            "1. 11-15 23-39 2. 8-11",
            "Move 1, “23-39” (ply 2), cannot be played. “39” is not a square: squares are numbered 1 to 32.",
        ),
        ("[FEN \"B:W9:B9\"] 9-13", "The position cannot be set up. Square 9 has two pieces on it."),
        (
            "[GameType \"21\"][FEN \"B:W33:B9\"]",
            "The position cannot be set up. “33” is not a square: squares are numbered 1 to 32.",
        ),
        ("1. 11-15 23 19", "“23 19” is not a move, a tag or a result. A comment goes between { and }."),
        ("1. 11-15 {never", "A “{” is never closed."),
        ("1. 11-15 (9-13", "A “(” is never closed."),
        (
            "1. c3-d4 f6-g5",
            "“c3-d4” has lettered squares, as Russian draughts does. If this game is Checkers, put [GameType \"21\"] before it.",
        ),
        ("[Round 1]", "“[Round 1]” is not a tag: one looks like [Black \"Ada\"]."),
    ] {
        assert_eq!(fault(game), expected);
    }
}

#[test]
fn another_kind_of_draughts_is_refused_by_name() {
    for (game, kind, sign) in [
        ("[GameType \"20\"] 1. 32-28", "10×10 international draughts", "GameType 20"),
        ("[GameType \"22,W,8,8,N2,1\"] 1. 11-15", "Italian draughts", "GameType 22,W,8,8,N2,1"),
        ("1. 32-28 17-22 2. 28x17 12x21 3. 37-32", "10×10 international draughts", "square 37"),
        ("[FEN \"W:W31-50:B1-20\"]", "10×10 international draughts", "square 50"),
    ] {
        assert_eq!(fault(game), format!("This seems to be {kind}, and not Checkers: it has “{sign}”."));
    }
}

#[test]
fn a_variant_tag_can_name_another_game() {
    let error = PdnReader::new(b"[Variant \"American Pool\"] c3-d4").unwrap().next().unwrap().unwrap_err();
    assert!(matches!(error.cause, PdnCause::OtherGame { kind: "American pool checkers", .. }));
}

#[test]
fn a_file_with_no_games_is_refused_whole() {
    let refusal = |bytes: &[u8]| PdnReader::new(bytes).err();
    assert_eq!(refusal(b""), Some(PdnCause::NoGames));
    assert_eq!(refusal(b"Dear Ada,\nsee you at 10-11."), Some(PdnCause::NoGames));
    assert_eq!(
        refusal(&GOOD.encode_utf16().flat_map(u16::to_le_bytes).collect_vec()),
        Some(PdnCause::NotText)
    );
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("11-15 {}{}", "(9-13 ".repeat(depth), ")".repeat(depth));
    assert!(PdnReader::new(nested(64).as_bytes()).unwrap().all(|game| game.is_ok()));
    assert_eq!(fault(&nested(65)), "Its variations are more than 64 deep.");

    let longest = format!("[FEN \"B:WK32:BK1\"] {}", "1-5 32-28 5-1 28-32 ".repeat(5_000));
    assert!(PdnReader::new(longest.as_bytes()).unwrap().all(|game| game.is_ok()));
    assert_eq!(fault(&format!("{longest} 1-5")), "It has more than 20,000 moves, with its variations.");

    let mut file = GOOD.as_bytes().to_vec();
    file.resize(16 << 20, b' ');
    assert_eq!(PdnReader::new(&file).unwrap().count(), 1);
    file.push(b' ');
    assert_eq!(PdnReader::new(&file).err(), Some(PdnCause::TooLarge));
}

#[test]
fn damaged_files_give_games_that_can_be_written_or_faults_that_can_be_shown() {
    let sound = "[Event \"A \\\"B\\\"\"]\n[FEN \"?:W18,K27,30:B1-3,14.\"]\n1. 14x32! {c} (1-5 (2-6)) 30-26 $1 % d\n\
                 /FEN \"W:W22:B1\"/ 22-18 1/2-1/2\n[GameType \"21\"]\n1. 11-15 22-18 2. 15:22 *";
    let (mut chance, mut read, mut refused) = (Chance::new(10), 0, 0);
    for _ in 0..10_000 {
        let mut bytes = sound.as_bytes().to_vec();
        for _ in 0..=chance.below(6) {
            let (at, other) = (chance.below(bytes.len()), chance.below(bytes.len()));
            match chance.below(4) {
                0 => bytes[at] = 1 + chance.below(255) as u8,
                1 => bytes.insert(at, bytes[other]),
                2 => bytes.swap(at, other),
                _ => drop(bytes.remove(at)),
            }
        }
        for game in PdnReader::new(&bytes).into_iter().flatten() {
            match game {
                Ok(game) => {
                    let text = game.to_string();
                    let again = PdnReader::new(text.as_bytes())
                        .unwrap()
                        .exactly_one()
                        .ok()
                        .expect(&text)
                        .expect(&text);
                    assert_eq!((again.record(), again.result), (game.record(), game.result), "{text}");
                    read += 1;
                }
                Err(error) => {
                    assert!(error.to_string().len() < 400 && error.line <= 10, "{error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(read > 5000 && refused > 5000, "{read} and {refused}");
}
