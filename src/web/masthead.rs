//! The product's name, what it is, and its doors.

use yew::prelude::*;

use super::language::LanguageButton;
use super::widgets::{Icon, route};
use crate::app::Door;
use crate::util::Keyword;
use crate::words::message;

pub const PRODUCT: &str = "Femto & Matchsticks";

fn icon(door: Door) -> Icon {
    match door {
        Door::Story => Icon::RULES,
        Door::Play => Icon("M7 4v16l13-8z"),
        Door::Puzzles => Icon("M4 8h4a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z"),
        Door::Teach => Icon("M3 4h18v12H3zm5 17 4-5 4 5M7 12l3-3 3 2 4-3"),
        Door::Memory => Icon("M4 6a8 3 0 0 0 16 0A8 3 0 0 0 4 6v12a8 3 0 0 0 16 0V6M4 12a8 3 0 0 0 16 0"),
    }
}

/// `turns` is how many games by link wait for this person.
pub fn masthead(current: Door, turns: usize) -> Html {
    html! {
        <header class="masthead">
            <p class="brand"><b translate="no">{PRODUCT}</b>{" "}<span>{message!("page-tagline")}</span></p>
            <nav aria-label={message!("page-screens")}>
                for door in Door::all() {
                    <a href={route(door.word())} aria-current={(door == current).then_some("page")}>
                        {icon(door).view()}
                        <span>{door.title()}</span>
                        if door == Door::Play && turns > 0 {
                            <b class="turns" role="img" aria-label={message!("page-your-turns", turns)}>{turns}</b>
                        }
                    </a>
                }
            </nav>
            <LanguageButton />
        </header>
    }
}
