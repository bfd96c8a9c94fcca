//! Practice away from the person, a round at a time. The last game of each round is there to be watched.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::strength::{opening, winning_starter};
use super::tutor::Tutor;
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, AnyMove, SolvableGame};
use crate::game::{Game, History, Side, Turn};
use crate::opponents::memory::solvable;
use crate::opponents::panel::{BotPanel, Practice, PracticePartner};
use crate::opponents::player::Seat;
use crate::opponents::training::{RunStart, TrainingPlan};
use crate::session::{BotName, Opponent, Session, Setup};
use crate::util::Dice;

#[derive(Serialize, Deserialize)]
pub(crate) struct PracticeRound {
    pub gained: Learning,
    /// The last game: an index into the openings of the bot's usual training plan, and its turns.
    pub opening: usize,
    pub turns: Vec<Turn<AnyMove>>,
    /// The bot afterwards.
    pub panel: BotPanel,
}

impl PracticeRound {
    /// The practice must be one that this seat's panel offered.
    pub fn play(mut seat: Seat<AnyGame>, practice: Practice, seed: u64) -> Self {
        let (gained, (opening, turns)) = match practice.partner {
            PracticePartner::Expert => {
                let game = expert_game(solvable(seat.rules), &seat.known.learning.tallies, seed);
                (game.lesson(Side::Them), (0, game.as_any().turns().to_vec()))
            }
            PracticePartner::Bot(teacher) => train(&seat, Some(teacher), practice.round_length, seed),
            PracticePartner::Itself => train(&seat, None, practice.round_length, seed),
        };
        let gained = Learning::of_tallies(gained);
        seat.known.learning.absorb(&gained);
        let setup = Setup { opponent: Opponent::Bot(seat.bot), ..Setup::usual(seat.rules, seed) };
        Self { gained, opening, turns, panel: seat.player().panel(&Session::new(setup)) }
    }
}

/// What some games add to the tallies, and the last of them.
fn train(
    seat: &Seat<AnyGame>,
    teacher: Option<BotName>,
    length: u32,
    seed: u64,
) -> (Tallies, (usize, Vec<Turn<AnyMove>>)) {
    let plan = TrainingPlan { teacher, length, ..TrainingPlan::usual(seat.rules, seat.bot) };
    let start = RunStart { student: seat.known.clone(), ..RunStart::blank(plan, seed) };
    let mut trainer = plan.student_of().trainer(&start);
    for done in 0..length {
        while !trainer.play_turn() {}
        trainer.learn(plan.remaining_after(done));
    }
    (trainer.known().tallies.since(&seat.known.learning.tallies), trainer.game())
}

/// The Learner has the seat that can win.
pub(super) fn expert_game(rules: SolvableGame, tallies: &Rc<Tallies>, seed: u64) -> History<SolvableGame> {
    let start = History::new(rules, rules.flip(opening(rules, winning_starter(rules))));
    Tutor::Strict.play(start, tallies, &mut Dice::new(seed))
}
