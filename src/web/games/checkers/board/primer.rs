//! The rules, taught on the board.

use yew::prelude::*;

use super::pieces::LastMove;
use super::playing::PlayableBoard;
use crate::game::checkers::{CheckersColour, CheckersMove};
use crate::games::checkers::board::PRIMER;
use crate::web::widgets::{Button, use_redraw_on_language};
use crate::words::message;

#[component]
pub fn CheckersPrimer() -> Html {
    use_redraw_on_language();
    let state = use_state(|| (0, None::<CheckersMove>));
    let (index, played) = *state;
    let before = PRIMER[index].board();
    let (set_move, set_step) = (state.setter(), state.setter());
    let next = (index + 1) % PRIMER.len();
    html! {
        <div class="checkers-primer">
            <p class="strong" aria-live="polite">{&PRIMER[index].rule}{if played.is_some() { " ✓" } else { "" }}</p>
            <PlayableBoard
                board={played.map_or(before, |played| before.after(played))}
                near={CheckersColour::Black}
                last={played.map(|played| LastMove { before, played })}
                enabled={played.is_none()}
                on_move={move |played| set_move.set((index, Some(played)))}
            />
            <div class="steps">
                <span class="note">{message!("checkers-primer-step", number = index + 1, steps = PRIMER.len())}</span>
                <Button class={classes!(played.map(|_| "primary"))} repeats=true on_press={move |()| set_step.set((next, None))}>
                    {if next == 0 { message!("checkers-primer-again") } else { message!("checkers-primer-next") }}
                </Button>
            </div>
        </div>
    }
}
