use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::panel::{ManageMsg, ManageNotice, ManagePanel};
use crate::opponents::Bar;
use crate::storage::{QUOTA, Scope, UndoDirection, Usage};
use crate::util::{grouped, percent};
use crate::web::browser;
use crate::web::memory::inventory::table_link;
use crate::web::memory::preview::Preview;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Menu, Panel, Select, bars, sending};

impl ManagePanel {
    pub(super) fn panels(&self, store: &StoreHandle, send: &Callback<ManageMsg>) -> Html {
        html! {
            <div class="housekeeping stack">
                <div class="panel outcome">
                    {self.status(store)}
                    {reversal(store, UndoDirection::Undo, send)}
                    if store.read().reversible(UndoDirection::Redo).is_some() { {reversal(store, UndoDirection::Redo, send)} }
                </div>
                <div class="chores">
                    {keeping(store, send)}
                    {self.importing(send)}
                    <Panel title="Wipe the slate">
                        <p class="note">{"You will see what goes before it does."}</p>
                        <div class="fields">
                            <Select label="What to forget" menu={Menu::new(Scope::on_offer(), &self.target, send.reform(ManageMsg::Target))} />
                            <Button class="danger" on_press={sending(send, ManageMsg::ProposeReset)}>{"Reset"}</Button>
                        </div>
                    </Panel>
                    {about()}
                </div>
                if let Some(proposal) = &self.proposal {
                    <Preview store={store.clone()} proposal={proposal.clone()} on_done={send.reform(ManageMsg::Done)} on_close={sending(send, ManageMsg::Cancel)} />
                }
            </div>
        }
    }

    fn status(&self, store: &StoreHandle) -> Html {
        let (class, text) = match &self.news {
            ManageNotice::Nothing => ("note", "Everything here stays in this browser, on this device."),
            ManageNotice::Good(text) | ManageNotice::Tally(text, _) => ("strong", text.as_str()),
            ManageNotice::Bad(text) => ("error", text.as_str()),
        };
        html! {
            <div class="news">
                <p class="status" role="status" tabindex="-1"><span {class}>{text.to_owned()}</span></p>
                if let ManageNotice::Tally(_, part) = self.news { {table_link(store, part, "primary")} }
            </div>
        }
    }

    fn importing(&self, send: &Callback<ManageMsg>) -> Html {
        let onchange = send.filter_reform(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let file = input.files()?.get(0);
            // Otherwise choosing the same file again would fire no event.
            input.set_value("");
            file.map(ManageMsg::File)
        });
        let oninput = send.reform(|event: InputEvent| {
            ManageMsg::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let preview = sending(send, ManageMsg::Read(Ok(self.pasted.clone().into_bytes())));
        html! {
            <Panel title="Bring data in">
                <p class="note">{"An export, raw data, or tallies as a CSV file or a plain list. Choose a file, drop one, or paste."}</p>
                <textarea aria-label="Pasted text" rows="2" placeholder="15 -3 -3 -3 15 -2 …" value={self.pasted.clone()} {oninput} />
                <div class="row">
                    <label class="button file">{"Import"}<input type="file" onchange={move |event| _ = onchange.emit(event)} /></label>
                    <Button enabled={!self.pasted.is_empty()} on_press={preview}>{"Preview the text"}</Button>
                </div>
            </Panel>
        }
    }
}

/// The button, and the name of what it would undo or redo.
fn reversal(store: &StoreHandle, direction: UndoDirection, send: &Callback<ManageMsg>) -> Html {
    let (action, id) = (store.read().reversible(direction), direction.verb());
    let label = match direction {
        UndoDirection::Undo => "Undo",
        UndoDirection::Redo => "Redo",
    };
    html! {
        <div class="reversal">
            <Button described_by={id} enabled={action.is_some()} on_press={sending(send, ManageMsg::Reverse(direction))}>{label}</Button>
            <span class="note" {id}>{action.map(|action| action.name()).unwrap_or_default()}</span>
        </div>
    }
}

fn keeping(store: &StoreHandle, send: &Callback<ManageMsg>) -> Html {
    let exported = store.read().last_export().map_or_else(|| "never".to_owned(), browser::date_and_time);
    html! {
        <Panel title="Keep a copy">
            if !store.is_denied() { {meter(store.read().usage())} }
            <p class="note">{format!("Browsers can erase this without asking, and Safari may after a week away. Last exported: {exported}.")}</p>
            <div class="row">
                <Button class="primary" on_press={sending(send, ManageMsg::Export)}>{"Export"}</Button>
                if !store.is_denied() {
                    <Button class="quiet" on_press={sending(send, ManageMsg::Protect)}>{"Ask the browser not to erase it"}</Button>
                }
            </div>
        </Panel>
    }
}

fn meter(Usage { ours, other_sites }: Usage) -> Html {
    let size = |characters: usize| format!("{} KB", grouped(characters.div_ceil(1024) as u32));
    let value = ((ours + other_sites) as f64 / QUOTA as f64).min(1.0);
    html! {
        <>
            {bars(vec![Bar { label: format!("{} used", size(ours + other_sites)), value, text: percent(value), mark: None }], 1.0)}
            if other_sites > 0 {
                <p class="note">{format!("Other pages at this address share the space, and take {} of that.", size(other_sites))}</p>
            }
        </>
    }
}

fn about() -> Html {
    let address = browser::address().page;
    // Followed as a link, it would bypass the service worker and fail offline.
    let onclick = |event: MouseEvent| {
        event.prevent_default();
        browser::download_page();
    };
    html! {
        <Panel title="Take it with you">
            <p class="note">
                {"This whole site is one file, which plays offline from any folder. Femto is from NRICH. Fembot is after rbryan/fembot, and the Learner after Mikhail Golitsine’s 1998 player."}
            </p>
            if browser::is_hosted() {
                <div class="row"><a class="button" href={address} download="femto-matchsticks.html" {onclick}>{"Download this page"}</a></div>
            }
        </Panel>
    }
}
