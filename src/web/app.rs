//! The frame around the screens: navigation, notices and saved data.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;
use yew::prelude::*;

use super::board::tool_views;
use super::browser;
use super::doors::{play_door, teach_door};
use super::downloads::DownloadHelp;
use super::drops::DropGuard;
use super::friends::{FriendsPage, LinkGamePage, SharedGamePage};
use super::lab::LabPage;
use super::language::language_fault;
use super::lessons::LessonPage;
use super::masthead::{PRODUCT, masthead};
use super::memory::MemoryPage;
use super::notices::Notices;
use super::play::PlayPage;
use super::puzzles::{PuzzleList, PuzzlePage};
use super::store_handle::StoreHandle;
use super::story::StoryPage;
use super::train::TrainPage;
use super::widgets::{Button, on_language};
use crate::app::{Address, AddressUpdate, Navigation, Route};
use crate::catalogue::GameName;
use crate::screens::friends::turns_to_take;
use crate::screens::puzzles::PuzzleLink;
use crate::screens::story::home_link;
use crate::util::Keyword;
use crate::words::{Message, message};

pub enum AppMsg {
    Navigated { from: String },
    StoreChanged,
    Dismiss,
}

pub struct App {
    store: StoreHandle,
    navigation: Navigation,
    scroll_memory: browser::ScrollMemory,
    /// Where to scroll to, once the screen is drawn.
    arrival: Option<f64>,
    _on_navigate: EventListener,
    _on_language: EventListener,
}

impl App {
    fn screen(&self) -> Html {
        let (store, key) = (self.store.clone(), self.navigation.visit);
        match self.navigation.route.clone() {
            Route::Story(scene) => html! { <StoryPage {key} {store} {scene} /> },
            Route::Games => play_door(&store.read()),
            Route::Play(game, setup) => html! { <PlayPage {key} {store} {game} {setup} /> },
            Route::LinkGame(_, source) => html! { <LinkGamePage {key} {store} {source} /> },
            Route::Shared(game) => html! { <SharedGamePage {key} {store} {game} /> },
            Route::Friends => html! { <FriendsPage {key} {store} /> },
            Route::Puzzles(PuzzleLink::List(kind)) => html! { <PuzzleList {key} {store} {kind} /> },
            Route::Puzzles(link) => html! { <PuzzlePage {key} {store} {link} /> },
            Route::Train(plan) => html! { <TrainPage {key} {store} {plan} /> },
            Route::Lab(link) => html! { <LabPage {key} {store} {link} /> },
            Route::Memory(game) => html! { <MemoryPage {key} {store} {game} /> },
            Route::Tool(link) => tool_views(link.game.standard_rules()).page(link.query, store, key.into()),
            Route::Teach => teach_door(),
            Route::Lesson(lesson) => html! { <LessonPage {key} {lesson} /> },
        }
    }
}

fn wanted_link(store: &StoreHandle) -> String {
    Some(browser::address().link).filter(|link| !link.is_empty()).unwrap_or_else(|| home_link(&store.read()))
}

fn is_a_text(route: &Route) -> bool {
    matches!(route, Route::Lesson(_))
}

impl Component for App {
    type Message = AppMsg;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        let _on_navigate = EventListener::new(&browser::window(), "hashchange", move |event| {
            link.send_message(AppMsg::Navigated { from: event.unchecked_ref::<HashChangeEvent>().old_url() });
        });
        let store = StoreHandle::open(ctx.link().callback(|()| AppMsg::StoreChanged));
        // A new revision of the store redraws every screen.
        let _on_language = on_language(ctx.link().callback(|()| AppMsg::StoreChanged));
        let (mut navigation, shown) = Navigation::open(&wanted_link(&store), store.read().random_seed());
        navigation.bad_link = navigation.bad_link.or_else(language_fault);
        browser::show_link(&shown);
        let mut scroll_memory = browser::ScrollMemory::start();
        let arrival = Some(scroll_memory.arrive(is_a_text(&navigation.route)));
        Self { store, navigation, scroll_memory, arrival, _on_navigate, _on_language }
    }

    fn update(&mut self, _: &Context<Self>, msg: AppMsg) -> bool {
        match msg {
            AppMsg::Navigated { from } => {
                let (seed, fault) = (self.store.read().random_seed(), language_fault());
                browser::show_link(&match self.navigation.follow(&wanted_link(&self.store), seed) {
                    AddressUpdate::Link(link) => link,
                    AddressUpdate::AsBefore => Address::read(&from).link,
                });
                self.navigation.bad_link = self.navigation.bad_link.take().or(fault);
                self.arrival = Some(self.scroll_memory.arrive(is_a_text(&self.navigation.route)));
            }
            AppMsg::StoreChanged => self.store.revise(),
            AppMsg::Dismiss => self.navigation.bad_link = None,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let route = &self.navigation.route;
        let page_class = |game: GameName| tool_views(game.standard_rules()).page_class(&self.store.read());
        html! {
            <>
                {masthead(route.door(), turns_to_take(&self.store.read()))}
                <main data-screen={route.name()} class={GameName::all().filter_map(page_class).collect::<Classes>()}>
                    <h1 class="unseen" tabindex="-1">{route.title()}</h1>
                    <div class="notices">
                        if let Some(cause) = &self.navigation.bad_link {
                            <div class="notice" role="alert">
                                <p>{message!("page-bad-link", cause = Message::from(cause.clone()))}</p>
                                <Button on_press={ctx.link().callback(|()| AppMsg::Dismiss)}>{message!("page-dismiss")}</Button>
                            </div>
                        }
                        <Notices store={self.store.clone()} offers_export={route.name() != "memory"} />
                    </div>
                    <div class="screen">{self.screen()}</div>
                    <DownloadHelp />
                    <DropGuard />
                </main>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        browser::document().set_title(
            &message!("page-title", screen = self.navigation.route.title(), product = PRODUCT).to_string(),
        );
        if let Some(scroll) = self.arrival.take() {
            // The screen's own parts are drawn after this, so wait for a microtask.
            wasm_bindgen_futures::spawn_local(async move {
                // The link has gone with the last screen. The new one's status line, or its title, is read out.
                let _ = is_first
                    || !browser::focus_is_lost()
                    || browser::focus(".felt .status")
                    || browser::focus("h1");
                browser::scroll_to(scroll);
            });
        }
    }
}

/// Mounts the page. The worker runs this too, has no window, and just waits for requests.
pub fn start() {
    if web_sys::window().is_some() {
        yew::set_custom_panic_hook(Box::new(|panic| browser::fail(&panic.to_string())));
        yew::Renderer::<App>::with_root(browser::find("#app").expect("the page has a root").into()).render();
    }
}
