//! This device's games by link: opening one, and what each press does. The store has the only copy, so two tabs
//! cannot disagree.

use crate::game::{Game, Side};
use crate::session::{LinkGame, LinkStep, Opponent, Setup};
use crate::storage::{KeyedRecord, Preference, Store, StoredLinkGame, StoredShownTurn};
use crate::util::{Keyword, Ordered, random_id};
use crate::words::{Message, message};

/// What friends see this device's player called.
pub(crate) const MY_NAME: Preference<String> = Preference::named("my-name");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LinkAction {
    Take(LinkStep),
    Undo,
    Send,
}

pub(crate) fn link_game(store: &Store, id: u64) -> Option<LinkGame> {
    store.get::<StoredLinkGame>(&id.to_string())?.read().ok()
}

/// Does nothing that the game, as it is stored now, does not allow.
pub(crate) fn act(store: &mut Store, id: u64, action: LinkAction) {
    let Some(mut game) = link_game(store, id) else { return };
    match action {
        LinkAction::Take(step) if game.is_in_my_hands() => {
            if let Some(shown) = game.turn_shown_by(step) {
                store.put(shown);
            }
            game.take(Side::Me, step);
        }
        LinkAction::Undo if game.can_undo() => game = game.up_to(game.steps().len() - 1),
        LinkAction::Send if game.to_move() != Some(Side::Me) => game.exchanged = Some(game.steps().len()),
        _ => return,
    }
    save(store, &game);
}

/// A game enters the journal as it ends. If the tab closes in between, it resumes a step early, and its id
/// stops it from entering again.
pub(super) fn save(store: &mut Store, game: &LinkGame) {
    if game.is_over() && !link_game(store, game.id).is_some_and(|stored| stored.is_over()) {
        store.finish(game.record(), None);
    }
    store.put(StoredLinkGame::from(game));
}

/// Makes again the move that once turned over the friend's face-down one, and says whether there was one.
/// Otherwise, discarding a game and opening its link again would be a way to choose with their card in view.
pub(super) fn repeat_shown_turn(store: &Store, game: &mut LinkGame) -> bool {
    let was_shown =
        |&step: &LinkStep| game.turn_shown_by(step).is_some_and(|turn| store.get(&turn.key()) == Some(turn));
    let moves = game.setup().rules.moves(game.history().position());
    moves.into_iter().map(LinkStep::Move).find(was_shown).is_some_and(|step| game.take(Side::Me, step))
}

impl LinkGame {
    /// The turn that a step of mine would complete, if it would turn over the friend's face-down move.
    fn turn_shown_by(&self, step: LinkStep) -> Option<StoredShownTurn> {
        self.face_down().filter(|&side| side == Side::Them)?;
        let (mut after, turn) = (self.clone(), self.history().turns().len());
        after.take(Side::Me, step);
        let (history, played) = (after.history(), after.history().turns().get(turn)?);
        let moves = Side::BOTH
            .map(|side| history.game.notation(history.view_at(turn, side), played[side]).unwrap_or_default());
        Some(StoredShownTurn { game: self.id, turn: turn as u32, moves })
    }

    /// Once a link has gone, the friend may be moving, and a step of mine would make two games of one.
    pub fn is_in_my_hands(&self) -> bool {
        !self.is_over() && (self.to_move() == Some(Side::Me) || self.has_unsent_steps())
    }

    /// Where this device shows it, from after the `#/`.
    pub fn address(&self) -> String {
        format!("{}/{}", self.setup().rules.name().word(), self.id)
    }
}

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

/// The latest first.
fn begun_games(store: &Store) -> impl Iterator<Item = LinkGame> {
    let games = store.all::<StoredLinkGame>().into_iter().rev().filter_map(|stored| stored.read().ok());
    games.filter(|game| !game.is_untouched())
}

/// Those that wait for me come first, and then the latest.
pub(crate) fn link_games(store: &Store) -> Vec<LinkGame> {
    begun_games(store).ordered_by(LinkGame::stage).collect()
}

/// How many games wait for me to move, or to send my move.
pub(crate) fn turns_to_take(store: &Store) -> usize {
    begun_games(store).filter(|game| game.stage().is_mine()).count()
}

pub(crate) fn discard_link_game(store: &mut Store, id: u64) {
    _ = store.remove::<StoredLinkGame>(&[id.to_string()]);
}
