//! Small parts that know nothing about games.

mod button;
mod charts;
mod dialog;
mod fields;
mod text;

pub use button::{Button, Icon};
pub use charts::{Bar, Series, bars, columns, lines, neurons};
pub use dialog::{confirmation, dialog};
pub use fields::{checkbox, select, text_field};
pub use text::{block, grid, link, panel, paragraph, progress, span, status_line, steps};
use yew::{Callback, Component, Context};

/// A callback that sends one message.
pub fn send<C: Component<Message: Clone>>(ctx: &Context<C>, msg: C::Message) -> Callback<()> {
    ctx.link().callback(move |()| msg.clone())
}
