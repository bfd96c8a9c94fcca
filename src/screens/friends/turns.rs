//! What each press does in a game by link. The store has the only copy, so two tabs cannot disagree.

use crate::game::{Game, Side};
use crate::session::{LinkGame, LinkStep};
use crate::storage::{KeyedRecord, Preference, Store, StoredLinkGame, StoredShownTurn};
use crate::util::Keyword;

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
