//! Every game as it lies on its table, and the friends who wait for a move.

use yew::prelude::*;

use crate::catalogue::GameName;
use crate::screens::friends::turns_to_take;
use crate::screens::tools::tool_pages;
use crate::session::{GameRecord, Session, Setup};
use crate::storage::Store;
use crate::teaching::Playable;
use crate::util::Keyword;
use crate::web::board::Scene;
use crate::web::widgets::{face, route};
use crate::words::message;

pub fn play_door(store: &Store) -> Html {
    let turns = turns_to_take(store);
    html! {
        <div class="door games">
            for game in GameName::all() { {game_card(game, store)} }
            <section class="panel way friends-way">
                {face(None)}
                <h2><a href={route("friends")}>{message!("page-friends")}</a></h2>
                if turns > 0 {
                    <p class="waiting">{message!("page-your-turns", turns)}</p>
                } else {
                    <p class="note">{message!("page-friends-line")}</p>
                }
            </section>
        </div>
    }
}

fn game_card(game: GameName, store: &Store) -> Html {
    let last = store.table(game).map(|(own, _)| own).or_else(|| store.latest_at_table(game));
    let unfinished = last.filter(|last| last.is_in_progress());
    let rules = last.map_or(game.standard_rules(), |last| last.setup.rules);
    let session = unfinished.map_or_else(|| Session::new(Setup::usual(rules, 0)), GameRecord::restore);
    html! {
        <section class="panel way game-way">
            <div class="felt cover" aria-hidden="true">{Scene::still(&session.history, session.setup.names()).board()}</div>
            <h2><a href={route(game.word())}>{game.title()}</a></h2>
            if unfinished.is_some() {
                <p class="waiting">{message!("page-unfinished", name = session.setup.opponent.title())}</p>
            } else {
                <p class="note">{rules.goal()}</p>
            }
            <div class="row">
                for page in tool_pages(game) { <a class="button quiet" href={route(page.name)}>{&page.title}</a> }
            </div>
        </section>
    }
}
