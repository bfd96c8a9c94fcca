//! A bar around zero for each pile, in rows as long as the piles that it learned from, so that a pattern lines up.

use yew::prelude::*;

use crate::games::matchsticks::story::{GuessChart, PileGuess};
use crate::util::fixed;
use crate::words::Message;

pub fn guess_chart(chart: &GuessChart) -> Html {
    let part = |score: Message, first: usize, piles: &[PileGuess]| {
        let style = format!("--columns:{};--rows:{}", chart.seen, piles.len().div_ceil(chart.seen));
        html! {
            <figure class={classes!("guesses", (first > 0).then_some("never-seen"))} {style}>
                <figcaption>{score}</figcaption>
                <div aria-hidden="true">{for (first..).zip(piles).map(bar)}</div>
            </figure>
        }
    };
    let (seen, unseen) = chart.piles.split_at(chart.seen);
    html! {
        <>
            {part(chart.seen_score(), 0, seen)}
            if let Some(score) = chart.unseen_score() { {part(score, chart.seen, unseen)} }
        </>
    }
}

/// The square root keeps a faint guess in sight.
fn bar((pile, &PileGuess { guess, is_right }): (usize, &PileGuess)) -> Html {
    html! {
        <span class={classes!((guess < 0.0).then_some("negative"))} style={format!("--size:{};--place:{pile}", fixed(guess.abs().sqrt(), 2))}>
            <i />
            if guess == 0.0 { <b>{"?"}</b> } else if !is_right { <b class="wrong">{"×"}</b> }
            <small>{pile}</small>
        </span>
    }
}
