//! The rules, as a few tiny positions to play.

use crate::game::checkers::CheckersBoard;
use crate::words::{Message, message};

/// A position in which every legal move shows the rule.
pub(crate) struct PrimerStep {
    fen: &'static str,
    pub rule: Message,
}

pub(crate) const PRIMER: &[PrimerStep; 6] = &[
    PrimerStep { fen: "B:W30:B10", rule: message!("checkers-primer-move") },
    PrimerStep { fen: "B:W15,30:B10,12", rule: message!("checkers-primer-jump") },
    PrimerStep { fen: "B:W14,23,29:B9", rule: message!("checkers-primer-jump-on") },
    PrimerStep { fen: "B:W21:B27", rule: message!("checkers-primer-crown") },
    PrimerStep { fen: "B:W18,29:BK23", rule: message!("checkers-primer-king") },
    PrimerStep { fen: "B:W18,29:B15,25", rule: message!("checkers-primer-win") },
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
                step.rule.english()
            );
        }
    }
}
