use rustc_hash::FxHashMap;

use super::lookup::CheckersEndings;
use super::table::every_position;
use crate::bot::checkers::score::{DRAW, WIN};
use crate::game::checkers::{CheckersBoard, CheckersRecord};

fn distance(score: i32) -> i32 {
    if score == DRAW { 0 } else { WIN - score.abs() }
}

/// The figures are another program's, which agreed with GuiNN's tables.
#[test]
fn the_wins_draws_losses_and_longest_games_are_as_many_as_they_should_be() {
    let mut counts = [[[0; 4]; 5]; 5];
    for board in every_position() {
        let score = CheckersEndings::fresh_score(&board);
        let row = &mut counts[board.own.count_ones() as usize][board.enemy.count_ones() as usize];
        row[(1 - score.signum()) as usize] += 1;
        row[3] = row[3].max(distance(score));
    }
    assert_eq!(counts[1][1], [716, 2_370, 402, 13]);
    assert_eq!(counts[2][1], [97_740, 261, 15, 61]);
    assert_eq!(counts[1][2], [2_510, 8_216, 87_290, 62]);
    assert_eq!(counts[2][2], [793_856, 1_694_908, 174_168, 109]);
    assert_eq!(counts[3][1], [1_773_169, 14, 9, 59]);
    assert_eq!(counts[1][3], [7_279, 23_000, 1_742_913, 62]);
}

/// The most moves until a capture, a man's move or the end, if the winner wins as fast as it can.
fn longest_wait(board: CheckersBoard, known: &mut FxHashMap<CheckersBoard, usize>) -> usize {
    if let Some(&wait) = known.get(&board) {
        return wait;
    }
    let score = CheckersEndings::fresh_score(&board);
    let is_allowed = |child: &CheckersBoard| score < 0 || -CheckersEndings::fresh_score(child) == score + 1;
    let moves = board.moves().into_iter().filter(|&legal| is_allowed(&board.after(legal)));
    let waits = moves
        .map(|legal| if board.is_progress(legal) { 1 } else { 1 + longest_wait(board.after(legal), known) });
    let wait = if score > 0 { waits.min() } else { waits.max() }.unwrap_or(0);
    known.insert(board, wait);
    wait
}

#[test]
fn with_no_quiet_move_spent_the_forty_move_rule_delays_no_win() {
    let (limit, mut known) = (CheckersRecord::QUIET_MOVES_TO_DRAW, FxHashMap::default());
    let long =
        every_position().filter(|board| distance(CheckersEndings::fresh_score(board)) as usize >= limit);
    let longest = long.map(|board| longest_wait(board, &mut known)).max().unwrap();
    assert!(longest <= limit, "{longest}");
}
