//! Small parts that know nothing about any one game or bot.

mod button;
mod charts;
mod dialog;
mod fields;
mod layout;
mod rules_form;

pub use button::{Button, Icon, SETTLING};
pub use charts::{Series, bars, lines};
pub use dialog::{Confirmation, Dialog};
pub use fields::{Checkbox, Menu, Select, TextField};
pub use layout::{Panel, grid, route};
pub use rules_form::{RulesForm, rules_fields};
use yew::Callback;

pub(crate) use crate::roster::Bar;

/// A callback for a button, which sends the same message at each press.
pub fn sending<M: Clone + 'static>(send: &Callback<M>, message: M) -> Callback<()> {
    send.reform(move |()| message.clone())
}
