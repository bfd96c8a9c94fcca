//! A pupil's games of today, as codes.

use itertools::Itertools;

use crate::catalogue::{has_codes, write_codes};
use crate::game::Game;
use crate::session::{Help, Opponent};
use crate::storage::Store;

/// More games than anyone plays in a day. Only so many of the latest are read.
const MOST_GAMES: usize = 1_000;

pub(crate) struct TodaysCodes {
    /// A code on each line. There is more than one only after other rules, a game by link, or a dozen games.
    pub text: String,
    pub games: u32,
    /// Those that were resigned or agreed drawn, and so have no length or totals to compare.
    pub left_out: u32,
}

impl TodaysCodes {
    /// `is_today` is asked about the time at which each game ended.
    pub fn gather(store: &Store, is_today: impl Fn(u64) -> bool) -> Self {
        let latest = store.latest_games_under(has_codes).take(MOST_GAMES);
        let todays = latest.filter(|played| is_today(played.finished));
        let (mut own, mut shared, mut left_out) = (Vec::new(), Vec::new(), 0);
        let mut begun = Vec::new();
        for played in todays.collect_vec().into_iter().rev() {
            // Undo at the end of a game, or Retry in its review, gives the same game a second ending.
            if played.game.help == Help::Practice && begun.contains(&&played.game.setup) {
                continue;
            }
            begun.push(&played.game.setup);
            let history = played.game.restore().history;
            if history.game.margin(history.position()).is_none() {
                left_out += 1;
            } else if matches!(played.game.setup.opponent, Opponent::Link(_)) {
                shared.push((played.game.id, history));
            } else {
                own.push((played.game.id, history));
            }
        }
        // Two devices have a game that was played by link. With a code to itself, both hand in the same one.
        let mut codes = write_codes(&own).into_iter().chain(shared.chunks(1).flat_map(write_codes));
        Self { text: codes.join("\n"), games: (own.len() + shared.len()) as u32, left_out }
    }
}
