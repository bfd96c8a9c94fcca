use itertools::Itertools;
use strum::VariantArray;

use super::{CheckersShot, ShotGain, ShotName};
use crate::bot::checkers::{CheckersEndings, CheckersEngine, SearchLimit};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersRecord};

const DAYS: u32 = 156 * 7;

fn shot(fen: &str, line: &str) -> CheckersShot {
    let moves = line.split(' ').map(|text| text.parse().unwrap());
    let record = CheckersRecord::replay(fen.parse().unwrap(), moves).unwrap();
    CheckersShot { board: record.start(), line: record.moves().to_vec() }
}

#[test]
fn the_path_has_three_of_each_name_and_begins_easily() {
    let path = CheckersShot::path();
    let names = ShotName::VARIANTS.iter().flat_map(|&name| [Some(name); 3]);
    assert_eq!(path.iter().map(CheckersShot::name).collect_vec(), names.collect_vec());
    assert!(path.chunks(3).all(|chapter| chapter.is_sorted_by_key(CheckersShot::difficulty)));
    assert_eq!(path[0], shot("B:W8,K14,30:B21,K23,26", "23-27 30x23 27x18x9"));
}

#[test]
fn each_day_of_three_years_has_its_own_shot_and_weeks_grow_harder() {
    let shots = (0..DAYS).map(CheckersShot::daily).collect_vec();
    assert!(shots.iter().chain(&CheckersShot::path()).map(|shot| shot.board).all_unique());
    assert_eq!(CheckersShot::daily(DAYS), shots[0]);
    for (day, shot) in shots.iter().enumerate() {
        let grade = [0..=4, 5..=10, 11..=u32::MAX][day % 7 / 3].clone();
        assert!(grade.contains(&shot.difficulty()), "{shot:?}");
        assert!(shot.gain() != ShotGain::WonEnding && shot.line.len() % 2 == 1, "{shot:?}");
    }
}

/// People share a day's result, so its shot must be the same in every release.
#[test]
fn the_days_keep_their_shots() {
    let text = (0..DAYS)
        .map(CheckersShot::daily)
        .map(|shot| format!("{} {}", shot.board, shot.line.iter().join(" ")))
        .join("\n");
    assert_eq!(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes()), 0x1107_8419);
}

#[test]
fn a_row_gives_back_its_shot() {
    let rows = CheckersShot::path().iter().map(|shot| shot.to_row().unwrap() + "\n").join("");
    assert_eq!(rows, include_str!("path.txt"));
    assert_eq!(shot("W:W21:B1", "21-17").to_row(), None);
}

/// The finder scores all moves in one search. Here each has a search of its own.
#[test]
fn each_step_has_one_winning_move() {
    for shot in CheckersShot::path().into_iter().chain((0..DAYS).step_by(99).map(CheckersShot::daily)) {
        for (board, right) in shot.steps().step_by(2) {
            let wins = |&legal: &_| {
                let record = CheckersRecord::new(board.after(legal));
                let report = CheckersEngine::zero(SearchLimit::Positions(100_000)).best_move(&record, 0);
                report.is_none_or(|report| report.lines[0].score.chances() < 0.2)
            };
            assert_eq!(board.moves().into_iter().filter(wins).collect_vec(), [right], "{shot:?}");
        }
        if shot.gain() == ShotGain::WonEnding {
            assert_eq!(CheckersEndings::score(&CheckersRecord::new(shot.end())).unwrap().chances(), 0.0);
        }
    }
}

#[test]
fn a_name_needs_its_whole_pattern() {
    for (fen, line, name) in [
        ("W:W7,K10,12:B3,K19,25", "10-6 3x10", None),
        ("W:W7,K10,12:B3,K19,25", "10-6 3x10 6x15x24", Some(ShotName::TwoForOne)),
        // The king attacks one man only.
        ("B:WK4,9,20,K32:B5,K14,15,K19", "14-10 9-6 10x1", None),
        ("B:WK3,14,15:B12,21,K23", "23-18 15-10 18x9", Some(ShotName::Fork)),
        ("B:W15,K22:BK23,K30", "23-18 15-10 18x25", Some(ShotName::Breeches)),
        ("B:W11,12,17,22,25,26:B1,3,5,13,K31", "3-7 11x2 1-6 2x9 5x14x21x30", Some(ShotName::InAndOut)),
        // It is a king already, so nothing stops it in the king row.
        ("B:WK11,12,17,22,25,26:B1,3,5,13,K31", "3-7 11x2 1-6 2x9 5x14x21x30", Some(ShotName::ThreeForTwo)),
        ("W:WK3,K11:B12,K32", "3-7 32-28 7-10", Some(ShotName::FirstPosition)),
        // First Position's pieces, but the man is simply lost.
        ("B:WK5,21:BK1,K10", "10-14 21-17 14x21", None),
    ] {
        assert_eq!(shot(fen, line).name(), name, "{fen} {line}");
    }
}

#[test]
fn a_shot_is_missed_only_by_the_side_that_had_it_and_played_something_else() {
    let had = shot("W:W7,K10,12:B3,K19,25", "10-6 3x10 6x15x24");
    let game = CheckersRecord::replay(had.board, ["12-8".parse().unwrap()]).unwrap();
    assert_eq!(CheckersShot::missed(&game, CheckersColour::White), [(0, had.clone())]);
    assert_eq!(CheckersShot::missed(&game, CheckersColour::Black), []);
    assert_eq!(CheckersShot::missed_at(had.board, had.line[0]), None);
    // No move wins in the first, and nearly every move in the second.
    for board in [CheckersBoard::default(), "B:W32:BK1,K2,K3,K4".parse().unwrap()] {
        assert_eq!(CheckersShot::find(board, CheckersShot::GLANCE), None);
    }
}
