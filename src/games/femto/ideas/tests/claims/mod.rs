//! Reads the coach's sentences back, and checks each against the rules and the solver alone.
//! A sentence of a shape that is not known here fails the test.

mod cards;
mod course;
mod moves;

use crate::analysis::Solver;
use crate::game::{Femto, FemtoPosition, Game, History, Move, Place, Reveal, Side, Solvable};
use crate::games::coach_tests::numbered;

const EPSILON: f64 = 1e-9;

/// A sentence with gaps, and the test of what fills them.
type Shape<'a> = (&'static str, &'a dyn Fn(&[&str]) -> bool);

/// Where a text is said, and whose move it is about until it says otherwise.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub history: &'a History<Femto>,
    pub solver: &'a Solver<Femto>,
    pub turn: usize,
    pub mover: Side,
}

/// What each `*` of a shape stands for in a sentence.
fn fit<'a>(shape: &str, sentence: &'a str) -> Option<Vec<&'a str>> {
    let Some((before, after)) = shape.split_once('*') else { return (shape == sentence).then(Vec::new) };
    let rest = sentence.strip_prefix(before)?;
    let cuts = (1..=rest.len()).filter(|&cut| rest.is_char_boundary(cut));
    cuts.into_iter().find_map(|cut| Some([vec![&rest[..cut]], fit(after, &rest[cut..])?].concat()))
}

fn numbers(text: &str) -> Vec<u8> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn figure(text: &str) -> u8 {
    numbers(text)[0]
}

fn who(text: &str) -> Side {
    let is_them = text.contains("fembot") || text.contains("opponent") || text.contains("perfect");
    assert!(is_them || text.contains("you"), "“{text}” is nobody");
    if is_them { Side::Them } else { Side::Me }
}

/// Plays the round out in a game of its own.
fn beats(card: u8, other: u8) -> bool {
    let game = Femto::new(format!("{card} {other} 98 99").parse().unwrap(), Reveal::Together);
    let deal = game.deal(&[card, 99]).unwrap();
    let keep = game.after(deal, numbered(game, deal, card), numbered(game, game.flip(deal), other));
    game.round_result(keep).unwrap().0 == Side::Me
}

fn is_about(chances: f64, percent: &str) -> bool {
    (100.0 * chances - f64::from(figure(percent))).abs()
        <= if percent.starts_with(['<', '>']) { 1.0 } else { 0.5 + EPSILON }
}

impl Scene<'_> {
    pub fn check(mut self, text: &str) {
        for sentence in
            text.to_lowercase().split_inclusive(['.']).map(str::trim).filter(|sentence| !sentence.is_empty())
        {
            let mut sentence = sentence.trim_end_matches('.');
            if let Some((name, rest)) = sentence.strip_prefix("for ").and_then(|rest| rest.split_once(": ")) {
                self.mover = who(name);
                sentence = rest;
            }
            let verdict = self
                .of_cards(sentence)
                .or_else(|| self.of_moves(sentence))
                .or_else(|| self.of_the_game(sentence));
            assert_eq!(
                verdict,
                Some(true),
                "“{sentence}” in “{text}” at turn {} of {:?}",
                self.turn,
                self.history
            );
        }
    }

    fn position(self) -> FemtoPosition {
        self.history.view_at(self.turn, self.mover)
    }

    fn value(self, turn: usize, side: Side) -> f64 {
        self.solver.value(self.history.view_at(turn, side))
    }

    fn hand(self, side: Side) -> Vec<u8> {
        self.history.game.cards(self.history.at(self.turn), side, Place::Hand)
    }

    /// Counting a card that has been led.
    fn held(self, side: Side) -> Vec<u8> {
        [self.hand(side), self.history.game.cards(self.history.at(self.turn), side, Place::Table)].concat()
    }

    /// A side's move, by any words that hold its number.
    fn named(self, side: Side, words: &str) -> Move {
        numbered(self.history.game, self.history.view_at(self.turn, side), figure(words))
    }

    fn made(self, side: Side, words: &str) -> bool {
        self.history.turns()[self.turn][side] == self.named(side, words)
    }

    /// Whether words such as `fembot’s 7` name a card that the opponent holds.
    fn is_rival(self, words: &str) -> bool {
        who(words) != self.mover && self.held(!self.mover).contains(&figure(words))
    }

    fn score(self, own: &str, reply: Move) -> f64 {
        self.solver.value(self.history.game.after(self.position(), self.named(self.mover, own), reply))
    }

    fn at_worst(self, own: &str) -> f64 {
        self.history.game.replies(self.position()).map(|reply| self.score(own, reply)).fold(1.0, f64::min)
    }

    fn options(self) -> Vec<String> {
        let (game, position) = (self.history.game, self.position());
        game.moves(position).map(|own| game.action(position, own).unwrap().to_string()).collect()
    }
}

fn first_fit(shapes: &[Shape], sentence: &str) -> Option<bool> {
    shapes.iter().find_map(|(shape, holds)| Some(holds(&fit(shape, sentence)?)))
}
