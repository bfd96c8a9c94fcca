//! The buttons under the board: the moves, or the one next step.

use yew::prelude::*;

use super::command::{PlayCommand, PlayDialog};
use super::view::PlayView;
use crate::opponents::Rung;
use crate::screens::play::{NextStep, PlayAction, game_against};
use crate::session::Awaiting;
use crate::web::board::{Scene, with_names_isolated};
use crate::web::widgets::{Button, Icon, face};

impl PlayView<'_> {
    /// With a name for their kind, which changes when the buttons come to mean something else.
    pub fn actions(&self, scene: &Scene) -> (&'static str, Html) {
        match self.table.session().awaiting() {
            Awaiting::Choice(_) | Awaiting::Bot => {
                ("moves", html! { <>{scene.moves()}{self.draw_offer()}</> })
            }
            Awaiting::Handover => ("handover", self.primary("Continue", self.press(PlayAction::HandOver))),
            Awaiting::Nothing => ("over", self.ending()),
        }
    }

    pub fn primary(&self, label: &str, on_press: Callback<()>) -> Html {
        html! { <Button class="primary next" settling={self.settling} {on_press}>{label.to_owned()}</Button> }
    }

    fn ending(&self) -> Html {
        let session = self.table.session();
        html! {
            <>
                if let Some(totals) = session.both_games() { <p class="both-games">{with_names_isolated(&totals, session.setup.names())}</p> }
                <p class="summary">{with_names_isolated(&session.summary(), session.setup.names())}</p>
                {self.next_step()}
                <Button icon={Icon::REVIEW} settling={self.settling} on_press={self.open(PlayDialog::Review)}>{"Review"}</Button>
            </>
        }
    }

    fn next_step(&self) -> Html {
        let store = self.store.read();
        match self.table.next_step(&store) {
            NextStep::NewGame => self.primary("New game", self.press(PlayAction::NewGame)),
            NextStep::PlayAgain => self.primary("Play again", self.press(PlayAction::NewGame)),
            NextStep::OtherSeat => self.primary("Take its seat", self.press(PlayAction::Swap)),
            NextStep::Offer(offer) => html! { <div class="offered">{self.offer(&offer)}</div> },
            NextStep::StepUp(rung) => self.meet("Next", rung),
            NextStep::StepDown(rung) => self.meet("Easier", rung),
        }
    }

    fn meet(&self, direction: &str, rung: Rung) -> Html {
        let setup = self.table.session().setup.clone();
        let on_press = self.send.reform(move |()| PlayCommand::Meet(game_against(&setup, rung)));
        html! {
            <Button class="primary next" settling={self.settling} {on_press}>
                {face(Some(rung.bot))}{format!("{direction}: {}", rung.title())}
            </Button>
        }
    }
}
