use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::coach_thread::CoachThread;
use super::graph::graph;
use super::panels::{explanation, grade, mistakes, whole_game};
use crate::screens::review::{CoachReply, ReviewScreen, ReviewStep};
use crate::session::GameRecord;
use crate::util::Keyword;
use crate::web::board::{Scene, download_game, with_names_isolated};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::{Button, Dialog, Icon, Panel, sending};
use crate::words::{Message, message};

/// Milliseconds for each turn while the better line plays itself out.
const PACE: u32 = 1_300;

const BACK: Icon = Icon("m15 5-7 7 7 7");
const FORWARD: Icon = Icon("m9 5 7 7-7 7");

#[derive(PartialEq, Properties)]
pub struct ReviewPageProps {
    pub store: StoreHandle,
    /// Finished or not, stored or not.
    pub game: GameRecord,
    /// Gets the number of turns to keep.
    #[prop_or_default]
    pub on_retry: Option<Callback<usize>>,
    #[prop_or(message!("review-retry"))]
    pub retry_label: Message,
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    /// In place of “You”, for a game that somebody else played.
    #[prop_or_default]
    pub player: Option<Message>,
    /// In place of the result.
    #[prop_or_default]
    pub title: Option<Message>,
    /// What a file says about the position after so many turns.
    #[prop_or_default]
    pub comments: Rc<[String]>,
    /// Ways to share or download the game, which go with the panels.
    #[prop_or_default]
    pub extras: Html,
    /// Buttons that must be in sight, for the row of tools.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone)]
pub enum ReviewMsg {
    Step(ReviewStep),
    /// The better line's next turn is due.
    Tick,
    Coach(CoachReply),
    Explain(bool),
}

pub struct ReviewPage {
    model: ReviewScreen,
    playing: Option<Timeout>,
    is_explaining: bool,
}

impl ReviewPage {
    fn step(&mut self, ctx: &Context<Self>, step: ReviewStep, plays_on: bool) {
        self.model.step(step);
        self.playing =
            (plays_on && self.model.can(ReviewStep::Forward)).then(|| after(ctx, PACE, ReviewMsg::Tick));
    }

    fn caption(&self, ctx: &Context<Self>) -> Html {
        let model = &self.model;
        let comment = self.comment(ctx);
        html! {
            <div class="review-caption">
                <p class="status" role="status" tabindex="-1">
                    <span class="unseen">{model.description()}{" "}</span>
                    if let Some(mistake) = model.mistake() { {grade(model, mistake)}<span class="unseen">{": "}</span> }
                    <span>{with_names_isolated(&model.caption(), model.names())}</span>
                </p>
                if model.explanation().is_some() || comment.is_some() {
                    <Button class="quiet why" on_press={ctx.link().callback(|()| ReviewMsg::Explain(true))}>
                        {if comment.is_some() { message!("review-notes") } else { message!("review-why") }}
                    </Button>
                }
            </div>
        }
    }

    fn steps(&self, ctx: &Context<Self>, send: &Callback<ReviewStep>) -> Html {
        let (model, ReviewPageProps { on_retry, retry_label, .. }) = (&self.model, ctx.props());
        let (label, main) = match model.line_on_show() {
            Some(_) => (message!("review-what-happened"), ReviewStep::To(model.turn())),
            None => (message!("review-show-me"), ReviewStep::ShowMe),
        };
        let arrow = |name: Message, icon: Icon, step| {
            html! { <Button name={name} {icon} enabled={model.can(step)} repeats=true on_press={sending(send, step)} /> }
        };
        html! {
            <div class="review-steps">
                {arrow(message!("review-back"), BACK, ReviewStep::Back)}
                <Button class="primary" enabled={model.can(main)} on_press={sending(send, main)}>{label}</Button>
                if let Some((on_retry, turn)) = on_retry.as_ref().zip(model.retry_target()) {
                    <Button class="retry" on_press={sending(on_retry, turn)}>{retry_label}</Button>
                }
                {arrow(message!("review-forward"), FORWARD, ReviewStep::Forward)}
            </div>
        }
    }

    fn comment<'a>(&self, ctx: &'a Context<Self>) -> Option<&'a String> {
        ctx.props().comments.get(self.model.turn()).filter(|comment| !comment.is_empty())
    }

    fn why(&self, ctx: &Context<Self>) -> Option<Html> {
        let (reason, comment) = (self.model.explanation(), self.comment(ctx));
        (reason.is_some() || comment.is_some()).then(|| html! {
            <>
                if let Some(comment) = comment { <blockquote class="comment" dir="auto">{comment}</blockquote> }
                {reason.map(explanation)}
            </>
        })
    }
}

impl Component for ReviewPage {
    type Message = ReviewMsg;
    type Properties = ReviewPageProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            model: ReviewScreen::new(&ctx.props().game, ctx.props().player.clone()),
            playing: None,
            is_explaining: false,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &ReviewPageProps) -> bool {
        if ctx.props().game != old.game {
            *self = Component::create(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: ReviewMsg) -> bool {
        match msg {
            ReviewMsg::Step(step) => self.step(ctx, step, step == ReviewStep::ShowMe),
            ReviewMsg::Tick => self.step(ctx, ReviewStep::Forward, true),
            ReviewMsg::Coach(reply) => self.model.hear(reply),
            ReviewMsg::Explain(is_explaining) => self.is_explaining = is_explaining,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let ReviewPageProps { store, game, on_close, title, extras, children, .. } = ctx.props();
        let (model, send, shown) = (&self.model, ctx.link().callback(ReviewMsg::Step), self.model.shown());
        let scene = Scene { marks: model.marks(), ..Scene::still(&shown, model.names()) };
        let onkeydown = ctx.link().batch_callback(|event: KeyboardEvent| {
            let is_in_field = event
                .target_dyn_into::<web_sys::Element>()
                .is_some_and(|target| target.matches("input, textarea, dialog *") == Ok(true));
            let step = match &*event.key() {
                "ArrowLeft" => ReviewStep::Back,
                "ArrowRight" => ReviewStep::Forward,
                _ => return None,
            };
            (!is_in_field && !event.alt_key() && !event.meta_key()).then_some(ReviewMsg::Step(step))
        });
        let jump = send.reform(|step| {
            browser::scroll_to_top();
            step
        });
        html! {
            <div class={classes!("play", "review", game.name().word(), model.line_on_show().map(|_| "in-line"))}>
                <CoachThread request={model.request()} on_reply={ctx.link().callback(ReviewMsg::Coach)} />
                <div class="table" {onkeydown}>
                    <div class="review-header">
                        <hgroup>
                            <h2 tabindex="-1"><span class="unseen">{message!("review-heading")}</span>{with_names_isolated(&title.clone().unwrap_or_else(|| model.heading()), model.names())}</h2>
                            if let Some(ending) = model.ending() { <p class="note">{with_names_isolated(&ending, model.names())}</p> }
                        </hgroup>
                        if let Some(on_close) = on_close { <Button class="quiet" on_press={on_close}>{message!("review-close")}</Button> }
                    </div>
                    {graph(model, &send)}
                    <div class="felt">{scene.board()}</div>
                    {self.caption(ctx)}
                    {self.steps(ctx, &send)}
                    <div class="tools">
                        {children.clone()}
                    </div>
                </div>
                <div class="review-panels">
                    if let Some(why) = self.why(ctx) { <Panel class="why" title={model.place()}>{why}</Panel> }
                    {mistakes(model, &jump)}
                    if let Some(summary) = model.summary() { {whole_game(summary)} }
                    <div class="row">{extras.clone()}if title.is_none() { {download_game(store, game.clone())} }</div>
                </div>
                if let Some(why) = self.why(ctx).filter(|_| self.is_explaining) {
                    <Dialog class="why" title={model.place()} on_close={ctx.link().callback(|()| ReviewMsg::Explain(false))}>
                        <div class="stack">{why}</div>
                    </Dialog>
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if first_render {
            browser::scroll_to_top();
            browser::focus(".review h2");
        }
    }
}
