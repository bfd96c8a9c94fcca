//! Where a class's results come in, and the other samples that can take their place on the charts.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::hand_in::HAND_IN_ICON;
use super::message::{LabDialog, LabMsg};
use crate::catalogue::GameName;
use crate::screens::lab::{ClassAction, LabAction, ResultsPanel, SampleSource};
use crate::util::{counted, grouped, random_id};
use crate::web::widgets::{Button, Icon, is_submit, sending};

const SIMULATION_SIZES: [u32; 3] = [10, 100, 1000];

/// A wrong paste can have thousands. The rest are counted, and show as these are mended.
const MOST_PROBLEMS: usize = 200;

const CLASS: Icon =
    Icon("M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 4c2 1 3 3 3 5");

const KEYBOARD: Icon = Icon("M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8");

pub fn results_panel(class: &str, panel: &ResultsPanel, send: &Callback<LabMsg>) -> Html {
    html! {
        <section class="panel class-results" aria-label="Results">
            <div class="class-head">
                <Button icon={CLASS} name={format!("Class: {class}")} on_press={sending(send, LabMsg::Open(Some(LabDialog::Classes)))}>
                    <bdi>{class}</bdi>
                </Button>
                <p class="game-count"><b>{grouped(panel.games)}</b>{if panel.games == 1 { " game" } else { " games" }}</p>
            </div>
            {results_box(panel, send)}
            {feedback(panel, send)}
            {samples(panel, send)}
        </section>
    }
}

fn results_box(panel: &ResultsPanel, send: &Callback<LabMsg>) -> Html {
    let oninput = send.reform(|event: InputEvent| {
        LabMsg::ChangeClass(ClassAction::EditResults(
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        ))
    });
    let enter = sending(send, LabMsg::Press(LabAction::EnterResults));
    let onkeydown = move |event: KeyboardEvent| {
        if is_submit(&event) && !event.shift_key() {
            event.prevent_default();
            enter.emit(());
        }
    };
    let can_add = !panel.text.is_empty() && panel.reading.question.is_none();
    html! {
        <div class="results-box">
            <label for="lab-results">{"Your results: codes or numbers"}</label>
            <textarea id="lab-results" rows="3" autocomplete="off" autocapitalize="characters" spellcheck="false" translate="no" value={panel.text.to_owned()} {oninput} {onkeydown} />
            <Button enabled={can_add} on_press={sending(send, LabMsg::Press(LabAction::AddResults))}>{"Add"}</Button>
        </div>
    }
}

fn feedback(panel: &ResultsPanel, send: &Callback<LabMsg>) -> Html {
    let (problems, remarks) = (&panel.reading.problems, &panel.reading.remarks);
    html! {
        <div class="results-feedback" role="group" aria-label="What was read" tabindex="0">
            <p class="receipt" aria-live="polite">if let Some(receipt) = &panel.receipt { {receipt} }</p>
            if panel.games == 0 && panel.text.is_empty() && panel.kept_apart.is_empty() { {how_codes_come()} }
            if let Some(question) = &panel.reading.question {
                <div class="column-question">
                    <p role="alert">{&question.text}</p>
                    for (place, option) in question.options.iter().enumerate() {
                        <Button on_press={sending(send, LabMsg::ChangeClass(ClassAction::ChooseColumns(place)))}>{option.label.clone()}</Button>
                    }
                </div>
            }
            if !problems.is_empty() {
                <div class="refusals" role="alert">
                    <p><b>{"Not counted"}</b></p>
                    for problem in problems.iter().take(MOST_PROBLEMS) { <p>{problem}</p> }
                    if problems.len() > MOST_PROBLEMS {
                        <p>{format!("And {} more.", grouped((problems.len() - MOST_PROBLEMS) as u32))}</p>
                    }
                </div>
            }
            if !remarks.is_empty() { <p class="note">{remarks.join(" ")}</p> }
            for (games, link) in &panel.kept_apart {
                <Button class="quiet" on_press={sending(send, LabMsg::Solve(*link))}>{format!("Kept apart: {games}")}</Button>
            }
        </div>
    }
}

fn how_codes_come() -> Html {
    let steps = [
        (Icon(GameName::HOME.profile().icon), "Play"),
        (HAND_IN_ICON, "Hand in"),
        (KEYBOARD, "Type the code"),
    ];
    html! {
        <ol class="how-codes-come">for (icon, words) in steps { <li>{icon.view()}{words}</li> }</ol>
    }
}

fn samples(panel: &ResultsPanel, send: &Callback<LabMsg>) -> Html {
    let simulate =
        |games| send.reform(move |()| LabMsg::Press(LabAction::Simulate { games, seed: random_id() }));
    let source = |&(source, ref name, games): &(SampleSource, String, u32)| {
        let onchange = send.reform(move |_| LabMsg::Press(LabAction::ChartSample(source)));
        html! {
            <div>
                <label>
                    <input type="radio" name="sample" checked={source == panel.charted} {onchange} />
                    <bdi>{name}</bdi><span class="note">{format!(" {}", counted(games, "game"))}</span>
                </label>
                if let SampleSource::Simulated(play) = source {
                    <Button class="quiet" name={format!("Clear {name}")} on_press={sending(send, LabMsg::Press(LabAction::ClearSimulated(play)))}>{"Clear"}</Button>
                }
            </div>
        }
    };
    html! {
        <div class="samples">
            if panel.sources.len() > 1 {
                <div class="sample-sources" role="radiogroup" aria-label="Games on the chart">{for panel.sources.iter().map(source)}</div>
            }
            <div class="simulate">
                <span aria-hidden="true">{if panel.is_simulating { "Playing…" } else { "Simulate games" }}</span>
                for games in SIMULATION_SIZES {
                    <Button repeats=true name={format!("Simulate {} games", grouped(games))} on_press={simulate(games)}>
                        {format!("+{}", grouped(games))}
                    </Button>
                }
            </div>
        </div>
    }
}
