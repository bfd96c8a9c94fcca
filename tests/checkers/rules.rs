use femto_matchsticks::game::Game;
use femto_matchsticks::game::checkers::CheckersColour::{Black, White};
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::slow_rules;
use crate::support::*;

/// The figures for the start are Aart Bik's.
#[test]
fn perft_gives_the_known_figures() {
    for row in include_str!("perft.csv").lines().skip(1) {
        let (fen, counts) = row.split_once(';').unwrap();
        for (depth, count) in (1..).zip(counts.split(' ')).filter(|(_, count)| *count != "-") {
            assert_eq!(board(fen).perft(depth).to_string(), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn the_moves_are_those_of_the_slow_rules() {
    let mut chance = Chance::new(1);
    let mut boards = (0..10_000).map(|_| chance.board(12)).collect_vec();
    for _ in 0..50 {
        boards.extend(chance.game(board(START), 200).boards());
    }
    for board in boards {
        let mut slow = slow_rules::moves(&slow_rules::grid(&board), board.turn());
        slow.sort_by_key(|slow| slow.0.clone());
        let fast =
            board.moves().into_iter().map(|legal| (legal.to_string(), slow_rules::grid(&board.after(legal))));
        assert_eq!(fast.sorted_by_key(|fast| fast.0.clone()).collect_vec(), slow, "{board}");
        assert_eq!(board.can_move(), !slow.is_empty(), "{board}");
        assert_eq!(board.must_jump(), slow.iter().any(|slow| slow.0.contains('x')), "{board}");
        let replies = board.moves().into_iter().map(|legal| board.after(legal).moves().len() as u64);
        assert_eq!(board.perft(2), replies.sum::<u64>(), "{board}");
    }
}

#[test]
fn a_king_may_jump_round_to_the_square_that_it_left() {
    let before = board("B:W6,7,14,15,22,23:BK2");
    let round = before.parse_move("2x11x18x9x2").unwrap();
    assert_eq!(round.path().collect_vec(), [2, 11, 18, 9, 2].map(square));
    assert_eq!(round.captures().collect_vec(), [7, 15, 14, 6].map(square));
    assert_eq!(before.after(round), board("W:W22,23:BK2"));
}

#[test]
fn crowning_ends_a_move() {
    let before = board("B:W26,27:B22");
    assert_eq!(written(&before.moves()), "22x31");
    assert_eq!(before.after(before.moves()[0]), board("W:W27:BK31"));
}

#[test]
fn the_longest_jump_keeps_its_whole_path() {
    let before = board("B:W6,7,8,14,15,16,22,23,24:BK4");
    let longest = before.moves().into_iter().filter(|jump| jump.captures().count() == 9).collect_vec();
    assert!(written(&longest).contains("4x11x2x9x18x11x20x27x18x25"));
    assert!(longest.iter().all(|jump| jump.to_string().parse() == Ok(*jump)));
}

/// A jump keeps to one of four lattices of eight squares, so each can be tried in full on its own. Two
/// lattices cross at the same nine squares, and are mirror images of the other two.
#[test]
fn every_position_fits_the_list_of_moves() {
    let crossings = [6, 7, 8, 14, 15, 16, 22, 23, 24];
    let lattices = [[2, 4, 9, 11, 18, 20, 25, 27], [1, 3, 10, 12, 17, 19, 26, 28]];
    // For each number of enemy pieces on the crossings, the most jumps over them.
    let mut most = [0; 10];
    for prey in crossings.iter().powerset() {
        let most_on = |lattice: &[u8; 8]| {
            let kings = lattice
                .iter()
                .powerset()
                .skip(1)
                .map(|kings| kings.iter().map(|at| format!("K{at}")).join(","));
            let boards = kings.map(|kings| board(&format!("B:W{}:B{kings}", prey.iter().join(","))));
            boards.filter(CheckersBoard::must_jump).map(|board| board.moves().len()).max().unwrap_or(0)
        };
        most[prey.len()] = most[prey.len()].max(lattices.iter().map(most_on).sum());
    }
    let splits = (0..10).cartesian_product(0..10).filter(|(here, there)| here + there <= 12);
    let bound = splits.map(|(here, there)| most[here] + most[there]).max().unwrap();
    assert!((20..=64).contains(&bound), "{bound}");
}

#[test]
fn a_side_with_no_move_loses_only_on_its_turn() {
    assert_eq!(game("B:WK4:B8,11", "").ending(), None);
    assert_eq!(game("W:WK4:B8,11", "").ending(), Some(CheckersEnding::NoMove(White)));
    assert_eq!(game("B:W18:B", "").ending().unwrap().winner(), Some(White));
}

#[test]
fn the_third_occurrence_draws_and_a_file_may_play_on() {
    let round = "1-5 32-28 5-1 28-32 ";
    let record = game("B:WK32:BK1", &round.repeat(2));
    let states =
        (0..=8).map(|moves| record.until(moves)).map(|then| (then.occurrences(), then.ending().is_some()));
    assert_eq!(states.dedup().collect_vec(), [(1, false), (2, false), (3, true)]);
    assert_eq!(record.ending(), Some(CheckersEnding::Repetition));
    assert_eq!(game("B:WK32:BK1", &(round.repeat(2) + "1-6")).ending(), None);
}

#[test]
fn forty_quiet_moves_each_draw() {
    let (mut record, mut chance) = (game("B:WK31,K32,29:BK1,K2", ""), Chance::new(1));
    while record.ending().is_none() {
        let now = record.board();
        let is_quiet = |step: &CheckersMove| step.from() != square(29) && !now.after(*step).must_jump();
        let steps = now.moves().into_iter().filter(is_quiet).collect_vec();
        record.play(steps[chance.below(steps.len())]).unwrap();
    }
    assert_eq!((record.moves().len(), record.ending()), (80, Some(CheckersEnding::FortyMoves)));
    let mut man_moved = record.until(79);
    assert_eq!(man_moved.quiet_moves(), 79);
    man_moved.play("29-25".parse().unwrap()).unwrap();
    assert_eq!((man_moved.quiet_moves(), man_moved.ending()), (0, None));
}

#[test]
fn a_win_on_the_move_that_would_draw_is_a_win() {
    // Black's king goes to and fro, until White's last move shuts it in on 4.
    let (black, white) = ("4-8 8-4 ".repeat(20), "32-27 27-32 ".repeat(19) + "16-11 12-8");
    let record = game("B:W15,K3,K12,K16,K32:BK4", &black.split(' ').interleave(white.split(' ')).join(" "));
    assert_eq!((record.quiet_moves(), record.ending()), (80, Some(CheckersEnding::NoMove(Black))));
}

#[test]
fn players_may_end_a_game_that_is_not_over() {
    let (mut resigned, mut agreed, mut lost) = (game(START, "11-15"), game(START, ""), game("B:W18:B", ""));
    resigned.resign(Black);
    resigned.agree_draw();
    agreed.agree_draw();
    lost.resign(White);
    assert_eq!(resigned.ending(), Some(CheckersEnding::Resignation(Black)));
    assert_eq!(agreed.ending().map(|ending| ending.points(White)), Some(0.5));
    assert_eq!(lost.ending(), Some(CheckersEnding::NoMove(Black)));
    assert_eq!(resigned.play("22-18".parse().unwrap()), Err(CheckersError::GameOver));
    assert_eq!(resigned.until(1).ending(), None);
}

#[test]
fn the_game_trait_agrees_with_the_record() {
    let (mut chance, mut endings) = (Chance::new(2), Vec::new());
    for me in [Black, White].repeat(150) {
        let start = chance.board(3);
        let record = chance.game(start, 1000);
        let mut positions = vec![CheckersPosition::new(start, me)];
        for &played in record.moves() {
            let now = *positions.last().unwrap();
            assert!(Checkers.margin(now).is_none() && !Checkers.is_drawn_by_repetition(&positions));
            let (mine, theirs) =
                if now.board().turn() == me { (played, Checkers::WAIT) } else { (Checkers::WAIT, played) };
            assert!(
                Checkers.moves(now).contains(&mine) && Checkers.moves(Checkers.flip(now)).contains(&theirs)
            );
            assert_eq!(
                Checkers.notation(now, mine).or(Checkers.notation(now, theirs)),
                Some(played.to_string())
            );
            positions.push(Checkers.after(now, mine, theirs));
        }
        let (last, ending) = (*positions.last().unwrap(), record.ending().unwrap());
        if ending == CheckersEnding::Repetition {
            assert!(Checkers.is_drawn_by_repetition(&positions));
        } else {
            assert_eq!(Checkers.margin(last), Some((2.0 * ending.points(me)) as i32 - 1));
            assert_eq!(Checkers.moves(last).is_empty(), ending != CheckersEnding::FortyMoves);
        }
        endings.push(ending);
    }
    assert!(endings.contains(&CheckersEnding::Repetition) && endings.contains(&CheckersEnding::FortyMoves));
}
