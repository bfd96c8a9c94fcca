//! What the bot was thinking, for any move of the game.

use yew::prelude::*;

use super::view::PlayView;
use crate::screens::play::{Exchange, PlayAction};
use crate::web::panel::panel_items;
use crate::web::widgets::Button;

impl PlayView<'_> {
    /// `None` between friends.
    pub fn thoughts_title(&self) -> Option<String> {
        Some(format!("Inside {}", self.table.session().setup.bot()?.title()))
    }

    pub fn thoughts(&self) -> Html {
        let (inspected, reasons) = (self.table.inspected_exchange(), self.table.reasons());
        let chip = |(exchange, number): (Exchange, usize)| {
            let is_inspected = inspected.as_ref() == Some(&exchange);
            let name =
                format!("Its move {number}: {}{}", exchange.label, if is_inspected { ", shown" } else { "" });
            html! {
                <Button class={classes!(is_inspected.then_some("current"))} {name} on_press={self.press(PlayAction::Inspect(exchange.turns.start))}>
                    <b>{number}</b>{exchange.label}
                </Button>
            }
        };
        html! {
            <>
                if inspected.is_some() {
                    <div class="stack reasons">
                        <div class="exchanges"><div>{for self.table.exchanges().into_iter().zip(1..).map(chip)}</div></div>
                        if reasons.is_empty() { <p class="note">{"Its reasons for this move were not kept."}</p> }
                        {panel_items(&reasons, &|offer| self.offer(offer))}
                    </div>
                }
                <div class="stack about-bot">{self.about_bot()}</div>
            </>
        }
    }
}
