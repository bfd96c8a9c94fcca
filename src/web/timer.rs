use gloo_timers::callback::Timeout;
use yew::{Component, Context};

/// Sends a component a message later. Dropping the timer cancels that.
pub fn after<C: Component>(ctx: &Context<C>, milliseconds: u32, message: C::Message) -> Timeout {
    let link = ctx.link().clone();
    Timeout::new(milliseconds, move || link.send_message(message))
}
