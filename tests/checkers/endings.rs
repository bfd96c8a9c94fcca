use std::collections::HashMap;

use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

/// 1,000 less the moves to a win, the negative of that for a loss, or 0.
fn worth(score: CheckersScore) -> i32 {
    score.moves_to_end().map_or(0, |moves| (1000 - moves as i32) * score.log_odds().signum() as i32)
}

fn worth_of(record: &CheckersRecord) -> i32 {
    worth(CheckersEndings::score(record).unwrap())
}

#[test]
fn known_positions_have_their_known_results() {
    let worths = ["B:W14,K16:B9,20", "W:W5,K23:B12,24", "W:W9,K23:BK7,K13", "B:W18:B"];
    assert_eq!(worths.map(|fen| worth_of(&game(fen, ""))), [1000 - 47, 1000 - 75, 0, -1000]);
    assert_eq!(CheckersEndings::score(&game("B:W21,22:B1,2,3", "")), None);
}

#[test]
fn zero_wins_a_long_ending_on_the_move_that_it_said() {
    let mut record = game("W:W5,K23:B12,24", "");
    while let Some(choice) = CheckersBot::Zero.choose(&record, 1) {
        let CheckersEvidence::Search(report) = choice.evidence else { panic!("Zero searches") };
        let line = CheckersRecord::replay(record.board(), report.lines[0].moves.clone()).unwrap();
        assert!(report.is_exact && record.ending().is_none());
        assert_eq!(line.ending(), Some(CheckersEnding::NoMove(CheckersColour::Black)));
        assert_eq!(record.moves().len() + line.moves().len(), 75);
        record.play(choice.chosen).unwrap();
    }
    assert_eq!(record.moves().len(), 75);
}

/// Plain minimax over kings, until a capture, with the boards in `barred` drawn.
fn slowly(
    board: CheckersBoard,
    quiet: usize,
    barred: &[CheckersBoard],
    known: &mut HashMap<(CheckersBoard, usize), i32>,
) -> i32 {
    if let Some(&worth) = known.get(&(board, quiet)) {
        return worth;
    }
    let after = |legal: CheckersMove| {
        let next = board.after(legal);
        let theirs = if legal.is_jump() || !next.can_move() {
            worth_of(&CheckersRecord::new(next))
        } else if quiet + 1 == 80 || barred.contains(&next) {
            0
        } else {
            slowly(next, quiet + 1, barred, known)
        };
        theirs.signum() - theirs
    };
    let worth = board.moves().into_iter().map(after).max().unwrap();
    known.insert((board, quiet), worth);
    worth
}

#[test]
fn spent_quiet_moves_and_repetitions_count_as_plain_minimax_says() {
    let (mut chance, mut changed) = (Chance::new(9), 0);
    for spent in (58..80).step_by(2).chain([79]) {
        // Two kings and one wander about, offering nothing.
        let mut record = game("B:WK32:BK1,K4", "");
        while record.moves().len() < spent {
            let (mut next, moves) = (record.clone(), record.board().moves());
            next.play(moves[chance.below(moves.len())]).unwrap();
            let is_calm = next.ending().is_none() && !next.board().must_jump();
            record = if is_calm {
                next
            } else {
                record.until(record.moves().len().saturating_sub(chance.below(2)))
            };
        }
        let barred = record.boards().duplicates().collect_vec();
        assert_eq!(
            worth_of(&record),
            slowly(record.board(), spent, &barred, &mut HashMap::new()),
            "{record:?}"
        );
        changed += usize::from(worth_of(&record) != worth_of(&CheckersRecord::new(record.board())));
    }
    assert!((3..12).contains(&changed), "{changed}");
}

#[test]
fn a_win_goes_round_a_position_that_has_arisen_twice() {
    let start = game("B:WK32:BK14,K19", "");
    let lines = CheckersEndings::every_move(&start).unwrap();
    let (best, back) = (lines[0].moves[0], |legal: CheckersMove| format!("{}-{}", legal.to(), legal.from()));
    let reply = lines[0].moves[1];
    let there_and_back = format!("{best} {reply} {} {} ", back(best), back(reply));
    // It has then arisen three times itself, but a game from a file may play on.
    let again = CheckersEndings::every_move(&game("B:WK32:BK14,K19", &there_and_back.repeat(2))).unwrap();
    assert_eq!(worth(again.iter().find(|line| line.moves[0] == best).unwrap().score), 0);
    assert!(worth(lines[0].score) > 0 && worth(again[0].score) > 0);
}
