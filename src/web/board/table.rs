use yew::prelude::*;

use super::scene::Scene;
use crate::game::Side;
use crate::session::StatusLine;

/// The board with its status line and buttons: the same for a game, a puzzle and a review.
///
/// `actions` is keyed by `kind`, so that the focus cannot stay on a button that has become another.
pub fn game_table(scene: &Scene, status: StatusLine, kind: &'static str, actions: Html) -> Html {
    let is_over = scene.history.margin().is_some();
    let is_triumph =
        scene.history.winner().is_some_and(|winner| winner == Side::Me || !scene.names.is_you(Side::Me));
    html! {
        <div class={classes!("felt", is_triumph.then_some("triumph"))}>
            {scene.board()}
            <div class="talk">
                <p class="status" role="status" tabindex="-1">
                    <span>{status.events + " "}</span>
                    <span class="unseen">{status.scene + " "}</span>
                    <span class={classes!("prompt", is_over.then_some("result"))}>{status.prompt}</span>
                    <span class="unseen">{status.ending}</span>
                </p>
                <div class="moves"><div key={kind} class="actions">{actions}</div></div>
            </div>
        </div>
    }
}
