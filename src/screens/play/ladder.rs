//! The opponents, easiest first, and where to go after a game.

use super::screen::Table;
use crate::analysis::Solver;
use crate::game::Side;
use crate::session::{BotName, Help, Opponent, Setup};
use crate::storage::{Part, Record, Vault};
use crate::teaching::{Effort, Playable};
use crate::util::Keyword;

#[derive(Debug, PartialEq)]
pub(crate) struct Rung {
    pub opponent: Opponent,
    pub record: Record,
    pub is_current: bool,
    pub can_play: Result<(), &'static str>,
}

pub(crate) fn ladder(vault: &Vault, setup: &Setup) -> Vec<Rung> {
    let rung = |opponent: Opponent| {
        let knowledge = opponent.bot().map(|bot| vault.knowledge(Part { bot, rules: setup.rules }));
        Rung {
            record: knowledge.unwrap_or_default().record,
            is_current: opponent.bot() == setup.bot(),
            can_play: opponent.can_play(setup.rules),
            opponent,
        }
    };
    BotName::all().map(Opponent::Bot).chain([Opponent::nameless_friend()]).map(rung).collect()
}

/// What to offer beside another game like the last.
#[derive(Debug, PartialEq)]
pub(crate) enum Next {
    Opponent(BotName),
    FirstPuzzles,
    /// The same game from the seat that can win it.
    OtherSeat,
}

impl Table {
    pub fn next_step(&self, vault: &Vault) -> Option<Next> {
        let part = self.part().filter(|_| self.sitting.help == Help::None)?;
        match self.sitting.history.winner()? {
            Side::Me => {
                let above = BotName::all().find(|&bot| bot > part.bot);
                above.filter(|&bot| Opponent::Bot(bot).can_play(part.rules).is_ok()).map(Next::Opponent)
            }
            // A bot that learns is met in its winning seat on purpose, to be taught.
            Side::Them if !part.bot.learns() && self.is_lost_by_turn_order() => Some(Next::OtherSeat),
            Side::Them => {
                let losses = vault
                    .memories()
                    .sorted()
                    .into_iter()
                    .map(|(_, knowledge)| u64::from(knowledge.record.lost));
                (losses.sum::<u64>() == 1).then_some(Next::FirstPuzzles)
            }
        }
    }

    fn is_lost_by_turn_order(&self) -> bool {
        let rules = self.sitting.setup.rules;
        rules.effort() == Effort::Trivial
            && self.sitting.setup.takes_turns()
            && Solver::new(rules).value(self.sitting.history.at(0)) == 0.0
    }

    /// A new game against this opponent.
    pub fn against(&self, vault: &Vault, opponent: Opponent) -> Setup {
        Setup { opponent, ..self.sitting.setup.afresh(vault.random_seed()) }
    }
}
