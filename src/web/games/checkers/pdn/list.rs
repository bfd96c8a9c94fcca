//! The games of a file, and the ways to open another.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::controls::OpenGames;
use super::open_file::{ROUTE, change_list, open_drop, open_text, read_list, use_list_changes};
use crate::games::checkers::pdn::{ListedGame, PdnList};
use crate::web::drops::catch_drops;
use crate::web::widgets::{Button, TextField, route};

/// Any more would bury the games. Every fault is also in its own line of the list.
const FAULTS_ON_TOP: usize = 1;

#[component]
pub fn PdnListPage() -> Html {
    use_list_changes();
    use_memo((), |()| catch_drops(|_| true, &open_drop.into()));
    let pasted = use_node_ref();
    let on_paste = {
        let pasted = pasted.clone();
        move |()| open_text(pasted.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default())
    };
    read_list(|list| {
        html! {
            <div class={classes!("pdn", list.is_empty().then_some("empty"))}>
                <section class="panel opener">
                    if list.is_empty() {
                        <h2>{"Review any game of Checkers"}</h2>
                        <p class="note">{"Choose, drop or paste a PDN file. It stays open until this page is closed or reloaded."}</p>
                    }
                    <OpenGames class={classes!(list.is_empty().then_some("primary"))} />
                    <textarea ref={pasted} aria-label="Pasted games" rows="1" placeholder="1. 11-15 …" />
                    <Button on_press={on_paste}>{"Open the text"}</Button>
                    if let Some(cause) = list.refusal() { <p class="error" role="alert">{cause}</p> }
                </section>
                <section class={classes!((!list.is_empty()).then_some("panel"))}>
                    <header>
                        if !list.is_empty() { <h2 translate="no">{list.name()}</h2> }
                        <p class="note status" role="status" tabindex="-1">{list.status()}</p>
                    </header>
                    if !list.is_empty() { {games(list)} }
                </section>
            </div>
        }
    })
}

fn games(list: &PdnList) -> Html {
    let (shown, has_more) = list.shown();
    let on_edit = |search| change_list(|list| list.set_search(search));
    html! {
        <>
            <div class="faults">
                for fault in list.faults().take(FAULTS_ON_TOP).filter(|_| list.is_long()) { <p class="error">{fault}</p> }
            </div>
            if list.is_long() { <TextField label="Find a player, event or number" value={list.search().to_owned()} {on_edit} /> }
            if shown.is_empty() { <p class="note">{"No game has those words."}</p> }
            <ul class="pdn-games">for game in shown { <li key={game.number}>{line(game)}</li> }</ul>
            if has_more { <Button on_press={|()| change_list(PdnList::show_more)}>{"Show more"}</Button> }
        </>
    }
}

fn line(game: &ListedGame) -> Html {
    let heading = html! {
        <><span class="number">{game.number}</span><span class="strong" translate="no">{&game.title}</span></>
    };
    match game.fault() {
        Some(fault) => html! { <div>{heading}<span class="error">{fault}</span></div> },
        None => html! {
            <a href={route(format!("{ROUTE}?game={}", game.number))}>
                {heading}
                <span class="note">{&game.details}</span>
                if let Some(outcome) = game.outcome() {
                    <span class="outcome"><b>{game.result.to_string()}</b>{" "}{outcome}</span>
                }
            </a>
        },
    }
}
