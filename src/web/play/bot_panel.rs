//! The bot as it is now, apart from any one move, and what can be done about it.

use yew::prelude::*;

use super::command::{PlayCommand, PlayDialog};
use super::view::PlayView;
use crate::opponents::PanelAction;
use crate::screens::play::PlayAction;
use crate::web::widgets::{Button, Checkbox, panel_items, route};

impl PlayView<'_> {
    /// What stays in sight on the felt, above the board.
    pub fn bot_strip(&self) -> Html {
        let urgent = self.table.panel().and_then(|panel| panel.urgent.as_ref());
        html! {
            if let Some(offer) = urgent.filter(|_| !self.table.session().is_over()) {
                <div class="actions">{self.offer(offer)}</div>
            }
        }
    }

    /// The part of its panel that is not about a move.
    pub fn about_bot(&self) -> Html {
        let Some(panel) = self.table.panel() else { return Html::default() };
        html! {
            <>
                <div class="character">{self.face()}<p>{&panel.line}</p></div>
                if let Some(lesson) = self.table.lesson_in_words() { <p class="caption">{lesson}</p> }
                {panel_items(&panel.items, &|offer| self.offer(offer))}
            </>
        }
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
                let checked =
                    self.table.bot_key().is_some_and(|part| self.store.read().knowledge(part).frozen);
                let on_toggle = self.send.reform(|frozen| PlayCommand::Press(PlayAction::Freeze(frozen)));
                html! { <Checkbox label="Freeze: play without learning" {checked} {on_toggle} /> }
            }
        }
    }
}
