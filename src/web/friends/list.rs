//! This device's games by link, a way to begin one, and a box for a friend's link.

use yew::prelude::*;

use crate::catalogue::GameName;
use crate::game::Side;
use crate::screens::friends::{LinkStage, discard_link_game, link_games, pasted_link};
use crate::session::LinkGame;
use crate::util::{Keyword, capitalised};
use crate::web::board::with_names_isolated;
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, Panel, TextField, route};

#[derive(PartialEq, Properties)]
pub struct FriendsProps {
    pub store: StoreHandle,
}

#[component]
pub fn FriendsPage(FriendsProps { store }: &FriendsProps) -> Html {
    let (games, has_discarded) = (link_games(&store.read()), use_state(|| false));
    let row = |game: &LinkGame| {
        let (store, id, discarded) = (store.clone(), game.id, has_discarded.setter());
        let discard = move |()| {
            store.change(|store| discard_link_game(store, id));
            discarded.set(true);
        };
        let (name, names) = (game.setup().rules.name(), game.setup().names());
        let title = format!("{} with {}", name.title(), names.subject(Side::Them));
        let going_on = || format!("{} {}", capitalised(name.profile().round), game.history().rounds() + 1);
        let detail = game.history().result().unwrap_or_else(going_on);
        html! {
            <li key={id} class={classes!((game.stage() <= LinkStage::ToSend).then_some("mine"))}>
                <a href={route(game.address())}>
                    {Icon(name.profile().icon).view()}
                    <span><b>{with_names_isolated(&title, names)}</b><span class="note">{detail}</span></span>
                    <span class="stage">{game.stage().label()}</span>
                </a>
                <Button class="quiet" icon={Icon("M6 6l12 12M18 6 6 18")} name={format!("Discard {title}")} on_press={discard} />
            </li>
        }
    };
    html! {
        <div class="friends">
            if !games.is_empty() { <Panel title="Your games by link"><ul class="link-games">{for games.iter().map(row)}</ul></Panel> }
            <p class="note" aria-live="polite">
                if *has_discarded { {"Discarded. "}<a href={route("memory")}>{"Undo it in Memory"}</a> }
            </p>
            <Panel title="Play a friend by link">
                <div class="link-starts">
                    for game in GameName::all() {
                        <a class="button" href={route(format!("{}?bot=link", game.word()))}>
                            {Icon(game.profile().icon).view()}{game.title()}
                        </a>
                    }
                </div>
                <p class="note">{"Move, send the link, and open the one that comes back."}</p>
            </Panel>
            <Panel title="Been sent a link?"><PasteBox /></Panel>
        </div>
    }
}

#[component]
fn PasteBox() -> Html {
    let (text, error) = (use_state(String::new), use_state(|| None));
    let (edit, clear, refuse, pasted) = (text.setter(), error.setter(), error.setter(), text.clone());
    let open = Callback::from(move |()| match pasted_link(&pasted) {
        Ok(link) => browser::go_to(&link),
        Err(cause) => refuse.set(Some(cause)),
    });
    let on_edit = move |typed| {
        edit.set(typed);
        clear.set(None);
    };
    html! {
        <>
            <div class="paste-box">
                <TextField label="Paste it here" value={(*text).clone()} {on_edit} on_enter={&open} />
                <Button class="primary" on_press={open}>{"Open"}</Button>
            </div>
            if let Some(cause) = &*error { <p class="error" role="alert">{cause.to_string()}</p> }
        </>
    }
}
