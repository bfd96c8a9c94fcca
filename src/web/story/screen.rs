//! A scene: its caption, its picture, and the ways on.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::ending::FarewellView;
use super::notes::notes;
use super::picture::game_picture;
use crate::catalogue::GameName;
use crate::game::Side;
use crate::screens::story::{
    Character, Farewell, SceneAct, SceneNumber, SceneStep, StoryAction, StoryScreen, StoryTable,
};
use crate::teaching::{Playable, PlayerNames};
use crate::util::Keyword;
use crate::web::board::{Controls, Scene};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::{Button, Icon, SETTLING, expression, route};
use crate::words::{Message, message};

/// Where the arrow keys have a use of their own.
const KEEPS_ARROWS: &str = "input, [role=slider]";

#[derive(PartialEq, Properties)]
pub struct StoryPageProps {
    pub store: StoreHandle,
    pub scene: Option<SceneNumber>,
}

pub enum StoryMsg {
    Do(StoryAction),
    Go(Option<SceneNumber>),
    ShowNotes(bool),
    Settled,
}

pub struct StoryPage {
    screen: StoryScreen,
    shows_notes: bool,
    pause: Option<Timeout>,
    settling: Option<Timeout>,
    _on_key: EventListener,
}

/// A clicker sends the page keys or the arrows, and has a third button.
fn clicker_key(event: &KeyboardEvent, number: SceneNumber) -> Option<StoryMsg> {
    let has_arrows = !browser::focus_is_in(KEEPS_ARROWS);
    match event.key().as_str() {
        _ if event.repeat() => None,
        "PageDown" => Some(StoryMsg::Go(number.next())),
        "PageUp" => Some(StoryMsg::Go(number.previous())),
        "ArrowRight" if has_arrows => Some(StoryMsg::Go(number.next())),
        "ArrowLeft" if has_arrows => Some(StoryMsg::Go(number.previous())),
        _ => browser::is_third_button(event).then_some(StoryMsg::Do(StoryAction::ShowMe)),
    }
}

impl Component for StoryPage {
    type Message = StoryMsg;
    type Properties = StoryPageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let StoryPageProps { store, scene } = ctx.props();
        let screen = store.change(|store| StoryScreen::open(store, *scene));
        let number = screen.number;
        browser::show_link(&number.to_string());
        let _on_key =
            browser::listen_for_keys(ctx.link().callback(|msg| msg), move |event| clicker_key(event, number));
        let pause = screen.pause().map(|pause| after(ctx, pause, StoryMsg::Do(StoryAction::Proceed)));
        Self { screen, shows_notes: false, pause, settling: None, _on_key }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: StoryMsg) -> bool {
        match msg {
            StoryMsg::Do(action) => {
                self.screen.update(&ctx.props().store.read(), action);
                self.pause =
                    self.screen.pause().map(|pause| after(ctx, pause, StoryMsg::Do(StoryAction::Proceed)));
                if action != StoryAction::Proceed {
                    self.settling = Some(after(ctx, SETTLING, StoryMsg::Settled));
                }
            }
            StoryMsg::Go(scene) => scene.into_iter().for_each(|scene| browser::go_to(&scene.to_string())),
            StoryMsg::ShowNotes(is_shown) => self.shows_notes = is_shown,
            StoryMsg::Settled => self.settling = None,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (number, telling) = (self.screen.number, &self.screen.telling);
        let (game, chapter, _) = number.find();
        let on_act = ctx.link().callback(|act| StoryMsg::Do(StoryAction::Act(act)));
        let name = telling.character.map(|character| character.bot.title()).unwrap_or_default();
        let scene =
            telling.table.as_ref().map(|table| self.scene(table, PlayerNames::you_and(&name), &on_act));
        let picture = telling.picture.as_deref().map(|picture| match game {
            Some(game) => game_picture(game, picture, &on_act),
            None => html! { <FarewellView store={ctx.props().store.clone()} farewell={picture.downcast_ref::<Farewell>().cloned()} /> },
        });
        let choice = |(index, label): (usize, &Message)| {
            let class = classes!((!self.screen.is_done()).then_some("primary next"));
            let on_press = on_act.reform(move |()| SceneAct::Choose(index));
            html! { <Button {class} settling={self.settling.is_some()} {on_press}>{label}</Button> }
        };
        html! {
            <section class={classes!("story", "felt", self.screen.is_done().then_some("done"))}>
                <header>
                    <h2>{&chapter.title}</h2>
                    {progress(number)}
                    <Button class="quiet" icon={Icon::RULES} name={message!("story-notes")} on_press={ctx.link().callback(|()| StoryMsg::ShowNotes(true))} />
                </header>
                <div class="narration">
                    if let Some(Character { bot, stage, mood }) = telling.character { {expression(Some(bot), stage, mood)} }
                    <p class="status" role="status" tabindex="-1">
                        <span class="unseen">{scene.as_ref().map(news).unwrap_or_default()}{" "}</span>
                        <span class="told">{&telling.caption}</span>
                    </p>
                </div>
                <div class="stage-picture">
                    {picture.unwrap_or_default()}
                    {scene.as_ref().map(Scene::board).unwrap_or_default()}
                </div>
                <div class="moves">
                    // Keyed, so that the focus cannot stay on a button that has become another.
                    <div key={telling.choices.iter().map(Message::to_string).collect::<String>()} class="actions">
                        {scene.as_ref().map(Scene::moves).unwrap_or_default()}
                        {for telling.choices.iter().enumerate().map(choice)}
                    </div>
                </div>
                {self.ways_on(ctx)}
                if self.shows_notes { {notes(number, ctx.link().callback(|()| StoryMsg::ShowNotes(false)))} }
            </section>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // After only a clicker's presses there is no focus to keep, and the arrows must stay the story's.
        if self.screen.has_person_acted {
            wasm_bindgen_futures::spawn_local(async { browser::keep_focus_in_play() });
        }
    }
}

impl StoryPage {
    fn scene<'a>(
        &self,
        table: &'a StoryTable,
        names: PlayerNames<'a>,
        on_act: &Callback<SceneAct>,
    ) -> Scene<'a> {
        let controls = table.is_in_play().then(|| Controls {
            side: Side::Me,
            enabled: !matches!(self.screen.telling.step, SceneStep::Wait(_)),
            settling: self.settling.is_some(),
            suggested: table.suggested,
            on_choose: on_act.reform(SceneAct::Move),
        });
        let (ratings, overlay) = (table.ratings.clone(), table.overlay.clone());
        Scene { controls, ratings, overlay, is_first_game: true, ..Scene::still(&table.history, names) }
    }

    fn ways_on(&self, ctx: &Context<Self>) -> Html {
        let number = self.screen.number;
        let go = |scene: SceneNumber| ctx.link().callback(move |()| StoryMsg::Go(Some(scene)));
        html! {
            <footer>
                if number == SceneNumber::FIRST {
                    <p class="other-games">
                        {message!("story-or-play")}
                        for game in GameName::all() { <a href={route(game.word())}>{game.title()}</a> }
                    </p>
                }
                if let Some(previous) = number.previous() { <Button class="back" on_press={go(previous)}>{message!("story-back")}</Button> }
                if self.screen.has_task {
                    <Button
                        class="show-me"
                        enabled={self.screen.can_show()}
                        on_press={ctx.link().callback(|()| StoryMsg::Do(StoryAction::ShowMe))}
                    >
                        {message!("story-show-me")}
                    </Button>
                }
                if let Some(next) = number.next() {
                    <Button class={classes!("forward", self.screen.is_done().then_some("primary next"))} on_press={go(next)}>
                        {message!("story-next")}{Icon::ONWARD.view()}
                    </Button>
                }
            </footer>
        }
    }
}

/// What a sighted person reads off a game that they are playing.
fn news(scene: &Scene) -> Message {
    let history = scene.history;
    let table = scene.controls.as_ref().map(|_| history.game.scene(history.position(), scene.names));
    Message::sentences([history.news(scene.names), table.unwrap_or_default()])
}

fn progress(current: SceneNumber) -> Html {
    let label = message!("story-progress", scene = current.get(), scenes = SceneNumber::count());
    html! {
        <div class="story-progress" role="img" aria-label={label}>
            for scene in SceneNumber::all() { <i class={classes!((scene <= current).then_some("reached"))} /> }
        </div>
    }
}
