//! The one obvious thing to do after a game.

use super::ladder::counts_against;
use super::screen::PlayScreen;
use crate::game::Side;
use crate::opponents::{PanelAction, Rung, rungs};
use crate::storage::Store;

/// After this many losses in a row, an easier opponent is offered.
const LOSSES_TO_STEP_DOWN: usize = 2;

/// How far back in the journal to look for them.
const GAMES_SEARCHED: usize = 20;

#[derive(Debug, PartialEq)]
pub(crate) enum NextStep {
    NewGame,
    /// Another game to teach a bot that learns.
    PlayAgain,
    StepUp(Rung),
    StepDown(Rung),
    /// The same game from the seat that can win it.
    OtherSeat,
    /// What the bot itself asks for.
    Offer(PanelAction),
}

impl PlayScreen {
    pub fn next_step(&self, store: &Store) -> NextStep {
        let Some(rung) = Rung::of(&self.session.setup) else { return NextStep::NewGame };
        if let Some(offer) = self.panel().and_then(|panel| panel.urgent.clone()) {
            return NextStep::Offer(offer);
        }
        let rungs = rungs(self.session.setup.rules);
        let neighbour = |offset| {
            let index = rungs.iter().position(|&other| other == rung)?;
            rungs.get(index.checked_add_signed(offset)?).copied().filter(|_| self.saved().counts())
        };
        let step = match self.session.history.winner() {
            _ if rung.bot.learns() => Some(NextStep::PlayAgain),
            Some(Side::Me) => neighbour(1).map(NextStep::StepUp),
            Some(Side::Them) if self.is_lost_by_turn_order() => Some(NextStep::OtherSeat),
            Some(Side::Them) if self.keeps_losing_to(store, rung) => neighbour(-1).map(NextStep::StepDown),
            Some(Side::Them) | None => None,
        };
        step.unwrap_or(NextStep::NewGame)
    }

    fn keeps_losing_to(&self, store: &Store, rung: Rung) -> bool {
        let games = store.latest_games(0..GAMES_SEARCHED).map(|played| &played.game);
        let latest = games
            .filter(|game| counts_against(game, self.session.setup.rules, rung))
            .take(LOSSES_TO_STEP_DOWN);
        latest.filter(|game| game.restore().history.winner() == Some(Side::Them)).count()
            == LOSSES_TO_STEP_DOWN
    }

    fn is_lost_by_turn_order(&self) -> bool {
        let (rules, start) = (self.session.setup.rules.solvable(), self.session.history.at(0));
        rules.is_some_and(|rules| rules.is_lost_by_turn_order(start))
    }
}
