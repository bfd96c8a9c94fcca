use yew::prelude::*;

use super::names::with_names_isolated;
use super::scene::Scene;
use crate::game::Side;
use crate::session::StatusLine;

const CONFETTI_PIECES: u32 = 36;

/// The board with its status line and buttons: the same for a game, a puzzle and a review.
///
/// Only the prompt is on show, since the board tells the rest. `actions` is keyed by `kind`, so that the
/// focus cannot stay on a button that has become another.
pub fn game_table(scene: &Scene, status: StatusLine, kind: &'static str, actions: Html) -> Html {
    let is_over = scene.history.margin().is_some();
    let is_triumph =
        scene.history.winner().is_some_and(|winner| winner == Side::Me || !scene.names.is_you(Side::Me));
    html! {
        <div class={classes!("felt", is_over.then_some("ended"), is_triumph.then_some("triumph"))}>
            {scene.board()}
            <div class="talk">
                <p class="status" role="status" tabindex="-1">
                    <span class="unseen">{format!("{} {} ", status.events, status.scene)}</span>
                    <span class={classes!("prompt", is_over.then_some("result"))}>{with_names_isolated(&status.prompt, scene.names)}</span>
                    <span class="unseen">{status.ending}</span>
                </p>
                <div class="moves"><div key={kind} class="actions">{actions}</div></div>
            </div>
            if is_triumph { {confetti()} }
        </div>
    }
}

/// It falls once, over the whole table.
pub fn confetti() -> Html {
    html! {
        <span class="confetti" aria-hidden="true">
            // The multipliers only scatter the pieces.
            for piece in 0..CONFETTI_PIECES { <i style={format!("--across:{};--lag:{}", piece * 37 % 100, piece * 7 % 11)} /> }
        </span>
    }
}
