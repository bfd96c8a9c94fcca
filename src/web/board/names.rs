use itertools::Itertools;
use yew::prelude::*;

use crate::game::Side;
use crate::teaching::PlayerNames;

/// A sentence in which a name that is written right to left cannot reorder the words and numbers around it.
pub fn with_names_isolated(sentence: &str, names: PlayerNames) -> Html {
    let longest_first =
        Side::BOTH.map(|side| names.subject(side)).into_iter().sorted_by_key(|name| name.len()).rev();
    for name in longest_first.filter(|name| !name.is_ascii()) {
        if let Some((before, after)) = sentence.split_once(name) {
            return html! { <>{before}<bdi>{name}</bdi>{with_names_isolated(after, names)}</> };
        }
    }
    sentence.into()
}
