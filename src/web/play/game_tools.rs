//! The controls that only some games have.

use yew::prelude::*;

use super::view::PlayView;
use crate::catalogue::GameName;
use crate::screens::checkers::SQUARE_NUMBERS;
use crate::screens::play::PlayAction;
use crate::web::pdn::{OpenGames, PdnDrops, download_pdn};
use crate::web::widgets::{Button, Checkbox, Icon, route};

const FLAG: Icon = Icon("M6 21V4m0 1h12l-3 4 3 4H6");

impl PlayView<'_> {
    fn is_checkers(&self) -> bool {
        self.table.session().setup.rules.name() == GameName::Checkers
    }

    /// Whether a game's own tool has pushed Rules into Settings, as it does once play has begun.
    pub fn is_row_full(&self) -> bool {
        self.is_checkers() && self.table.session().is_in_progress()
    }

    /// For the row of tools, which has room for one during a game.
    pub fn game_tools(&self) -> Html {
        html! {
            if self.is_checkers() {
                <PdnDrops />
                if self.table.session().is_over() {
                    {download_pdn(self.table.saved())}
                } else {
                    <Button icon={FLAG} on_press={self.press(PlayAction::Resign)}>{"Resign"}</Button>
                }
            }
        }
    }

    /// For the top of Settings.
    pub fn game_options(&self) -> Html {
        let store = self.store.clone();
        let on_toggle = move |shown| store.change(|store| store.set_preference(SQUARE_NUMBERS, &shown));
        html! {
            if self.is_checkers() {
                if self.is_row_full() { {self.rules_button()} }
                if !self.table.session().is_over() {
                    <Button enabled={self.table.can_offer_draw()} on_press={self.press(PlayAction::OfferDraw)}>{"Offer draw"}</Button>
                    {download_pdn(self.table.saved())}
                }
                <OpenGames />
                <a class="button" href={route("pdn")}>{"Paste games"}</a>
                <Checkbox label="Square numbers" checked={self.store.read().preference(SQUARE_NUMBERS)} {on_toggle} />
            }
        }
    }

    /// For under the board: a friend's offer of a draw, or a bot's refusal of one.
    pub fn draw_offer(&self) -> Html {
        let session = self.table.session();
        let answer = |accepts| self.press(PlayAction::AnswerDraw(accepts));
        html! {
            if let Some(offerer) = session.draw_offer().filter(|_| session.setup.bot().is_none()) {
                <p class="draw-offer"><bdi>{session.setup.names().subject(offerer)}</bdi>{" offers a draw"}</p>
                <Button class="primary" on_press={answer(true)}>{"Accept draw"}</Button>
                <Button on_press={answer(false)}>{"Decline"}</Button>
            } else if self.table.is_draw_declined() {
                <p class="draw-offer">{format!("{} declines the draw", session.setup.opponent.title())}</p>
            }
        }
    }
}
