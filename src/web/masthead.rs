//! The product's name and its tabs.

use yew::prelude::*;

use super::widgets::{Icon, route};
use crate::catalogue::GameName;
use crate::util::Keyword;

pub const PRODUCT: &str = "Femto & Matchsticks";

pub struct NavTab {
    pub name: &'static str,
    pub title: &'static str,
    icon: Icon,
}

const AFTER_THE_GAMES: [NavTab; 4] = [
    NavTab { name: "puzzles", title: "Puzzles", icon: Icon("M4 8h4a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z") },
    NavTab { name: "train", title: "Train", icon: Icon("M3 4v16h18M7 15l4-5 3 3 6-7") },
    NavTab { name: "lab", title: "Lab", icon: Icon("M9 3h6M10 3v6l-6 12h16L14 9V3M7.5 15h9") },
    NavTab {
        name: "memory",
        title: "Memory",
        icon: Icon("M4 6a8 3 0 0 0 16 0A8 3 0 0 0 4 6v12a8 3 0 0 0 16 0V6M4 12a8 3 0 0 0 16 0"),
    },
];

pub fn tabs() -> impl Iterator<Item = NavTab> {
    let tab =
        |game: GameName| NavTab { name: game.word(), title: game.title(), icon: Icon(game.profile().icon) };
    GameName::all().map(tab).chain(AFTER_THE_GAMES)
}

pub fn masthead(current: &str) -> Html {
    html! {
        <header class="masthead">
            <a class="brand" href={route(GameName::HOME.word())} translate="no">{PRODUCT}</a>
            <nav aria-label="Screens">
                for NavTab { name, title, icon } in tabs() {
                    <a href={route(name)} aria-current={(name == current).then_some("page")}>
                        {icon.view()}<span>{title}</span>
                    </a>
                }
            </nav>
        </header>
    }
}
