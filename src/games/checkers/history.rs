//! Converts between the page's history of any game and the engine's record of Checkers.

use crate::catalogue::{AnyGame, AnyMove, Listed};
use crate::game::History;
use crate::game::checkers::{Checkers, CheckersColour, CheckersMove, CheckersRecord};

impl AnyMove {
    /// The move on the board, unless this is waiting or belongs to another game.
    pub fn checkers(self) -> Option<CheckersMove> {
        if let Self::Checkers(chosen) = self { Some(chosen) } else { None }
    }
}

impl History<AnyGame> {
    /// A game of Checkers as the player of one colour sees it.
    pub fn of_checkers(record: &CheckersRecord, me: CheckersColour) -> Self {
        record.history(me).as_any()
    }

    /// The game so far, if it is one of Checkers.
    pub fn checkers_record(&self) -> Option<CheckersRecord> {
        (self.game == Checkers.any()).then(|| CheckersRecord::of_history(&self.as_game(Checkers)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_survives_the_round_trip_from_either_side() {
        let moves = ["11-15", "22-18", "15x22"].map(|text| text.parse().unwrap());
        let mut record = CheckersRecord::replay(Default::default(), moves).unwrap();
        record.resign(CheckersColour::White);
        for (me, margin) in [(CheckersColour::Black, 1), (CheckersColour::White, -1)] {
            let history = History::of_checkers(&record, me);
            assert_eq!((history.checkers_record().as_ref(), history.margin()), (Some(&record), Some(margin)));
        }
    }
}
