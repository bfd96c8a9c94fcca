//! The lists of finished and unfinished games.

use yew::prelude::*;

use super::pager::{BACK_AND_ON, pager};
use crate::catalogue::GameName;
use crate::screens::memory::{GameSummary, Pages, dotted, games_csv};
use crate::session::{FinishedGame, GameRecord, Opponent};
use crate::storage::{Change, WinRecord};
use crate::util::Keyword;
use crate::web::browser;
use crate::web::downloads::{dated_name, download_file};
use crate::web::store_handle::StoreProps;
use crate::web::widgets::{Button, Icon, Panel, face, rich, route};
use crate::words::{Message, message};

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
    let (keeper, downloader, record) = (store.clone(), store.clone(), data.whole_record());
    let on_turn = Callback::from(move |page: usize| {
        keeper.read().keep(JOURNAL_PAGE, &(page, length));
        redraw.force_update();
    });
    let download = move |()| {
        let csv = games_csv(&downloader.read().journal(), &|time| {
            (browser::timestamp(time), browser::day_of(time))
        });
        download_file(&dated_name("femto-matchsticks-games", "csv"), &csv);
    };
    html! {
        <Panel title={message!("memory-your-games")}>
            if record.games() > 0 { {scoreboard(record)} }
            if pages.shown().is_empty() {
                <p class="pending">{message!("memory-no-games")}</p>
            } else {
                <ul class="game-list">{for data.latest_games(pages.shown()).map(|played| finished(played))}</ul>
            }
            {pager(pages, [message!("memory-newer"), message!("memory-older")], on_turn)}
            <div class="row">
                if pages.shown().is_empty() {
                    <a class="button primary" href={route(GameName::HOME.word())}>{message!("memory-go-to", game = GameName::HOME.title())}</a>
                }
                <Button class="quiet" on_press={download}>{message!("memory-download-games")}</Button>
            </div>
        </Panel>
    }
}

fn scoreboard(WinRecord { won, lost, drawn }: WinRecord) -> Html {
    let counts = [
        ("win", message!("memory-won", count = won), won),
        ("draw", message!("memory-drawn", count = drawn), drawn),
        ("loss", message!("memory-lost", count = lost), lost),
    ];
    html! {
        <div class="lifetime-record" role="group" aria-label={message!("memory-whole-record")}>
            <p>for (class, words, _) in &counts { <span class={*class}>{rich(words, |_, count| html! { <b>{count}</b> })}{" "}</span> }</p>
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
                <span class="onward">{Icon::REVIEW.view()}<span class="unseen">{message!("memory-review")}</span></span>
            </a>
        </li>
    }
}

#[component]
pub fn UnfinishedGames(StoreProps { store }: &StoreProps) -> Html {
    let (page, discarded) = (use_state(|| 0), use_state(|| None));
    let games: Vec<_> = store.read().unfinished_games().cloned().collect();
    let pages = Pages::new(games.len(), UNFINISHED_PER_PAGE, *page);
    let discarded_id = discarded.filter(|&id| store.read().removed().iter().any(|action| action.id() == id));
    use_effect_with((discarded_id, games.len()), |&(discarded_id, _)| {
        if discarded_id.is_some() && browser::focus_is_lost() {
            browser::focus(".unfinished h2");
        }
    });
    let unfinished = |record: &GameRecord| {
        let (game, change, record) =
            (GameSummary::of(record), Change::discarding_game(record), record.clone());
        let (resumer, discarder, discarded) = (store.clone(), store.clone(), discarded.setter());
        let resume = move |()| {
            resumer.change(|store| store.resume(&record));
            browser::go_to(record.name().word());
        };
        let discard = move |()| discarded.set(discarder.change(|store| store.carry_out(&change)).ok());
        html! {
            <li>
                <Button class="game-row" name={message!("memory-resume-game", game = game.title())} on_press={resume}>
                    {summary(&game, None)}
                    <span class="onward">{message!("memory-resume")}</span>
                </Button>
                <Button class="quiet" icon={DISCARD} name={message!("memory-discard-game", game = game.title())} on_press={discard} />
            </li>
        }
    };
    let restorer = store.clone();
    html! {
        <div hidden={games.is_empty() && discarded_id.is_none()}>
            <Panel class="unfinished" title={message!("memory-unfinished")}>
                <ul class="game-list">{for games[pages.shown()].iter().map(unfinished)}</ul>
                if let Some(id) = discarded_id {
                    <div class="captioned">
                        <span class="note">{message!("memory-was-discarded")}</span>
                        <Button class="quiet" icon={Icon::UNDO} on_press={move |()| _ = restorer.change(|store| store.restore(id))}>{message!("memory-bring-it-back")}</Button>
                    </div>
                }
                {pager(pages, BACK_AND_ON, Callback::from(move |target| page.set(target)))}
            </Panel>
        </div>
    }
}

fn summary(game: &GameSummary, date: Option<String>) -> Html {
    html! {
        <>
            {face(game.session.setup.bot())}
            <span class="about">
                <span class="strong">{game.state()}{" "}</span>
                <span class="note">{game.title()}{" "}</span>
                if let Some(ending) = game.ending() { <span class="note ending">{ending}{" "}</span> }
                <span class="note remarks">{dotted(date.map(Message::text).into_iter().chain(game.remarks()))}</span>
            </span>
        </>
    }
}
