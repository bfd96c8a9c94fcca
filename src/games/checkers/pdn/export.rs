//! A game as a file to download.

use crc::{CRC_16_XMODEM, Crc};
use itertools::Itertools;

use super::reading::known_tag;
use crate::catalogue::AnyPosition;
use crate::game::checkers::{CheckersColour, PdnGame};
use crate::session::{GameRecord, Opponent};
use crate::util::{Day, Keyword, capitalised};

/// The name of whoever played a bot.
pub(super) const YOU: &str = "You";

/// A game to download.
pub(crate) struct PdnFile {
    pub name: String,
    pub text: String,
}

impl PdnFile {
    /// It is named for its players and date. A checksum tells apart two games that share those.
    pub fn of(game: &PdnGame) -> Self {
        let text = game.to_string();
        let tags = ["Black", "White", "Date"].into_iter().filter_map(|name| known_tag(game, name)).join(" ");
        let words = tags.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let checksum = format!("{:04x}", Crc::<u16>::new(&CRC_16_XMODEM).checksum(text.as_bytes()));
        let stem = ["checkers"].into_iter().chain(words).chain([&*checksum]).join("-");
        Self { name: stem.to_lowercase() + ".pdn", text }
    }
}

/// One of our games, with the day that it was played if that is known. `None` for any game but Checkers.
pub(crate) fn pdn_of_record(game: &GameRecord, day: Option<Day>) -> Option<PdnGame> {
    let (history, setup) = (game.restore().history, &game.setup);
    let AnyPosition::Checkers(start) = history.at(0) else { return None };
    // A file reads the same in every language.
    let or = |typed: &str, usual: &str| if typed.is_empty() { usual } else { typed }.to_owned();
    let [me, them] = match &setup.opponent {
        Opponent::Bot(bot) => {
            let level = setup.level().map(|level| format!(" {level}")).unwrap_or_default();
            [YOU.to_owned(), capitalised(bot.word()) + &level]
        }
        Opponent::Link(friend) => [YOU.to_owned(), or(friend, "Friend")],
        Opponent::Friend(names) => [or(&names.me, "Player 1"), or(&names.them, "Player 2")],
    };
    let name = |colour| if colour == start.me() { &me } else { &them };
    let pdn = PdnGame::new(history.checkers_record()?)
        .with_tag("Event", "Femto & Matchsticks")
        .with_tag("Date", &day.map_or("????.??.??".to_owned(), |day| day.to_string().replace('-', ".")))
        .with_tag("Black", name(CheckersColour::Black))
        .with_tag("White", name(CheckersColour::White));
    Some(pdn)
}
