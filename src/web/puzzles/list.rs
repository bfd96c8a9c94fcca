use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::screens::puzzles::{PuzzleItem, PuzzleOverview};
use crate::util::Day;
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Icon, Panel, route};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct PuzzleListProps {
    pub store: StoreHandle,
}

/// Redraws the component when the day changes. A timer set for midnight would stop while the device sleeps.
#[hook]
fn use_today() -> Day {
    let today = use_state_eq(browser::today);
    let setter = today.setter();
    use_memo((), |()| Interval::new(1_000, move || setter.set(browser::today())));
    *today
}

#[component]
pub fn PuzzleList(PuzzleListProps { store }: &PuzzleListProps) -> Html {
    let today = use_today();
    let overview = PuzzleOverview::new(&store.read(), today);
    let (solved, all) = overview.path_progress();
    let PuzzleOverview { next, streak, week, chapters, own } = &overview;
    let link = |PuzzleItem { id, label, is_solved }: &PuzzleItem| {
        let is_next = next.iter().any(|next| next.id == *id);
        html! {
            <a class={classes!("button", is_solved.then_some("solved"), is_next.then_some("upcoming"))} href={route(id.link(today))}>
                {label}
                if *is_solved { <span class="tick" role="img" aria-label={message!("puzzle-tick")}>{"✓"}</span> }
            </a>
        }
    };
    html! {
        <div class="puzzles">
            <div class="stack">
                <section class="felt invitation">
                    <h2>{message!("puzzle-invitation")}</h2>
                    <p class={classes!("streak", (*streak > 0).then_some("alight"))} aria-hidden="true">
                        {Icon::FLAME.view()}<b>{*streak}</b>{message!("puzzle-days-in-a-row", count = streak)}
                    </p>
                    <div class="week" role="group" aria-label={message!("puzzle-week")}>{for week.iter().map(link)}</div>
                    <div class="actions">
                        for (place, next) in next.iter().enumerate() {
                            <a class={classes!("button", (place == 0).then_some("primary"))} href={route(next.id.link(today))}>{&next.label}</a>
                        }
                    </div>
                    <p class="status unseen" role="status" tabindex="-1">{overview.status()}</p>
                </section>
                if !own.is_empty() {
                    <Panel class="own-puzzles" title={message!("puzzle-missed")}>
                        for puzzle in own {
                            <a class="button" href={route(puzzle.id)}>
                                <span>{&puzzle.title}{" "}</span><span class="note">{&puzzle.scene}</span>
                            </a>
                        }
                    </Panel>
                }
            </div>
            <Panel class="path" title={message!("puzzle-path")}>
                <div class="meter">
                    <progress aria-label={message!("puzzle-solved")} max={all.to_string()} value={solved.to_string()} />
                    <span class="note">{format!("{solved} / {all}")}</span>
                </div>
                for (title, items) in chapters {
                    <div class="chapter"><h3>{title}</h3><div class="stones">{for items.iter().map(link)}</div></div>
                }
            </Panel>
        </div>
    }
}
