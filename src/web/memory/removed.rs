//! The list of what has been removed.

use yew::prelude::*;

use super::manager::ManagerProps;
use super::pager::{BACK_AND_ON, pager};
use crate::screens::memory::{Pages, removed_name};
use crate::storage::{Change, DataAction};
use crate::web::browser;
use crate::web::widgets::{Button, Icon, Panel, nothing};
use crate::words::message;

const PAGE_LENGTH: usize = 10;

#[component]
pub fn RemovedList(ManagerProps { manager }: &ManagerProps) -> Html {
    let (page, removed) = (use_state(|| 0), manager.store.read().removed());
    let pages = Pages::new(removed.len(), PAGE_LENGTH, *page);
    let row = |action: &DataAction| {
        let (name, lines) = removed_name(action, &manager.store.read().contents(action));
        let (id, restored) = (format!("removed-{}", action.id()), action.clone());
        let restore = manager.callback(move |state, store, ()| state.restore(store, &restored));
        html! {
            <li key={action.id()}>
                <div class="about" id={id.clone()}>
                    <p class="heading"><span class="strong">{name}{" "}</span><span class="note">{browser::date_and_time(action.time)}{" "}</span></p>
                    for line in lines { <p class="note">{line}</p> }
                </div>
                <div class="row">
                    <Button icon={Icon::UNDO} described_by={id.clone()} on_press={restore}>{message!("memory-restore")}</Button>
                    <Button class="quiet" described_by={id} on_press={manager.proposing(Change::Destroy(vec![action.id()]))}>
                        {message!("memory-delete-for-good")}
                    </Button>
                </div>
            </li>
        }
    };
    html! {
        if !removed.is_empty() {
            <Panel class="removed" title={message!("memory-removed")}>
                <p class="note">{message!("memory-removed-note")}</p>
                <ul class="game-list" aria-label={message!("memory-removed")}>{for removed[pages.shown()].iter().map(row)}</ul>
                {pager(pages, BACK_AND_ON, Callback::from(move |target| page.set(target)))}
                if removed.len() > 1 {
                    <div class="row">
                        <Button class="quiet" on_press={manager.proposing(Change::Destroy(removed.iter().map(DataAction::id).collect()))}>
                            {message!("memory-empty-removed")}
                        </Button>
                    </div>
                }
            </Panel>
        } else {
            {nothing()}
        }
    }
}
