use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::catalogue::Listed;
use crate::game::{Move, Side};
use crate::screens::puzzles::{PuzzleId, PuzzleScreen};
use crate::teaching::puzzle::AttemptState;
use crate::teaching::{Playable, Start};
use crate::web::board::{Controls, Scene, game_table};
use crate::web::browser;
use crate::web::play::how_to_play;
use crate::web::review::idea_card;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Copyable, Dialog, Icon, Panel, SETTLING, route, sending};

#[derive(PartialEq, Properties)]
pub struct PuzzlePageProps {
    pub store: StoreHandle,
    pub pick: PuzzleId,
}

#[derive(Clone)]
pub enum PuzzleMsg {
    /// `None` is a turn that plays itself.
    Play(Option<Move>),
    Retry,
    Share,
    Close,
    Settled,
}

pub struct PuzzlePage {
    /// `None` for a game that is no longer in the journal.
    solving: Option<PuzzleScreen>,
    is_sharing: bool,
    opponent: Option<Timeout>,
    settling: Option<Timeout>,
}

impl Component for PuzzlePage {
    type Message = PuzzleMsg;
    type Properties = PuzzlePageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let solving = PuzzleScreen::open(&ctx.props().store.read(), ctx.props().pick);
        Self { solving, is_sharing: false, opponent: None, settling: None }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: PuzzleMsg) -> bool {
        let Some(solving) = &mut self.solving else { return false };
        let after = |milliseconds, msg| {
            let link = ctx.link().clone();
            Timeout::new(milliseconds, move || link.send_message(msg))
        };
        match msg {
            PuzzleMsg::Play(chosen) => {
                ctx.props().store.change(|data| solving.play(data, chosen, browser::today()));
                let attempt = &solving.attempt;
                let is_showing = chosen.is_none() && attempt.unshown().is_some();
                let plays_on = is_showing || attempt.progress() == AttemptState::TheirMove;
                self.opponent = plays_on.then(|| after(attempt.history.pause(), PuzzleMsg::Play(None)));
                self.settling = Some(after(SETTLING, PuzzleMsg::Settled));
            }
            PuzzleMsg::Retry => {
                solving.retry(&ctx.props().store.read());
                self.opponent = None;
                self.settling = Some(after(SETTLING, PuzzleMsg::Settled));
            }
            PuzzleMsg::Share => self.is_sharing = true,
            PuzzleMsg::Close => self.is_sharing = false,
            PuzzleMsg::Settled => self.settling = None,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Some(solving) = &self.solving else {
            return html! {
                <p class="pending" role="status">{"That puzzle is not in the games on this device. "}<a href={route("puzzles")}>{"See the others"}</a></p>
            };
        };
        let (send, data, attempt) =
            (ctx.link().callback(|msg| msg), ctx.props().store.read(), &solving.attempt);
        let (progress, settling) = (attempt.progress(), self.settling.is_some());
        let (rules, history) = (attempt.puzzle.game, attempt.history.as_any());
        let on_choose = send.reform(move |chosen| PuzzleMsg::Play(Some(rules.narrow_move(chosen))));
        let controls = Controls {
            side: Side::Me,
            enabled: progress == AttemptState::MyMove,
            settling,
            suggested: None,
            on_choose,
        };
        let scene = Scene { controls: Some(controls), ..Scene::still(&history, solving.names()) };
        let (onward, boast) =
            (solving.onward(&data), solving.boast(&data, browser::today(), &browser::address().page));
        let (kind, actions) = match progress {
            AttemptState::MyMove | AttemptState::TheirMove => ("moves", scene.moves()),
            AttemptState::NotThisTime => (
                "again",
                html! {
                    <>
                        <Button class="primary next" {settling} on_press={sending(&send, PuzzleMsg::Retry)}>{"Try again"}</Button>
                        if attempt.unshown().is_some() {
                            <Button {settling} enabled={self.opponent.is_none()} on_press={sending(&send, PuzzleMsg::Play(None))}>{"Show me"}</Button>
                        }
                    </>
                },
            ),
            AttemptState::Solved => (
                "solved",
                html! {
                    if boast.is_some() {
                        <Button class="primary next" {settling} on_press={sending(&send, PuzzleMsg::Share)}>{"Share your result"}</Button>
                    } else {
                        <Button class="primary next" {settling} on_press={move |()| browser::go_to(&onward.map_or("puzzles".to_owned(), |(next, _)| next.to_string()))}>
                            {onward.map_or("All puzzles", |(_, label)| label)}
                        </Button>
                    }
                },
            ),
        };
        html! {
            <div class="play puzzle">
                <div class="table">
                    <div class="header">
                        <h2>{solving.title()}</h2>
                        <span class="verdict">{solving.standing(&data)}</span>
                    </div>
                    {game_table(&scene, solving.status(), kind, actions)}
                    <div class="tools">
                        <a class="button" href={route("puzzles")}>{Icon::LIST.view()}{"All puzzles"}</a>
                        <Button icon={Icon::UNDO} enabled={!attempt.history.turns().is_empty()} on_press={sending(&send, PuzzleMsg::Retry)}>{"Start again"}</Button>
                        if boast.is_some() && progress != AttemptState::Solved {
                            <Button icon={Icon::LINK} on_press={sending(&send, PuzzleMsg::Share)}>{"Share"}</Button>
                        }
                        if let Some((next, label)) = onward { <a class="button" href={route(next)}>{Icon::ONWARD.view()}{label}</a> }
                    </div>
                </div>
                <div class="side">
                    if let Some(idea) = attempt.puzzle.idea.filter(|_| progress == AttemptState::Solved) {
                        <Panel title="The idea">{idea_card(&idea.into())}</Panel>
                    }
                    <Panel class="primer" title="How to play">{how_to_play(rules.how_to_play(&Start::Usual))}</Panel>
                </div>
                if let Some(text) = boast.filter(|_| self.is_sharing) {
                    <Dialog title="Share your result" on_close={sending(&send, PuzzleMsg::Close)}>
                        <Copyable label="Your result" {text} at_once=true />
                    </Dialog>
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if !first_render {
            wasm_bindgen_futures::spawn_local(async { browser::keep_focus_in_play() });
        }
    }
}
