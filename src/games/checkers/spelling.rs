//! Checkers in saved data.

use crate::game::checkers::{Checkers, CheckersBoard, CheckersPosition};
use crate::session::{BotName, StoredSpelling};
use crate::teaching::{Playable, Start};
use crate::util::{LinkError, Query};

impl StoredSpelling for Checkers {
    fn unnamed_opponent(self) -> BotName {
        BotName::Learner
    }

    fn write_start(self, opening: CheckersPosition) -> Option<String> {
        (opening.board() != CheckersBoard::default()).then(|| format!("fen={}", opening.board()))
    }

    fn read_start(self, query: &mut Query, _: u64) -> Result<Start, LinkError> {
        let board: CheckersBoard = query.take("fen", str::parse)?.unwrap_or_default();
        Ok(self.start_of(CheckersPosition::new(board, board.turn())))
    }
}
