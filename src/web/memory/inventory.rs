//! A list of what the bots have learned, and of the record against each.

use itertools::Itertools;
use yew::prelude::*;

use super::pager::{BACK_AND_ON, pager};
use crate::screens::memory::{BotFile, Pages, bot_summary};
use crate::session::{Opponent, Setup};
use crate::storage::BotKey;
use crate::storage::transfer::BotData;
use crate::teaching::{Playable, TallyFormat, TallyNotation};
use crate::util::{Ordered, random_seed};
use crate::web::downloads::{dated_name, download_file};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, face, route, use_redraw_on_language};
use crate::words::{Message, message};

const PAGE_LENGTH: usize = 6;

#[derive(PartialEq, Properties)]
pub struct InventoryProps {
    pub bots: Vec<(BotKey, BotData)>,
    /// With the store that they are in, each leads to its table and offers its file.
    pub store: Option<StoreHandle>,
}

#[component]
pub fn Inventory(InventoryProps { bots, store }: &InventoryProps) -> Html {
    use_redraw_on_language();
    let (page, bots) =
        (use_state(|| 0), bots.iter().ordered_by(|(_, data)| data.brain.learning.is_blank()).collect_vec());
    let pages = Pages::new(bots.len(), PAGE_LENGTH, *page);
    html! {
        <div class="stack inventory">
            if bots.is_empty() { <p class="pending">{message!("memory-nothing-learned")}</p> }
            for group in bots[pages.shown()].chunk_by(|one, next| one.0.rules == next.0.rules) {
                <h3>{group[0].0.rules.describe()}</h3>
                {for group.iter().map(|(key, data)| item(*key, data, store.as_ref()))}
            }
            {pager(pages, BACK_AND_ON, Callback::from(move |target| page.set(target)))}
        </div>
    }
}

fn item(key: BotKey, data: &BotData, store: Option<&StoreHandle>) -> Html {
    let (tallies, is_csv) = (&data.brain.learning.tallies, BotFile::is_csv(key));
    let strip = match key
        .rules
        .solvable()
        .filter(|_| is_csv && !tallies.is_empty())
        .map(|rules| rules.tally_notation())
    {
        Some(TallyNotation::Array(length)) => strip(&tallies.to_array(length)),
        Some(TallyNotation::Words) | None => Html::default(),
    };
    html! {
        <div class="item">
            {face(Some(key.bot))}
            <div class="about">
                <span class="strong">{key.bot.title()}</span>
                for line in bot_summary(key, data) { <p class="note">{line}</p> }
            </div>
            if store.is_some() { {table_link(key, "quiet")} }
            {strip}
            if let Some(store) = store.filter(|_| is_csv) {
                <Button class="quiet download" on_press={download_bot(store, key)}>{message!("memory-download-csv")}</Button>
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
            aria-label={message!("memory-play-it-name", bot = bot.title(), rules = rules.describe())}
        >
            {message!("memory-play-it")}
        </a>
    }
}

fn strip(tallies: &[i32]) -> Html {
    let texts = tallies.iter().map(|&tally| Message::signed(tally).to_string()).collect_vec();
    let widest = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    html! {
        <div class="strip" style={format!("--widest:{widest}ch")}>
            for (key, (&tally, text)) in tallies.iter().zip(texts).enumerate() {
                <div class={classes!((tally > 0).then_some("positive"), (tally < 0).then_some("negative"))}>
                    <span class="note">{key.to_string()}</span>
                    <span class="strong">{text}</span>
                </div>
            }
        </div>
    }
}
