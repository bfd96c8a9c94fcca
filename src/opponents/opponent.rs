use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::learned::BotMemory;
use super::panel::PanelItem;
use super::player::{Player, Seat};
use super::profile::BotProfile;
use crate::session::{Help, Setup};

/// A bot as the page presents it, and as it plays the games that can be solved.
pub(crate) trait BotOpponent {
    fn profile(&self) -> &'static BotProfile;

    /// Whose program it follows, if anyone's.
    fn origin(&self) -> Option<&'static str> {
        None
    }

    /// Why it made a move.
    fn reasons(&self, choice: &BotChoice) -> Vec<PanelItem>;

    /// What it keeps between games, if anything.
    fn memory(&self) -> Option<&'static dyn BotMemory> {
        None
    }

    /// Whether a game in the journal, under the same rules, is part of what it knows.
    fn recalls(&self, _setup: &Setup, _help: Help) -> bool {
        false
    }

    /// The bot as it sits at the table.
    fn player(&self, seat: Seat) -> Box<dyn Player> {
        Box::new(BasicPlayer::new(seat))
    }
}
