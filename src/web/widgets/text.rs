//! Plain structure. Each `html!` tag costs the page some bytes, so common ones are made here once.

use yew::prelude::*;

fn class(name: &'static str) -> Classes {
    Classes::from(name)
}

pub fn paragraph(name: &'static str, text: impl Into<AttrValue>) -> Html {
    text_element("p", name, text.into())
}

pub fn span(name: &'static str, text: impl Into<AttrValue>) -> Html {
    text_element("span", name, text.into())
}

fn text_element(tag: &'static str, name: &'static str, text: AttrValue) -> Html {
    html! { <@{tag} class={class(name)}>{text}</@> }
}

pub fn block(name: &'static str, children: Vec<Html>) -> Html {
    html! { <div class={class(name)}>{for children}</div> }
}

pub fn link(name: &'static str, route: &str, text: impl Into<AttrValue>) -> Html {
    html! { <a class={class(name)} href={format!("#/{route}")}>{text.into()}</a> }
}

pub fn panel(name: &'static str, title: &str, children: Vec<Html>) -> Html {
    html! { <section class={classes!("panel", name)}><h2 tabindex="-1">{title}</h2>{for children}</section> }
}

pub fn steps(steps: Vec<String>) -> Html {
    html! { <ol>{for steps.into_iter().map(|step| text_element("li", "", step.into()))}</ol> }
}

/// Each screen has exactly one, and it tells every event.
pub fn status_line(children: Vec<Html>) -> Html {
    html! { <p class="status" role="status" tabindex="-1">{for children}</p> }
}

pub fn progress(label: &'static str, done: u32, total: u32) -> Html {
    html! { <progress aria-label={label} max={total.to_string()} value={done.to_string()} /> }
}

/// A table that scrolls inside its own box. Each row's first cell is its heading.
pub fn grid(label: &str, headings: Vec<Html>, rows: Vec<Vec<Html>>) -> Html {
    let row = |cells: Vec<Html>| {
        let cell = |(index, cell)| {
            if index == 0 {
                html! { <th scope="row">{cell}</th> }
            } else {
                html! { <td>{cell}</td> }
            }
        };
        html! { <tr>{for cells.into_iter().enumerate().map(cell)}</tr> }
    };
    html! {
        <div class="grid" role="group" aria-label={label.to_owned()} tabindex="0">
            <table>
                <thead><tr>{for headings.into_iter().map(|heading| html! { <th scope="col">{heading}</th> })}</tr></thead>
                <tbody>{for rows.into_iter().map(row)}</tbody>
            </table>
        </div>
    }
}
