//! The rules, as a few tiny positions to play.

use crate::game::checkers::CheckersBoard;

/// A position in which every legal move shows the rule.
pub(crate) struct PrimerStep {
    fen: &'static str,
    pub rule: &'static str,
}

pub(crate) const PRIMER: [PrimerStep; 6] = [
    PrimerStep { fen: "B:W30:B10", rule: "Move diagonally forward" },
    PrimerStep { fen: "B:W15,30:B10,12", rule: "If you can jump, you must" },
    PrimerStep { fen: "B:W14,23,29:B9", rule: "Keep jumping while you can" },
    PrimerStep { fen: "B:W21:B27", rule: "Reach the far row for a king" },
    PrimerStep { fen: "B:W18,29:BK23", rule: "Kings go backwards too" },
    PrimerStep { fen: "B:W18,29:B15,25", rule: "Leave them no move to win" },
];

impl PrimerStep {
    pub fn board(&self) -> CheckersBoard {
        self.fen.parse().expect("a test reads each position")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::checkers::CheckersMove;

    #[test]
    fn every_move_in_a_step_shows_its_rule() {
        let shows: [fn(CheckersBoard, CheckersMove) -> bool; 6] = [
            |_, played| !played.is_jump(),
            |_, played| played.is_jump(),
            |_, played| played.captures().count() > 1,
            |board, played| board.after(played).piece(played.to()).unwrap().is_king,
            |_, played| played.to().row() < played.from().row(),
            |board, played| !board.after(played).can_move(),
        ];
        for (step, shows) in PRIMER.iter().zip(shows) {
            let board = step.board();
            assert!(
                board.can_move() && board.moves().iter().all(|&legal| shows(board, legal)),
                "{}",
                step.rule
            );
        }
    }
}
