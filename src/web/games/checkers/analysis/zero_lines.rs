use yew::prelude::*;

use crate::games::checkers::analysis::{AnalysisAction, AnalysisScreen, ShownLine};
use crate::web::widgets::{Button, sending};
use crate::words::message;

/// A press on a line plays its first move.
pub fn zero_lines(model: &AnalysisScreen, send: &Callback<AnalysisAction>) -> Html {
    let [heading, depth] = model.zero_heading();
    html! {
        <section class="zero-lines" aria-label={message!("analysis-lines")}>
            <p class="note"><span>{heading}</span><span>{depth}</span></p>
            <div>
                for ShownLine { first, notation, worth, rest } in model.zero_lines() {
                    <Button repeats=true on_press={sending(send, AnalysisAction::Play(first))}>
                        <b>{worth}{" "}</b><span class="first">{notation}{" "}</span><span class="rest">{rest}</span>
                    </Button>
                }
            </div>
        </section>
    }
}
