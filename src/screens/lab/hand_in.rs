//! A pupil's latest games, the ones that are chosen, and their codes.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::catalogue::{AnyGame, has_codes, write_codes};
use crate::game::{Game, History};
use crate::session::{GameRecord, Help, Opponent};
use crate::storage::Store;
use crate::teaching::Playable;
use crate::util::Ordered;
use crate::words::{Message, message};

/// With more milliseconds than this between two games, the later one begins a new sitting. A game takes two
/// minutes, and one class takes longer than this to give way to the next.
const BREAK: u64 = 15 * 60 * 1000;

/// A school day on a shared device.
const MOST_SITTINGS: usize = 8;

/// More games than anyone plays in a day. Only so many of the latest are read.
const MOST_GAMES: usize = 1_000;

#[derive(Clone, PartialEq)]
pub(crate) struct OfferedGame {
    pub id: u64,
    pub label: Message,
    history: History<AnyGame>,
    is_by_link: bool,
}

/// Games that were played one after another.
#[derive(Clone, PartialEq)]
pub(crate) struct Sitting {
    /// When its first game ended, in milliseconds since 1970.
    pub began: u64,
    /// Oldest first.
    pub games: Vec<OfferedGame>,
    /// How many more were resigned or agreed drawn, and so have no length or totals to compare.
    pub unfinished: usize,
}

#[derive(Clone, PartialEq)]
pub(crate) struct HandInChoice {
    /// The latest first.
    pub sittings: Vec<Sitting>,
    pub chosen: BTreeSet<u64>,
}

/// Whether there is any game to hand in.
pub(crate) fn can_hand_in(store: &Store) -> bool {
    store.latest_games_under(has_codes).next().is_some()
}

impl OfferedGame {
    fn of(game: &GameRecord) -> Option<Self> {
        let history = game.restore().history;
        history.game.margin(history.position())?;
        let totals = history.game.score_line(history.position())?;
        let (own, other, is_practice) = (totals.me, totals.them, game.help == Help::Practice);
        let label = match game.setup.bot() {
            Some(bot) => message!("lab-hand-in-against", own, other, bot = bot.title(), is_practice),
            None => message!("lab-hand-in-friends", own, other, is_practice),
        };
        Some(Self {
            id: game.id,
            label,
            history,
            is_by_link: matches!(game.setup.opponent, Opponent::Link(_)),
        })
    }
}

impl HandInChoice {
    /// The games of the latest sitting are chosen.
    pub fn gather(store: &Store) -> Self {
        let latest = store.latest_games_under(has_codes).take(MOST_GAMES).collect_vec();
        let runs = latest.chunk_by(|later, earlier| later.finished.abs_diff(earlier.finished) <= BREAK);
        let sittings = runs.take(MOST_SITTINGS).map(|run| {
            let games = run.iter().rev().filter_map(|played| OfferedGame::of(&played.game)).collect_vec();
            Sitting { began: run[run.len() - 1].finished, unfinished: run.len() - games.len(), games }
        });
        let sittings = sittings.collect_vec();
        let chosen =
            sittings.iter().take(1).flat_map(|sitting| &sitting.games).map(|game| game.id).into_tree();
        Self { sittings, chosen }
    }

    pub fn with(mut self, ids: &[u64], is_chosen: bool) -> Self {
        self.chosen.retain(|id| !ids.contains(id));
        self.chosen.extend(ids.iter().filter(|_| is_chosen));
        self
    }

    /// Oldest first. Each sitting has codes of its own, so a game is known by the same one on any later day.
    pub fn codes(&self) -> Vec<String> {
        let codes_of = |sitting: &Sitting| {
            let (shared, own): (Vec<_>, Vec<_>) = sitting.games.iter().partition(|game| game.is_by_link);
            // Two devices have a game that was played by link. With a code to itself, both hand in the same one.
            let groups = [&own[..]].into_iter().chain(shared.chunks(1));
            let write = |group: &[&OfferedGame]| {
                let games = group.iter().map(|game| (game.id, game.history.clone())).collect_vec();
                write_codes(&games, |id| self.chosen.contains(&id))
            };
            groups.flat_map(write).map(|code| code.to_string()).collect_vec()
        };
        self.sittings.iter().rev().flat_map(codes_of).collect()
    }
}
