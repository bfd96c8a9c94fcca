//! The opponents, easiest first, and where to go after a game.

use super::screen::PlayScreen;
use crate::analysis::Solver;
use crate::game::{Side, Solvable};
use crate::opponents::PanelAction;
use crate::session::{BotName, Help, Opponent, Setup};
use crate::storage::{BotKey, Store, WinRecord};
use crate::util::{Keyword, random_seed};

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

/// The one obvious thing to do after a game.
#[derive(Debug, PartialEq)]
pub(crate) enum NextStep {
    NewGame,
    /// Another game to teach a bot that learns.
    PlayAgain,
    Opponent(BotName),
    /// The same game from the seat that can win it.
    OtherSeat,
    /// What the bot itself asks for.
    Offer(PanelAction),
}

impl PlayScreen {
    pub fn next_step(&self, _: &Store) -> NextStep {
        let Some(key) = self.bot_key() else { return NextStep::NewGame };
        if let Some(offer) = self.panel().and_then(|panel| panel.urgent.clone()) {
            return NextStep::Offer(offer);
        }
        match self.session.history.winner() {
            _ if key.bot.learns() => NextStep::PlayAgain,
            Some(Side::Me) if self.session.help == Help::None => BotName::all()
                .find(|&bot| bot > key.bot && Opponent::Bot(bot).can_play(key.rules).is_ok())
                .map_or(NextStep::NewGame, NextStep::Opponent),
            Some(Side::Them) if self.is_lost_by_turn_order() => NextStep::OtherSeat,
            _ => NextStep::NewGame,
        }
    }

    fn is_lost_by_turn_order(&self) -> bool {
        let Some(rules) = self.session.setup.rules.solvable() else { return false };
        rules.deals().len() == 1
            && self.session.setup.takes_turns()
            && Solver::new(rules).value(self.session.history.at(0)) == 0.0
    }

    /// A new game against this opponent.
    pub fn against(&self, opponent: Opponent) -> Setup {
        Setup { opponent, ..self.session.setup.afresh(random_seed()) }
    }
}
