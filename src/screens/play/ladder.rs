//! The opponents, easiest first, and where to go after a game.

use super::screen::PlayScreen;
use crate::analysis::Solver;
use crate::game::{Side, Solvable};
use crate::session::{BotName, Help, Opponent, Setup};
use crate::storage::{BotKey, Store, WinRecord};
use crate::util::Keyword;

#[derive(Debug, PartialEq)]
pub(crate) struct Rung {
    pub opponent: Opponent,
    pub record: WinRecord,
    pub is_current: bool,
    pub can_play: Result<(), String>,
}

pub(crate) fn ladder(store: &Store, setup: &Setup) -> Vec<Rung> {
    let rung = |opponent: Opponent| {
        let knowledge = opponent.bot().map(|bot| store.knowledge(BotKey { bot, rules: setup.rules }));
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
pub(crate) enum NextStep {
    Opponent(BotName),
    FirstPuzzles,
    /// The same game from the seat that can win it.
    OtherSeat,
}

impl PlayScreen {
    pub fn next_step(&self, store: &Store) -> Option<NextStep> {
        let part = self.part().filter(|_| self.session.help == Help::None)?;
        match self.session.history.winner()? {
            Side::Me => {
                let above = BotName::all().find(|&bot| bot > part.bot);
                above.filter(|&bot| Opponent::Bot(bot).can_play(part.rules).is_ok()).map(NextStep::Opponent)
            }
            // A bot that learns is met in its winning seat on purpose, to be taught.
            Side::Them if !part.bot.learns() && self.is_lost_by_turn_order() => Some(NextStep::OtherSeat),
            Side::Them => {
                let losses = store
                    .memories()
                    .sorted()
                    .into_iter()
                    .map(|(_, knowledge)| u64::from(knowledge.record.lost));
                (losses.sum::<u64>() == 1).then_some(NextStep::FirstPuzzles)
            }
        }
    }

    fn is_lost_by_turn_order(&self) -> bool {
        let Some(rules) = self.session.setup.rules.solvable() else { return false };
        rules.deals().len() == 1
            && self.session.setup.takes_turns()
            && Solver::new(rules).value(self.session.history.at(0)) == 0.0
    }

    /// A new game against this opponent.
    pub fn against(&self, store: &Store, opponent: Opponent) -> Setup {
        Setup { opponent, ..self.session.setup.afresh(store.random_seed()) }
    }
}
