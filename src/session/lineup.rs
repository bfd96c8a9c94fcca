//! Which bots play each game.

use strum::VariantArray;

use std::ops::RangeInclusive;

use super::bot_name::BotName;
use crate::catalogue::AnyGame;

/// The bots on offer under one set of rules.
pub(crate) struct Lineup {
    pub bots: &'static [BotName],
    /// Whom a link means if it names no opponent.
    pub default: BotName,
    /// Those whose thinking would hold up a tap, and so belongs in the worker.
    pub slow: &'static [BotName],
}

/// How hard a bot can be set to think, if it can be.
pub(crate) fn levels(rules: AnyGame, bot: BotName) -> Option<RangeInclusive<u8>> {
    matches!((rules, bot), (AnyGame::Checkers(_), BotName::Minimax)).then_some(1..=5)
}

pub(crate) fn lineup(rules: AnyGame) -> Lineup {
    const ALL: &[BotName] = BotName::VARIANTS;
    match rules {
        AnyGame::Femto(game) => match game.pack().cards().len() {
            // The Learner's moves cost nothing, but its exact strength does.
            ..=8 => {
                Lineup { bots: ALL, default: BotName::Fembot, slow: &[BotName::Learner, BotName::Reader] }
            }
            9..=10 => Lineup {
                bots: ALL,
                default: BotName::Fembot,
                slow: &[BotName::Fembot, BotName::Minimax, BotName::Perfect, BotName::Reader],
            },
            11.. => Lineup {
                bots: &[BotName::Random, BotName::Fembot, BotName::Minimax, BotName::Perfect],
                default: BotName::Random,
                slow: &[BotName::Fembot, BotName::Minimax, BotName::Perfect],
            },
        },
        AnyGame::Checkers(_) => Lineup {
            bots: &[BotName::Random, BotName::Learner, BotName::Fembot, BotName::Minimax],
            default: BotName::Learner,
            slow: &[BotName::Learner, BotName::Fembot, BotName::Minimax],
        },
        AnyGame::Matchsticks(_) => Lineup { bots: ALL, default: BotName::Learner, slow: &[] },
    }
}
