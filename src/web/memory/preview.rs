//! Shows what a reset or an import would do, and does it if the person confirms.

use std::rc::Rc;

use yew::prelude::*;

use super::inventory::{Inventory, InventoryPurpose};
use crate::storage::StorageFull;
use crate::storage::transfer::BulkChange;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Confirmation};

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    pub store: StoreHandle,
    pub proposal: Rc<BulkChange>,
    pub on_done: Callback<Result<(), StorageFull>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Preview(PreviewProps { store, proposal, on_done, on_close }: &PreviewProps) -> Html {
    let shown = store.read().subject_of(proposal);
    // Finding out takes a trial copy, so it is done once.
    let could_undo = *use_memo(proposal.clone(), |proposal| store.read().could_undo(proposal));
    let (exporter, store, confirmed) = (store.clone(), store.clone(), proposal.clone());
    let on_confirm = on_done.reform(move |()| store.change(|data| data.carry_out(&confirmed)));
    html! {
        <Confirmation title={proposal.question()} {on_confirm} {on_close}>
            <p>{proposal.consequence()}</p>
            if could_undo {
                <p class="note">{"You can undo it on the Memory screen, until you close this tab."}</p>
            } else {
                <div class="notice">
                    <p class="strong">{"This cannot be undone: the browser has no room for a spare copy."}</p>
                    <Button on_press={move |()| exporter.export()}>{"Export first"}</Button>
                </div>
            }
            if let Some(summary) = shown.summary() { <p class="strong">{summary}</p> }
            if !shown.memories.is_empty() {
                <Inventory memories={shown.memories} purpose={InventoryPurpose::Previewing} />
            }
        </Confirmation>
    }
}
