//! A learning bot's latest games, and its strength after each.

use std::rc::Rc;

use super::panel::PanelItem;
use super::state::BotState;
use crate::session::FinishedGame;

/// The journal's name for its strength after a game.
pub(super) const STRENGTH: &str = "strength";

/// As many games as fit the chart.
const GAMES_SHOWN: usize = 30;

pub(super) fn life_chart(BotState { games, .. }: &BotState) -> Option<PanelItem> {
    let column = |played: &Rc<FinishedGame>| {
        Some((-played.game.restore().history.margin()?, played.figures.get(STRENGTH).copied()))
    };
    let columns: Vec<_> =
        games[games.len().saturating_sub(GAMES_SHOWN)..].iter().filter_map(column).collect();
    (!columns.is_empty()).then_some(PanelItem::Life(columns))
}
