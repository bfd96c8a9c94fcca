//! Opening a game by link: a new one, one that this device has, or a link from the friend.

use super::turns::{link_game, repeat_shown_turn, save};
use crate::game::Side;
use crate::session::{LinkGame, Opponent, Setup};
use crate::storage::Store;
use crate::util::random_id;
use crate::words::{Message, message};

const LAST_DEAL: &str = "last-deal-by-link";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkGameSource {
    New(Setup),
    Stored(u64),
    Received(Box<LinkGame>),
}

/// Why the game on show is not as the link has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LinkNotice {
    OpenedBefore,
    Old,
    Mine,
    Changed,
    MovedForMe,
    SeenBefore,
}

impl From<LinkNotice> for Message {
    fn from(notice: LinkNotice) -> Self {
        match notice {
            LinkNotice::OpenedBefore => message!("friends-opened-before"),
            LinkNotice::Old => message!("friends-old-link"),
            LinkNotice::Mine => message!("friends-own-link"),
            LinkNotice::Changed => message!("friends-changed-link"),
            LinkNotice::MovedForMe => message!("friends-moved-for-me"),
            LinkNotice::SeenBefore => message!("friends-seen-before"),
        }
    }
}

/// The id of the game to show.
pub(crate) fn open_link_game(store: &mut Store, source: &LinkGameSource) -> (u64, Option<LinkNotice>) {
    match source {
        LinkGameSource::Stored(id) => (*id, None),
        LinkGameSource::New(setup) => {
            // A deal that this tab only looked at gives up its place, so that such deals do not pile up.
            let last = store.recall(LAST_DEAL).and_then(|id| link_game(store, id));
            let id = last.filter(LinkGame::is_untouched).map_or_else(random_id, |game| game.id);
            let game = LinkGame::new(id, setup.clone(), Side::Me);
            store.keep(LAST_DEAL, &id);
            save(store, &game);
            (game.id, None)
        }
        LinkGameSource::Received(received) => {
            let notice = link_game(store, received.id).and_then(|known| objection(&known, received));
            if notice.is_some() {
                return (received.id, notice);
            }
            let mut game = LinkGame::clone(received);
            let was_seen = repeat_shown_turn(store, &mut game);
            save(store, &game);
            (game.id, was_seen.then_some(LinkNotice::SeenBefore))
        }
    }
}

fn objection(known: &LinkGame, received: &LinkGame) -> Option<LinkNotice> {
    let nameless =
        |game: &LinkGame| Setup { opponent: Opponent::Link(String::new()), ..game.setup().clone() };
    let has_step_by = |steps: &[(Side, _)], side| steps.iter().any(|&(maker, _)| maker == side);
    if known.starter != received.starter {
        Some(LinkNotice::Mine)
    } else if nameless(known) != nameless(received) {
        Some(LinkNotice::Changed)
    } else if let Some(since) = known.steps().strip_prefix(received.steps()) {
        Some(if has_step_by(since, Side::Them) { LinkNotice::Old } else { LinkNotice::OpenedBefore })
    } else if let Some(new) = received.steps().strip_prefix(known.steps()) {
        has_step_by(new, Side::Me).then_some(LinkNotice::MovedForMe)
    } else {
        Some(LinkNotice::Changed)
    }
}

impl LinkGame {
    pub(super) fn is_untouched(&self) -> bool {
        self.steps().is_empty() && self.exchanged.is_none() && !self.is_over()
    }
}
