//! Modal dialogs. The browser's own element traps the focus and closes on Escape.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::Button;
use crate::web::browser;
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: Message,
    pub on_close: Callback<()>,
    #[prop_or(message!("page-close"))]
    pub closer: Message,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

pub struct Dialog {
    element: NodeRef,
    opener: Option<HtmlElement>,
}

impl Component for Dialog {
    type Message = ();
    type Properties = DialogProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            element: NodeRef::default(),
            opener: browser::document().active_element().map(JsCast::unchecked_into),
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let DialogProps { title, on_close, closer, class, children } = ctx.props();
        html! {
            <dialog ref={&self.element} class={class.clone()} aria-label={title} onclose={on_close.reform(|_| ())}>
                <header>
                    <h2>{title}</h2>
                    <Button class="quiet" on_press={on_close}>{closer}</Button>
                </header>
                <div class="stack">{children.clone()}</div>
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if first_render && let Some(element) = self.element.cast::<HtmlDialogElement>() {
            let _ = element.show_modal();
        }
    }

    /// The focus goes back to what opened the dialog, or to the status line if that has gone.
    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(element) = self.element.cast::<HtmlDialogElement>() {
            element.close();
        }
        let opener = self.opener.take();
        wasm_bindgen_futures::spawn_local(async move {
            if browser::focus_is_lost() && !opener.is_some_and(|opener| browser::focus_on(&opener)) {
                browser::focus(".status");
            }
        });
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmationProps {
    pub title: Message,
    pub on_confirm: Callback<()>,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Asks before something is replaced.
#[component]
pub fn Confirmation(ConfirmationProps { title, on_confirm, on_close, children }: &ConfirmationProps) -> Html {
    html! {
        <Dialog {title} closer={message!("page-cancel")} {on_close}>
            {children.clone()}
            <Button class="primary" on_press={on_confirm}>{message!("page-confirm")}</Button>
        </Dialog>
    }
}
