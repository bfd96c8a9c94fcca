use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::search::search_games;
use super::view::{PuzzleCommand, PuzzleDialog, PuzzleView};
use crate::screens::puzzles::{
    AttemptState, FindMissedWins, PuzzleAction, PuzzleId, PuzzleLink, PuzzleScreen,
};
use crate::web::browser::{self, WORKER_FAILURE, WorkerThread};
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::{SETTLING, rich, route};
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct PuzzlePageProps {
    pub store: StoreHandle,
    pub link: PuzzleLink,
}

pub enum PuzzleMsg {
    Command(PuzzleCommand),
    Settled,
    /// Whether the worker could search the game that the puzzle is from.
    Searched(bool),
}

pub struct PuzzlePage {
    /// Or why there is no puzzle to show.
    model: Result<PuzzleScreen, Message>,
    dialog: Option<PuzzleDialog>,
    opponent: Option<Timeout>,
    settling: Option<Timeout>,
    search: Option<WorkerThread<FindMissedWins>>,
    /// The focus is left alone until the person has pressed something.
    has_acted: bool,
}

fn open(PuzzlePageProps { store, link }: &PuzzlePageProps) -> Result<PuzzleScreen, Message> {
    let today = browser::today();
    link.on(today)
        .and_then(|id| PuzzleScreen::open(&store.read(), id, today))
        .ok_or(message!("puzzle-not-here"))
}

impl Component for PuzzlePage {
    type Message = PuzzleMsg;
    type Properties = PuzzlePageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let PuzzlePageProps { store, link } = ctx.props();
        let (mut model, mut search) = (open(ctx.props()), None);
        if let Ok(model) = &model {
            // A reload after midnight must keep the same puzzle.
            browser::show_link(&model.id.to_string());
        } else if let PuzzleLink::One(PuzzleId::Own { game, .. }) = *link {
            let played = store.read().played(game);
            let job = FindMissedWins::among(&store.read(), played.iter().map(|played| &played.game));
            if let Some(job) = job {
                model = Err(message!("puzzle-searching"));
                search = Some(search_games(job, store.clone(), ctx.link().callback(PuzzleMsg::Searched)));
            }
        }
        // The second half of a double tap on the last puzzle's button lands on this one.
        let settling = Some(after(ctx, SETTLING, PuzzleMsg::Settled));
        Self { model, dialog: None, opponent: None, settling, search, has_acted: false }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &PuzzlePageProps) -> bool {
        self.model.iter_mut().for_each(|model| model.refresh(&ctx.props().store.read(), browser::today()));
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: PuzzleMsg) -> bool {
        match msg {
            PuzzleMsg::Settled => self.settling = None,
            PuzzleMsg::Searched(has_worked) => {
                self.search = None;
                self.model =
                    open(ctx.props()).map_err(|absent| if has_worked { absent } else { WORKER_FAILURE });
            }
            PuzzleMsg::Command(PuzzleCommand::Open(dialog)) => (self.dialog, self.has_acted) = (dialog, true),
            PuzzleMsg::Command(PuzzleCommand::Act(action)) => {
                let Ok(model) = &mut self.model else { return false };
                ctx.props().store.change(|store| model.act(store, action, browser::today()));
                let attempt = &model.attempt;
                let is_showing = matches!(action, PuzzleAction::Advance) && attempt.unshown().is_some();
                let plays_on = is_showing || attempt.state() == AttemptState::TheirMove;
                let next = PuzzleMsg::Command(PuzzleCommand::Act(PuzzleAction::Advance));
                self.opponent = plays_on.then(|| after(ctx, attempt.history.pause(), next));
                self.settling = Some(after(ctx, SETTLING, PuzzleMsg::Settled));
                self.has_acted = true;
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let model = match &self.model {
            Ok(model) => model,
            Err(cause) => {
                return html! {
                    <p class="pending" role="status">{rich(cause, |_, words| html! { <a href={route("puzzles")}>{words}</a> })}</p>
                };
            }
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
