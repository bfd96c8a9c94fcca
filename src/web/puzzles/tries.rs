use yew::prelude::*;

use crate::screens::puzzles::Tries;

/// More failed tries than this are shown as a number.
const MOST_CROSSES: u32 = 3;

/// A tile for each try: a cross, a tick, or an empty one for each that is left.
pub fn try_tiles(tries: &Tries) -> Html {
    html! {
        if tries.slips > 0 || tries.is_solved || tries.left().is_some() {
            <span class="tries" role="img" aria-label={tries.describe()}>
                if tries.slips > MOST_CROSSES {
                    <i class="failed">{format!("✗ {}", tries.slips)}</i>
                } else {
                    for _ in 0..tries.slips { <i class="failed">{"✗"}</i> }
                }
                if tries.is_solved { <i>{"✓"}</i> }
                for _ in 0..tries.left().unwrap_or(0) { <i class="unused" /> }
            </span>
        }
    }
}
