//! The lists of finished and unfinished games.

use itertools::join;
use yew::prelude::*;

use super::pager::pager;
use super::screen::StoreProps;
use crate::catalogue::GameName;
use crate::screens::memory::{GameSummary, Pages, games_csv};
use crate::session::{FinishedGame, GameRecord};
use crate::util::Keyword;
use crate::web::browser;
use crate::web::downloads::download_file;
use crate::web::widgets::{Button, Panel, face, route};

const PAGE_LENGTH: usize = 8;

#[component]
pub fn FinishedGames(StoreProps { store }: &StoreProps) -> Html {
    let (page, data, downloader) = (use_state(|| 0), store.read(), store.clone());
    let pages = Pages::new(data.journal_length(), PAGE_LENGTH, *page);
    let download = move |()| {
        let csv = games_csv(downloader.read().journal(), &browser::timestamp);
        download_file("femto-matchsticks-games.csv", &csv);
    };
    html! {
        <Panel title="Your games">
            if pages.shown().is_empty() {
                <p class="pending">{"Every game that you finish is kept here, to replay and review."}</p>
            } else {
                <ul class="games">{for data.latest_games(pages.shown()).map(|played| finished(played))}</ul>
            }
            {pager(pages, ["Newer", "Older"], &page)}
            <div class="row">
                if pages.shown().is_empty() {
                    <a class="button primary" href={route(GameName::HOME.word())}>{format!("Go to {}", GameName::HOME.title())}</a>
                }
                <Button on_press={download}>{"Download games"}</Button>
            </div>
        </Panel>
    }
}

fn finished(played: &FinishedGame) -> Html {
    let line = GameSummary::of(&played.game);
    html! {
        <li>
            <a class={classes!("game", line.result())} href={route(format!("memory?game={}", played.game.id))}>
                {summary(&line, Some(browser::date_and_time(played.finished)))}
                <span class="onward">{"Review"}</span>
            </a>
        </li>
    }
}

#[component]
pub fn OpenGames(StoreProps { store }: &StoreProps) -> Html {
    let (page, games) = (use_state(|| 0), store.read().games_in_progress());
    let pages = Pages::new(games.len(), PAGE_LENGTH, *page);
    let unfinished = |saved: &GameRecord| {
        let (line, store, saved) = (GameSummary::of(saved), store.clone(), saved.clone());
        let table = line.session.setup.rules.name();
        let on_press = move |()| {
            store.change(|data| data.resume(&saved));
            browser::go_to(table.word());
        };
        html! {
            <li class="game">
                {summary(&line, None)}
                <Button name={format!("Resume {}", line.title())} {on_press}>{"Resume"}</Button>
            </li>
        }
    };
    html! {
        if !games.is_empty() {
            <Panel title="Unfinished">
                <ul class="games">{for games[pages.shown()].iter().map(unfinished)}</ul>
                {pager(pages, ["Newer", "Older"], &page)}
            </Panel>
        }
    }
}

fn summary(line: &GameSummary, date: Option<String>) -> Html {
    html! {
        <>
            {face(line.session.setup.bot())}
            <span class="about">
                <span class="strong">{format!("{} ", line.state())}</span>
                <span>{format!("{} ", line.title())}</span>
                <span class="note">{join(date.into_iter().chain(line.remarks()), " · ")}</span>
            </span>
        </>
    }
}
