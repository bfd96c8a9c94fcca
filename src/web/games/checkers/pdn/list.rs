//! The games of a file, and the ways to open another.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::controls::OpenGames;
use super::open_file::{ROUTE, change_list, open_drop, open_text, read_list, use_list_changes};
use crate::games::checkers::pdn::{ListedGame, PdnList};
use crate::web::drops::catch_drops;
use crate::web::widgets::{Button, TextField, route, use_redraw_on_language};
use crate::words::{Message, message};

#[component]
pub fn PdnListPage() -> Html {
    use_redraw_on_language();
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
                        <h2>{message!("pdn-invitation")}</h2>
                        <p class="note">{message!("pdn-instructions")}</p>
                    }
                    <OpenGames class={classes!(list.is_empty().then_some("primary"))} />
                    <textarea ref={pasted} aria-label={message!("pdn-pasted-games")} rows="1" placeholder="1. 11-15 …" />
                    <Button on_press={on_paste}>{message!("pdn-open-text")}</Button>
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
    let (shown, has_more) = list.shown(|text| js_sys::JsString::from(text).normalize("NFD").into());
    let on_edit = |search| change_list(|list| list.set_search(search));
    html! {
        <>
            <div class="faults">
                for notice in list.first_notices().filter(|_| list.is_long()) { <p class="error">{notice}</p> }
            </div>
            if list.is_long() { <TextField label={message!("pdn-find")} value={list.search().to_owned()} {on_edit} /> }
            if shown.is_empty() { <p class="note">{message!("pdn-none-found")}</p> }
            <ul class="pdn-games">for game in shown { <li key={game.number}>{line(game)}</li> }</ul>
            if has_more { <Button on_press={|()| change_list(PdnList::show_more)}>{message!("pdn-show-more")}</Button> }
        </>
    }
}

fn line(game: &ListedGame) -> Html {
    let title = match &game.players {
        // Side by side, two names in a right-to-left script would swap places.
        Some([black, white]) => html! { <><bdi>{black}</bdi>{" – "}<bdi>{white}</bdi></> },
        None => game.title().into(),
    };
    let content = html! {
        <>
            <span class="number">{game.number}</span>
            <span class="strong" translate="no">{title}</span>
            <span class="note">{game.details()}</span>
            if let Some(outcome) = game.outcome().filter(|_| game.can_open()) {
                <span class="outcome"><b>{game.result.to_string()}</b>{" "}{outcome}</span>
            }
            if let Some(fault) = &game.fault {
                <span class="error">{Message::sentences([fault.clone()].into_iter().chain(game.can_open().then_some(message!("pdn-reviewable"))))}</span>
            }
            for warning in &game.warnings { <span class="error">{warning}</span> }
        </>
    };
    html! {
        if game.can_open() { <a href={route(format!("{ROUTE}?game={}", game.number))}>{content}</a> } else { <div>{content}</div> }
    }
}
