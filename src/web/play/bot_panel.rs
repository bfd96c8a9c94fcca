//! The panels beside the table: what the opponent is thinking, and what can be done about it.

use yew::prelude::*;

use super::screen::{Command, Sheet};
use super::view::View;
use crate::opponents::Offer;
use crate::screens::play::Press;
use crate::web::widgets::{Button, Checkbox, Panel, exhibits, route};

pub fn how_to_play(rules: Vec<String>) -> Html {
    html! { <ol>for rule in rules { <li>{rule}</li> }</ol> }
}

impl View<'_> {
    pub fn inside(&self) -> Html {
        let (table, sitting) = (self.table, self.table.sitting());
        let Some(bot) = sitting.setup.bot() else { return self.primer() };
        let line = table.portrait().map_or(bot.character().persona().line, |portrait| &portrait.line);
        let about = table.portrait().map_or(&[][..], |portrait| &portrait.exhibits);
        let reasons = table.reasons();
        let offer = |offer: &Offer| self.offer(offer);
        html! {
            <>
                <Panel title={format!("Inside {}", bot.title())}>
                    <div class="character">{self.face()}<p>{line}</p></div>
                    if let Some(lesson) = table.lesson_in_words() { <p class="caption">{lesson}</p> }
                    {exhibits(about, &offer)}
                    <div class={classes!("stack", "reasons", (!about.is_empty()).then_some("ruled"))}>
                        if reasons.is_empty() {
                            <p class="note">{"After each of its moves, you will see here why it made it."}</p>
                        }
                        {exhibits(&reasons, &offer)}
                    </div>
                </Panel>
                if sitting.history.turns().is_empty() && about.is_empty() { {self.primer()} }
            </>
        }
    }

    fn primer(&self) -> Html {
        html! { <Panel class="primer" title="How to play">{how_to_play(self.table.sitting().setup.how_to_play())}</Panel> }
    }

    pub fn offer(&self, offer: &Offer) -> Html {
        match offer {
            Offer::Training { label, link } => {
                html! { <Button class="offer" on_press={self.open(Sheet::Training(link.clone()))}>{label.clone()}</Button> }
            }
            Offer::Link { label, link } => html! { <a class="button" href={route(link)}>{label}</a> },
            Offer::Guide => {
                html! { <Button class="primary" on_press={self.press(Press::Guide)}>{"Show me how to punish it"}</Button> }
            }
            Offer::SwapSeats => {
                html! { <Button class="primary" on_press={self.press(Press::Swap)}>{"Swap seats"}</Button> }
            }
            Offer::Freeze => {
                let checked = self.table.part().is_some_and(|part| self.store.vault().knowledge(part).frozen);
                let on_toggle = self.send.reform(|frozen| Command::Press(Press::Freeze(frozen)));
                html! { <Checkbox label="Freeze: play without learning" {checked} {on_toggle} /> }
            }
        }
    }
}
