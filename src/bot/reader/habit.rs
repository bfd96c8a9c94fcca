//! What a game tells Reader about the ways that people play it.

use std::cell::RefCell;

use crate::analysis::{PositionMap, Strategy, TOLERANCE, mean};
use crate::bot::fembot::Fembot;
use crate::bot::perfect::Perfect;
use crate::game::{Moves, Solvable, Verb};
use crate::words::Message;

/// One way to make one kind of decision.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Habit {
    pub verb: Verb,
    /// As Reader says it to the person, with no full stop: "You play your highest card".
    pub words: Message,
}

/// A way to rank moves that needs the game solved, and so is Reader's to work out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Criterion {
    /// The mean value over the opponent's replies.
    Average,
    /// The value after the opponent's best reply.
    Safety,
    /// How often Perfect makes the move.
    Perfect,
    /// Whether Fembot makes the move.
    Fembot,
}

pub(crate) trait Habitual: Solvable {
    fn habits(self) -> Vec<Habit>;

    /// My moves that fit the habit with this index, in a position that calls for its verb. There is
    /// at least one. `best` gives the moves that tie for first by a measure.
    fn favoured(self, habit: usize, position: Self::Position, best: &dyn Fn(Criterion) -> Moves) -> Moves;

    /// What to call a position that comes up so often that my moves there are worth remembering:
    /// "7 matches". Only a position with a slot, in which I alone move, can be one.
    fn landmark(self, position: Self::Position) -> Option<Message>;
}

/// All that Reader knows before it has met anyone.
pub(super) struct Priors<G: Solvable> {
    pub game: G,
    pub habits: Vec<Habit>,
    pub perfect: Perfect<G>,
    fembot: Fembot<G>,
    /// For each habit, the moves that it favours in each slot.
    favoured: RefCell<Vec<PositionMap<Moves>>>,
}

impl<G: Habitual> Priors<G> {
    pub fn new(game: G) -> Self {
        let habits = game.habits();
        let favoured = RefCell::new(habits.iter().map(|_| PositionMap::new(game.slots())).collect());
        Self { game, habits, perfect: Perfect::new(game), fembot: Fembot::new(game), favoured }
    }

    pub fn value(&self, position: G::Position) -> f64 {
        self.perfect.solver().value(position)
    }

    /// The kind of decision that I face, if I have a choice.
    pub fn decision(&self, position: G::Position) -> Option<Verb> {
        let moves = self.game.moves(position);
        if moves.len() < 2 {
            return None;
        }
        self.game.action(position, moves.lowest()).map(|action| action.verb)
    }

    pub fn favoured(&self, habit: usize, position: G::Position) -> Moves {
        let ask = || self.game.favoured(habit, position, &|measure| self.best(measure, position));
        let Some(slot) = self.game.slot(position) else { return ask() };
        let table = &mut self.favoured.borrow_mut()[habit];
        table.get(slot).unwrap_or_else(|| {
            let moves = ask();
            table.set(slot, moves);
            moves
        })
    }

    pub fn best(&self, measure: Criterion, position: G::Position) -> Moves {
        let (game, moves) = (self.game, self.game.moves(position));
        let row =
            |mine| game.replies(position).map(move |reply| self.value(game.after(position, mine, reply)));
        match measure {
            Criterion::Average => moves.best_by(|mine| rounded(mean(row(mine)))),
            Criterion::Safety => moves.best_by(|mine| rounded(row(mine).fold(1.0, f64::min))),
            Criterion::Perfect => {
                let odds = self.perfect.odds(position);
                moves.best_by(|mine| rounded(odds.of(mine)))
            }
            Criterion::Fembot => self.fembot.odds(position).support(),
        }
    }
}

/// A chance in a form in which those that differ only by rounding are equal.
pub(super) fn rounded(chance: f64) -> u32 {
    (chance / TOLERANCE + 0.5) as u32
}
