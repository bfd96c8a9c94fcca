//! Odds: the opponent begins with fewer men, so that a weaker player has a chance.

use std::str::FromStr;

use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersPosition};
use crate::teaching::Start;
use crate::util::not_one_of;
use crate::words::{Message, message};

const FULL_SIDE: u8 = 12;

/// How many men the opponent gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CheckersOdds(u8);

impl CheckersOdds {
    pub const NONE: Self = Self(0);
    pub const FOUR_MEN: Self = Self(4);
    pub const EIGHT_MEN: Self = Self(8);

    /// From an even game to the easiest.
    pub const ALL: [Self; 6] = [Self::NONE, Self(1), Self(2), Self::FOUR_MEN, Self(6), Self::EIGHT_MEN];

    pub fn of_start(start: &Start) -> Option<Self> {
        Self::ALL.into_iter().find(|odds| odds.start() == *start)
    }

    /// The odds that I am given, if this is how such a game opens.
    pub fn of_opening(position: CheckersPosition) -> Option<Self> {
        Self::ALL.into_iter().find(|odds| odds.board(!position.me()) == position.board())
    }

    pub fn start(self) -> Start {
        if self == Self::NONE { Start::Usual } else { Start::Variant(format!("odds={}", self.0)) }
    }

    /// The men that the opponent has left, such as `8 pieces`.
    pub fn label(self) -> Message {
        message!("checkers-odds-pieces", pieces = FULL_SIDE - self.0)
    }

    /// The opening, without the giver's foremost men.
    pub fn board(self, giver: CheckersColour) -> CheckersBoard {
        let fen = match giver {
            CheckersColour::Black => format!("B:W21-32:B1-{}", FULL_SIDE - self.0),
            CheckersColour::White => format!("B:W{}-32:B1-12", 21 + self.0),
        };
        fen.parse().expect("the giver always keeps its back row")
    }
}

impl FromStr for CheckersOdds {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let words = Self::ALL.map(|odds| odds.0.to_string());
        let found = words.iter().position(|word| word == text.trim());
        found.map(|index| Self::ALL[index]).ok_or_else(|| not_one_of(text, words.iter().map(String::as_str)))
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use itertools::iproduct;

    use super::*;
    use crate::catalogue::{GameName, Listed};
    use crate::game::Side;
    use crate::game::checkers::Checkers;
    use crate::opponents::{DiagramMoves, MoveDiagram};
    use crate::screens::play::PlayScreen;
    use crate::session::{Session, Setup};
    use crate::storage::{Device, MemoryStorage, Store};
    use crate::util::Query;

    fn setup(settings: &str) -> Result<Setup, String> {
        let query = Query::parse(&format!("checkers?bot=zero&{settings}")).unwrap();
        Setup::from_query(query, 1).map_err(|error| Message::from(error).english())
    }

    #[test]
    fn the_opponent_gives_the_odds_whoever_starts() {
        for (men, first) in iproduct!([1, 2, 4, 6, 8], ["you", "bot"]) {
            let setup = setup(&format!("odds={men}&first={first}")).unwrap();
            let opening = Checkers.narrow(setup.opening());
            let (board, me) = (opening.board(), opening.me());
            assert_eq!(
                (board.count(me), board.count(!me), board.turn() == me),
                (12, 12 - men, first == "you")
            );
            let swapped = Checkers.narrow(Session::new(setup).swapped().setup.opening());
            let board = swapped.board();
            assert_eq!((swapped.me(), board.count(!me), board.count(me)), (!me, 12, 12 - men));
        }
    }

    #[test]
    fn a_bots_diagram_is_of_its_own_board_whoever_is_short_of_men() {
        for (odds, giver) in iproduct!(CheckersOdds::ALL, [CheckersColour::Black, CheckersColour::White]) {
            let seen = CheckersPosition::new(odds.board(giver), CheckersColour::Black);
            let history = MoveDiagram::new(Checkers, seen, DiagramMoves::Line(Vec::new())).history();
            assert_eq!(Checkers.narrow(history.view(Side::Them)), seen);
        }
    }

    #[test]
    fn odds_outlast_a_new_game_a_closed_tab_and_a_trip_to_a_friend_but_are_not_on_the_record() {
        for first in ["you", "bot"] {
            let setup = setup(&format!("odds=4&first={first}")).unwrap();
            let local = Rc::new(MemoryStorage::default());
            let open = |tab, asked| {
                let mut store = Store::on(Device::for_tests(local.clone(), tab));
                PlayScreen::open(&mut store, GameName::Checkers, asked).saved()
            };
            let game = open(1, Some(setup.clone()));
            assert_eq!(setup.afresh(2).start, setup.start);
            assert_eq!(open(2, None).setup.start, setup.start);
            assert_eq!(setup.mirrored().mirrored(), setup);
            assert!(!game.counts());
        }
        assert_eq!(setup("odds=0"), setup("seed=1"));
    }

    #[test]
    fn wrong_odds_are_refused() {
        assert!(setup("odds=3").unwrap_err().contains("not one of: 0, 1, 2, 4, 6, 8"));
        assert!(setup("odds=2&fen=B:W32:B1").unwrap_err().contains("no odds"));
    }
}
