//! A list of what the bots have learned, and of the record against each.

use yew::prelude::*;

use super::pager::pager;
use crate::screens::memory::{BotFile, Pages};
use crate::session::{Opponent, Setup};
use crate::storage::{AllBotData, BotData, BotKey};
use crate::teaching::{Playable, TallyFormat, TallyNotation};
use crate::util::{random_seed, signed};
use crate::web::downloads::{dated_name, download_file};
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
    pub bots: AllBotData,
    pub purpose: InventoryPurpose,
}

#[component]
pub fn Inventory(InventoryProps { bots, purpose }: &InventoryProps) -> Html {
    let (page, keys) = (use_state(|| 0), bots.sorted());
    let pages = Pages::new(keys.len(), PAGE_LENGTH, *page);
    html! {
        <div class="stack inventory">
            if keys.is_empty() { <p class="pending">{"No record, and nothing learned."}</p> }
            for group in keys[pages.shown()].chunk_by(|one, next| one.0.rules == next.0.rules) {
                <h3>{group[0].0.rules.describe()}</h3>
                {for group.iter().map(|&(key, data)| item(key, data, purpose))}
            }
            {pager(pages, ["Previous", "Next"], Callback::from(move |target| page.set(target)))}
        </div>
    }
}

fn item(key: BotKey, data: &BotData, purpose: &InventoryPurpose) -> Html {
    let strip =
        match key.rules.solvable().filter(|_| BotFile::is_csv(key)).map(|rules| rules.tally_notation()) {
            Some(TallyNotation::Array(length)) => strip(&data.learning.tallies.to_array(length)),
            Some(TallyNotation::Words) | None => Html::default(),
        };
    html! {
        <div class="item">
            {face(Some(key.bot))}
            <div class="about">
                <span class="strong">{key.bot.title()}</span>
                <p class="note">{data.summary(key)}</p>
            </div>
            if *purpose != InventoryPurpose::Previewing { {table_link(key, "quiet")} }
            {strip}
            if let (InventoryPurpose::Using(store), true) = (purpose, BotFile::is_csv(key)) {
                <Button class="quiet download" on_press={download_bot(store, key)}>{"Download CSV"}</Button>
            }
        </div>
    }
}

pub fn download_bot(store: &StoreHandle, key: BotKey) -> Callback<()> {
    let store = store.clone();
    Callback::from(move |()| {
        let BotFile { stem, extension, text } = BotFile::of(&store.read(), key);
        download_file(&dated_name(&stem, extension), &text);
    })
}

/// Starts a game against this bot.
pub fn table_link(BotKey { bot, rules }: BotKey, class: &'static str) -> Html {
    let setup = Setup { opponent: Opponent::Bot(bot), ..Setup::usual(rules, random_seed()) };
    html! {
        <a
            class={classes!("button", class)}
            href={route(setup.short_link())}
            aria-label={format!("Play it: {}, {}", bot.title(), rules.describe())}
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
