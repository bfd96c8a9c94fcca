//! The bots that play any solvable game, taken together.

use std::rc::Rc;

use super::choice::BotChoice;
use super::ladder::rungs;
use super::memory::BotState;
use super::panel::PanelItem;
use super::player::Seat;
use super::roster::Roster;
use super::{fembot, learner, minimax, neural, perfect, random, reader};
use crate::analysis::{TOLERANCE, score};
use crate::bot::{Bot, Fembot, Learner, Minimax, Perfect, Random};
use crate::catalogue::{AnyGame, ListedSolvable, with_solvable};
use crate::session::BotName;

impl Roster {
    /// For a solvable game. Where nothing is hidden, Minimax and Reader are no easier or harder to beat than
    /// Perfect, and so have no rung of their own.
    pub const GENERAL: Self = Self {
        bots: &[
            random::RANDOM,
            learner::LEARNER,
            neural::NEURAL,
            fembot::FEMBOT,
            minimax::MINIMAX,
            perfect::PERFECT,
            reader::READER,
        ],
        absent: &[],
        default: BotName::Fembot,
        slow: &[],
        ladder: &[BotName::Random, BotName::Fembot, BotName::Perfect],
        line: |bot, _| bot.profile().line.clone(),
        rungs_matched: rungs_matched_exactly,
    };
}

const NOT_GENERAL: &str =
    "a game's own bot has a player of its own, and neither teaches nor enters the arena";

impl BotName {
    /// How it plays, compiled for one game so that exact analyses run at full speed.
    pub fn build<G: ListedSolvable>(self, game: G, known: &BotState) -> Rc<dyn Bot<G>> {
        match self {
            Self::Random => Rc::new(Random::new(game)),
            Self::Learner => Rc::new(Learner::knowing(game, known.learning.tallies.clone())),
            Self::Neural => neural::neural_bot(game, &known.learning),
            Self::Fembot => Rc::new(Fembot::new(game)),
            Self::Minimax => Rc::new(Minimax::new(game)),
            Self::Perfect => Rc::new(Perfect::new(game)),
            Self::Reader => Rc::new(reader::reader_bot(game, known, None)),
            Self::Own(_) => unreachable!("{NOT_GENERAL}"),
        }
    }

    /// The bot whose odds it has in every position, which is another's until it has learned something.
    pub fn plays_like(self, known: &BotState) -> Self {
        match self {
            Self::Learner if known.learning.tallies.is_empty() => Self::Random,
            Self::Reader if known.games.is_empty() => Self::Perfect,
            _ => self,
        }
    }

    /// Why it made a move.
    pub(super) fn reasons(self, choice: &BotChoice) -> Vec<PanelItem> {
        match self {
            Self::Random => random::reasons(choice),
            Self::Learner => learner::reasons(choice),
            Self::Neural => neural::reasons(choice),
            Self::Fembot => fembot::reasons(choice),
            Self::Minimax => minimax::reasons(choice),
            Self::Perfect => perfect::reasons(choice),
            Self::Reader => reader::reasons(choice),
            Self::Own(_) => unreachable!("{NOT_GENERAL}"),
        }
    }
}

fn rungs_matched_exactly(seat: &Seat<AnyGame>) -> usize {
    let Seat { bot, rules, known } = seat.clone().solvable();
    with_solvable!(rules, game => {
        let student = bot.build(game, &known);
        // Reader's strength depends on what it has seen, so it is no yardstick.
        let yardsticks = rungs(seat.rules).into_iter().filter(|rung| rung.bot != BotName::Reader);
        yardsticks
            .take_while(|rung| score(game, &*student, &*rung.bot.build(game, &BotState::default())) > 0.5 - TOLERANCE)
            .count()
    })
}
