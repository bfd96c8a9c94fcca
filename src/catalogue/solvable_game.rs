//! [`SolvableGame`] passes each question to the game that it holds.

use super::registry::{
    AnyGame, AnyMove, AnyPosition, GameName, Listed, ListedSolvable, SolvableGame, with_solvable,
};
use crate::analysis::Maximin;
use crate::game::{Action, Game, Move, Moves, NetworkInputs, Solvable, Tallied};
use crate::teaching::coach::{Contrast, Ideas, Reason};
use crate::teaching::puzzle::{Chapter, DailyIndex, PathEntry, PuzzlePosition, Puzzles};
use crate::teaching::{PlayerNames, TallyFile, TallyFormat, TallyNotation};
use crate::util::Keyword;

impl Game for SolvableGame {
    type Position = AnyPosition;
    type Move = Move;
    type Moves = Moves;

    const WAIT: Move = Move::WAIT;

    fn flip(&self, position: AnyPosition) -> AnyPosition {
        with_solvable!(*self, game => game.widen(game.flip(game.narrow(position))))
    }

    fn moves(&self, position: AnyPosition) -> Moves {
        with_solvable!(*self, game => game.moves(game.narrow(position)))
    }

    fn after(&self, position: AnyPosition, mine: Move, theirs: Move) -> AnyPosition {
        with_solvable!(*self, game => game.widen(game.after(game.narrow(position), mine, theirs)))
    }

    fn margin(&self, position: AnyPosition) -> Option<i32> {
        with_solvable!(*self, game => game.margin(game.narrow(position)))
    }

    fn notation(&self, position: Self::Position, chosen: Move) -> Option<String> {
        self.action(position, chosen).map(|action| action.to_string())
    }
}

impl Solvable for SolvableGame {
    fn deals(&self) -> Vec<AnyPosition> {
        with_solvable!(*self, game => game.deals().into_iter().map(|deal| game.widen(deal)).collect())
    }

    fn openings(&self) -> Vec<AnyPosition> {
        with_solvable!(*self, game => game.openings().into_iter().map(|opening| game.widen(opening)).collect())
    }

    fn replies(&self, position: AnyPosition) -> Moves {
        with_solvable!(*self, game => game.replies(game.narrow(position)))
    }

    fn action(&self, position: AnyPosition, chosen: Move) -> Option<Action> {
        with_solvable!(*self, game => game.action(game.narrow(position), chosen))
    }

    fn break_tie(&self, position: AnyPosition, tied: Moves) -> Move {
        with_solvable!(*self, game => game.break_tie(game.narrow(position), tied))
    }

    fn slots(&self) -> usize {
        with_solvable!(*self, game => game.slots())
    }

    fn slot(&self, position: AnyPosition) -> Option<usize> {
        with_solvable!(*self, game => game.slot(game.narrow(position)))
    }
}

impl Tallied for SolvableGame {
    fn tally_key(&self, position: AnyPosition, chosen: Move) -> u64 {
        with_solvable!(*self, game => game.tally_key(game.narrow(position), chosen))
    }
}

impl NetworkInputs for SolvableGame {
    fn network_shape(&self) -> (usize, usize) {
        with_solvable!(*self, game => game.network_shape())
    }

    fn network_input_name(&self, index: usize) -> String {
        with_solvable!(*self, game => game.network_input_name(index))
    }

    fn network_inputs(&self, position: AnyPosition, inputs: &mut Vec<(usize, f32)>) {
        with_solvable!(*self, game => game.network_inputs(game.narrow(position), inputs))
    }
}

impl Ideas for SolvableGame {
    fn explain(&self, contrast: Contrast<AnyPosition>, names: PlayerNames) -> Option<Reason> {
        let Contrast { position, better, worse, reply } = contrast;
        with_solvable!(*self, game => game.explain(Contrast { position: game.narrow(position), better, worse, reply }, names))
    }

    fn plight(&self, position: AnyPosition, names: PlayerNames) -> Option<Reason> {
        with_solvable!(*self, game => game.plight(game.narrow(position), names))
    }

    fn appeal(&self, position: AnyPosition, chosen: Move) -> i32 {
        with_solvable!(*self, game => game.appeal(game.narrow(position), chosen))
    }

    fn price_of_lead(&self, position: AnyPosition, names: PlayerNames) -> Option<String> {
        with_solvable!(*self, game => game.price_of_lead(game.narrow(position), names))
    }
}

impl Puzzles for SolvableGame {
    fn chapters(&self) -> Vec<Chapter<Self>> {
        with_solvable!(*self, game => game.chapters().into_iter().map(widen_chapter).collect())
    }

    fn pose(&self, id: u8) -> Option<PuzzlePosition<AnyPosition>> {
        with_solvable!(*self, game => game.pose(id).map(|PuzzlePosition { position, goal }| PuzzlePosition { position: game.widen(position), goal }))
    }

    fn has_daily(&self) -> bool {
        with_solvable!(*self, game => game.has_daily())
    }

    fn daily(&self, index: DailyIndex) -> Option<AnyPosition> {
        with_solvable!(*self, game => game.daily(index).map(|position| game.widen(position)))
    }
}

fn widen_chapter<G: ListedSolvable>(Chapter { title, entries }: Chapter<G>) -> Chapter<SolvableGame> {
    let entries = entries
        .into_iter()
        .map(|PathEntry { id, rules }| PathEntry { id, rules: rules.solvable() })
        .collect();
    Chapter { title, entries }
}

fn own_tally_file<G: TallyFormat>(game: G) -> TallyFile<G> {
    game.tally_file().expect("a tally file is used only with its own game")
}

impl TallyFormat for SolvableGame {
    fn tally_notation(self) -> TallyNotation {
        with_solvable!(self, game => game.tally_notation())
    }

    fn tally_file(self) -> Option<TallyFile<Self>> {
        with_solvable!(self, game => game.tally_file().map(drop))?;
        Some(TallyFile {
            write: |rules, tallies| with_solvable!(rules, game => (own_tally_file(game).write)(game, tallies)),
            read: |rules, text| with_solvable!(rules, game => (own_tally_file(game).read)(game, text).map(|(game, tallies)| (game.solvable(), tallies))),
        })
    }

    fn is_tally_key(self, key: u64) -> bool {
        with_solvable!(self, game => game.is_tally_key(key))
    }

    fn write_tally_key(self, key: u64) -> String {
        with_solvable!(self, game => game.write_tally_key(key))
    }

    fn parse_tally_key(self, text: &str) -> Result<u64, String> {
        with_solvable!(self, game => game.parse_tally_key(text))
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
