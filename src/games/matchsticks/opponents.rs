//! Who plays Matchsticks.

use crate::bot::{Learning, Tallies};
use crate::catalogue::AnyGame;
use crate::game::{LastMatch, Matchsticks};
use crate::opponents::training::UpdateRule;
use crate::opponents::{
    BotEntry, FEMBOT, LEARNER, LearnerExtras, LearnerPlayer, LearnerStudent, LearningPreset, MINIMAX, NEURAL,
    NeuralStudent, Opponents, PERFECT, Player, RANDOM, READER, Roster, Seat,
};
use crate::session::BotName;
use crate::words::{Message, message};

/// The tallies that Golitsine printed in 1998, and how many games he had played against his program.
pub(super) const ORIGINAL_TALLIES: [i32; 20] =
    [15, -3, -3, -3, 15, -2, -2, -2, 12, -1, -1, -2, 5, 3, -1, -1, 8, 0, 0, 0];
pub(super) const ORIGINAL_GAMES: u32 = 24;

/// The general bots, with the shorter runs that so small a game needs.
const BOTS: &[BotEntry] = &[
    RANDOM,
    BotEntry {
        player: learner,
        student: Some(&LearnerStudent {
            update_rules: &[UpdateRule::Result, UpdateRule::LookBack],
            teacher: BotName::Perfect,
            length: 24,
        }),
        ..LEARNER
    },
    BotEntry { student: Some(&NeuralStudent { copying_length: 300, lookahead_length: 1_000 }), ..NEURAL },
    FEMBOT,
    MINIMAX,
    PERFECT,
    READER,
];

impl Opponents for Matchsticks {
    fn roster(self) -> Roster {
        Roster { bots: BOTS, default: BotName::Learner, ..Roster::GENERAL }
    }
}

fn learner(seat: Seat<AnyGame>) -> Box<dyn Player> {
    let AnyGame::Matchsticks(game) = seat.rules else { unreachable!("only Matchsticks seats it") };
    let preset = (game == Matchsticks::default()).then(|| LearningPreset {
        label: Message::text(1998),
        description: message!("learner-original-tallies"),
        learning: Learning::of_tallies(Tallies::from_array(&ORIGINAL_TALLIES)),
        trained: ORIGINAL_GAMES,
    });
    LearnerPlayer::boxed(seat, LearnerExtras { secret: Some(secret(game)), preset })
}

pub(super) fn secret(game: Matchsticks) -> Message {
    message!(
        "learner-secret",
        size = game.largest_take() + 1,
        last_wins = game.last_match() == LastMatch::Wins
    )
}
