//! Where messages become text. A message can stand in `html!` as a child or as an attribute.

use std::cell::RefCell;
use std::fmt;

use yew::html::{ImplicitClone, IntoPropValue};
use yew::prelude::*;

use crate::web::browser::{self, PageLocale};
use crate::words::{Message, Span, Translator, message};

thread_local!(static TRANSLATOR: RefCell<Option<Translator<PageLocale>>> = const { RefCell::new(None) });

fn with_translator<T>(translate: impl FnOnce(&Translator<PageLocale>) -> T) -> T {
    let new = || Translator::new(PageLocale, &browser::language(), browser::is_right_to_left());
    TRANSLATOR.with_borrow_mut(|translator| translate(translator.get_or_insert_with(new)))
}

/// Calls back whenever the page has another language, for as long as the result is kept.
pub fn on_language(callback: Callback<()>) -> gloo_events::EventListener {
    gloo_events::EventListener::new(&browser::window(), "wordschange", move |_| {
        TRANSLATOR.set(None);
        callback.emit(());
    })
}

/// For a component that shows a message, and whose properties may stay the same when the language changes.
#[hook]
pub fn use_redraw_on_language() {
    let redraw = use_force_update();
    use_state(|| on_language(Callback::from(move |()| redraw.force_update())));
}

/// Who made the translation. English is the original.
pub fn translation_notice() -> Html {
    html! { if browser::language() != "en" { <p class="note">{message!("words-translated")}</p> } }
}

/// It is here, and so in no native build, to keep logic from making text.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&with_translator(|translator| translator.text(self)))
    }
}

/// A sentence with tagged parts, as in `Read <a>the rules</a>.` `wrap` is given each tag's name and its words.
pub fn rich(message: &Message, wrap: impl Fn(&str, Html) -> Html) -> Html {
    let draw = |Span { tag, text }| match tag {
        Some(tag) => wrap(&tag, text.into()),
        None => text.into(),
    };
    with_translator(|translator| translator.spans(message)).into_iter().map(draw).collect()
}

impl ImplicitClone for Message {}

impl From<Message> for AttrValue {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

macro_rules! as_property {
    ($($from:ty => $to:ty),*) => {$(
        impl IntoPropValue<$to> for $from {
            fn into_prop_value(self) -> $to {
                AttrValue::from(self.to_string()).into()
            }
        }
    )*};
}

as_property!(Message => AttrValue, Message => Option<AttrValue>, Message => Html);
as_property!(&Message => AttrValue, &Message => Option<AttrValue>, &Message => Html);
