//! The panels beside a review: the idea, each decision, and the percentages one tap further in.

use yew::prelude::*;

use crate::catalogue::SolvableGame;
use crate::opponents::Bar;
use crate::screens::review::{Cursor, ReviewScreen, ReviewStep};
use crate::teaching::coach::{ChanceCause, Decision, GuessCell, GuessTable, Idea, Review, Verdict};
use crate::web::widgets::{Button, Panel, Series, bars, grid, lines, sending};

pub fn idea_card(Idea { name, lesson }: Idea) -> Html {
    html! { <p class="idea"><b>{format!("{name}. ")}</b>{lesson}</p> }
}

pub fn panels(model: &ReviewScreen, send: &Callback<ReviewStep>) -> Html {
    let review = match &model.review {
        Ok(review) => review,
        Err(reason) => return html! { <Panel title="No review"><p>{*reason}</p></Panel> },
    };
    let (moment, names) = (&review.moment, model.session.setup.names());
    html! {
        <>
            if moment.idea.is_some() || moment.table.is_some() || review.lost_lead.is_some() {
                <Panel title="What decided it">
                    if let Some(table) = &moment.table { {guess_table(table)} }
                    if let Some(idea) = moment.idea { {idea_card(idea)} }
                    if let Some(lost_lead) = &review.lost_lead { <p>{lost_lead}</p> }
                </Panel>
            }
            for &side in model.judged() {
                <Panel class="decisions" title={if names.is_you(side) { "Your decisions".to_owned() } else { format!("{}’s decisions", names.subject(side)) }}>
                    {for review.decisions[side].iter().map(|each| decision(each, model.cursor(), send))}
                </Panel>
            }
            <details class="panel"><summary>{"The percentages"}</summary>{percentages(review)}</details>
        </>
    }
}

fn guess_table(table: &GuessTable) -> Html {
    let cell = |cell: &GuessCell| {
        html! {
            <span class={classes!(cell.happened.then_some("happened"))}>
                {&cell.text}
                if cell.happened { <span class="unseen">{" (this happened)"}</span> }
            </span>
        }
    };
    let headings =
        [Html::from("Card")].into_iter().chain(table.columns.iter().map(|card| format!("v {card}").into()));
    let row = |(card, cells): (&u8, &Vec<GuessCell>)| {
        [html! { {*card} }].into_iter().chain(cells.iter().map(cell)).collect()
    };
    html! {
        <>
            <p class="note">{&table.caption}</p>
            {grid("Each card against each", headings.collect(), table.rows.iter().zip(&table.cells).map(row).collect())}
        </>
    }
}

fn decision(decision: &Decision, cursor: Cursor, send: &Callback<ReviewStep>) -> Html {
    let tone = match decision.verdict {
        Verdict::Forced | Verdict::Hopeless => None,
        Verdict::Best | Verdict::GoodGamble => Some("good"),
        Verdict::Unpunished | Verdict::Slip | Verdict::Mistake => Some("bad"),
    };
    let is_current = matches!(cursor, Cursor::Game(turn) if decision.turns.contains(&turn));
    html! {
        <Button class={classes!("decision", is_current.then_some("current"))} on_press={sending(send, ReviewStep::To(*decision.turns.start()))}>
            <span>{format!("{} ", decision.title)}<span class={classes!("verdict", tone)}>{decision.verdict.title()}</span></span>
            <span class="note">{decision.text.clone()}</span>
        </Button>
    }
}

fn percentages(review: &Review<SolvableGame>) -> Html {
    let chances = Series {
        name: review.chart_title.clone(),
        points: (0..).zip(review.chances.iter().copied()).collect(),
    };
    let bar = |ChanceCause { label, percent, text }: &ChanceCause| Bar {
        label: label.clone(),
        value: (*percent).into(),
        text: text.clone(),
        mark: None,
    };
    html! {
        <div class="stack">
            <p class="caption">{&review.chart_title}</p>
            {lines(&[chances], review.chances.len() as u32 - 1, ["Start".to_owned(), "End".to_owned()])}
            <p class="caption">{"What moved them from an even 50%"}</p>
            {bars(review.causes.iter().map(bar).collect(), 50.0)}
            if let Some(footnote) = review.footnote() { <p class="note">{footnote}</p> }
        </div>
    }
}
