//! The lists of finished and unfinished games.

use itertools::join;
use yew::prelude::*;

use super::pager::pager;
use super::props::StoreProps;
use crate::catalogue::GameName;
use crate::screens::memory::{GameSummary, Pages, games_csv};
use crate::session::{FinishedGame, GameRecord, Opponent};
use crate::storage::{UndoAction, UndoDirection, WinRecord};
use crate::util::{Keyword, grouped};
use crate::web::browser;
use crate::web::downloads::{dated_name, download_file};
use crate::web::widgets::{Button, Icon, Panel, face, route};

const FINISHED_PER_PAGE: usize = 6;
const UNFINISHED_PER_PAGE: usize = 3;

/// This tab's name for the journal's page, and its length then. Back from a review returns to that page.
const JOURNAL_PAGE: &str = "journal-page";

const DISCARD: Icon = Icon("m6 6 12 12M18 6 6 18");

#[component]
pub fn FinishedGames(StoreProps { store }: &StoreProps) -> Html {
    let (redraw, data, length) = (use_force_update(), store.read(), store.read().journal_length());
    let page = data.recall::<(usize, usize)>(JOURNAL_PAGE).filter(|&(_, then)| then == length);
    let pages = Pages::new(length, FINISHED_PER_PAGE, page.map_or(0, |(page, _)| page));
    let (keeper, downloader) = (store.clone(), store.clone());
    let on_turn = Callback::from(move |page: usize| {
        keeper.read().keep(JOURNAL_PAGE, &(page, length));
        redraw.force_update();
    });
    let download = move |()| {
        let csv =
            games_csv(downloader.read().journal(), &|time| (browser::timestamp(time), browser::day_of(time)));
        download_file(&dated_name("femto-matchsticks-games", "csv"), &csv);
    };
    html! {
        <Panel title="Your games">
            if data.memories().record().games() > 0 { {scoreboard(data.memories().record())} }
            if pages.shown().is_empty() {
                <p class="pending">{"Every game that you finish is kept here, to replay and review."}</p>
            } else {
                <ul class="game-list">{for data.latest_games(pages.shown()).map(|played| finished(played))}</ul>
            }
            {pager(pages, ["Newer", "Older"], on_turn)}
            <div class="row">
                if pages.shown().is_empty() {
                    <a class="button primary" href={route(GameName::HOME.word())}>{format!("Go to {}", GameName::HOME.title())}</a>
                }
                <Button class="quiet" on_press={download}>{"Download games"}</Button>
            </div>
        </Panel>
    }
}

fn scoreboard(WinRecord { won, lost, drawn }: WinRecord) -> Html {
    let counts = [("win", "won", won), ("draw", "drawn", drawn), ("loss", "lost", lost)];
    html! {
        <div class="lifetime-record" role="group" aria-label="Your record against the bots">
            <p>for (class, word, count) in counts { <span {class}><b>{grouped(count)}</b>{format!(" {word} ")}</span> }</p>
            <div class="shares">
                for (class, _, count) in counts.into_iter().filter(|&(.., count)| count > 0) {
                    <i {class} style={format!("--count:{count}")} />
                }
            </div>
        </div>
    }
}

fn finished(played: &FinishedGame) -> Html {
    let game = GameSummary::of(&played.game);
    // Between friends at one device, a result is neither your win nor your loss.
    let result = game.result().filter(|_| !matches!(played.game.setup.opponent, Opponent::Friend(_)));
    html! {
        <li>
            <a class={classes!("game-row", result)} href={route(format!("memory?game={}", played.game.id))}>
                {summary(&game, Some(browser::date_and_time(played.finished)))}
                <span class="onward">{Icon::REVIEW.view()}<span class="unseen">{"Review"}</span></span>
            </a>
        </li>
    }
}

#[component]
pub fn UnfinishedGames(StoreProps { store }: &StoreProps) -> Html {
    let (page, games) = (use_state(|| 0), store.read().games_in_progress());
    let pages = Pages::new(games.len(), UNFINISHED_PER_PAGE, *page);
    let has_discarded = use_state(|| false);
    let can_bring_back = *has_discarded
        && matches!(store.read().reversible(UndoDirection::Undo), Some(UndoAction::Delete(..)));
    use_effect_with((can_bring_back, games.len()), |&(can_bring_back, _)| {
        if can_bring_back && browser::focus_is_lost() {
            browser::focus(".unfinished h2");
        }
    });
    let unfinished = |record: &GameRecord| {
        let (game, id, record) = (GameSummary::of(record), record.id, record.clone());
        let (resumer, discarder, has_discarded) = (store.clone(), store.clone(), has_discarded.setter());
        let resume = move |()| {
            resumer.change(|store| store.resume(&record));
            browser::go_to(record.name().word());
        };
        let discard = move |()| {
            discarder.change(|store| store.discard_game(id));
            has_discarded.set(true);
        };
        html! {
            <li>
                <Button class="game-row" name={format!("Resume {}", game.title())} on_press={resume}>
                    {summary(&game, None)}
                    <span class="onward">{"Resume"}</span>
                </Button>
                <Button class="quiet" icon={DISCARD} name={format!("Discard {}", game.title())} on_press={discard} />
            </li>
        }
    };
    let undoer = store.clone();
    html! {
        <div hidden={games.is_empty() && !can_bring_back}>
            <Panel class="unfinished" title="Unfinished">
                <ul class="game-list">{for games[pages.shown()].iter().map(unfinished)}</ul>
                if can_bring_back {
                    <div class="captioned">
                        <span class="note">{"Discarded."}</span>
                        <Button class="quiet" icon={Icon::UNDO} on_press={move |()| _ = undoer.change(|store| store.reverse(UndoDirection::Undo))}>{"Bring it back"}</Button>
                    </div>
                }
                {pager(pages, ["Previous", "Next"], Callback::from(move |target| page.set(target)))}
            </Panel>
        </div>
    }
}

fn summary(game: &GameSummary, date: Option<String>) -> Html {
    html! {
        <>
            {face(game.session.setup.bot())}
            <span class="about">
                <span class="strong">{format!("{} ", game.state())}</span>
                <span class="note">{format!("{} ", game.title())}</span>
                if let Some(ending) = game.ending() { <span class="note ending">{format!("{ending} ")}</span> }
                <span class="note remarks">{join(date.into_iter().chain(game.remarks()), " · ")}</span>
            </span>
        </>
    }
}
