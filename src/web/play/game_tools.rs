//! The controls that only some games have.

use yew::prelude::*;

use super::command::PlayDialog;
use super::view::PlayView;
use crate::screens::play::PlayAction;
use crate::teaching::Playable;
use crate::web::board::{download_game, tool_views};
use crate::web::widgets::{Button, Icon};

const FLAG: Icon = Icon("M6 21V4m0 1h12l-3 4 3 4H6");

impl PlayView<'_> {
    fn can_resign(&self) -> bool {
        self.table.session().setup.rules.profile().can_resign
    }

    /// Whether a game's own tool has taken the place of Rules in the row of tools.
    pub fn is_row_full(&self) -> bool {
        self.can_resign()
    }

    /// For the row of tools, which has room for one during a game.
    pub fn game_tools(&self) -> Html {
        html! {
            <>
                <>{tool_views(self.table.session().setup.rules).at_table()}</>
                if self.can_resign() {
                    if self.table.session().is_over() {
                        {download_game(self.store, self.table.saved())}
                    } else {
                        <Button icon={FLAG} on_press={self.open(PlayDialog::Resign)}>{"Resign"}</Button>
                    }
                }
            </>
        }
    }

    /// For the top of Settings.
    pub fn game_options(&self) -> Html {
        html! {
            <>
                if self.can_resign() {
                    {self.rules_button("")}
                    if !self.table.session().is_over() {
                        <Button enabled={self.table.can_offer_draw()} on_press={self.press(PlayAction::OfferDraw)}>{"Offer draw"}</Button>
                        {download_game(self.store, self.table.saved())}
                    }
                }
                <>{tool_views(self.table.session().setup.rules).options(self.store)}</>
            </>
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
