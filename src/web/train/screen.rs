use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use rustc_hash::FxHashMap;
use yew::prelude::*;

use super::view::TrainView;
use crate::opponents::training::TrainingPlan;
use crate::screens::train::{
    TrainAction, TrainLink, TrainReply, TrainRequest, TrainScreen, WorkerCommand, WorkerRole,
};
use crate::util::Keyword;
use crate::web::browser;
use crate::web::browser::WorkerThread;
use crate::web::downloads::download_file;
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::SETTLING;
use crate::words::Message;

/// The most milliseconds of a run that a crash can lose.
const SAVE_EVERY: u32 = 5_000;

/// The milliseconds between drawings of a run that is flat out. Drawing every report would slow the worker.
const DRAW_EVERY: u32 = 150;

#[derive(PartialEq, Properties)]
pub struct TrainPageProps {
    pub store: StoreHandle,
    pub plan: Option<TrainLink>,
}

#[component]
pub fn TrainPage(TrainPageProps { store, plan: link }: &TrainPageProps) -> Html {
    html! { <TrainHost store={store.clone()} purpose={TrainPurpose::Room(link.clone())} /> }
}

#[derive(PartialEq)]
pub(super) enum TrainPurpose {
    Room(Option<TrainLink>),
    QuickLesson { plan: TrainingPlan, on_close: Callback<()> },
}

#[derive(PartialEq, Properties)]
pub(super) struct TrainHostProps {
    pub store: StoreHandle,
    pub purpose: TrainPurpose,
}

pub(super) enum TrainMsg {
    Press(TrainAction),
    Reply(WorkerRole, Option<TrainReply>),
    Download,
    Due,
    Settled,
    DrawDue,
    SaveDue,
    Hidden,
}

pub(super) struct TrainHost {
    model: TrainScreen,
    workers: FxHashMap<WorkerRole, WorkerThread<TrainRequest>>,
    timer: Option<Timeout>,
    settling: Option<Timeout>,
    drawing: Option<Timeout>,
    /// The button that was just pressed may be going away.
    may_lose_focus: bool,
    _on_hide: [EventListener; 2],
    _saving: Interval,
}

impl TrainHost {
    fn press(&mut self, ctx: &Context<Self>, action: TrainAction) {
        let address = self.model.address.clone();
        if matches!(action, TrainAction::Speed(_)) {
            self.timer = None;
        }
        // These buttons take each other's places.
        if matches!(action, TrainAction::Reverse(_) | TrainAction::Stop | TrainAction::Keep) {
            self.settling = Some(after(ctx, SETTLING, TrainMsg::Settled));
        }
        let is_start = matches!(action, TrainAction::Run) && !self.model.run().is_live();
        self.may_lose_focus = !matches!(action, TrainAction::Adjust(_) | TrainAction::Edit(_));
        ctx.props().store.change(|store| self.model.press(store, action));
        if let Some(link) = &self.model.address {
            if self.model.address != address {
                browser::show_link(&link.to_string());
            }
            // On a phone the controls are below the chart.
            if is_start {
                browser::scroll_to_top();
            }
        }
    }

    /// Keeps the workers doing what the model wants, and the next step coming.
    fn carry_on(&mut self, ctx: &Context<Self>) {
        // No timer when flat out: browsers slow timers to a crawl in a background tab.
        if self.model.delay() == Some(0) {
            self.model.carry_on();
        }
        let running = self.timer.take();
        self.timer =
            self.model.delay().map(|delay| running.unwrap_or_else(|| after(ctx, delay, TrainMsg::Due)));
        for command in self.model.take_commands() {
            match command {
                WorkerCommand::Send(role, request) => {
                    let start =
                        || WorkerThread::new(ctx.link().callback(move |reply| TrainMsg::Reply(role, reply)));
                    self.workers.entry(role).or_insert_with(start).send(&request);
                }
                WorkerCommand::Dismiss(role) => _ = self.workers.remove(&role),
            }
        }
    }
}

impl Component for TrainHost {
    type Message = TrainMsg;
    type Properties = TrainHostProps;

    fn create(ctx: &Context<Self>) -> Self {
        let TrainHostProps { store, purpose } = ctx.props();
        let model = match purpose {
            TrainPurpose::Room(link) => TrainScreen::open(&store.read(), link.clone()),
            TrainPurpose::QuickLesson { plan, .. } => TrainScreen::quick_lesson(&store.read(), *plan),
        };
        // A phone may close a hidden page without another word.
        let _on_hide = ["visibilitychange", "pagehide"].map(|kind| {
            let link = ctx.link().clone();
            EventListener::new(&browser::window(), kind, move |_| {
                if kind == "pagehide" || browser::document().hidden() {
                    link.send_message_batch(vec![TrainMsg::SaveDue, TrainMsg::Hidden]);
                }
            })
        });
        let link = ctx.link().clone();
        let _saving = Interval::new(SAVE_EVERY, move || link.send_message(TrainMsg::SaveDue));
        let workers = FxHashMap::default();
        let mut host = Self {
            model,
            workers,
            timer: None,
            settling: None,
            drawing: None,
            may_lose_focus: false,
            _on_hide,
            _saving,
        };
        host.carry_on(ctx);
        host
    }

    fn update(&mut self, ctx: &Context<Self>, msg: TrainMsg) -> bool {
        let store = &ctx.props().store;
        match msg {
            TrainMsg::Press(action) => self.press(ctx, action),
            TrainMsg::Reply(_, Some(reply)) => {
                let ending = self.model.receive(&store.read(), reply);
                if let Some(ending) = ending {
                    store.change(|store| self.model.finish(store, ending));
                } else if self.model.delay() == Some(0) {
                    self.carry_on(ctx);
                    self.drawing.get_or_insert_with(|| after(ctx, DRAW_EVERY, TrainMsg::DrawDue));
                    return false;
                }
            }
            TrainMsg::Reply(role, None) => store.change(|store| self.model.lose_worker(store, role)),
            TrainMsg::Download => {
                let name = format!("training-runs-{}.csv", self.model.plan().rules.name().word());
                download_file(&name, &self.model.results_csv(Message::to_string));
            }
            TrainMsg::Due => {
                self.timer = None;
                self.model.carry_on();
            }
            TrainMsg::Settled => self.settling = None,
            TrainMsg::DrawDue => self.drawing = None,
            TrainMsg::Hidden => self.model.remember_workshop(&store.read()),
            TrainMsg::SaveDue if !self.model.has_progress_to_save() => return false,
            TrainMsg::SaveDue => store.change(|store| self.model.save_progress(store)),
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
            download: ctx.link().callback(|()| TrainMsg::Download),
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
                    browser::focus(".run-status p");
                }
            });
        }
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        self.model.remember_workshop(&ctx.props().store.read());
        if self.model.has_progress_to_save() {
            ctx.props().store.change(|store| self.model.save_progress(store));
        }
    }
}
