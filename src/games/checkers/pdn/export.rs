//! A game of ours as PDN.

use crate::catalogue::AnyPosition;
use crate::game::Side;
use crate::game::checkers::{CheckersColour, PdnGame};
use crate::session::GameRecord;

/// The name of whoever played a bot.
pub(super) const YOU: &str = "You";

/// `None` for any game but Checkers.
pub(crate) fn pdn_text(game: &GameRecord) -> Option<String> {
    let (history, setup) = (game.restore().history, &game.setup);
    let AnyPosition::Checkers(start) = history.at(0) else { return None };
    let names = setup.names();
    let name = |colour| match (colour == start.me(), setup.level()) {
        (true, _) => names.subject(Side::Me).to_owned(),
        (false, Some(level)) => format!("{} {level}", names.subject(Side::Them)),
        (false, None) => names.subject(Side::Them).to_owned(),
    };
    let pdn = PdnGame::new(history.checkers_record()?)
        .with_tag("Event", "Femto & Matchsticks")
        .with_tag("Black", &name(CheckersColour::Black))
        .with_tag("White", &name(CheckersColour::White));
    Some(pdn.to_string())
}
