//! [`AnyGame`] and [`SolvableGame`] pass each question to the game that they hold.

use super::puzzles::{MissedWin, Puzzle, PuzzleChapter, Puzzles};
use super::registry::{
    AnyGame, AnyMove, AnyPosition, Listed, ListedSolvable, SolvableGame, with_game, with_solvable,
};
use crate::game::{Action, BySide, Game, History, Move, Moves, NetworkInputs, Side, Solvable, Tallied, Turn};
use crate::teaching::coach::{Coach, Coached, Contrast, Hint, Ideas, Reason, ReviewSummary, TurnReview};
use crate::teaching::{
    Field, GameProfile, Highlight, Playable, PlayerNames, Start, TallyFile, TallyFormat, TallyNotation,
};
use crate::util::{Day, LinkError, Query};
use crate::words::Message;

/// Writes methods that call the same method of the game inside. `as narrow` converts a value on its way in or out,
/// by that method of [`Listed`]. `$receiver` is the type of `self`.
macro_rules! forward {
    ($with:ident, $receiver:ty;
     $(fn $method:ident($($name:ident: $type:ty $(as $inward:ident)?),*) -> $result:ty $(as $outward:ident)?;)*) => {
        $(fn $method(self: $receiver, $($name: $type),*) -> $result {
            let rules: &Self = &self;
            $with!(*rules, game => {
                let result = game.$method($(forward!(@convert game, $name $(, $inward)?)),*);
                forward!(@convert game, result $(, $outward)?)
            })
        })*
    };
    (@convert $game:ident, $value:ident) => { $value };
    (@convert $game:ident, $value:ident, $conversion:ident) => { $game.$conversion($value) };
}

impl Game for AnyGame {
    type Position = AnyPosition;
    type Move = AnyMove;
    type Moves = Vec<AnyMove>;

    const WAIT: AnyMove = AnyMove::Indexed(Move::WAIT);

    forward! { with_game, &Self;
        fn flip(position: AnyPosition as narrow) -> AnyPosition as widen;
        fn moves(position: AnyPosition as narrow) -> Vec<AnyMove> as widen_moves;
        fn after(position: AnyPosition as narrow, mine: AnyMove as narrow_move, theirs: AnyMove as narrow_move)
            -> AnyPosition as widen;
        fn margin(position: AnyPosition as narrow) -> Option<i32>;
        fn notation(position: AnyPosition as narrow, chosen: AnyMove as narrow_move) -> Option<String>;
    }

    fn is_drawn_by_forty_moves(&self, position: AnyPosition) -> bool {
        with_game!(*self, game => game.is_drawn_by_forty_moves(game.narrow(position)))
    }

    fn is_drawn_by_repetition(&self, positions: &[AnyPosition]) -> bool {
        with_game!(*self, game => game.is_drawn_by_repetition(&game.narrow_all(positions)))
    }
}

impl Game for SolvableGame {
    type Position = AnyPosition;
    type Move = Move;
    type Moves = Moves;

    const WAIT: Move = Move::WAIT;

    forward! { with_solvable, &Self;
        fn flip(position: AnyPosition as narrow) -> AnyPosition as widen;
        fn moves(position: AnyPosition as narrow) -> Moves;
        fn after(position: AnyPosition as narrow, mine: Move, theirs: Move) -> AnyPosition as widen;
        fn margin(position: AnyPosition as narrow) -> Option<i32>;
        fn notation(position: AnyPosition as narrow, chosen: Move) -> Option<String>;
    }
}

/// Both enums are playable in the same way. `$with` gets back to one game, and `$wrap` leads on from it.
macro_rules! impl_playable {
    ($type:ty, $with:ident, $wrap:path) => {
        impl Playable for $type {
            forward! { $with, Self;
                fn profile() -> &'static GameProfile;
                fn fields() -> Vec<Field>;
                fn describe() -> Message;
                fn take_start(query: &mut Query) -> Result<Start, LinkError>;
                fn starts_on_offer() -> Option<(Message, Vec<(Start, Message)>)>;
                fn swap_label(start: &Start) -> Message;
                fn first_mover(start: &Start) -> Option<Message>;
                fn opening(start: &Start, first: Side, seed: u64) -> AnyPosition as widen;
                fn start_of(position: AnyPosition as narrow) -> Start;
                fn score_line(position: AnyPosition as narrow) -> Option<BySide<i32>>;
                fn ends_round(position: AnyPosition as narrow) -> bool;
                fn goal() -> Message;
                fn how_to_play(start: &Start) -> Vec<Message>;
                fn scene(position: AnyPosition as narrow, names: PlayerNames) -> Message;
                fn narrate(before: AnyPosition as narrow, turn: Turn<Self::Move> as narrow_turn, names: PlayerNames)
                    -> Message;
                fn ending(last: AnyPosition as narrow, names: PlayerNames) -> Option<Message>;
                fn hidden_move(name: Message) -> Message;
                fn prompt(position: AnyPosition as narrow) -> Message;
            }

            fn move_name(self, position: AnyPosition, chosen: Self::Move) -> Option<Message> {
                $with!(self, game => game.move_name(game.narrow(position), game.narrow_move(chosen.into())))
            }

            fn adjusted(self, query: &mut Query) -> Result<Self, LinkError> {
                $with!(self, game => game.adjusted(query).map($wrap))
            }

            fn highlight(self, positions: &[AnyPosition]) -> Option<(Highlight, Side)> {
                $with!(self, game => game.highlight(&game.narrow_all(positions)))
            }
        }
    };
}

impl_playable!(AnyGame, with_game, Listed::any);
impl_playable!(SolvableGame, with_solvable, ListedSolvable::solvable);

impl Solvable for SolvableGame {
    forward! { with_solvable, &Self;
        fn deals() -> Vec<AnyPosition> as widen_all;
        fn openings() -> Vec<AnyPosition> as widen_all;
        fn replies(position: AnyPosition as narrow) -> Moves;
        fn action(position: AnyPosition as narrow, chosen: Move) -> Option<Action>;
        fn break_tie(position: AnyPosition as narrow, tied: Moves) -> Move;
        fn slots() -> usize;
        fn slot(position: AnyPosition as narrow) -> Option<usize>;
    }
}

impl Tallied for SolvableGame {
    forward! { with_solvable, &Self;
        fn tally_key(position: AnyPosition as narrow, chosen: Move) -> u64;
    }
}

impl NetworkInputs for SolvableGame {
    forward! { with_solvable, &Self;
        fn network_shape() -> (usize, usize);
        fn network_input_name(index: usize) -> Message;
        fn network_inputs(position: AnyPosition as narrow, inputs: &mut Vec<(usize, f32)>) -> ();
    }
}

impl Ideas for SolvableGame {
    forward! { with_solvable, &Self;
        fn plight(position: AnyPosition as narrow, names: PlayerNames) -> Option<Reason>;
        fn appeal(position: AnyPosition as narrow, chosen: Move) -> i32;
        fn price_of_lead(position: AnyPosition as narrow, names: PlayerNames) -> Option<Message>;
    }

    fn explain(&self, contrast: Contrast<AnyPosition>, names: PlayerNames) -> Option<Reason> {
        let Contrast { position, better, worse, reply } = contrast;
        with_solvable!(*self, game => game.explain(Contrast { position: game.narrow(position), better, worse, reply }, names))
    }
}

impl Puzzles for AnyGame {
    forward! { with_game, Self;
        fn path() -> Vec<PuzzleChapter>;
        fn on_path(id: u8) -> Option<Puzzle>;
        fn of_day(day: Day) -> Option<Puzzle>;
        fn missed_wins(history: &History<AnyGame>) -> Vec<MissedWin>;
        fn of_own_game(position: AnyPosition, line: &[AnyMove]) -> Option<Puzzle>;
    }
}

fn own_tally_file<G: TallyFormat>(game: G) -> TallyFile<G> {
    game.tally_file().expect("a tally file is used only with its own game")
}

impl TallyFormat for SolvableGame {
    forward! { with_solvable, Self;
        fn tally_notation() -> TallyNotation;
        fn is_tally_key(key: u64) -> bool;
        fn write_tally_key(key: u64) -> String;
        fn parse_tally_key(text: &str) -> Result<u64, Message>;
    }

    fn tally_file(self) -> Option<TallyFile<Self>> {
        with_solvable!(self, game => game.tally_file().map(drop))?;
        Some(TallyFile {
            write: |rules, tallies| with_solvable!(rules, game => (own_tally_file(game).write)(game, tallies)),
            read: |rules, text| with_solvable!(rules, game => (own_tally_file(game).read)(game, text).map(|(game, tallies)| (game.solvable(), tallies))),
        })
    }
}

impl Coached for AnyGame {
    fn coach(self) -> Box<dyn Coach<Self>> {
        with_game!(self, game => Box::new(AnyCoach { game, coach: game.coach() }))
    }
}

struct AnyCoach<G> {
    game: G,
    coach: Box<dyn Coach<G>>,
}

impl<G: Listed> Coach<AnyGame> for AnyCoach<G> {
    fn hint(&self, history: &History<AnyGame>, side: Side) -> Hint<AnyMove> {
        self.coach.hint(&history.as_game(self.game), side).map(|chosen| self.game.widen_move(chosen))
    }

    fn review(
        &self,
        history: &History<AnyGame>,
        names: PlayerNames,
        report: &mut dyn FnMut(usize, TurnReview<AnyMove>),
    ) -> ReviewSummary {
        self.coach.review(&history.as_game(self.game), names, &mut |turn, review| {
            report(turn, review.map(|chosen| self.game.widen_move(chosen)))
        })
    }
}
