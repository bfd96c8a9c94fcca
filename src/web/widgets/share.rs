//! Handing a link or a text to someone else.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::layout::route;
use super::words::use_redraw_on_language;
use crate::util::{NoCode, QrCode, caveat};
use crate::web::browser;
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    pub label: Message,
    pub text: AttrValue,
    /// Whether the press that showed it has already asked for a copy.
    #[prop_or_default]
    pub at_once: bool,
}

/// Text with a button to copy it, which can also be selected where the browser has no clipboard.
#[component]
pub fn Copyable(CopyableProps { label, text, at_once }: &CopyableProps) -> Html {
    use_redraw_on_language();
    let outcome = use_state(Message::default);
    let (setter, copied) = (outcome.setter(), text.clone());
    let copy = Callback::from(move |()| {
        let (setter, copied) = (setter.clone(), copied.clone());
        spawn_local(async move {
            setter.set(if browser::copy(&copied).await {
                message!("share-copied")
            } else {
                message!("share-copy-by-hand")
            });
        });
    });
    let first_copy = at_once.then(|| copy.clone());
    use_effect_with(*at_once, move |_| first_copy.into_iter().for_each(|copy| copy.emit(())));
    html! {
        <>
            <textarea aria-label={label} readonly=true rows="5" translate="no" dir="auto" value={text} />
            <div class="meter">
                <Button on_press={copy}>{message!("share-copy")}</Button>
                <p aria-live="polite">{&*outcome}</p>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShareLinkProps {
    pub title: Message,
    /// From after the `#/`.
    pub link: String,
    /// What someone who follows it will get.
    pub promise: Message,
    /// It goes to one person, so the system's share sheet opens, where there is one.
    #[prop_or_default]
    pub is_for_a_friend: bool,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareLink(
    ShareLinkProps { title, link, promise, is_for_a_friend, on_close }: &ShareLinkProps,
) -> Html {
    use_redraw_on_language();
    let address = address_of(link);
    let code = QrCode::new(&address);
    let is_refused = use_state(|| false);
    let has_sheet = *is_for_a_friend && browser::has_share_sheet() && !*is_refused;
    let (shared, refuse) = (address.clone(), is_refused.setter());
    let open_sheet = Callback::from(move |()| {
        let (shared, refuse) = (shared.clone(), refuse.clone());
        spawn_local(async move { refuse.set(!browser::open_share_sheet(&shared).await) });
    });
    let first_opening = has_sheet.then(|| open_sheet.clone());
    use_effect_with((), move |()| first_opening.into_iter().for_each(|open| open.emit(())));
    html! {
        <Dialog {title} class={classes!(code.is_ok().then_some("with-code"), is_for_a_friend.then_some("for-a-friend"))} {on_close}>
            if let Ok(code) = &code { {qr_code(code)} }
            <div class="stack">
                <p class="note">{promise}</p>
                if has_sheet { <Button class="primary" on_press={open_sheet}>{message!("share-choose-app")}</Button> }
                if *is_refused { <p class="note" role="alert">{message!("share-no-apps")}</p> }
                <Copyable label={message!("share-link")} text={address.clone()} at_once={!has_sheet} />
                if *is_for_a_friend && code == Err(NoCode::NotOnTheWeb) {
                    <p class="note">{message!("share-page-is-file")}</p>
                } else if let Err(reason) = code {
                    if reason == NoCode::NotOnTheWeb { <p class="note">{message!("friends-add-to-address")}</p> }
                    <p class="note">{Message::from(reason)}</p>
                }
                if *is_for_a_friend && browser::is_on_ios_home_screen() == Some(true) {
                    <p class="note">{message!("share-reply-opens-safari")}</p>
                }
                if let Some(caveat) = caveat(&address) { <p class="note">{caveat}</p> }
            </div>
        </Dialog>
    }
}

/// One of our own links, as it is given to someone else.
pub fn address_of(link: &str) -> String {
    browser::public_page() + &route(link)
}

/// Black on white in every theme, since not every camera reads the reverse.
pub fn qr_code(QrCode { side, path }: &QrCode) -> Html {
    html! {
        <svg class="qr" role="img" aria-label={message!("share-qr")} viewBox={format!("0 0 {side} {side}")}>
            <rect width="100%" height="100%" fill="#fff" />
            <path d={path.clone()} fill="#000" />
        </svg>
    }
}

/// For Safari on iOS, where the home screen has storage of its own, and may hold the game that a link belongs to.
pub fn home_screen_advice() -> Html {
    html! { if browser::is_on_ios_home_screen() == Some(false) { <p class="note">{message!("share-home-screen")}</p> } }
}
