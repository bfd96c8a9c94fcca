//! Where messages become text. A message can stand in `html!` as a child or as an attribute.

use std::fmt;

use yew::html::{ImplicitClone, IntoPropValue};
use yew::prelude::*;

use crate::web::browser;
use crate::words::{Message, Span, Translator};

thread_local!(static TRANSLATOR: Translator = page_translator());

fn root() -> web_sys::HtmlElement {
    browser::find("html").expect("a document has a root")
}

/// The tag of the page's language, such as `en`.
pub fn language() -> String {
    root().lang()
}

/// `scripts/inline` puts each language file in the page, with its path for an id.
fn page_translator() -> Translator {
    let language = language();
    let folder = format!("locales/{language}");
    let read =
        move |name: &str| browser::document().get_element_by_id(&format!("{folder}/{name}"))?.text_content();
    let translator = Translator::new(&language, Box::new(read));
    root().set_dir(if translator.is_right_to_left { "rtl" } else { "ltr" });
    translator
}

/// It is here, and so in no native build, to keep logic from making text.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&TRANSLATOR.with(|translator| translator.text(self)))
    }
}

/// A sentence with tagged parts, as in `Read <a>the rules</a>.` `wrap` is given each tag's name and its words.
pub fn rich(message: &Message, wrap: impl Fn(&str, Html) -> Html) -> Html {
    let draw = |Span { tag, text }| match tag {
        Some(tag) => wrap(&tag, text.into()),
        None => text.into(),
    };
    TRANSLATOR.with(|translator| translator.spans(message)).into_iter().map(draw).collect()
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
