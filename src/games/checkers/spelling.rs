//! Checkers in saved data.

use crate::game::checkers::{Checkers, CheckersPosition};
use crate::session::{BotName, StoredSpelling};
use crate::teaching::{Playable, Start};
use crate::util::{LinkError, Query};

impl StoredSpelling for Checkers {
    fn unnamed_opponent(self) -> BotName {
        BotName::Learner
    }

    fn write_start(self, opening: CheckersPosition) -> Option<String> {
        self.start_of(opening).parameter().map(str::to_owned)
    }

    fn read_start(self, query: &mut Query, _: u64) -> Result<Start, LinkError> {
        self.take_start(query)
    }
}
