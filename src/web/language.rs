//! Choosing a language, which must be possible for someone who cannot read the one in use.

use yew::prelude::*;

use super::browser;
use super::widgets::{Button, Dialog, Icon, sending, translation_notice, use_redraw_on_language};
use crate::util::{LinkError, not_one_of};
use crate::words::message;

const GLOBE: Icon = Icon("M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18");

#[component]
pub fn LanguageButton() -> Html {
    use_redraw_on_language();
    let is_open = use_state(|| false);
    let setter = is_open.setter();
    let set_open = Callback::from(move |is_open| setter.set(is_open));
    let choice = |tag: String| {
        let (chosen, close) = (tag.clone(), sending(&set_open, false));
        let onclick = move |_: MouseEvent| {
            browser::choose_language(&chosen);
            close.emit(());
        };
        let (name, is_current) = (browser::language_name(&tag), tag == browser::language());
        html! {
            <button type="button" class={classes!(is_current.then_some("primary"))} aria-current={is_current.then_some("true")} lang={tag} translate="no" {onclick}>
                {name}
            </button>
        }
    };
    html! {
        <div class="language">
            <Button class="quiet" icon={GLOBE} name={message!("words-language")} on_press={sending(&set_open, true)} />
            if *is_open {
                <Dialog title={message!("words-language")} class="languages" on_close={sending(&set_open, false)}>
                    {for browser::languages().into_iter().map(choice)}
                    {translation_notice()}
                </Dialog>
            }
        </div>
    }
}

/// What is wrong with the address's `lang`, which `page/language.js` has already followed if it could.
pub fn language_fault() -> Option<LinkError> {
    let tag = browser::address().language.filter(|tag| !browser::has_language(tag))?;
    let cause = not_one_of(&tag, browser::languages().iter().map(String::as_str));
    Some(LinkError::WrongSetting { key: "lang", cause })
}
