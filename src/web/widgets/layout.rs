//! Plain structure.

use yew::prelude::*;

use super::words::use_redraw_on_language;
use crate::words::Message;

/// What a component draws when it has nothing to show. If it had no node at all, Yew would panic when its siblings
/// come and go.
pub fn nothing() -> Html {
    html! { <span hidden=true /> }
}

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub title: Message,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Its heading can take the focus, which also brings the panel into view.
#[component]
pub fn Panel(PanelProps { title, class, children }: &PanelProps) -> Html {
    use_redraw_on_language();
    html! {
        <section class={classes!("panel", class.clone())}>
            <h2 tabindex="-1">{title}</h2>
            {children.clone()}
        </section>
    }
}

/// The `href` of one of our own links.
pub fn route(link: impl std::fmt::Display) -> String {
    format!("#/{link}")
}

/// A table that scrolls inside its own box. Each row's first cell is its heading.
pub fn grid(label: Message, headings: Vec<Html>, rows: Vec<Vec<Html>>) -> Html {
    html! {
        <div class="grid" role="group" aria-label={label} tabindex="0">
            <table>
                <thead>
                    <tr>for heading in headings { <th scope="col">{heading}</th> }</tr>
                </thead>
                <tbody>
                    for cells in rows {
                        <tr>
                            for (index, cell) in cells.into_iter().enumerate() {
                                if index == 0 { <th scope="row">{cell}</th> } else { <td>{cell}</td> }
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
