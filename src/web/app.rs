//! The frame around the screens: navigation, notices and saved data.

use crate::catalogue::GameName;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::browser;
use super::handover::Handover;
use super::lab::Lab;
use super::memory::MemoryScreen;
use super::notices::Notices;
use super::store::Store;
use super::table::Table;
use super::train::Room;
use crate::game::{Femto, Matchsticks};
use crate::memory::PREFIX;
use crate::route::{BadLink, Route};

const SCREENS: [(&str, &str); 5] = [
    ("femto", "Femto"),
    ("matchsticks", "Matchsticks"),
    ("train", "Train"),
    ("lab", "Lab"),
    ("memory", "Memory"),
];

pub enum Msg {
    Navigated,
    OtherTabWrote,
    StoreChanged,
    Dismiss,
}

pub struct App {
    store: Store,
    handover: Handover,
    route: Route,
    /// Counts navigations. Each gets a fresh screen, which then owns its state.
    visit: u32,
    bad_link: Option<String>,
    _listeners: [EventListener; 2],
}

impl App {
    fn follow_link(&mut self) {
        self.bad_link = None;
        let route = Route::parse(&browser::hash(), browser::random_seed()).unwrap_or_else(
            |BadLink { cause, fallback }| {
                self.bad_link = Some(cause);
                fallback
            },
        );
        // A game's link starts it once. From then on a reload or Back must resume, not restart.
        if self.bad_link.is_some() || matches!(route, Route::Play(_, Some(_))) {
            browser::show_link(route.name());
        }
        if self.bad_link.is_none() || self.visit == 0 || route.name() != self.route.name() {
            (self.route, self.visit) = (route, self.visit + 1);
        }
        browser::document().set_title(&format!("{} · Femto & Matchsticks", self.title()));
    }

    fn title(&self) -> &'static str {
        SCREENS.iter().find(|(name, _)| *name == self.route.name()).map_or("", |(_, title)| title)
    }

    fn screen(&self) -> Html {
        let (store, handover, key) = (self.store.clone(), self.handover.clone(), self.visit);
        match self.route.clone() {
            Route::Play(GameName::Femto, setup) => {
                html! { <Table<Femto> {key} {store} {handover} {setup} /> }
            }
            Route::Play(GameName::Matchsticks, setup) => {
                html! { <Table<Matchsticks> {key} {store} {handover} {setup} /> }
            }
            Route::Train(plan) => html! { <Room {key} {store} {handover} {plan} /> },
            Route::Lab(inquiry) => html! { <Lab {key} {store} {handover} {inquiry} /> },
            Route::Memory => html! { <MemoryScreen {key} {store} /> },
        }
    }
}

impl Component for App {
    type Message = Msg;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let (navigated, wrote) = (ctx.link().clone(), ctx.link().clone());
        let listeners = [
            EventListener::new(&browser::window(), "hashchange", move |_| {
                navigated.send_message(Msg::Navigated)
            }),
            EventListener::new(&browser::window(), "storage", move |event| {
                // No key means that everything was cleared. Another tab's moves change nothing here.
                let key = event.unchecked_ref::<StorageEvent>().key();
                if key
                    .is_none_or(|key| key.strip_prefix(PREFIX).is_some_and(|rest| !rest.starts_with("game/")))
                {
                    wrote.send_message(Msg::OtherTabWrote);
                }
            }),
        ];
        let store = Store::open(ctx.link().callback(|()| Msg::StoreChanged));
        let mut app = Self {
            store,
            handover: Handover::default(),
            route: Route::HOME,
            visit: 0,
            bad_link: None,
            _listeners: listeners,
        };
        app.follow_link();
        app
    }

    fn update(&mut self, _: &Context<Self>, msg: Msg) -> bool {
        match msg {
            Msg::Navigated => {
                self.follow_link();
                browser::window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Msg::OtherTabWrote => self.store.reload(),
            Msg::StoreChanged => self.store.revise(),
            Msg::Dismiss => self.bad_link = None,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let tab = |(name, title): (&str, &'static str)| {
            let is_current = name == self.route.name();
            let route = match &self.handover.notes().notebook {
                Some(notebook) if name == "lab" && !is_current => notebook.inquiry.to_string(),
                _ => name.to_owned(),
            };
            html! { <a href={format!("#/{route}")} aria-current={is_current.then_some("page")}>{title}</a> }
        };
        html! {
            <>
                <nav aria-label="Screens">{for SCREENS.map(tab)}</nav>
                <main>
                    <h1 class="unseen">{self.title()}</h1>
                    <Notices
                        store={self.store.clone()}
                        bad_link={self.bad_link.clone()}
                        offers_export={self.route != Route::Memory}
                        on_dismiss={ctx.link().callback(|()| Msg::Dismiss)}
                    />
                    {self.screen()}
                </main>
            </>
        }
    }
}
