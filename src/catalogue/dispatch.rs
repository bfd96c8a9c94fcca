//! [`Rules`] as a game in its own right, which passes each question to the game that it holds.

use super::registry::{Listed, Position, Rules, with_game};
use crate::game::{Action, BySide, Game, Move, Moves, Side, Turn};
use crate::teaching::coach::{Contrast, Ideas, Reason};
use crate::teaching::puzzle::{Chapter, DailyIndex, PathEntry, PuzzlePosition, Puzzles};
use crate::teaching::{
    Deal, Effort, Field, GameProfile, Highlight, Playable, PlayerNames, TallyFile, TallyNotation,
};
use crate::util::{LinkError, Query};

impl Game for Rules {
    type Position = Position;

    fn deals(&self) -> Vec<Position> {
        with_game!(*self, game => game.deals().into_iter().map(|deal| game.widen(deal)).collect())
    }

    fn openings(&self) -> Vec<Position> {
        with_game!(*self, game => game.openings().into_iter().map(|opening| game.widen(opening)).collect())
    }

    fn flip(&self, position: Position) -> Position {
        with_game!(*self, game => game.widen(game.flip(game.narrow(position))))
    }

    fn moves(&self, position: Position) -> Moves {
        with_game!(*self, game => game.moves(game.narrow(position)))
    }

    fn replies(&self, position: Position) -> Moves {
        with_game!(*self, game => game.replies(game.narrow(position)))
    }

    fn after(&self, position: Position, mine: Move, theirs: Move) -> Position {
        with_game!(*self, game => game.widen(game.after(game.narrow(position), mine, theirs)))
    }

    fn margin(&self, position: Position) -> Option<i32> {
        with_game!(*self, game => game.margin(game.narrow(position)))
    }

    fn action(&self, position: Position, chosen: Move) -> Option<Action> {
        with_game!(*self, game => game.action(game.narrow(position), chosen))
    }

    fn break_tie(&self, position: Position, tied: Moves) -> Move {
        with_game!(*self, game => game.break_tie(game.narrow(position), tied))
    }

    fn slots(&self) -> usize {
        with_game!(*self, game => game.slots())
    }

    fn slot(&self, position: Position) -> Option<usize> {
        with_game!(*self, game => game.slot(game.narrow(position)))
    }

    fn tally_key(&self, position: Position, chosen: Move) -> u64 {
        with_game!(*self, game => game.tally_key(game.narrow(position), chosen))
    }

    fn network_shape(&self) -> (usize, usize) {
        with_game!(*self, game => game.network_shape())
    }

    fn network_inputs(&self, position: Position, inputs: &mut Vec<(usize, f32)>) {
        with_game!(*self, game => game.network_inputs(game.narrow(position), inputs))
    }
}

impl Playable for Rules {
    fn profile(self) -> &'static GameProfile {
        with_game!(self, game => game.profile())
    }

    fn effort(self) -> Effort {
        with_game!(self, game => game.effort())
    }

    fn fields(self) -> Vec<Field> {
        with_game!(self, game => game.fields())
    }

    fn adjusted(self, query: &mut Query) -> Result<Self, LinkError> {
        with_game!(self, game => game.adjusted(query).map(Listed::rules))
    }

    fn describe(self) -> String {
        with_game!(self, game => game.describe())
    }

    fn take_deal(self, query: &mut Query) -> Result<Deal, LinkError> {
        with_game!(self, game => game.take_deal(query))
    }

    fn deals_on_offer(self) -> Vec<(Deal, &'static str)> {
        with_game!(self, game => game.deals_on_offer())
    }

    fn first_mover(self, deal: &Deal) -> Option<&'static str> {
        with_game!(self, game => game.first_mover(deal))
    }

    fn opening(self, deal: &Deal, first: Side, seed: u64) -> Position {
        with_game!(self, game => game.widen(game.opening(deal, first, seed)))
    }

    fn deal_of(self, position: Position) -> Deal {
        with_game!(self, game => game.deal_of(game.narrow(position)))
    }

    fn score_line(self, position: Position) -> Option<BySide<i32>> {
        with_game!(self, game => game.score_line(game.narrow(position)))
    }

    fn ends_round(self, position: Position) -> bool {
        with_game!(self, game => game.ends_round(game.narrow(position)))
    }

    fn goal(self) -> String {
        with_game!(self, game => game.goal())
    }

    fn how_to_play(self) -> Vec<String> {
        with_game!(self, game => game.how_to_play())
    }

    fn scene(self, position: Position, names: PlayerNames) -> String {
        with_game!(self, game => game.scene(game.narrow(position), names))
    }

    fn narrate(self, before: Position, turn: Turn, names: PlayerNames) -> String {
        with_game!(self, game => game.narrate(game.narrow(before), turn, names))
    }

    fn prompt(self, position: Position) -> &'static str {
        with_game!(self, game => game.prompt(game.narrow(position)))
    }

    fn highlight(self, positions: &[Position]) -> Option<(Highlight, Side)> {
        with_game!(self, game => game.highlight(&positions.iter().map(|&each| game.narrow(each)).collect::<Vec<_>>()))
    }

    fn tally_notation(self) -> TallyNotation {
        with_game!(self, game => game.tally_notation())
    }

    fn tally_file(self) -> Option<TallyFile<Self>> {
        let name = with_game!(self, game => game.tally_file()?.name);
        Some(TallyFile {
            name,
            write: |rules, tallies| with_game!(rules, game => (own_tally_file(game).write)(game, tallies)),
            read: |rules, text| with_game!(rules, game => (own_tally_file(game).read)(game, text).map(|(game, tallies)| (game.rules(), tallies))),
        })
    }

    fn is_tally_key(self, key: u64) -> bool {
        with_game!(self, game => game.is_tally_key(key))
    }

    fn write_tally_key(self, key: u64) -> String {
        with_game!(self, game => game.write_tally_key(key))
    }

    fn parse_tally_key(self, text: &str) -> Result<u64, String> {
        with_game!(self, game => game.parse_tally_key(text))
    }
}

impl Ideas for Rules {
    fn explain(&self, contrast: Contrast<Position>, names: PlayerNames) -> Option<Reason> {
        let Contrast { position, better, worse, reply } = contrast;
        with_game!(*self, game => game.explain(Contrast { position: game.narrow(position), better, worse, reply }, names))
    }

    fn plight(&self, position: Position, names: PlayerNames) -> Option<Reason> {
        with_game!(*self, game => game.plight(game.narrow(position), names))
    }

    fn appeal(&self, position: Position, chosen: Move) -> i32 {
        with_game!(*self, game => game.appeal(game.narrow(position), chosen))
    }

    fn upshot(&self, before: Position, after: Position, names: PlayerNames) -> String {
        with_game!(*self, game => game.upshot(game.narrow(before), game.narrow(after), names))
    }

    fn price_of_lead(&self, position: Position, names: PlayerNames) -> Option<String> {
        with_game!(*self, game => game.price_of_lead(game.narrow(position), names))
    }
}

impl Puzzles for Rules {
    fn chapters(&self) -> Vec<Chapter<Self>> {
        with_game!(*self, game => game.chapters().into_iter().map(widen_chapter).collect())
    }

    fn pose(&self, id: u8) -> Option<PuzzlePosition<Position>> {
        with_game!(*self, game => game.pose(id).map(|PuzzlePosition { position, goal }| PuzzlePosition { position: game.widen(position), goal }))
    }

    fn has_daily(&self) -> bool {
        with_game!(*self, game => game.has_daily())
    }

    fn daily(&self, index: DailyIndex) -> Option<Position> {
        with_game!(*self, game => game.daily(index).map(|position| game.widen(position)))
    }
}

fn widen_chapter<G: Listed>(Chapter { title, blurb, entries }: Chapter<G>) -> Chapter<Rules> {
    let entries =
        entries.into_iter().map(|PathEntry { id, rules }| PathEntry { id, rules: rules.rules() }).collect();
    Chapter { title, blurb, entries }
}

fn own_tally_file<G: Playable>(game: G) -> TallyFile<G> {
    game.tally_file().expect("a tally file is used only with its own game")
}
