//! [`AnyGame`] passes each question to the game that it holds.

use super::registry::{
    AnyGame, AnyMove, AnyPosition, Listed, ListedSolvable, SolvableGame, with_game, with_solvable,
};
use crate::game::{BySide, Game, Move, Side, Turn};
use crate::teaching::{Field, GameProfile, Highlight, Playable, PlayerNames, Start};
use crate::util::{LinkError, Query};

impl Game for AnyGame {
    type Position = AnyPosition;
    type Move = AnyMove;
    type Moves = Vec<AnyMove>;

    const WAIT: AnyMove = AnyMove::Indexed(Move::WAIT);

    fn flip(&self, position: AnyPosition) -> AnyPosition {
        with_game!(*self, game => game.widen(game.flip(game.narrow(position))))
    }

    fn moves(&self, position: AnyPosition) -> Vec<AnyMove> {
        with_game!(*self, game => legal_moves(game, position))
    }

    fn after(&self, position: AnyPosition, mine: AnyMove, theirs: AnyMove) -> AnyPosition {
        with_game!(*self, game => {
            game.widen(game.after(game.narrow(position), game.narrow_move(mine), game.narrow_move(theirs)))
        })
    }

    fn margin(&self, position: AnyPosition) -> Option<i32> {
        with_game!(*self, game => game.margin(game.narrow(position)))
    }

    fn notation(&self, position: AnyPosition, chosen: AnyMove) -> Option<String> {
        with_game!(*self, game => game.notation(game.narrow(position), game.narrow_move(chosen)))
    }

    fn is_drawn_by_repetition(&self, positions: &[AnyPosition]) -> bool {
        with_game!(*self, game => game.is_drawn_by_repetition(&narrowed(game, positions)))
    }
}

fn legal_moves<G: Listed>(game: G, position: AnyPosition) -> Vec<AnyMove> {
    game.moves(game.narrow(position)).into_iter().map(|chosen| game.widen_move(chosen)).collect()
}

fn narrowed<G: Listed>(game: G, positions: &[AnyPosition]) -> Vec<G::Position> {
    positions.iter().map(|&position| game.narrow(position)).collect()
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

/// Both enums are playable in the same way. `$with` gets back to one game, and `$wrap` leads on from it.
macro_rules! impl_playable {
    ($type:ty, $with:ident, $wrap:path) => {
        impl Playable for $type {
            fn profile(self) -> &'static GameProfile {
                $with!(self, game => game.profile())
            }

            fn fields(self) -> Vec<Field> {
                $with!(self, game => game.fields())
            }

            fn adjusted(self, query: &mut Query) -> Result<Self, LinkError> {
                $with!(self, game => game.adjusted(query).map($wrap))
            }

            fn describe(self) -> String {
                $with!(self, game => game.describe())
            }

            fn take_start(self, query: &mut Query) -> Result<Start, LinkError> {
                $with!(self, game => game.take_start(query))
            }

            fn starts_on_offer(self) -> Option<(&'static str, Vec<(Start, &'static str)>)> {
                $with!(self, game => game.starts_on_offer())
            }

            fn swap_label(self, start: &Start) -> &'static str {
                $with!(self, game => game.swap_label(start))
            }

            fn first_mover(self, start: &Start) -> Option<&'static str> {
                $with!(self, game => game.first_mover(start))
            }

            fn opening(self, start: &Start, first: Side, seed: u64) -> AnyPosition {
                $with!(self, game => game.widen(game.opening(start, first, seed)))
            }

            fn start_of(self, position: AnyPosition) -> Start {
                $with!(self, game => game.start_of(game.narrow(position)))
            }

            fn score_line(self, position: AnyPosition) -> Option<BySide<i32>> {
                $with!(self, game => game.score_line(game.narrow(position)))
            }

            fn ends_round(self, position: AnyPosition) -> bool {
                $with!(self, game => game.ends_round(game.narrow(position)))
            }

            fn goal(self) -> String {
                $with!(self, game => game.goal())
            }

            fn how_to_play(self, start: &Start) -> Vec<String> {
                $with!(self, game => game.how_to_play(start))
            }

            fn scene(self, position: AnyPosition, names: PlayerNames) -> String {
                $with!(self, game => game.scene(game.narrow(position), names))
            }

            fn narrate(self, before: AnyPosition, turn: Turn<Self::Move>, names: PlayerNames) -> String {
                $with!(self, game => {
                    let turn = turn.map(|chosen| game.narrow_move(self.widen_move(chosen)));
                    game.narrate(game.narrow(before), turn, names)
                })
            }

            fn ending(self, last: AnyPosition, names: PlayerNames) -> Option<String> {
                $with!(self, game => game.ending(game.narrow(last), names))
            }

            fn prompt(self, position: AnyPosition) -> &'static str {
                $with!(self, game => game.prompt(game.narrow(position)))
            }

            fn highlight(self, positions: &[AnyPosition]) -> Option<(Highlight, Side)> {
                $with!(self, game => game.highlight(&narrowed(game, positions)))
            }
        }
    };
}

impl_playable!(AnyGame, with_game, Listed::any);
impl_playable!(SolvableGame, with_solvable, ListedSolvable::solvable);
