//! The list of games, and the enums that stand for any of them.

use strum::{IntoStaticStr, VariantArray};

use crate::analysis::Maximin;
use crate::bot::reader::Habitual;
use crate::game::{Game, History, Move, NetworkInputs, Solvable, Turn};
use crate::teaching::{Playable, TallyFormat};
use crate::util::Keyword;

/// A game in the list. Hot loops work on it directly, and convert only at their edges.
pub(crate) trait Listed: Playable {
    fn any(self) -> AnyGame;

    fn widen(self, position: Self::Position) -> AnyPosition;

    fn narrow(self, position: AnyPosition) -> Self::Position;

    fn widen_move(self, chosen: Self::Move) -> AnyMove;

    fn narrow_move(self, chosen: AnyMove) -> Self::Move;

    fn widen_all(self, positions: Vec<Self::Position>) -> Vec<AnyPosition> {
        positions.into_iter().map(|position| self.widen(position)).collect()
    }

    fn narrow_all(self, positions: &[AnyPosition]) -> Vec<Self::Position> {
        positions.iter().map(|&position| self.narrow(position)).collect()
    }

    fn widen_moves(self, moves: Self::Moves) -> Vec<AnyMove> {
        moves.into_iter().map(|chosen| self.widen_move(chosen)).collect()
    }

    fn narrow_turn(self, turn: Turn<impl Into<AnyMove>>) -> Turn<Self::Move> {
        turn.map(|chosen| self.narrow_move(chosen.into()))
    }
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
    ($d:tt
     solvable { $($solvable:ident($solvable_rules:ty),)+ }
     searched { $($(#[$only:meta])? $searched:ident($searched_rules:ty),)* }) => {
        games!(@all $d $($solvable($solvable_rules) => Indexed,)+ $($(#[$only])? $searched($searched_rules) => $searched,)*);

        /// A move of any game. All the solvable ones number their moves alike.
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum AnyMove {
            Indexed(Move),
            $($(#[$only])? $searched(<$searched_rules as Game>::Move)),*
        }

        /// Any game that can be solved, with its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum SolvableGame {
            $($solvable($solvable_rules)),+
        }

        impl AnyGame {
            pub fn solvable(self) -> Option<SolvableGame> {
                match self {
                    $(Self::$solvable(game) => Some(game.solvable()),)+
                    $($(#[$only])? Self::$searched(_) => None,)*
                }
            }
        }

        $(impl ListedSolvable for $solvable_rules {
            fn solvable(self) -> SolvableGame {
                SolvableGame::$solvable(self)
            }
        })+

        /// Evaluates an expression that is generic over the game, for whichever a [`SolvableGame`] holds.
        macro_rules! with_solvable {
            ($d any:expr, $d name:ident => $d body:expr) => {
                match $d any {
                    $($crate::catalogue::SolvableGame::$solvable($d name) => $d body),+
                }
            };
        }
        pub(crate) use with_solvable;
    };

    (@all $d:tt $($(#[$only:meta])? $game:ident($rules:ty) => $moves:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum GameName {
            $($(#[$only])? $game),+
        }

        /// Any game with its settings: the unit that bots learn and records are kept for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyGame {
            $($(#[$only])? $game($rules)),+
        }

        /// A position of any game.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum AnyPosition {
            $($(#[$only])? $game(<$rules as Game>::Position)),+
        }

        impl GameName {
            pub fn standard_rules(self) -> AnyGame {
                match self {
                    $($(#[$only])? Self::$game => AnyGame::$game(Default::default())),+
                }
            }
        }

        impl AnyGame {
            pub fn name(self) -> GameName {
                match self {
                    $($(#[$only])? Self::$game(_) => GameName::$game),+
                }
            }
        }

        $($(#[$only])? impl Listed for $rules {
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
            ($d any:expr, $d name:ident => $d body:expr) => {
                match $d any {
                    $($(#[$only])? $crate::catalogue::AnyGame::$game($d name) => $d body),+
                }
            };
        }
        pub(crate) use with_game;
    };
}

// The list. The first is the game that the page opens on.
games! { $
    solvable {
        Femto(crate::game::Femto),
        Matchsticks(crate::game::Matchsticks),
    }
    searched {
        Checkers(crate::game::checkers::Checkers),
        #[cfg(test)] Noughts(crate::games::noughts::Noughts),
    }
}

impl From<Move> for AnyMove {
    fn from(chosen: Move) -> Self {
        Self::Indexed(chosen)
    }
}

impl Listed for AnyGame {
    fn any(self) -> Self {
        self
    }

    fn widen(self, position: AnyPosition) -> AnyPosition {
        position
    }

    fn narrow(self, position: AnyPosition) -> AnyPosition {
        position
    }

    fn widen_move(self, chosen: AnyMove) -> AnyMove {
        chosen
    }

    fn narrow_move(self, chosen: AnyMove) -> AnyMove {
        chosen
    }
}

impl Listed for SolvableGame {
    fn any(self) -> AnyGame {
        with_solvable!(self, game => game.any())
    }

    fn widen(self, position: AnyPosition) -> AnyPosition {
        position
    }

    fn narrow(self, position: AnyPosition) -> AnyPosition {
        position
    }

    fn widen_move(self, chosen: Move) -> AnyMove {
        chosen.into()
    }

    fn narrow_move(self, chosen: AnyMove) -> Move {
        with_solvable!(self, game => game.narrow_move(chosen))
    }
}

impl SolvableGame {
    /// The standard rules of every game that can be solved.
    pub fn standard() -> impl Iterator<Item = Self> {
        GameName::all().filter_map(|name| name.standard_rules().solvable())
    }

    pub fn name(self) -> GameName {
        self.any().name()
    }

    /// Whether there is only one way to begin, and perfect play beats me from this seat at it.
    pub fn is_lost_by_turn_order(self, start: AnyPosition) -> bool {
        self.deals().len() == 1 && Maximin::new(self).margin(self.flip(start)) > 0
    }

    /// Whether solving it takes well under a second. Femto with 12 cards does not.
    pub fn is_quick_to_solve(self) -> bool {
        self.slots() < 1_000_000
    }

    /// Whether solving it takes less time than anyone notices. Femto with 10 cards does not.
    pub fn is_instant_to_solve(self) -> bool {
        self.slots() < 100_000
    }
}
