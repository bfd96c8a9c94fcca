//! Zero's games against itself, and what each position in them turned out to be worth.

use super::descent::ZeroExample;
use crate::bot::checkers::endings::CheckersEndings;
use crate::bot::checkers::network::{ZeroEvaluator, unturned_inputs};
use crate::bot::checkers::search::{CheckersEngine, SearchReport};
use crate::game::checkers::bits::singles;
use crate::game::checkers::{CheckersBoard, CheckersMove, CheckersRecord};
use crate::util::Dice;

/// How often a move is random, so that it also meets positions that good play avoids.
const EXPLORATION: f64 = 0.04;
/// The λ of TD(λ): how much of a position's return comes from the next one's, and not from its own search.
const TRACE_DECAY: f64 = 0.8;
/// What a lead keeps of its worth for each move that it waits. It teaches the network to get on with a win.
const DISCOUNT: f64 = 0.999;

/// One position of a game. Leads run from −1 for a loss to 1 for a win, for the side to move.
struct PlayedPosition {
    board: CheckersBoard,
    /// There is no search where there is only one jump.
    searched_lead: Option<f64>,
    is_explored: bool,
}

/// Plays one game, and adds its positions to the examples.
pub fn play_game(
    engine: &mut CheckersEngine<ZeroEvaluator>,
    dice: &mut Dice,
    examples: &mut Vec<ZeroExample>,
) {
    let (mut record, mut played) = (random_opening(dice), Vec::new());
    let mut lead = loop {
        let board = record.board();
        if let Some(ending) = record.ending() {
            break 2.0 * ending.points(board.turn()) - 1.0;
        }
        if let [only] = *board.moves()
            && only.is_jump()
        {
            played.push(PlayedPosition { board, searched_lead: None, is_explored: false });
            record.push(only);
            continue;
        }
        let report = engine.best_move(&record, dice.roll().to_bits()).expect("the game is not over");
        let (lead, is_explored) = (searched_lead(&report), dice.roll() < EXPLORATION);
        // A game that is decided, or going nowhere, has little more to teach.
        let is_dull = lead.abs() > 0.9 || lead.abs() < 0.05 && board.kings != 0 || record.quiet_moves() > 16;
        if report.is_exact || is_dull && dice.below(10) == 0 {
            break lead;
        }
        played.push(PlayedPosition { board, searched_lead: Some(lead), is_explored });
        record.push(if is_explored { random_move(&board, dice) } else { report.lines[0].moves[0] });
    };
    for PlayedPosition { board, searched_lead, is_explored } in played.into_iter().rev() {
        lead *= -DISCOUNT;
        let Some(searched) = searched_lead else { continue };
        lead = if is_explored { searched } else { TRACE_DECAY * lead + (1.0 - TRACE_DECAY) * searched };
        if !board.must_jump() && board.piece_count() > CheckersEndings::MOST_PIECES {
            let target = (0.5 + (lead + searched) / 4.0) as f32;
            examples.push(ZeroExample { inputs: unturned_inputs(&board.as_black()), target });
        }
    }
}

fn searched_lead(report: &SearchReport) -> f64 {
    let line = &report.lines[0];
    let wait = line.score.moves_to_end().unwrap_or(report.depth.into());
    (2.0 * line.score.chances() - 1.0) * libm::pow(DISCOUNT, wait.into())
}

/// A few random moves, mostly with men taken off both sides first. Games with few men bring it to endings sooner.
fn random_opening(dice: &mut Dice) -> CheckersRecord {
    let mut start = CheckersBoard::default();
    let missing = dice.choose(&[0, 0, 0, 1, 1, 1, 1, 2, 4, 6, 7, 8]);
    for _ in 0..missing {
        for side in [start.own, start.enemy] {
            start = start.without(dice.choose(&singles(side).collect::<Vec<_>>()));
        }
    }
    let mut record = CheckersRecord::new(start);
    for _ in 0..2 + dice.below(8 + 2 * missing) {
        if record.board().can_move() {
            record.push(random_move(&record.board(), dice));
        }
    }
    record
}

/// Seldom one that offers a piece, since most of those only lose it.
fn random_move(board: &CheckersBoard, dice: &mut Dice) -> CheckersMove {
    loop {
        let legal = dice.choose(&board.moves());
        if !board.after(legal).must_jump() || dice.below(4) == 0 {
            return legal;
        }
    }
}
