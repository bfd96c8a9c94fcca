//! The last scene's picture: the Learners that you raised, and the ways into the rest of the page.

use yew::prelude::*;

use crate::catalogue::GameName;
use crate::screens::play::Mood;
use crate::screens::puzzles::TodaysPuzzle;
use crate::screens::story::{Farewell, Raised, SceneNumber};
use crate::session::BotName;
use crate::util::Keyword;
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, expression, route};
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct FarewellProps {
    pub store: StoreHandle,
    pub farewell: Option<Farewell>,
}

#[component]
pub fn FarewellView(FarewellProps { store, farewell }: &FarewellProps) -> Html {
    let refusal = use_state(Message::default);
    let offer = |raised: &Raised| {
        let game = raised.rules.name().title();
        if raised.is_kept(&store.read()) {
            return html! { <a class="button next" href={route(raised.link())}>{message!("story-play-kept", game)}</a> };
        }
        let (store, change, refusal) = (store.clone(), raised.keeping(), refusal.setter());
        let on_press = move |()| {
            refusal.set(
                store.change(|store| store.carry_out(&change)).err().map(Message::from).unwrap_or_default(),
            );
        };
        html! { <Button {on_press}>{message!("story-keep", game)}</Button> }
    };
    let raised = || farewell.iter().flat_map(|farewell| &farewell.raised);
    let puzzle = TodaysPuzzle::of(&store.read(), GameName::HOME, browser::today());
    let stages = BotName::Learner.profile().faces.len() as u32;
    html! {
        <div class="farewell">
            <div class="parade">
                for stage in 0..stages { {expression(Some(BotName::Learner), stage, Mood::Calm)} }
            </div>
            if let (Some(first), ..) = SceneNumber::FIRST.find() {
                <a class="button primary" href={route(format!("{}?bot=learner", first.word()))}>{message!("story-raise")}</a>
            }
            <a class="button beside" href={route(puzzle.id)}>{message!("story-puzzle")}</a>
            <a class="button beside" href={route("train")}>{message!("story-workshop")}</a>
            {for raised().map(offer)}
            if raised().any(|raised| raised.would_displace(&store.read())) { <p class="note">{message!("story-displaces")}</p> }
            if !refusal.is_empty() { <p class="error" role="alert">{&*refusal}</p> }
        </div>
    }
}
