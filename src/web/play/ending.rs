//! The end of a game: a line about it, and the one next step.

use yew::prelude::*;

use super::view::{PlayCommand, PlayDialog, PlayView};
use crate::opponents::{PanelAction, Rung};
use crate::screens::play::{Mood, NextStep, PlayAction, game_against};
use crate::web::board::{confetti, with_names_isolated};
use crate::web::friends::ShareButton;
use crate::web::widgets::{Button, Icon, expression};
use crate::words::{Message, message};

impl PlayView<'_> {
    /// For under the result.
    pub fn ending(&self, step: &NextStep) -> Html {
        let session = self.table.session();
        html! {
            <>
                if let Some(totals) = session.both_games() { <p class="both-games">{with_names_isolated(&totals, session.setup.names())}</p> }
                if let Some(text) = self.table.celebration() {
                    <p class="summary celebration">{text}{confetti()}</p>
                } else if let Some(text) = self.table.lesson_summary() {
                    <p class="summary lesson-summary">{text}</p>
                } else {
                    <p class="summary">{with_names_isolated(&session.summary(), session.setup.names())}</p>
                }
                {self.next_step(step)}
                <>{self.secret_button()}</>
                <Button icon={Icon::REVIEW} settling={self.settling} on_press={self.open(PlayDialog::Review)}>{message!("play-review")}</Button>
            </>
        }
    }

    /// For the row of tools, which never repeats the next step.
    pub fn ending_tools(&self, step: &NextStep) -> Html {
        let session = self.table.session();
        html! {
            <>
                if !matches!(step, NextStep::OtherSeat | NextStep::Offer(PanelAction::SwapSeats)) {
                    <Button icon={Icon::SWAP} on_press={self.press(PlayAction::Swap)}>{session.setup.swap_label()}</Button>
                }
                <ShareButton store={self.store.clone()} game={self.table.saved()} />
            </>
        }
    }

    fn next_step(&self, step: &NextStep) -> Html {
        match *step {
            NextStep::NewGame => self.primary(message!("play-new-game"), self.press(PlayAction::NewGame)),
            NextStep::OtherSeat => self.primary(message!("play-other-seat"), self.press(PlayAction::Swap)),
            NextStep::Offer(ref offer) => self.styled_offer(offer, "primary next"),
            NextStep::StepUp(rung) => self.meet(message!("play-step-up", name = rung.title()), rung),
            NextStep::StepDown(rung) => self.meet(message!("play-step-down", name = rung.title()), rung),
        }
    }

    fn meet(&self, label: Message, rung: Rung) -> Html {
        let setup = self.table.session().setup.clone();
        let on_press = self.send.reform(move |()| PlayCommand::Meet(game_against(&setup, rung)));
        html! {
            <Button class="primary next" settling={self.settling} {on_press}>
                {expression(Some(rung.bot), rung.look(), Mood::Calm)}{label}
            </Button>
        }
    }
}
