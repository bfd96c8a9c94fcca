//! The names that two friends last gave.

use crate::game::BySide;
use crate::session::Opponent;
use crate::storage::{Preference, Store};

const FRIENDS_NAMES: Preference<[String; 2]> = Preference::named("friends");

pub(crate) fn remembered_friends(store: &Store) -> Opponent {
    // A preference can come from an imported file, so the names are checked again.
    let [me, them] =
        store.preference(FRIENDS_NAMES).map(|name| Opponent::read_name(&name).unwrap_or_default());
    Opponent::Friend(BySide { me, them })
}

pub(crate) fn remember_friends(store: &mut Store, opponent: &Opponent) {
    if let Opponent::Friend(BySide { me, them }) = opponent {
        store.set_preference(FRIENDS_NAMES, &[me.clone(), them.clone()]);
    }
}
