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
    let promise: Message = match (is_first, game.is_over()) {
        (_, true) => "It shows your friend how the game ended.".into(),
        _ if game.face_down() == Some(Side::Me) => message!("friends-promise-hidden"),
        (true, _) => "Your friend moves, and sends a link back. You play on trust, as at a table.".into(),
        (false, _) => "Your friend moves, and sends a link back.".into(),
    };
    let link = link_to_friend(game, &store.preference(MY_NAME));
    html! { <ShareLink title="Send this link" {link} {promise} is_for_a_friend=true {on_close} /> }
}

pub fn resign_dialog(winner: &str, on_confirm: Callback<()>, on_close: Callback<()>) -> Html {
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
        <Dialog title="What should friends call you?" {on_close}>
            <TextField label="Your name" value={(*typed).clone()} on_edit={move |text| edit.set(text)} on_enter={&save} />
            if let Err(cause) = &name { <p class="error" role="alert">{cause}</p> }
            <Button class="primary" enabled={name.is_ok()} on_press={save}>{"Save"}</Button>
        </Dialog>
    }
}
