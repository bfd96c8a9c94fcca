//! The list of games, and the enums that stand for any of them.

use strum::{IntoStaticStr, VariantArray};

use crate::bot::reader::Habitual;
use crate::game::checkers::Checkers;
use crate::game::{Femto, Game, History, Matchsticks, Move, NetworkInputs};
use crate::teaching::{Playable, TallyFormat};

/// A game in the list. Hot loops work on it directly, and convert only at their edges.
pub(crate) trait Listed: Playable {
    fn any(self) -> AnyGame;

    fn widen(self, position: Self::Position) -> AnyPosition;

    fn narrow(self, position: AnyPosition) -> Self::Position;

    fn widen_move(self, chosen: Self::Move) -> AnyMove;

    fn narrow_move(self, chosen: AnyMove) -> Self::Move;
}

/// A game in the list that every exact analysis and bot works on.
pub(crate) trait ListedSolvable: Listed + Habitual + NetworkInputs + TallyFormat {
    fn solvable(self) -> SolvableGame;
}

impl<G: Listed> History<G> {
    /// The same game, as another type that stands for the same rules.
    pub fn as_game<H: Listed>(&self, game: H) -> History<H> {
        let mut converted = History::new(game, game.narrow(self.game.widen(self.at(0))));
        for turn in self.turns() {
            converted.push(turn.map(|chosen| game.narrow_move(self.game.widen_move(chosen))));
        }
        if let Some(declaration) = self.declared() {
            converted.declare(declaration);
        }
        converted
    }

    pub fn as_any(&self) -> History<AnyGame> {
        self.as_game(self.game.any())
    }
}

const MISMATCH: &str = "a position or a move is only ever used with its own game";

/// Declares the enums, and the macros that get back from them to one game.
///
/// The leading `$` is passed in because a macro cannot otherwise write another.
macro_rules! games {
    ($d:tt solvable: [$($solvable:ident),+], searched: [$($searched:ident),*]) => {
        games!(@all $d $($solvable => Indexed),+ $(, $searched => $searched)*);

        /// A move of any game. All the solvable ones number their moves alike.
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum AnyMove {
            Indexed(Move),
            $($searched(<$searched as Game>::Move)),*
        }

        /// Any game that can be solved, with its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum SolvableGame {
            $($solvable($solvable)),+
        }

        impl AnyGame {
            pub fn solvable(self) -> Option<SolvableGame> {
                match self {
                    $(Self::$solvable(game) => Some(game.solvable()),)+
                    $(Self::$searched(_) => None,)*
                }
            }
        }

        $(impl ListedSolvable for $solvable {
            fn solvable(self) -> SolvableGame {
                SolvableGame::$solvable(self)
            }
        })+

        /// Evaluates an expression that is generic over the game, for whichever a [`SolvableGame`] holds.
        macro_rules! with_solvable {
            ($d rules:expr, $d name:ident => $d body:expr) => {
                match $d rules {
                    $($crate::catalogue::SolvableGame::$solvable($d name) => $d body),+
                }
            };
        }
        pub(crate) use with_solvable;
    };

    (@all $d:tt $($game:ident => $moves:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum GameName {
            $($game),+
        }

        /// Any game with its settings: the unit that bots learn and records are kept for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyGame {
            $($game($game)),+
        }

        /// A position of any game.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum AnyPosition {
            $($game(<$game as Game>::Position)),+
        }

        impl GameName {
            pub fn standard_rules(self) -> AnyGame {
                match self {
                    $(Self::$game => AnyGame::$game($game::default())),+
                }
            }
        }

        impl AnyGame {
            pub fn name(self) -> GameName {
                match self {
                    $(Self::$game(_) => GameName::$game),+
                }
            }
        }

        $(impl Listed for $game {
            fn any(self) -> AnyGame {
                AnyGame::$game(self)
            }

            #[inline(always)]
            fn widen(self, position: Self::Position) -> AnyPosition {
                AnyPosition::$game(position)
            }

            #[inline(always)]
            fn narrow(self, position: AnyPosition) -> Self::Position {
                let AnyPosition::$game(position) = position else { unreachable!("{MISMATCH}") };
                position
            }

            fn widen_move(self, chosen: Self::Move) -> AnyMove {
                if chosen == Self::WAIT { AnyMove::Indexed(Move::WAIT) } else { AnyMove::$moves(chosen) }
            }

            fn narrow_move(self, chosen: AnyMove) -> Self::Move {
                match chosen {
                    AnyMove::Indexed(Move::WAIT) => Self::WAIT,
                    AnyMove::$moves(chosen) => chosen,
                    #[allow(unreachable_patterns)]
                    _ => unreachable!("{MISMATCH}"),
                }
            }
        })+

        /// Evaluates an expression that is generic over the game, for whichever an [`AnyGame`] holds.
        macro_rules! with_game {
            ($d rules:expr, $d name:ident => $d body:expr) => {
                match $d rules {
                    $($crate::catalogue::AnyGame::$game($d name) => $d body),+
                }
            };
        }
        pub(crate) use with_game;
    };
}

games!($ solvable: [Femto, Matchsticks], searched: [Checkers]);

impl From<Move> for AnyMove {
    fn from(chosen: Move) -> Self {
        Self::Indexed(chosen)
    }
}
