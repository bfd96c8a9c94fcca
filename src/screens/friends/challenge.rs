//! A friend's shared game, as something to beat.

use std::cmp::Ordering;

use super::code::{GAME_ROUTE, ReceivedGame, link_to_review};
use crate::game::{BySide, Side};
use crate::session::{GameRecord, Help, Setup};
use crate::storage::{Preference, Store};
use crate::teaching::Playable;

/// The link of the challenge that was last taken up.
const ACCEPTED: Preference<String> = Preference::named("challenge");

pub(crate) struct Challenge(pub GameRecord);

/// One of the two results that stand side by side.
#[derive(Debug, PartialEq)]
pub(crate) struct ChallengeSide {
    /// Such as `Won 23–17`.
    pub result: String,
    pub had_help: bool,
    pub is_better: bool,
}

impl Challenge {
    /// The one that a game answers, if it has the same start and opponent.
    pub fn answered_by(store: &Store, game: &GameRecord) -> Option<Self> {
        let link = store.preference(ACCEPTED);
        match ReceivedGame::read(link.strip_prefix(GAME_ROUTE)?) {
            Ok(ReceivedGame::Review(theirs)) if theirs.setup.short_link() == game.setup.short_link() => {
                Some(Self(theirs))
            }
            _ => None,
        }
    }

    /// Remembers it, and gives the link that starts the same game.
    pub fn accept(&self, store: &mut Store) -> String {
        store.set_preference(ACCEPTED, &link_to_review(&self.0, ""));
        self.0.setup.short_link()
    }

    /// Such as `Won 23–17 against Fembot`, or `Ada wins 23–17`.
    pub fn headline(&self) -> String {
        let (setup, history) = (&self.0.setup, self.0.restore().history);
        match (setup.bot(), history.result_between(setup.names())) {
            (_, None) => "An unfinished game".to_owned(),
            (None, Some(result)) => result,
            (Some(bot), Some(_)) => {
                let help = if self.0.help == Help::None { "" } else { ", with help" };
                format!("Your friend {} against {}{help}", result(&self.0).to_lowercase(), bot.title())
            }
        }
    }

    /// Why the same moves may not get the same replies.
    pub fn caveat(&self) -> Option<String> {
        let Setup { opponent, .. } = &self.0.setup;
        let learns = opponent.bot()?.learns();
        learns.then(|| format!("{} learns on each device, so yours may play differently.", opponent.title()))
    }

    /// My result, and the friend's.
    pub fn compare(&self, mine: &GameRecord) -> BySide<ChallengeSide> {
        let games = BySide { me: mine, them: &self.0 };
        let margin = |side: Side| games[side].restore().history.margin();
        BySide::from_fn(|side| ChallengeSide {
            result: result(games[side]),
            had_help: games[side].help != Help::None,
            is_better: margin(side) > margin(!side),
        })
    }
}

fn result(game: &GameRecord) -> String {
    let history = game.restore().history;
    let verdict = match history.margin().map(|margin| margin.cmp(&0)) {
        Some(Ordering::Greater) => "Won",
        Some(Ordering::Less) => "Lost",
        Some(Ordering::Equal) => "Drew",
        None => "Stopped",
    };
    match history.game.score_line(history.position()) {
        Some(totals) => format!("{verdict} {}–{}", totals.me, totals.them),
        None => verdict.to_owned(),
    }
}
