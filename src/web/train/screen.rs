use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::view::TrainView;
use crate::app::{WorkerReply, WorkerRequest};
use crate::opponents::training::TrainingPlan;
use crate::screens::train::{TrainAction, TrainLayout, TrainScreen, WorkerCommand};
use crate::web::browser;
use crate::web::browser::WorkerThread;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::SETTLING;

#[derive(PartialEq, Properties)]
pub struct TrainPageProps {
    pub store: StoreHandle,
    pub plan: Option<TrainingPlan>,
}

#[component]
pub fn TrainPage(TrainPageProps { store, plan }: &TrainPageProps) -> Html {
    html! { <TrainHost store={store.clone()} purpose={TrainPurpose::Room(*plan)} /> }
}

#[derive(PartialEq)]
pub(super) enum TrainPurpose {
    Room(Option<TrainingPlan>),
    QuickLesson { plan: TrainingPlan, on_close: Callback<()> },
}

#[derive(PartialEq, Properties)]
pub(super) struct TrainHostProps {
    pub store: StoreHandle,
    pub purpose: TrainPurpose,
}

pub(super) enum TrainMsg {
    Press(TrainAction),
    Report(Option<WorkerReply>),
    Errand(Option<WorkerReply>),
    Due,
    Settled,
    Hidden,
}

pub(super) struct TrainHost {
    model: TrainScreen,
    player: Option<WorkerThread>,
    request: Option<WorkerThread>,
    timer: Option<Timeout>,
    settling: Option<Timeout>,
    /// The button that was just pressed is going away.
    may_lose_focus: bool,
    _on_hide: [EventListener; 2],
}

fn after(ctx: &Context<TrainHost>, milliseconds: u32, msg: TrainMsg) -> Timeout {
    let link = ctx.link().clone();
    Timeout::new(milliseconds, move || link.send_message(msg))
}

impl TrainHost {
    fn press(&mut self, ctx: &Context<Self>, press: TrainAction) {
        let (place, plan) = (self.model.place(), self.model.plan());
        let is_story = matches!(press, TrainAction::Story(_) | TrainAction::Confirm);
        if matches!(press, TrainAction::Speed(_)) {
            self.timer = None;
        }
        self.may_lose_focus = is_story
            || matches!(press, TrainAction::Stop | TrainAction::Reverse(_) | TrainAction::KeepAnyway);
        // Stop, Undo and Redo take each other's places.
        if matches!(press, TrainAction::Reverse(_) | TrainAction::Stop) {
            self.settling = Some(after(ctx, SETTLING, TrainMsg::Settled));
        }
        ctx.props().store.change(|data| self.model.press(data, press));
        if self.model.place() == TrainLayout::Stage
            && (is_story || place != TrainLayout::Stage || plan != self.model.plan())
        {
            browser::show_link(&self.model.plan().to_string());
            browser::scroll_to_top();
        }
    }

    /// Keeps the workers doing what the room wants, and the next step coming.
    fn carry_on(&mut self, ctx: &Context<Self>) {
        // No timer when flat out: browsers slow timers to a crawl in a background tab.
        if self.model.pause() == Some(0) {
            self.model.carry_on();
        }
        let running = self.timer.take();
        self.timer =
            self.model.pause().map(|pause| running.unwrap_or_else(|| after(ctx, pause, TrainMsg::Due)));
        for order in self.model.orders() {
            match order {
                WorkerCommand::Begin(start) => {
                    self.player = WorkerThread::spawn(
                        &WorkerRequest::Begin(*start),
                        ctx.link().callback(TrainMsg::Report),
                    );
                }
                WorkerCommand::Advance(advance) => {
                    self.player.iter().for_each(|thread| thread.send(&WorkerRequest::Advance(advance)));
                }
                WorkerCommand::Dismiss => self.player = None,
            }
        }
        if let Some(request) = self.model.request() {
            self.request = WorkerThread::spawn(&request, ctx.link().callback(TrainMsg::Errand));
        }
        self.request.take_if(|_| !self.model.awaits_response());
    }
}

impl Component for TrainHost {
    type Message = TrainMsg;
    type Properties = TrainHostProps;

    fn create(ctx: &Context<Self>) -> Self {
        let TrainHostProps { store, purpose } = ctx.props();
        let model = match *purpose {
            TrainPurpose::Room(plan) => TrainScreen::open(&store.read(), plan),
            TrainPurpose::QuickLesson { plan, .. } => TrainScreen::quick_lesson(&store.read(), plan),
        };
        // A phone may close a hidden page without another word.
        let _on_hide = ["visibilitychange", "pagehide"].map(|kind| {
            let link = ctx.link().clone();
            EventListener::new(&browser::window(), kind, move |_| {
                if kind == "pagehide" || browser::document().hidden() {
                    link.send_message(TrainMsg::Hidden);
                }
            })
        });
        let mut trainer = Self {
            model,
            player: None,
            request: None,
            timer: None,
            settling: None,
            may_lose_focus: false,
            _on_hide,
        };
        trainer.carry_on(ctx);
        trainer
    }

    fn update(&mut self, ctx: &Context<Self>, msg: TrainMsg) -> bool {
        let store = &ctx.props().store;
        match msg {
            TrainMsg::Press(press) => self.press(ctx, press),
            TrainMsg::Report(Some(WorkerReply::Report(report))) => {
                if let Some(ending) = self.model.hear(report) {
                    store.change(|data| self.model.finish(data, ending));
                }
            }
            TrainMsg::Report(_) => store.change(|data| self.model.lose_worker(data)),
            TrainMsg::Errand(reply) => self.model.receive_response(&store.read(), reply),
            TrainMsg::Due => {
                self.timer = None;
                self.model.carry_on();
            }
            TrainMsg::Settled => self.settling = None,
            TrainMsg::Hidden => store.change(|data| self.model.shelter(data)),
        }
        self.carry_on(ctx);
        true
    }

    /// Saved data has changed, perhaps in another tab.
    fn changed(&mut self, ctx: &Context<Self>, _: &TrainHostProps) -> bool {
        self.model.refresh(&ctx.props().store.read());
        self.carry_on(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let view = TrainView {
            model: &self.model,
            store: &ctx.props().store,
            send: ctx.link().callback(TrainMsg::Press),
            settling: self.settling.is_some(),
        };
        match &ctx.props().purpose {
            TrainPurpose::Room(_) => view.screen(),
            TrainPurpose::QuickLesson { on_close, .. } => view.quick_lesson(on_close),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // Buttons are drawn after the screen that holds them, so the focus waits for a microtask.
        if std::mem::take(&mut self.may_lose_focus) {
            wasm_bindgen_futures::spawn_local(async {
                if browser::focus_is_lost() {
                    browser::focus(".report p");
                }
            });
        }
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        if self.model.run().is_live() {
            ctx.props().store.change(|data| self.model.shelter(data));
        }
    }
}
