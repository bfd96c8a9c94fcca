//! What the table shows of a bot that learns.

use std::rc::Rc;

use super::finish::FinishOutcome;
use super::screen::PlayScreen;
use crate::bot::{Learning, Tallies};
use crate::game::{History, Move, Side, Tallied};
use crate::opponents::{Growth, PanelAction, Secret};
use crate::storage::Store;
use crate::words::Message;

/// A learner's tallies, for a board that has a place to draw them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TallyChart {
    pub tallies: Rc<Tallies>,
    /// The changes that the finished game brought.
    pub lesson: Rc<Tallies>,
    /// The keys that it weighed for its latest move, and the one that it moved to.
    pub compared: Vec<u64>,
    pub chosen: Option<u64>,
    pub doubted: Vec<u64>,
    pub secret: Option<Secret>,
}

impl TallyChart {
    pub fn weighing<G: Tallied>(self, game: G, (position, chosen): (G::Position, Move)) -> Self {
        let compared = game.moves(position).map(|candidate| game.tally_key(position, candidate)).collect();
        Self { compared, chosen: Some(game.tally_key(position, chosen)), ..self }
    }

    /// Marks the bot's latest move, until the game's lesson takes its place.
    pub fn with_latest_move<G: Tallied>(self, history: &History<G>) -> Self {
        match history.moves_of(Side::Them).filter(|(_, chosen)| *chosen != Move::WAIT).last() {
            Some(latest) if history.margin().is_none() => self.weighing(history.game, latest),
            _ => self,
        }
    }
}

impl PlayScreen {
    pub fn ratings(&self, store: &Store) -> Option<TallyChart> {
        let key =
            self.bot_key().filter(|key| key.memory().is_some_and(|(memory, _)| memory.rates_positions()))?;
        let chart = TallyChart {
            tallies: store.brain(key).learning.tallies,
            lesson: self.lesson().map(|lesson| lesson.tallies.clone()).unwrap_or_default(),
            doubted: self.panel().map(|panel| panel.doubted.clone()).unwrap_or_default(),
            secret: self.panel().filter(|_| self.shows_secret).and_then(|panel| panel.secret.clone()),
            ..TallyChart::default()
        };
        Some(chart.with_latest_move(&self.session.solvable_history()?))
    }

    /// What the finished game taught the bot, unless something else has changed it since.
    pub(super) fn lesson(&self) -> Option<&Learning> {
        match (&self.outcome, &self.after_game) {
            (Some(FinishOutcome::Counted(lesson)), Some(_)) => lesson.as_ref(),
            _ => None,
        }
    }

    /// How the bot stood before that lesson.
    pub fn growth_before(&self) -> Option<&Growth> {
        self.lesson().and(self.after_game.as_ref())?.growth_before.as_ref()
    }

    /// What can be done about its learning now. A frozen bot is offered nothing that would teach it.
    pub fn learning_tools(&self, store: &Store) -> Vec<PanelAction> {
        let is_frozen = self.bot_key().is_some_and(|key| store.brain(key).frozen);
        let teaches = |tool: &PanelAction| matches!(tool, PanelAction::Guide(_) | PanelAction::Practise);
        let tools = self.panel().into_iter().flat_map(|panel| &panel.tools);
        tools.filter(|tool| !(is_frozen && teaches(tool))).cloned().collect()
    }

    pub fn shows_secret(&self) -> bool {
        self.shows_secret
    }

    /// A milestone that the finished game brought the bot to, which matters more than who won.
    pub fn celebration(&self) -> Option<&Message> {
        self.panel().filter(|_| self.session.is_over())?.celebration.as_ref()
    }
}
