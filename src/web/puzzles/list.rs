use yew::prelude::*;

use crate::screens::puzzles::{PuzzleItem, PuzzleOverview};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Panel, route};

#[derive(PartialEq, Properties)]
pub struct PuzzleListProps {
    pub store: StoreHandle,
}

#[component]
pub fn PuzzleList(PuzzleListProps { store }: &PuzzleListProps) -> Html {
    let PuzzleOverview { next, today, standing, earlier, chapters, own } =
        PuzzleOverview::new(&store.read(), browser::today());
    html! {
        <div class="puzzles">
            <section class="felt invitation">
                <h2>{"Find the sure win"}</h2>
                <p>{"One move wins, whatever your opponent does. It may not be the obvious one."}</p>
                if let Some(next) = next {
                    <div class="actions"><a class="button primary" href={route(next.pick)}>{next.label}</a></div>
                }
                <p class="status" role="status" tabindex="-1">{standing}</p>
            </section>
            <div class="stack">
                <Panel title="Today’s puzzle">
                    <p class="note">{"The same for everyone, and harder at the weekend."}</p>
                    {link(&today)}
                    <div class="stones" role="group" aria-label="Earlier days">{for earlier.iter().map(link)}</div>
                </Panel>
                <Panel title="From your own games">
                    if own.is_empty() {
                        <p class="note">{"When you let a sure win slip against a bot, it comes back here for another go."}</p>
                    }
                    {for own.iter().map(link)}
                </Panel>
            </div>
            <Panel class="path" title="The path">
                for (chapter, items) in &chapters {
                    <div class="chapter">
                        <div><h3>{chapter.title}</h3><p class="note">{chapter.blurb}</p></div>
                        <div class="stones">{for items.iter().map(link)}</div>
                    </div>
                }
            </Panel>
        </div>
    }
}

fn link(PuzzleItem { pick, label, is_solved }: &PuzzleItem) -> Html {
    html! {
        <a class={classes!("button", is_solved.then_some("solved"))} href={route(pick)}>
            {label}
            if *is_solved { <span class="tick" role="img" aria-label="solved">{"✓"}</span> }
        </a>
    }
}
