//! The panels beside the table: what the opponent is thinking, and what can be done about it.

use yew::prelude::*;

use super::screen::{PlayCommand, PlayDialog};
use super::view::PlayView;
use crate::opponents::PanelAction;
use crate::screens::play::PlayAction;
use crate::web::widgets::{Button, Checkbox, Panel, panel_items, route};

pub fn how_to_play(rules: Vec<String>) -> Html {
    html! { <ol>for rule in rules { <li>{rule}</li> }</ol> }
}

impl PlayView<'_> {
    pub fn inside(&self) -> Html {
        let (table, session) = (self.table, self.table.session());
        let Some(bot) = session.setup.bot() else { return self.primer() };
        let line = table.panel().map_or(bot.opponent().profile().line, |panel| &panel.line);
        let about = table.panel().map_or(&[][..], |panel| &panel.items);
        let reasons = table.reasons();
        let offer = |offer: &PanelAction| self.offer(offer);
        html! {
            <>
                <Panel title={format!("Inside {}", bot.title())}>
                    <div class="character">{self.face()}<p>{line}</p></div>
                    if let Some(lesson) = table.lesson_in_words() { <p class="caption">{lesson}</p> }
                    {panel_items(about, &offer)}
                    <div class={classes!("stack", "reasons", (!about.is_empty()).then_some("ruled"))}>
                        if reasons.is_empty() {
                            <p class="note">{"After each of its moves, you will see here why it made it."}</p>
                        }
                        {panel_items(&reasons, &offer)}
                    </div>
                </Panel>
                if session.history.turns().is_empty() && about.is_empty() { {self.primer()} }
            </>
        }
    }

    fn primer(&self) -> Html {
        html! { <Panel class="primer" title="How to play">{how_to_play(self.table.session().setup.how_to_play())}</Panel> }
    }

    pub fn offer(&self, offer: &PanelAction) -> Html {
        match offer {
            PanelAction::Training { label, link } => {
                html! { <Button class="offer" on_press={self.open(PlayDialog::Training(link.clone()))}>{label.clone()}</Button> }
            }
            PanelAction::Link { label, link } => html! { <a class="button" href={route(link)}>{label}</a> },
            PanelAction::Guide => {
                html! { <Button class="primary" on_press={self.press(PlayAction::Guide)}>{"Show me how to punish it"}</Button> }
            }
            PanelAction::SwapSeats => {
                html! { <Button class="primary" on_press={self.press(PlayAction::Swap)}>{"Swap seats"}</Button> }
            }
            PanelAction::Freeze => {
                let checked = self.table.part().is_some_and(|part| self.store.read().knowledge(part).frozen);
                let on_toggle = self.send.reform(|frozen| PlayCommand::Press(PlayAction::Freeze(frozen)));
                html! { <Checkbox label="Freeze: play without learning" {checked} {on_toggle} /> }
            }
        }
    }
}
