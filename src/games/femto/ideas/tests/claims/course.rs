//! Sentences about the course of the game.

use super::{EPSILON, Scene, Shape, figure, first_fit, is_about, numbers, who};
use crate::game::{Game, Place, Side};

impl Scene<'_> {
    /// The first turn of a round, and the turn after its last.
    fn round(self, number: &str) -> (usize, usize) {
        let game = self.history.game;
        let turns = 0..=self.history.turns().len();
        let kept = |turn| {
            Side::BOTH
                .map(|side| game.cards(self.history.at(turn), side, Place::Kept).len())
                .iter()
                .sum::<usize>()
        };
        let has_begun = |turn| {
            Side::BOTH
                .iter()
                .all(|&side| 2 * Scene { turn, ..self }.held(side).len() >= game.pack().cards().len())
                || kept(turn) > 0
        };
        let start =
            |round: usize| turns.clone().find(|&turn| has_begun(turn) && kept(turn) == round - 1).unwrap();
        (start(figure(number).into()), start(usize::from(figure(number)) + 1))
    }

    pub(super) fn of_the_game(self, sentence: &str) -> Option<bool> {
        let (game, history, turn) = (self.history.game, self.history, self.turn);
        let totals = |turn, side| {
            let totals = game.totals(history.view_at(turn, side));
            vec![totals.me as u8, totals.them as u8]
        };
        let loser = if history.margin() < Some(0) { Side::Me } else { Side::Them };
        let lead = |turn| i32::from(totals(turn, loser)[0]) - i32::from(totals(turn, loser)[1]);
        let peak = || Scene {
            turn: (0..=history.turns().len()).rev().max_by_key(|&turn| lead(turn)).unwrap(),
            ..self
        };
        let left = |gaps: &[&str]| {
            who(gaps[0]) == loser
                && (numbers(gaps[1]), numbers(gaps[2])) == (peak().hand(loser), peak().hand(!loser))
        };
        let shapes: &[Shape] = &[
            ("* had a sure win before anyone moved", &|gaps| self.value(0, who(gaps[0])) > 1.0 - EPSILON),
            ("* never gave * a chance", &|gaps| {
                let side = who(gaps[0]);
                let is_sure = |(position, own)| self.solver.payoffs(position).guarantee(own) > 1.0 - EPSILON;
                history.moves_of(side).all(is_sure)
            }),
            ("* did take a risk in *, which * would have punished", &|gaps| {
                let (turn, mover) = (self.round(gaps[1]).0, who(gaps[0]));
                let reply = Scene { turn, ..self }.named(who(gaps[2]), gaps[2]);
                self.solver.value(game.after(
                    history.view_at(turn, mover),
                    history.turns()[turn][mover],
                    reply,
                )) < 1.0 - EPSILON
            }),
            ("with best play from there: it comes to a guess, and * chances are *", &|gaps| {
                is_about(self.value(turn + 1, who(gaps[0])), gaps[1])
            }),
            ("with best play from there: it is a draw, *", &|gaps| {
                (self.value(turn + 1, Side::Me) - 0.5).abs() < EPSILON
                    && numbers(gaps[0])[0] == numbers(gaps[0])[1]
            }),
            ("with best play from there: * win*", &|gaps| self.value(turn + 1, who(gaps[0])) > 1.0 - EPSILON),
            ("it comes to a guess, and * chances are *", &|gaps| {
                is_about(self.value(turn, who(gaps[0])), gaps[1])
            }),
            ("it is a draw, *", &|gaps| {
                history.margin() == Some(0) && numbers(gaps[0]) == totals(turn, Side::Me)
            }),
            ("you win, *", &|gaps| history.margin() > Some(0) && numbers(gaps[0]) == totals(turn, Side::Me)),
            ("fembot wins, *", &|gaps| {
                history.margin().unwrap() < 0 && numbers(gaps[0]) == totals(turn, Side::Them)
            }),
            ("* led * after *", &|gaps| {
                who(gaps[0]) == loser
                    && self.round(gaps[2]).1 == peak().turn
                    && numbers(gaps[1]) == totals(peak().turn, loser)
            }),
            ("that was still a sure win, so the game was lost later", &|_| {
                self.value(peak().turn, loser) > 1.0 - EPSILON
            }),
            ("but every round won costs a card: that left * with only the * against *", &|gaps| {
                left(gaps) && numbers(gaps[1]).len() < numbers(gaps[2]).len()
            }),
            ("but getting there left * with the * against *", &left),
            ("with perfect play, * chances then were *", &|gaps| {
                is_about(self.value(peak().turn, who(gaps[0])), gaps[1])
            }),
        ];
        first_fit(shapes, sentence)
    }
}
