//! A list of what some memories hold.

use yew::prelude::*;

use super::pager::pager;
use crate::screens::memory::Pages;
use crate::storage::{AllBotData, BotData, BotKey};
use crate::teaching::{Playable, TallyFormat, TallyNotation};
use crate::util::{Keyword, signed};
use crate::web::downloads::download_file;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, face, route};

const PAGE_LENGTH: usize = 10;

#[derive(PartialEq)]
pub enum InventoryPurpose {
    Previewing,
    /// Each entry leads to its table, and offers its file.
    Using(StoreHandle),
}

#[derive(PartialEq, Properties)]
pub struct InventoryProps {
    pub memories: AllBotData,
    pub purpose: InventoryPurpose,
}

#[component]
pub fn Inventory(InventoryProps { memories, purpose }: &InventoryProps) -> Html {
    let (page, parts) = (use_state(|| 0), memories.sorted());
    let pages = Pages::new(parts.len(), PAGE_LENGTH, *page);
    html! {
        <div class="stack inventory">
            if parts.is_empty() { <p class="pending">{"No record, and nothing learned."}</p> }
            for group in parts[pages.shown()].chunk_by(|one, next| one.0.rules == next.0.rules) {
                <h3>{group[0].0.rules.describe()}</h3>
                {for group.iter().map(|&(part, knowledge)| item(part, knowledge, purpose))}
            }
            {pager(pages, ["Previous", "Next"], &page)}
        </div>
    }
}

fn item(part: BotKey, knowledge: &BotData, purpose: &InventoryPurpose) -> Html {
    let rated =
        part.memory().filter(|(memory, _)| memory.rates_positions()).and_then(|(_, rules)| rules.solvable());
    let tallies = knowledge.learning.tallies.clone();
    let strip = match rated.map(|rules| rules.tally_notation()) {
        Some(TallyNotation::Array(length)) => strip(&tallies.to_array(length)),
        Some(TallyNotation::Words) | None => Html::default(),
    };
    html! {
        <div class="item">
            {face(Some(part.bot))}
            <div class="about">
                <span class="strong">{part.bot.title()}</span>
                <p class="note">{knowledge.summary(part.bot)}</p>
            </div>
            if let InventoryPurpose::Using(store) = purpose { {table_link(store, part, "quiet")} }
            {strip}
            if let Some((rules, file)) = rated.and_then(|rules| Some((rules, rules.tally_file()?))).filter(|_| *purpose != InventoryPurpose::Previewing) {
                <Button class="quiet download" on_press={move |()| download_file(file.name, &(file.write)(rules, &tallies))}>{"Download CSV"}</Button>
            }
        </div>
    }
}

/// Starts a game against this part. One that was in progress is set aside, under “Unfinished”.
pub fn table_link(store: &StoreHandle, BotKey { bot, rules }: BotKey, class: &'static str) -> Html {
    let store = store.clone();
    html! {
        <a
            class={classes!("button", class)}
            href={route(format!("{rules}&bot={}", bot.word()))}
            aria-label={format!("Play it: {}, {}", bot.title(), rules.describe())}
            onclick={move |_| store.change(|data| data.set_own_aside(rules.name()))}
        >
            {"Play it"}
        </a>
    }
}

fn strip(tallies: &[i32]) -> Html {
    let widest = tallies.iter().map(|&tally| signed(tally).chars().count()).max().unwrap_or(0);
    html! {
        <div class="strip" style={format!("--widest:{widest}ch")}>
            for (key, &tally) in tallies.iter().enumerate() {
                <div class={classes!((tally > 0).then_some("positive"), (tally < 0).then_some("negative"))}>
                    <span class="note">{key.to_string()}</span>
                    <span class="strong">{signed(tally)}</span>
                </div>
            }
        </div>
    }
}
