//! The end of a challenge.

use yew::prelude::*;

use crate::game::Side;
use crate::screens::friends::{Challenge, ChallengeSide};
use crate::session::GameRecord;
use crate::storage::Store;

/// The two results side by side, if a finished game answers a friend's.
pub fn challenge_results(store: &Store, game: &GameRecord) -> Html {
    let Some(challenge) = Challenge::answered_by(store, game) else { return Html::default() };
    let results = challenge.compare(game);
    let column = |side, name| {
        let ChallengeSide { result, had_help, is_better } = &results[side];
        html! {
            <p class={classes!(is_better.then_some("better"))}>
                <span>{name}if *is_better { <span role="img" aria-label="did better">{" ★"}</span> }</span>
                <b>{result}</b>
                if *had_help { <span>{"with help"}</span> }
            </p>
        }
    };
    html! {
        <div class="challenge-results" role="group" aria-label="Both results">
            {column(Side::Me, "You")}{column(Side::Them, "Friend")}
        </div>
    }
}
