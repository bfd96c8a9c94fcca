use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::coach_thread::CoachThread;
use super::frame::{PACE, arrive, caption, header, listen_for_keys, step_buttons};
use super::graph::graph;
use super::panels::{explanation, mistakes, whole_game};
use crate::screens::review::{CoachReply, ReviewScreen, ReviewStep};
use crate::util::Keyword;
use crate::web::board::{ReviewPageProps, Scene, tool_views};
use crate::web::browser;
use crate::web::timer::after;
use crate::web::widgets::{Button, Dialog, Panel, sending};
use crate::words::message;

/// The review of any game, on its own board if it brings one.
#[component]
pub fn ReviewPage(props: &ReviewPageProps) -> Html {
    let own = tool_views(props.game.setup.rules).review(props);
    own.unwrap_or_else(|| html! { <TurnByTurnPage ..props.clone() /> })
}

#[derive(Clone)]
pub enum ReviewMsg {
    Step(ReviewStep),
    /// The better line's next turn is due.
    Tick,
    Coach(CoachReply),
    Explain(bool),
}

pub struct TurnByTurnPage {
    model: ReviewScreen,
    playing: Option<Timeout>,
    is_explaining: bool,
    _on_key: EventListener,
}

impl TurnByTurnPage {
    fn step(&mut self, ctx: &Context<Self>, step: ReviewStep, plays_on: bool) {
        self.model.step(step);
        self.playing =
            (plays_on && self.model.can(ReviewStep::Forward)).then(|| after(ctx, PACE, ReviewMsg::Tick));
    }

    fn steps(&self, ctx: &Context<Self>, send: &Callback<ReviewStep>) -> Html {
        let (model, ReviewPageProps { on_retry, .. }) = (&self.model, ctx.props());
        let (label, main) = match model.line_on_show() {
            Some(_) => (message!("review-what-happened"), ReviewStep::To(model.turn())),
            None => (message!("review-show-me"), ReviewStep::ShowMe),
        };
        let arrows =
            [ReviewStep::Back, ReviewStep::Forward].map(|step| (model.can(step), sending(send, step)));
        let between = html! {
            <>
                <Button class="primary" enabled={model.can(main)} on_press={sending(send, main)}>{label}</Button>
                if let Some((on_retry, turn)) = on_retry.as_ref().zip(model.retry_target()) {
                    <Button class="retry" on_press={sending(on_retry, turn)}>{message!("review-retry")}</Button>
                }
            </>
        };
        step_buttons(arrows, between)
    }
}

impl Component for TurnByTurnPage {
    type Message = ReviewMsg;
    type Properties = ReviewPageProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            model: ReviewScreen::new(&ctx.props().game, ctx.props().player.clone()),
            playing: None,
            is_explaining: false,
            _on_key: listen_for_keys(
                [
                    ReviewStep::Back,
                    ReviewStep::Forward,
                    ReviewStep::To(0),
                    ReviewStep::To(ctx.props().game.turns.len()),
                ]
                .map(|step| ctx.link().callback(move |()| ReviewMsg::Step(step))),
            ),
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
        let ReviewPageProps { game, on_close, extras, children, .. } = ctx.props();
        let (model, send, shown) = (&self.model, ctx.link().callback(ReviewMsg::Step), self.model.shown());
        let scene = Scene { marks: model.marks(), ..Scene::still(&shown, model.names()) };
        let (why, explain) = (model.explanation(), ctx.link().callback(ReviewMsg::Explain));
        let on_why = why.map(|_| (message!("review-why"), sending(&explain, true)));
        let jump = send.reform(|step| {
            browser::scroll_to_top();
            step
        });
        html! {
            <div class={classes!("play", "review", game.name().word(), model.line_on_show().map(|_| "in-line"))}>
                <CoachThread request={model.request()} on_reply={ctx.link().callback(ReviewMsg::Coach)} />
                <div class="table">
                    {header(model, model.heading(), on_close, Html::default())}
                    {graph(model, model.graph_cursor(), send.reform(ReviewStep::To))}
                    <div class="felt">{scene.board()}</div>
                    {caption(model, [model.description(), model.caption()], model.mistake(), on_why)}
                    {self.steps(ctx, &send)}
                    <div class="tools">
                        {children.clone()}
                    </div>
                </div>
                <div class="review-panels">
                    if let Some(why) = why { <Panel class="why" title={model.place()}>{explanation(why)}</Panel> }
                    {mistakes(model, &jump)}
                    if let Some(summary) = model.summary() { {whole_game(summary)} }
                    <div class="row">{extras.clone()}</div>
                </div>
                if let Some(why) = why.filter(|_| self.is_explaining) {
                    <Dialog class="why" title={model.place()} on_close={sending(&explain, false)}>
                        {explanation(why)}
                    </Dialog>
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if first_render {
            arrive();
        }
    }
}
