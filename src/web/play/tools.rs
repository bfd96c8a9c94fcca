//! The row of tools along the bottom of the table.

use yew::prelude::*;

use super::command::PlayDialog;
use super::view::PlayView;
use crate::screens::play::{NextStep, PlayAction};
use crate::web::widgets::{Button, Icon};

/// The id of the words that warn what help costs.
const WARNING: &str = "practice-warning";

impl PlayView<'_> {
    pub fn tools(&self) -> Html {
        let is_over = self.table.session().is_over();
        let has_new_game = is_over && self.table.next_step(&self.store.read()) == NextStep::NewGame;
        html! {
            <div class="tools">
                if !has_new_game {
                    <Button icon={Icon::NEW} on_press={self.press(PlayAction::NewGame)}>{"New game"}</Button>
                }
                if is_over {
                    <Button icon={Icon::AGAIN} on_press={self.open(PlayDialog::Rematch)}>{"Rematch"}</Button>
                    {self.share_button()}
                } else {
                    {self.help_tools()}
                    if !self.is_row_full() { {self.rules_button("")} }
                }
                <>{self.hand_in_button()}</>
                <>{self.game_tools()}</>
                <Button icon={Icon::SETTINGS} on_press={self.open(PlayDialog::Settings)}>{"Settings"}</Button>
            </div>
        }
    }

    pub fn rules_button(&self, class: &'static str) -> Html {
        html! { <Button {class} icon={Icon::RULES} on_press={self.open(PlayDialog::Rules)}>{"Rules"}</Button> }
    }

    fn help_tools(&self) -> Html {
        let (undo, has_cost) = (self.table.session().undo_target(), self.table.help_has_a_cost());
        let described_by = has_cost.then_some(WARNING);
        html! {
            <div class="help-tools">
                <Button icon={Icon::HINT} {described_by} enabled={self.table.chooser().is_some()} on_press={self.press(PlayAction::Hint)}>
                    {"Hint"}
                </Button>
                <Button icon={Icon::UNDO} {described_by} enabled={undo.is_some()} repeats=true on_press={self.press(PlayAction::Retry(undo.unwrap_or(0)))}>
                    {"Undo"}
                </Button>
                if has_cost { <p id={WARNING}>{"makes it practice"}</p> }
            </div>
        }
    }
}
