use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::search::search_games;
use super::tries::try_tiles;
use crate::catalogue::GameName;
use crate::screens::puzzles::{PuzzleItem, PuzzleLink, PuzzleOverview};
use crate::util::Day;
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Icon, Panel, route};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct PuzzleListProps {
    pub store: StoreHandle,
    pub kind: GameName,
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
pub fn PuzzleList(PuzzleListProps { store, kind }: &PuzzleListProps) -> Html {
    let (today, redraw) = (use_today(), use_force_update());
    let overview = PuzzleOverview::new(&store.read(), *kind, today);
    let (solved, all) = overview.path_progress();
    let PuzzleOverview { next, streak, week, chapters, own, search, .. } = &overview;
    use_effect_with(search.is_some(), {
        let (job, store) = (search.clone(), store.clone());
        move |_| {
            let thread =
                job.map(|job| search_games(job, store, Callback::from(move |_| redraw.force_update())));
            || drop(thread)
        }
    });
    let link = |PuzzleItem { id, label, tries }: &PuzzleItem| {
        let is_next = next.iter().any(|next| next.id == *id);
        let class = classes!(
            "button",
            tries.is_open().then_some("open"),
            tries.is_solved.then_some("solved"),
            is_next.then_some("upcoming")
        );
        html! {
            <a {class} href={route(id.link(today))}>
                {label}
                if tries.is_solved {
                    <span class="tick" role="img" aria-label={message!("puzzle-tick")}>{"✓"}</span>
                } else if tries.are_spent() {
                    <span class="tick failed" role="img" aria-label={tries.describe()}>{"✗"}</span>
                }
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
                    <nav class="kinds" aria-label={message!("puzzle-kinds")}>
                        for (game, tries) in &overview.today {
                            <a class="button" href={route(PuzzleLink::List(*game))} aria-current={(game == kind).then_some("true")}>
                                {Icon(game.profile().icon).view()}<span>{game.title()}{" "}</span>{try_tiles(tries)}
                            </a>
                        }
                    </nav>
                    <div class="week" role="group" aria-label={message!("puzzle-week")}>{for week.iter().map(link)}</div>
                    if overview.today.iter().all(|(_, tries)| !tries.is_open()) { <p class="note">{message!("puzzle-tomorrow")}</p> }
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
            <Panel class="path" title={message!("puzzle-path", game = kind.title())}>
                <div class="meter">
                    <progress aria-label={message!("puzzle-solved")} max={all.to_string()} value={solved.to_string()} />
                    <span class="note" dir="ltr">{format!("{solved} / {all}")}</span>
                </div>
                for (title, items) in chapters {
                    <div class="chapter"><h3>{title}</h3><div class="stones">{for items.iter().map(link)}</div></div>
                }
            </Panel>
        </div>
    }
}
