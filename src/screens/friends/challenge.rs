//! A friend's shared game against a bot, as something to beat.
//!
//! The answer is the latest game in the journal with the same start, opponent and dice. So a link that
//! comes back shows both results to whoever sent the first.

use std::cmp::Ordering;

use super::code::{GAME_ROUTE, ReceivedGame, link_to_review};
use crate::game::{BySide, Side};
use crate::session::{GameRecord, Help, Setup};
use crate::storage::{KeyedRecord, Preference, Store, StoredChallenge};
use crate::teaching::Playable;
use crate::words::{Message, message};

/// Where format 3 kept the one challenge that it remembered.
const LAST_ACCEPTED: Preference<String> = Preference::named("challenge");

/// A game that somebody has shared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge(pub GameRecord);

/// One of the two results that stand side by side.
#[derive(Debug, PartialEq)]
pub(crate) struct ChallengeSide {
    /// Such as `Won 23–17`.
    pub result: Message,
    pub had_help: bool,
    pub is_better: bool,
}

impl Challenge {
    fn read(link: &str) -> Option<Self> {
        match ReceivedGame::read(link.strip_prefix(GAME_ROUTE)?) {
            Ok(ReceivedGame::Review(game)) => Some(Self(game)),
            _ => None,
        }
    }

    /// Those that this device remembers, the latest first.
    pub fn all(store: &Store) -> impl Iterator<Item = Self> + use<> {
        store.all::<StoredChallenge>().into_iter().rev().filter_map(|stored| Self::read(&stored.link))
    }

    /// The latest that a finished game answers.
    pub fn answered_by(store: &Store, game: &GameRecord) -> Option<Self> {
        let mut all = Self::all(store).chain(Self::read(&store.preference(LAST_ACCEPTED)));
        all.find(|challenge| challenge.0.setup.bot().is_some() && challenge.is_answered_by(game))
    }

    fn is_answered_by(&self, game: &GameRecord) -> bool {
        // The seed is quicker to compare, and rules out nearly all of a long journal.
        self.0.setup.seed == game.setup.seed && self.0.setup.short_link() == game.setup.short_link()
    }

    /// Whether it was played on this device.
    pub fn is_mine(&self, store: &Store) -> bool {
        store.played(self.0.id).is_some()
    }

    /// Two people's game has no one result to beat, and my own is no challenge.
    fn can_be_answered(&self, store: &Store) -> bool {
        self.0.setup.bot().is_some() && !self.is_mine(store)
    }

    pub fn answer(&self, store: &Store) -> Option<GameRecord> {
        self.can_be_answered(store).then_some(())?;
        let games = store.latest_games_under(|rules| rules == self.0.setup.rules);
        games.map(|played| &played.game).find(|game| self.is_answered_by(game)).cloned()
    }

    /// From after the `#/`.
    pub fn link(&self) -> String {
        link_to_review(&self.0, "")
    }

    /// Puts it in the list under Friends.
    pub fn remember(&self, store: &mut Store) {
        if self.can_be_answered(store) {
            store.put(StoredChallenge { link: self.link() });
        }
    }

    pub fn discard(&self, store: &mut Store) {
        _ = store.remove::<StoredChallenge>(&[StoredChallenge { link: self.link() }.key()]);
    }

    /// The game that `Play this deal` begins. A bot takes the other seat in two people's game.
    pub fn setup(&self) -> Setup {
        let shared = &self.0.setup;
        if shared.bot().is_some() { shared.clone() } else { shared.against_usual_bot() }
    }

    /// Such as `Your friend won 23–17 against Fembot`, or `Ada wins 23–17`.
    pub fn headline(&self, is_mine: bool) -> Message {
        let (setup, history) = (&self.0.setup, self.0.restore().history);
        let (Some(bot), Some(_)) = (setup.bot(), history.margin()) else {
            return history.result_between(setup.names()).unwrap_or(message!("friends-unfinished"));
        };
        let (outcome, totals) = outcome(&self.0);
        let headline = if is_mine {
            message!("friends-my-headline", outcome, totals, bot)
        } else {
            message!("friends-headline", outcome, totals, bot)
        };
        if self.0.help == Help::None { headline } else { message!("friends-headline-with-help", headline) }
    }

    /// How my game may differ from the shared one.
    pub fn caveat(&self) -> Option<Message> {
        let bot = self.setup().bot()?;
        match self.0.setup.bot() {
            None => Some(message!("friends-against-a-bot", bot)),
            Some(_) => bot.learns().then(|| message!("friends-bot-learns", bot)),
        }
    }

    /// My result, and the friend's.
    pub fn compare(&self, mine: &GameRecord) -> BySide<ChallengeSide> {
        let games = BySide { me: mine, them: &self.0 };
        let margin = |side: Side| games[side].restore().history.margin();
        BySide::from_fn(|side| ChallengeSide {
            result: {
                let (outcome, totals) = outcome(games[side]);
                message!("friends-result", outcome, totals)
            },
            had_help: games[side].help != Help::None,
            is_better: margin(side) > margin(!side),
        })
    }
}

/// The key for how a game ended, and its totals if it has any.
fn outcome(game: &GameRecord) -> (&'static str, Message) {
    let history = game.restore().history;
    let key = match history.margin().map(|margin| margin.cmp(&0)) {
        Some(Ordering::Greater) => "won",
        Some(Ordering::Less) => "lost",
        Some(Ordering::Equal) => "drew",
        None => "stopped",
    };
    let totals = history.game.score_line(history.position());
    (
        key,
        totals.map_or(Message::EMPTY, |totals| {
            message!("friends-totals", mine = totals.me, theirs = totals.them)
        }),
    )
}
