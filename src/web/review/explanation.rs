//! The coach's answer to "Why?".

use yew::prelude::*;

use crate::teaching::coach::{ChanceTable, Explanation, IdeaCard};
use crate::web::widgets::grid;

pub fn explanation(Explanation { text, idea, table }: &Explanation) -> Html {
    html! {
        <>
            <p>{text}</p>
            if let Some(table) = table { {chance_table(table)} }
            if let Some(idea) = idea { {idea_card(idea)} }
        </>
    }
}

pub fn idea_card(IdeaCard { name, lesson }: &IdeaCard) -> Html {
    html! { <p class="idea"><b>{format!("{name}. ")}</b>{lesson}</p> }
}

fn chance_table(ChanceTable { caption, headings, rows, happened }: &ChanceTable) -> Html {
    let cell = |place, text: &String| {
        html! {
            if Some(place) == *happened {
                <span class="happened">{text}<span class="unseen">{" (this happened)"}</span></span>
            } else {
                {text}
            }
        }
    };
    let row = |(row, cells): (usize, &Vec<String>)| {
        cells.iter().enumerate().map(|(column, text)| cell((row, column), text)).collect()
    };
    html! {
        <>
            <p class="note">{caption}</p>
            {grid(caption, headings.iter().map(Html::from).collect(), rows.iter().enumerate().map(row).collect())}
        </>
    }
}
