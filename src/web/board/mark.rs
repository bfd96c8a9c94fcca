use yew::prelude::*;

use crate::teaching::coach::{MarkKind, MoveMark};
use crate::util::Keyword;

/// A round tick, cross or dot. The caption beside the board says the same to a screen reader.
pub fn mark_badge<M>(mark: &MoveMark<M>) -> Html {
    let shape = match mark.kind {
        MarkKind::Right => "m6 12.5 4 4 8-9",
        MarkKind::Wrong => "m7 7 10 10m0-10L7 17",
        MarkKind::Played => "M12 10a2 2 0 1 0 0 4 2 2 0 1 0 0-4",
    };
    html! {
        <span class={classes!("move-mark", mark.kind.word())} aria-hidden="true">
            <svg viewBox="0 0 24 24"><path d={shape} /></svg>
            if !mark.label.is_empty() { <b>{&mark.label}</b> }
        </span>
    }
}
