//! Who plays Checkers, and in what order of strength.

use super::exam::opponents_matched;
use super::learner::CheckersLearnerPlayer;
use super::memory::CheckersMemory;
use super::player::{CheckersPlayer, ZERO_NAME, checkers_bot, line};
use super::student::CheckersStudent;
use super::zero::ZERO;
use crate::bot::checkers::CheckersWeights;
use crate::catalogue::AnyGame;
use crate::game::checkers::Checkers;
use crate::opponents::{BotEntry, FEMBOT, LEARNER, MINIMAX, Opponents, RANDOM, Roster, Seat, rungs};
use crate::session::BotName::{Fembot, Learner, Minimax, Random};

/// The first four keep their names and faces from the other games, and think in ways that suit this one.
const BOTS: &[BotEntry] = &[
    BotEntry { player: CheckersPlayer::boxed, ..RANDOM },
    BotEntry {
        player: CheckersLearnerPlayer::boxed,
        memory: Some(&CheckersMemory),
        student: Some(&CheckersStudent),
        ..LEARNER
    },
    BotEntry { player: CheckersPlayer::boxed, ..FEMBOT },
    BotEntry { player: CheckersPlayer::boxed, levels: Some(1..=5), ..MINIMAX },
    ZERO,
];

impl Opponents for Checkers {
    fn roster(self) -> Roster {
        Roster {
            bots: BOTS,
            absent: &[],
            default: Learner,
            slow: &[Learner, Fembot, Minimax, ZERO_NAME],
            ladder: &[Random, Fembot, Minimax, ZERO_NAME],
            line,
            rungs_matched,
        }
    }
}

/// The Learner is measured as far up the ladder as the bots go that it can spar with.
fn rungs_matched(Seat { rules, known, .. }: &Seat<AnyGame>) -> usize {
    let opponents = rungs(*rules).into_iter().map_while(|rung| checkers_bot(rung.bot, known, rung.level));
    opponents_matched(CheckersWeights::from_learning(&known.learning), opponents)
}
