//! The product's name and its tabs.

use yew::prelude::*;

use super::widgets::{Icon, route};
use crate::catalogue::GameName;
use crate::game::Keyword;

pub const PRODUCT: &str = "Femto & Matchsticks";

pub struct Tab {
    pub name: &'static str,
    pub title: &'static str,
    icon: Icon,
}

const AFTER_THE_GAMES: [Tab; 4] = [
    Tab { name: "puzzles", title: "Puzzles", icon: Icon("M9 8a3 3 0 1 1 4 3q-1 1-1 3m0 4v0") },
    Tab { name: "train", title: "Train", icon: Icon("M3 20h18M4 16l5-5 4 3 7-9") },
    Tab { name: "lab", title: "Lab", icon: Icon("M9 3h6m-5 0v6l-6 11h16L14 9V3") },
    Tab { name: "memory", title: "Memory", icon: Icon("M6 3h13v18H6zM10 8h5") },
];

pub fn tabs() -> impl Iterator<Item = Tab> {
    let tab =
        |game: GameName| Tab { name: game.word(), title: game.title(), icon: Icon(game.profile().icon) };
    GameName::all().map(tab).chain(AFTER_THE_GAMES)
}

pub fn masthead(current: &str) -> Html {
    html! {
        <header class="masthead">
            <a class="brand" href={route(GameName::HOME.word())} translate="no">{PRODUCT}</a>
            <nav aria-label="Screens">
                for Tab { name, title, icon } in tabs() {
                    <a href={route(name)} aria-current={(name == current).then_some("page")}>
                        {icon.view()}<span>{title}</span>
                    </a>
                }
            </nav>
        </header>
    }
}
