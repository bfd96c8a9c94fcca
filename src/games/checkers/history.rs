//! Converts between the page's history of any game and the engine's record of Checkers.

use crate::catalogue::{AnyGame, AnyMove, AnyPosition, Listed};
use crate::game::checkers::{
    Checkers, CheckersColour, CheckersEnding, CheckersMove, CheckersPosition, CheckersRecord,
};
use crate::game::{Declaration, Game, History, Side};

impl AnyMove {
    /// The move on the board, unless this is waiting or belongs to another game.
    pub fn checkers(self) -> Option<CheckersMove> {
        if let Self::Checkers(chosen) = self { Some(chosen) } else { None }
    }
}

impl History<AnyGame> {
    /// A game of Checkers as the player of one colour sees it.
    pub fn of_checkers(record: &CheckersRecord, me: CheckersColour) -> Self {
        let side_of = |colour| if colour == me { Side::Me } else { Side::Them };
        let start = Checkers.widen(CheckersPosition::new(record.start(), me));
        let mut history = Self::new(Checkers.any(), start);
        for (board, &played) in record.boards().zip(record.moves()) {
            history.push(side_of(board.turn()).assign(AnyMove::Checkers(played), AnyGame::WAIT));
        }
        match record.ending() {
            Some(CheckersEnding::Resignation(loser)) => {
                history.declare(Declaration::Resignation(side_of(loser)))
            }
            Some(CheckersEnding::Agreement) => history.declare(Declaration::AgreedDraw),
            _ => false,
        };
        history
    }

    /// The game so far, if it is one of Checkers.
    pub fn checkers_record(&self) -> Option<CheckersRecord> {
        let AnyPosition::Checkers(start) = self.at(0) else { return None };
        let mut record = CheckersRecord::new(start.board());
        for played in self.turns().iter().filter_map(|turn| turn.me.checkers().or(turn.them.checkers())) {
            record.push(played);
        }
        match self.declared() {
            Some(Declaration::Resignation(Side::Me)) => record.resign(start.me()),
            Some(Declaration::Resignation(Side::Them)) => record.resign(!start.me()),
            Some(Declaration::AgreedDraw) => record.agree_draw(),
            None => {}
        }
        Some(record)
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
