//! Decides whether a move was a mistake, and what it cost.

use super::estimate::{Estimate, after};
use super::material::forced_lead;
use crate::game::checkers::{CheckersBoard, CheckersMove, CheckersRecord};
use crate::teaching::coach::MistakeSize;

// Falls in log-odds, where a piece is worth about 2.
/// A piece that costs less than this was a fair sacrifice.
const WORSE: f64 = 0.2;
/// This earns a move a second look.
const SUSPECT: f64 = 0.3;
/// This is more than the search's own noise.
const CLEARLY_WORSE: f64 = 0.4;
/// A move that falls short by less may win the same piece later.
const HALF_A_PIECE: f64 = 1.0;

// Falls in chances.
/// Less than this does not show in a percentage.
const VISIBLE: f64 = 0.01;
/// The least that is a mistake when no piece is at stake.
const WEAK: f64 = 0.05;
/// The least that decides a game, or makes a lost piece a big mistake.
const SERIOUS: f64 = 0.1;
/// A larger search often finds so much less, so a mistake is big only with this to spare.
const DOUBT: f64 = 0.03;

/// A move that does better than the one that was played, with what a search expects after each.
pub(super) struct Correction {
    /// Before either move.
    pub board: CheckersBoard,
    pub played: CheckersMove,
    pub after_played: Estimate,
    pub better: CheckersMove,
    pub after_better: Estimate,
    pub fault: Fault,
    pub size: MistakeSize,
}

/// The worst that is true of a mistake.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    LosesGame,
    LosesPieces(i32),
    MissesWin,
    MissesPieces(i32),
    Weak,
}

impl Correction {
    /// Chances also fall when a search sees one move further. So a move is blamed only if another, searched in the
    /// same way, does better.
    pub fn find(
        record: &CheckersRecord,
        played: CheckersMove,
        [before, after_played]: [&Estimate; 2],
        positions: u32,
    ) -> Option<Self> {
        let (board, better) = (record.board(), before.line[0]);
        let (mover, lead) = (board.turn(), board.lead(board.turn()));
        let [with_played, with_better] = [played, better].map(|chosen| after(record, &[chosen]));
        let is_suspect = before.log_odds(mover) - after_played.log_odds(mover) > SUSPECT
            || after_played.settlement(mover).lead < lead;
        // A move that drew by rule is not to blame for what came of playing on.
        let is_played_past = with_played.ending().is_some() && !after_played.line.is_empty();
        if better == played || !is_suspect || is_played_past {
            return None;
        }

        let after_better = Estimate::of_last(&with_better, positions);
        let fall = after_better.log_odds(mover) - after_played.log_odds(mover);
        let cost = after_better.chances(mover) - after_played.chances(mover);
        // A piece is lost only if both counts say so, and won likewise.
        let counts =
            |record, estimate: &Estimate| (forced_lead(record, mover), estimate.settlement(mover).lead);
        let ((played_forced, played_settled), (better_forced, better_settled)) =
            (counts(&with_played, after_played), counts(&with_better, &after_better));
        let held = played_forced.max(played_settled);
        let lost = lead.min(better_forced.max(better_settled)).saturating_sub(held);
        let missed = better_forced.min(better_settled).saturating_sub(lead.max(held));
        // Where the end is certain, any slower win or quicker loss is worse.
        let loses_pieces = lost > 0 && fall > if after_played.is_certain { 0.0 } else { WORSE };

        let fault = if cost >= SERIOUS && after_played.is_forced_win(!mover) {
            Fault::LosesGame
        } else if loses_pieces {
            Fault::LosesPieces(lost)
        } else if cost >= SERIOUS && after_better.is_forced_win(mover) {
            Fault::MissesWin
        } else if missed > 0 && fall > HALF_A_PIECE && cost > VISIBLE {
            Fault::MissesPieces(missed)
        } else if fall > CLEARLY_WORSE && cost >= WEAK {
            Fault::Weak
        } else {
            return None;
        };
        let sure_cost = cost.min(before.chances(mover) - after_played.chances(mover)) - DOUBT;
        let size =
            if loses_pieces && sure_cost >= SERIOUS { MistakeSize::Big } else { MistakeSize::of(sure_cost) };
        Some(Self { board, played, after_played: after_played.clone(), better, after_better, fault, size })
    }
}
