use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::view::View;
use crate::app::{Reply, Request};
use crate::opponents::training::Plan;
use crate::screens::train;
use crate::screens::train::{Order, Place, Press};
use crate::web::browser;
use crate::web::browser::Thread;
use crate::web::store_handle::Store;
use crate::web::widgets::SETTLING;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub plan: Option<Plan>,
}

#[component]
pub fn Room(Props { store, plan }: &Props) -> Html {
    html! { <Trainer store={store.clone()} purpose={Purpose::Room(*plan)} /> }
}

#[derive(PartialEq)]
pub(super) enum Purpose {
    Room(Option<Plan>),
    QuickLesson { plan: Plan, on_close: Callback<()> },
}

#[derive(PartialEq, Properties)]
struct TrainerProps {
    pub(super) store: Store,
    pub(super) purpose: Purpose,
}

enum Msg {
    Press(Press),
    Report(Option<Reply>),
    Errand(Option<Reply>),
    Due,
    Settled,
    Hidden,
}

pub(super) struct Trainer {
    room: train::Room,
    player: Option<Thread>,
    errand: Option<Thread>,
    timer: Option<Timeout>,
    settling: Option<Timeout>,
    /// The button that was just pressed is going away.
    may_lose_focus: bool,
    _on_hide: [EventListener; 2],
}

fn after(ctx: &Context<Trainer>, milliseconds: u32, msg: Msg) -> Timeout {
    let link = ctx.link().clone();
    Timeout::new(milliseconds, move || link.send_message(msg))
}

impl Trainer {
    fn press(&mut self, ctx: &Context<Self>, press: Press) {
        let (place, plan) = (self.room.place(), self.room.plan());
        let is_story = matches!(press, Press::Story(_) | Press::Confirm);
        if matches!(press, Press::Speed(_)) {
            self.timer = None;
        }
        self.may_lose_focus =
            is_story || matches!(press, Press::Stop | Press::Reverse(_) | Press::KeepAnyway);
        // Stop, Undo and Redo take each other's places.
        if matches!(press, Press::Reverse(_) | Press::Stop) {
            self.settling = Some(after(ctx, SETTLING, Msg::Settled));
        }
        ctx.props().store.change(|vault| self.room.press(vault, press));
        if self.room.place() == Place::Stage
            && (is_story || place != Place::Stage || plan != self.room.plan())
        {
            browser::show_link(&self.room.plan().to_string());
            browser::scroll_to_top();
        }
    }

    /// Keeps the workers doing what the room wants, and the next step coming.
    fn carry_on(&mut self, ctx: &Context<Self>) {
        // No timer when flat out: browsers slow timers to a crawl in a background tab.
        if self.room.pause() == Some(0) {
            self.room.carry_on();
        }
        let running = self.timer.take();
        self.timer = self.room.pause().map(|pause| running.unwrap_or_else(|| after(ctx, pause, Msg::Due)));
        for order in self.room.orders() {
            match order {
                Order::Begin(start) => {
                    self.player = Thread::spawn(&Request::Begin(*start), ctx.link().callback(Msg::Report));
                }
                Order::Advance(advance) => {
                    self.player.iter().for_each(|thread| thread.send(&Request::Advance(advance)));
                }
                Order::Dismiss => self.player = None,
            }
        }
        if let Some(request) = self.room.errand() {
            self.errand = Thread::spawn(&request, ctx.link().callback(Msg::Errand));
        }
        self.errand.take_if(|_| !self.room.awaits_errand());
    }
}

impl Component for Trainer {
    type Message = Msg;
    type Properties = TrainerProps;

    fn create(ctx: &Context<Self>) -> Self {
        let TrainerProps { store, purpose } = ctx.props();
        let room = match *purpose {
            Purpose::Room(plan) => train::Room::open(&store.vault(), plan),
            Purpose::QuickLesson { plan, .. } => train::Room::quick_lesson(&store.vault(), plan),
        };
        // A phone may close a hidden page without another word.
        let _on_hide = ["visibilitychange", "pagehide"].map(|kind| {
            let link = ctx.link().clone();
            EventListener::new(&browser::window(), kind, move |_| {
                if kind == "pagehide" || browser::document().hidden() {
                    link.send_message(Msg::Hidden);
                }
            })
        });
        let mut trainer = Self {
            room,
            player: None,
            errand: None,
            timer: None,
            settling: None,
            may_lose_focus: false,
            _on_hide,
        };
        trainer.carry_on(ctx);
        trainer
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let store = &ctx.props().store;
        match msg {
            Msg::Press(press) => self.press(ctx, press),
            Msg::Report(Some(Reply::Report(report))) => {
                if let Some(ending) = self.room.hear(report) {
                    store.change(|vault| self.room.finish(vault, ending));
                }
            }
            Msg::Report(_) => store.change(|vault| self.room.lose_worker(vault)),
            Msg::Errand(reply) => self.room.hear_errand(&store.vault(), reply),
            Msg::Due => {
                self.timer = None;
                self.room.carry_on();
            }
            Msg::Settled => self.settling = None,
            Msg::Hidden => store.change(|vault| self.room.shelter(vault)),
        }
        self.carry_on(ctx);
        true
    }

    /// Saved data has changed, perhaps in another tab.
    fn changed(&mut self, ctx: &Context<Self>, _: &TrainerProps) -> bool {
        self.room.refresh(&ctx.props().store.vault());
        self.carry_on(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let view = View {
            room: &self.room,
            store: &ctx.props().store,
            send: ctx.link().callback(Msg::Press),
            settling: self.settling.is_some(),
        };
        match &ctx.props().purpose {
            Purpose::Room(_) => view.screen(),
            Purpose::QuickLesson { on_close, .. } => view.quick_lesson(on_close),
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
        if self.room.session().is_live() {
            ctx.props().store.change(|vault| self.room.shelter(vault));
        }
    }
}
