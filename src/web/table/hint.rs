//! The hint, in words and a table.

use yew::prelude::*;

use super::view::View;
use crate::table::{Aid, Press};
use crate::web::widgets::{Button, Panel};

impl View<'_> {
    pub fn hint(&self, aid: &Aid) -> Html {
        html! {
            <Panel class="hint" title="Hint">
                <Button class="quiet corner" on_press={self.press(Press::CloseHint)}>{"Close"}</Button>
                {match aid {
                    Aid::Unavailable(reason) => html! { <p>{*reason}</p> },
                    Aid::Hint(hint) => html! { <p>{crate::numbers::percent(hint.chances)}</p> },
                }}
            </Panel>
        }
    }
}
