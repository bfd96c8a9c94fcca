//! Warnings that stay above every screen for as long as they are true.

use yew::prelude::*;

use super::browser;
use super::store::Store;
use super::widgets::{Button, confirmation, paragraph, send};
use crate::memory::Fault;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub bad_link: Option<String>,
    /// The memory screen has an export button of its own.
    pub offers_export: bool,
    pub on_dismiss: Callback<()>,
}

#[derive(Clone)]
pub enum Msg {
    Export,
    Ask(bool),
    Discard,
}

pub struct Notices {
    asking: bool,
}

fn notice(text: String, buttons: Vec<Button>) -> Html {
    html! { <div class="notice" role="alert">{paragraph("", text)}{for buttons.into_iter().map(Button::view)}</div> }
}

impl Component for Notices {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { asking: false }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        self.asking = matches!(msg, Msg::Ask(true));
        match msg {
            Msg::Export => ctx.props().store.export(),
            Msg::Discard => ctx.props().store.reset(None),
            Msg::Ask(_) => {}
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { store, bad_link, offers_export, on_dismiss } = ctx.props();
        let mut notices = Vec::new();
        if let Some(cause) = bad_link {
            notices.push(notice(
                format!("That link does not work. {cause}"),
                vec![Button::new("Dismiss", on_dismiss.clone())],
            ));
        }
        if !store.is_saved() {
            let cause = if store.is_denied() {
                "This browser does not allow storage, so nothing is being saved."
            } else {
                "Storage is full, so your latest play is not saved. Earlier data is safe."
            };
            let export = offers_export.then(|| Button::new("Export", send(ctx, Msg::Export)));
            notices.push(notice(
                format!("{cause} Export it before you close the page."),
                export.into_iter().collect(),
            ));
        }
        let faults: Vec<Fault> = store.vault().faults().collect();
        if !faults.is_empty() {
            let cause = if faults.contains(&Fault::Newer) { "is from a newer release" } else { "is damaged" };
            let buttons = vec![
                Button::new("Download raw data", Callback::from(|()| browser::download_raw_data())),
                Button::new("Reset unreadable data", send(ctx, Msg::Ask(true))),
            ];
            notices.push(notice(
                format!("Some saved data {cause}. It has been left untouched, and the rest still works."),
                buttons,
            ));
        }
        if self.asking {
            let warning = paragraph(
                "",
                "Only what cannot be read is removed. The memory screen can undo this until you close the page.",
            );
            notices.push(confirmation(
                "Reset the unreadable data?",
                warning,
                send(ctx, Msg::Discard),
                send(ctx, Msg::Ask(false)),
            ));
        }
        html! { <div class="notices">{for notices}</div> }
    }
}
