//! Where a class's results come in, and the other samples that can take their place on the charts.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::hand_in::HAND_IN_ICON;
use super::message::{LabDialog, LabMsg};
use crate::catalogue::GameName;
use crate::screens::lab::{
    ClassAction, LabAction, RefusedLine, ResultsAction, ResultsPanel, SampleSource, class_title,
};
use crate::util::random_id;
use crate::web::widgets::{Button, Icon, is_submit, rich, sending};
use crate::words::{Message, message};

const SIMULATION_SIZES: [u32; 3] = [10, 100, 1000];

/// A wrong paste can have thousands. The rest are counted, and show as these are dealt with.
const MOST_REFUSALS: usize = 30;

/// In characters: room for a date, two names and a code.
const LONGEST_LINE: usize = 160;

const CLASS: Icon =
    Icon("M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 4c2 1 3 3 3 5");

const KEYBOARD: Icon = Icon("M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8");

pub fn results_panel(class: &str, panel: &ResultsPanel, send: &Callback<LabMsg>) -> Html {
    let class = class_title(class);
    html! {
        <section class="panel class-results" aria-label={message!("lab-results-title")}>
            <div class="class-head">
                <Button icon={CLASS} name={message!("lab-results-class", name = class)} on_press={sending(send, LabMsg::Open(Some(LabDialog::Classes)))}>
                    <bdi>{class}</bdi>
                </Button>
                <p class="game-count">{rich(&message!("lab-results-game-count", games = panel.games), |_, count| html! { <b>{count}</b> })}</p>
            </div>
            {results_box(panel, &send.reform(LabMsg::ChangeResults))}
            {feedback(panel, send)}
            {samples(panel, send)}
        </section>
    }
}

fn results_box(panel: &ResultsPanel, send: &Callback<ResultsAction>) -> Html {
    let oninput = send.reform(|event: InputEvent| {
        ResultsAction::Edit(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let enter = sending(send, ResultsAction::Enter);
    let onkeydown = move |event: KeyboardEvent| {
        if is_submit(&event) && !event.shift_key() {
            event.prevent_default();
            enter.emit(());
        }
    };
    html! {
        <div class="results-box">
            <label for="lab-results">{message!("lab-results-box")}</label>
            <textarea id="lab-results" rows="3" autocomplete="off" autocapitalize="characters" spellcheck="false" translate="no" value={panel.text.to_owned()} {oninput} {onkeydown} />
            // Enabled even with an empty box, so that adding what a paste has added already is no dead end.
            <Button on_press={sending(send, ResultsAction::Add)}>{message!("lab-results-add")}</Button>
        </div>
    }
}

fn feedback(panel: &ResultsPanel, send: &Callback<LabMsg>) -> Html {
    let is_blank =
        panel.games == 0 && panel.text.is_empty() && panel.kept_apart.is_empty() && panel.refused.is_empty();
    let has_refusals = !panel.problems.is_empty() || !panel.refused.is_empty();
    html! {
        <div class={classes!("results-feedback", has_refusals.then_some("has-refusals"))} role="group" aria-label={message!("lab-results-feedback")} tabindex="0">
            <div class="receipt-line">
                <p class="receipt" aria-live="polite">if let Some((words, _)) = &panel.receipt { {words} }</p>
                if let Some((_, Some(id))) = panel.receipt {
                    <Button class="quiet" on_press={sending(send, LabMsg::ChangeClass(ClassAction::RemoveBatch(id)))}>{message!("lab-results-undo")}</Button>
                }
            </div>
            if is_blank { {how_codes_come()} }
            if has_refusals { {refusals(panel, &send.reform(LabMsg::ChangeResults))} }
            if !panel.remarks.is_empty() { <p class="note">{&panel.remarks}</p> }
            for (games, link) in &panel.kept_apart {
                <Button class="quiet" on_press={sending(send, LabMsg::Solve(*link))}>{games.clone()}</Button>
            }
        </div>
    }
}

fn refusals(ResultsPanel { problems, refused, .. }: &ResultsPanel, send: &Callback<ResultsAction>) -> Html {
    let unlisted = problems.len().saturating_sub(MOST_REFUSALS) + refused.len().saturating_sub(MOST_REFUSALS);
    let item = |(place, refusal): (usize, &RefusedLine)| {
        let line: String = refusal.line.chars().take(LONGEST_LINE).collect();
        html! {
            <li>
                <p class="line" translate="no"><bdi>{&line}</bdi></p>
                <p>{&refusal.cause}</p>
                <Button class="quiet" name={message!("lab-results-fix-line", line)} on_press={sending(send, ResultsAction::Fix(place))}>{message!("lab-results-fix")}</Button>
                <Button class="quiet" name={message!("lab-results-dismiss-line", line)} on_press={sending(send, ResultsAction::Dismiss(place))}>{message!("lab-results-dismiss")}</Button>
            </li>
        }
    };
    html! {
        <div class="refusals" role="alert">
            <p><b>{message!("lab-results-not-counted")}</b></p>
            for problem in problems.iter().take(MOST_REFUSALS) { <p>{problem}</p> }
            if !refused.is_empty() { <ul>{for refused.iter().enumerate().take(MOST_REFUSALS).map(item)}</ul> }
            if unlisted > 0 { <p>{message!("lab-results-more", count = unlisted)}</p> }
            if refused.len() > 1 {
                <Button class="quiet" on_press={sending(send, ResultsAction::DismissAll)}>{message!("lab-results-dismiss-all")}</Button>
            }
        </div>
    }
}

fn how_codes_come() -> Html {
    let steps = [
        (Icon(GameName::HOME.profile().icon), message!("lab-results-step-play")),
        (HAND_IN_ICON, message!("lab-hand-in-button")),
        (KEYBOARD, message!("lab-results-step-type")),
    ];
    html! {
        <ol class="how-codes-come">for (icon, words) in steps { <li>{icon.view()}{words}</li> }</ol>
    }
}

fn samples(panel: &ResultsPanel, send: &Callback<LabMsg>) -> Html {
    let simulate =
        |games| send.reform(move |()| LabMsg::Press(LabAction::Simulate { games, seed: random_id() }));
    let source = |&(source, ref name, games): &(SampleSource, Message, u32)| {
        let onchange = send.reform(move |_| LabMsg::Press(LabAction::ChartSample(source)));
        html! {
            <div>
                <label>
                    <input type="radio" name="sample" checked={source == panel.charted} {onchange} />
                    <bdi>{name}</bdi><span class="note">{" "}{message!("lab-results-games", games)}</span>
                </label>
                if let SampleSource::Simulated(play) = source {
                    <Button class="quiet" name={message!("lab-results-clear-sample", name)} on_press={sending(send, LabMsg::Press(LabAction::ClearSimulated(play)))}>
                        {message!("lab-results-clear")}
                    </Button>
                }
            </div>
        }
    };
    html! {
        <div class="samples">
            if panel.sources.len() > 1 {
                <div class="sample-sources" role="radiogroup" aria-label={message!("lab-results-sources")}>{for panel.sources.iter().map(source)}</div>
            }
            <div class="simulate">
                <span aria-hidden="true">{if panel.is_simulating { message!("lab-results-simulating") } else { message!("lab-results-simulate") }}</span>
                for games in SIMULATION_SIZES {
                    <Button repeats=true name={message!("lab-results-simulate-games", games)} on_press={simulate(games)}>
                        {Message::signed(games)}
                    </Button>
                }
            </div>
        </div>
    }
}
