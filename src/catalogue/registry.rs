use strum::{IntoStaticStr, VariantArray};

use crate::bot::reader::Habitual;
use crate::game::{Femto, History, Matchsticks};
use crate::teaching::Playable;

/// Declares the enums that stand for any listed game, and `with_game!` to get back to one game.
///
/// The leading `$` is passed in because a macro cannot otherwise write another.
macro_rules! games {
    ($d:tt $($game:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum GameName {
            $($game),+
        }



        /// Any game with its settings: the unit that bots learn and records are kept for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Rules {
            $($game($game)),+
        }

        /// A position of any game.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum Position {
            $($game(<$game as $crate::game::Game>::Position)),+
        }

        impl GameName {
            pub fn standard_rules(self) -> Rules {
                match self {
                    $(Self::$game => Rules::$game($game::default())),+
                }
            }
        }

        impl Rules {
            pub fn name(self) -> GameName {
                match self {
                    $(Self::$game(_) => GameName::$game),+
                }
            }
        }

        $(impl Listed for $game {
            fn rules(self) -> Rules {
                Rules::$game(self)
            }

            #[inline(always)]
            fn widen(self, position: Self::Position) -> Position {
                Position::$game(position)
            }

            #[inline(always)]
            fn narrow(self, position: Position) -> Self::Position {
                match position {
                    Position::$game(position) => position,
                    _ => unreachable!("a position is only ever used with its own game"),
                }
            }
        })+

        /// Evaluates an expression that is generic over the game, for whichever one `rules` holds.
        macro_rules! with_game {
            ($d rules:expr, $d name:ident => $d body:expr) => {
                match $d rules {
                    $($crate::catalogue::Rules::$game($d name) => $d body),+
                }
            };
        }
        pub(crate) use with_game;
    };
}

/// A game in the registry. Hot loops work on it directly, and convert only at their edges.
pub(crate) trait Listed: Playable + Habitual {
    fn rules(self) -> Rules;

    fn widen(self, position: Self::Position) -> Position;

    fn narrow(self, position: Position) -> Self::Position;

    fn narrow_history(self, history: &History<Rules>) -> History<Self> {
        let mut narrowed = History::new(self, self.narrow(history.at(0)));
        for &turn in history.turns() {
            narrowed.push(turn);
        }
        narrowed
    }
}

games!($ Femto, Matchsticks);
