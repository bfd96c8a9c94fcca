//! Where each part of the play screen goes.

use yew::prelude::*;

use super::command::{PlayCommand, PlayDialog};
use super::dialogs::how_to_play;
use super::view::PlayView;
use crate::game::Side;
use crate::screens::play::PlayAction;
use crate::web::board::{Controls, Scene, confetti, download_game, game_table};
use crate::web::review::{ReviewHistory, ReviewPage};
use crate::web::widgets::Panel;

impl PlayView<'_> {
    pub fn screen(&self, dialog: Option<&PlayDialog>) -> Html {
        let is_reviewing = dialog == Some(&PlayDialog::Review);
        let on_toggle =
            self.send.reform(|is_open: bool| PlayCommand::Open(is_open.then_some(PlayDialog::Review)));
        html! {
            <>
                if is_reviewing { {self.review()} } else { {self.game(dialog)} }
                <ReviewHistory store={self.store.clone()} game={self.table.saved().id} is_open={is_reviewing} {on_toggle} />
                {self.speaker()}
            </>
        }
    }

    fn review(&self) -> Html {
        let on_retry = self.send.reform(|turn| PlayCommand::Press(PlayAction::Retry(turn)));
        html! { <ReviewPage game={self.table.saved()} {on_retry} on_close={self.close()} extras={download_game(self.store, self.table.saved())} /> }
    }

    fn game(&self, dialog: Option<&PlayDialog>) -> Html {
        let close_hint =
            self.table.open_hint().map(|_| self.press(PlayAction::CloseHint)).unwrap_or_default();
        let onkeydown =
            close_hint.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(()));
        let celebration = self.table.celebration();
        // `if` holds its place when empty. An `Option` would not, and Yew would rebuild its elder siblings.
        html! {
            <div class="play" onkeydown={move |event| _ = onkeydown.emit(event)}>
                <div class={classes!("table", celebration.map(|_| "celebrating"))}>
                    {self.header()}
                    if let Some(text) = celebration { <p class="celebration">{text}{confetti()}</p> }
                    <div class="bot-strip">{self.bot_strip()}</div>
                    <>{self.challenge_results()}</>
                    {self.felt()}
                    {self.hint()}
                    if self.table.is_waiting_for_bot() { <progress class="thinking" aria-label={self.table.status().prompt} /> }
                    {self.tools()}
                </div>
                <div class="side wide-only">
                    if dialog != Some(&PlayDialog::Thoughts) { {self.side_panel()} }
                </div>
                if let Some(dialog) = dialog { {self.dialog(dialog)} }
            </div>
        }
    }

    fn felt(&self) -> Html {
        let (table, session) = (self.table, self.table.session());
        let controls = Controls {
            side: table.chooser().unwrap_or(Side::Me),
            enabled: table.chooser().is_some(),
            settling: self.settling,
            suggested: table.suggestion().and_then(|(suggested, _)| suggested),
            on_choose: self.send.reform(|chosen| PlayCommand::Press(PlayAction::Choose(chosen))),
        };
        let scene = Scene {
            controls: Some(controls),
            has_hidden_move: session.hidden_move().is_some(),
            guess: table.guess(),
            marks: table.marks(),
            overlay: table.feature_marks(&self.store.read()),
            ratings: table.ratings(&self.store.read()),
            ..Scene::still(&session.history, session.setup.names())
        };
        let (kind, actions) = self.actions(&scene);
        game_table(&scene, table.status(), kind, actions)
    }

    fn side_panel(&self) -> Html {
        let session = self.table.session();
        html! {
            <>
                if let Some(title) = self.thoughts_title() { <Panel {title}>{self.thoughts()}</Panel> }
                if session.setup.bot().is_none() || session.history.turns().is_empty() {
                    <Panel class="primer" title="How to play">{how_to_play(session.setup.how_to_play())}</Panel>
                }
            </>
        }
    }
}
