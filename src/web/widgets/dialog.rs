//! Modal dialogs. The browser's own element traps the focus and closes on Escape.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Button, block};
use crate::web::browser;

#[derive(PartialEq, Properties)]
struct Props {
    title: &'static str,
    body: Html,
    closer: &'static str,
    on_close: Callback<()>,
}

struct Dialog {
    element: NodeRef,
    opener: Option<HtmlElement>,
}

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            element: NodeRef::default(),
            opener: browser::document().active_element().map(JsCast::unchecked_into),
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { title, body, closer, on_close } = ctx.props();
        html! {
            <dialog ref={&self.element} aria-label={*title} onclose={on_close.reform(|_| ())}>
                <header><h2>{*title}</h2>{Button::new(*closer, on_close.clone()).class("quiet").view()}</header>
                {body.clone()}
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if first_render && let Some(element) = self.element.cast::<HtmlDialogElement>() {
            let _ = element.show_modal();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(element) = self.element.cast::<HtmlDialogElement>() {
            element.remove();
        }
        if let Some(opener) = &self.opener {
            let _ = opener.focus();
        }
    }
}

pub fn dialog(title: &'static str, body: Html, on_close: Callback<()>) -> Html {
    html! { <Dialog {title} {body} closer="Close" {on_close} /> }
}

/// Asks before something is replaced.
pub fn confirmation(
    title: &'static str,
    warning: Html,
    on_confirm: Callback<()>,
    on_close: Callback<()>,
) -> Html {
    let body = block("stack", vec![warning, Button::new("Confirm", on_confirm).class("primary").view()]);
    html! { <Dialog {title} {body} closer="Cancel" {on_close} /> }
}
