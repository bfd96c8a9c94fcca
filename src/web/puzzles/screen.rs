use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::view::{PuzzleCommand, PuzzleDialog, PuzzleView};
use crate::screens::puzzles::{PuzzleLink, PuzzleScreen};
use crate::teaching::puzzle::AttemptState;
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::{SETTLING, rich, route};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct PuzzlePageProps {
    pub store: StoreHandle,
    pub id: PuzzleLink,
}

pub enum PuzzleMsg {
    Command(PuzzleCommand),
    Settled,
}

pub struct PuzzlePage {
    /// `None` for a game that is no longer in the journal.
    model: Option<PuzzleScreen>,
    dialog: Option<PuzzleDialog>,
    opponent: Option<Timeout>,
    settling: Option<Timeout>,
    /// The focus is left alone until the person has pressed something.
    has_acted: bool,
}

impl Component for PuzzlePage {
    type Message = PuzzleMsg;
    type Properties = PuzzlePageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let id = ctx.props().id.on(browser::today());
        // A reload after midnight must keep the same puzzle.
        browser::show_link(&id.to_string());
        let model = PuzzleScreen::open(&ctx.props().store.read(), id, browser::today());
        // The second half of a double tap on the last puzzle's button lands on this one.
        let settling = Some(after(ctx, SETTLING, PuzzleMsg::Settled));
        Self { model, dialog: None, opponent: None, settling, has_acted: false }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &PuzzlePageProps) -> bool {
        self.model.iter_mut().for_each(|model| model.refresh(&ctx.props().store.read()));
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: PuzzleMsg) -> bool {
        let Some(model) = &mut self.model else { return false };
        let PuzzleMsg::Command(command) = msg else { return self.settling.take().is_some() };
        self.has_acted = true;
        match command {
            PuzzleCommand::Play(chosen) => {
                ctx.props().store.change(|store| model.play(store, chosen, browser::today()));
                let attempt = &model.attempt;
                let is_showing = chosen.is_none() && attempt.unshown().is_some();
                let plays_on = is_showing || attempt.state() == AttemptState::TheirMove;
                let next = PuzzleMsg::Command(PuzzleCommand::Play(None));
                self.opponent = plays_on.then(|| after(ctx, attempt.history.pause(), next));
                self.settling = Some(after(ctx, SETTLING, PuzzleMsg::Settled));
            }
            PuzzleCommand::Retry => {
                model.retry(&ctx.props().store.read());
                self.opponent = None;
                self.settling = Some(after(ctx, SETTLING, PuzzleMsg::Settled));
            }
            PuzzleCommand::Open(dialog) => self.dialog = dialog,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Some(model) = &self.model else {
            return html! {
                <p class="pending" role="status">{rich(&message!("puzzle-not-here"), |_, words| html! { <a href={route("puzzles")}>{words}</a> })}</p>
            };
        };
        let view = PuzzleView {
            model,
            send: ctx.link().callback(PuzzleMsg::Command),
            today: browser::today(),
            settling: self.settling.is_some(),
            is_playing_on: self.opponent.is_some(),
        };
        view.screen(self.dialog)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.has_acted {
            wasm_bindgen_futures::spawn_local(async { browser::keep_focus_in_play() });
        }
    }
}
