use yew::prelude::*;

use crate::game::Side;
use crate::teaching::PlayerNames;

/// A sentence in which a name that is written right to left cannot reorder the words and numbers around it.
pub fn with_names_isolated(sentence: &impl ToString, names: PlayerNames) -> Html {
    isolated(&sentence.to_string(), &Side::BOTH.map(|side| names.name(side).to_string()))
}

fn isolated(sentence: &str, names: &[String]) -> Html {
    let named = names.iter().filter(|name| sentence.contains(*name));
    // The longer, since one name may hold the other.
    let Some(name) = named.filter(|name| !name.is_ascii()).max_by_key(|name| name.len()) else {
        return sentence.into();
    };
    let (before, after) = sentence.split_once(name).unwrap_or_default();
    html! { <>{isolated(before, names)}<bdi>{name}</bdi>{isolated(after, names)}</> }
}
