//! Handing a link or a text to someone else.

use yew::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::layout::route;
use crate::util::{NoCode, QrCode, caveat};
use crate::web::browser;
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    pub label: AttrValue,
    pub text: AttrValue,
    /// Whether the press that showed it has already asked for a copy.
    #[prop_or_default]
    pub at_once: bool,
}

/// Text with a button to copy it, which can also be selected where the browser has no clipboard.
#[component]
pub fn Copyable(CopyableProps { label, text, at_once }: &CopyableProps) -> Html {
    let outcome = use_state(|| "");
    let (setter, copied) = (outcome.setter(), text.clone());
    let copy = Callback::from(move |()| {
        let (setter, copied) = (setter.clone(), copied.clone());
        wasm_bindgen_futures::spawn_local(async move {
            setter.set(if browser::copy(&copied).await { "Copied." } else { "Select it and copy it." });
        });
    });
    let first_copy = at_once.then(|| copy.clone());
    use_effect_with((), move |()| first_copy.into_iter().for_each(|copy| copy.emit(())));
    html! {
        <>
            <textarea aria-label={label} readonly=true rows="5" translate="no" value={text} />
            <div class="meter">
                <Button on_press={copy}>{"Copy"}</Button>
                <p aria-live="polite">{*outcome}</p>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShareLinkProps {
    pub title: AttrValue,
    /// From after the `#/`.
    pub link: String,
    /// What someone who follows it will get.
    pub promise: AttrValue,
    /// It goes to one person, so the system's share sheet opens, where there is one.
    #[prop_or_default]
    pub is_for_a_friend: bool,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareLink(
    ShareLinkProps { title, link, promise, is_for_a_friend, on_close }: &ShareLinkProps,
) -> Html {
    let address = address_of(link);
    let code = QrCode::new(&address);
    let has_sheet = *is_for_a_friend && browser::has_share_sheet();
    let shared = address.clone();
    let open_sheet = Callback::from(move |()| browser::open_share_sheet(&shared));
    let first_opening = has_sheet.then(|| open_sheet.clone());
    use_effect_with((), move |()| first_opening.into_iter().for_each(|open| open.emit(())));
    html! {
        <Dialog {title} class={classes!(code.is_ok().then_some("with-code"), is_for_a_friend.then_some("for-a-friend"))} {on_close}>
            if let Ok(code) = &code { {qr_code(code)} }
            <div class="stack">
                <p class="note">{promise}</p>
                if has_sheet { <Button class="primary" on_press={open_sheet}>{"Choose an app"}</Button> }
                <Copyable label="Link" text={address.clone()} at_once={!has_sheet} />
                if *is_for_a_friend && code == Err(NoCode::NotOnTheWeb) {
                    <p class="note">{"This page is a file, so your friend needs it too. They paste the link into theirs, under Friends."}</p>
                } else if let Err(reason) = code {
                    if reason == NoCode::NotOnTheWeb { <p class="note">{message!("friends-add-to-address")}</p> }
                    <p class="note">{reason.to_string()}</p>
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
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox={format!("0 0 {side} {side}")}>
            <rect width="100%" height="100%" fill="#fff" />
            <path d={path.clone()} fill="#000" />
        </svg>
    }
}
