//! The hint: what to do and why, with the figures one tap further in.

use yew::prelude::*;

use super::view::PlayView;
use crate::screens::play::{HintState, PlayAction};
use crate::teaching::coach::{Advice, Hint};
use crate::util::percent;
use crate::web::review::idea_card;
use crate::web::widgets::{Button, Panel, grid};

impl PlayView<'_> {
    pub fn hint(&self, aid: &HintState) -> Html {
        html! {
            <Panel class="hint" title="Hint">
                <Button class="quiet corner" on_press={self.press(PlayAction::CloseHint)}>{"Close"}</Button>
                {match aid {
                    HintState::Unavailable(reason) => html! { <p>{*reason}</p> },
                    HintState::Hint(hint) => html! {
                        <>
                            <p>{&hint.text}</p>
                            <details open={hint.is_mixed()}>
                                <summary>{format!("Your chances with perfect play: {}", percent(hint.chances))}</summary>
                                {options(hint)}
                            </details>
                            {hint.idea.map(idea_card)}
                        </>
                    },
                }}
            </Panel>
        }
    }
}

fn options(hint: &Hint) -> Html {
    let has_luck = hint.has_luck();
    let row = |advice: &Advice| {
        let mut cells =
            vec![advice.action.to_string(), percent(advice.share), percent(hint.on_average(advice))];
        cells.extend(has_luck.then(|| percent(advice.at_worst)));
        cells.into_iter().map(Html::from).collect()
    };
    let headings = ["Move", "How often", "Chances"].into_iter().chain(has_luck.then_some("Risks falling to"));
    grid("Your options", headings.map(Html::from).collect(), hint.options.iter().map(row).collect())
}
