//! The product's name and its tabs.

use yew::prelude::*;

use super::browser;
use super::widgets::{Icon, route};
use crate::catalogue::GameName;
use crate::util::Keyword;
use crate::words::{Message, message};

pub const PRODUCT: &str = "Femto & Matchsticks";

const MORE: Icon = Icon("M4 6h16M4 12h16M4 18h16");

pub struct NavTab {
    pub name: &'static str,
    pub title: Message,
    icon: Icon,
}

const PUZZLES: NavTab = NavTab {
    name: "puzzles",
    title: message!("page-puzzles"),
    icon: Icon("M4 8h4a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z"),
};

/// On a narrow screen these lie behind `More`.
const FURTHER_TABS: [NavTab; 5] = [
    NavTab {
        name: "friends",
        title: message!("page-friends"),
        icon: Icon(
            "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7m-7 9c0-8 14-8 14 0m0-16c4 1 4 6 0 7m3 4c2 1 3 3 3 5",
        ),
    },
    NavTab { name: "train", title: message!("page-train"), icon: Icon("M3 4v16h18M7 15l4-5 3 3 6-7") },
    NavTab { name: "lab", title: message!("page-lab"), icon: Icon("M9 3h6M10 3v6l-6 12h16L14 9V3M7.5 15h9") },
    NavTab {
        name: "lessons",
        title: message!("page-lessons"),
        icon: Icon("M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14"),
    },
    NavTab {
        name: "memory",
        title: message!("page-memory"),
        icon: Icon("M4 6a8 3 0 0 0 16 0A8 3 0 0 0 4 6v12a8 3 0 0 0 16 0V6M4 12a8 3 0 0 0 16 0"),
    },
];

fn first_tabs() -> impl Iterator<Item = NavTab> {
    let tab =
        |game: GameName| NavTab { name: game.word(), title: game.title(), icon: Icon(game.profile().icon) };
    GameName::all().map(tab).chain([PUZZLES])
}

pub fn tabs() -> impl Iterator<Item = NavTab> {
    first_tabs().chain(FURTHER_TABS)
}

#[derive(PartialEq, Properties)]
pub struct MastheadProps {
    /// The name of the tab on show.
    pub current: &'static str,
}

#[component]
pub fn Masthead(&MastheadProps { current }: &MastheadProps) -> Html {
    let is_open = use_state_eq(|| false);
    let link = |NavTab { name, title, icon }| {
        html! {
            <a href={route(name)} aria-current={(name == current).then_some("page")}>
                {icon.view()}<span>{title}</span>
            </a>
        }
    };
    let (toggle, close, escape) = (is_open.clone(), is_open.setter(), is_open.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" && *escape {
            escape.set(false);
            browser::focus(".masthead .more");
        }
    };
    let holds_current = FURTHER_TABS.iter().any(|tab| tab.name == current);
    html! {
        <header class="masthead">
            <a class="brand" href={route(GameName::HOME.word())} translate="no">{PRODUCT}</a>
            <nav aria-label={message!("page-screens")} {onkeydown}>
                for tab in first_tabs() { {link(tab)} }
                <button
                    type="button"
                    class={classes!("more", holds_current.then_some("holds-current"))}
                    aria-expanded={is_open.to_string()}
                    onclick={move |_| toggle.set(!*toggle)}
                >
                    {MORE.view()}<span>{message!("page-more")}</span>
                </button>
                <div class="further-tabs" onclick={move |_| close.set(false)}>
                    for tab in FURTHER_TABS { {link(tab)} }
                </div>
            </nav>
        </header>
    }
}
