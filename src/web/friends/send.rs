//! The dialogs of a game by link.

use yew::prelude::*;

use crate::game::Side;
use crate::screens::friends::{MY_NAME, link_to_friend};
use crate::session::{LinkGame, Opponent};
use crate::storage::Store;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Confirmation, Dialog, ShareLink, TextField};
use crate::words::{Message, message};

pub fn send_dialog(store: &Store, game: &LinkGame, is_first: bool, on_close: Callback<()>) -> Html {
    let promise = match (is_first, game.is_over()) {
        (_, true) => message!("friends-promise-ending"),
        _ if game.face_down() == Some(Side::Me) => message!("friends-promise-hidden"),
        (true, _) => message!("friends-promise-first"),
        (false, _) => message!("friends-promise"),
    };
    let link = link_to_friend(game, &store.preference(MY_NAME));
    html! { <ShareLink title={message!("friends-send-title")} {link} {promise} is_for_a_friend=true {on_close} /> }
}

pub fn resign_dialog(winner: Message, on_confirm: Callback<()>, on_close: Callback<()>) -> Html {
    html! {
        <Confirmation title={message!("friends-resign-question")} {on_confirm} {on_close}>
            <p>{message!("friends-resign-winner", name = winner)}</p>
        </Confirmation>
    }
}

#[derive(PartialEq, Properties)]
pub struct NameDialogProps {
    pub store: StoreHandle,
    pub on_close: Callback<()>,
}

#[component]
pub fn NameDialog(NameDialogProps { store, on_close }: &NameDialogProps) -> Html {
    let typed = use_state(|| store.read().preference(MY_NAME));
    let (name, edit) = (Opponent::read_name(&typed), typed.setter());
    let (store, close, valid) = (store.clone(), on_close.clone(), name.clone().ok());
    let save = Callback::from(move |()| {
        if let Some(name) = &valid {
            store.change(|store| store.set_preference(MY_NAME, name));
            close.emit(());
        }
    });
    html! {
        <Dialog title={message!("friends-name-question")} {on_close}>
            <TextField label={message!("friends-my-name")} value={(*typed).clone()} on_edit={move |text| edit.set(text)} on_enter={&save} />
            if let Err(cause) = &name { <p class="error" role="alert">{cause}</p> }
            <Button class="primary" enabled={name.is_ok()} on_press={save}>{message!("friends-save-name")}</Button>
        </Dialog>
    }
}
