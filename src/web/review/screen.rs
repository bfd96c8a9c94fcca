use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::findings;
use crate::screens::review::{Cursor, ReviewScreen, ReviewStep};
use crate::session::GameRecord;
use crate::web::board::{Scene, game_table};
use crate::web::browser;
use crate::web::widgets::{Button, Icon, sending};

/// Milliseconds for each turn while the better line plays itself out.
const PACE: u32 = 1_600;

#[derive(PartialEq, Properties)]
pub struct ReviewPageProps {
    pub game: GameRecord,
    /// Offered at the table, with the turn to play again.
    #[prop_or_default]
    pub on_retry: Option<Callback<usize>>,
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
}

pub enum ReviewMsg {
    Step(ReviewStep),
    Tick,
}

pub struct ReviewPage {
    model: ReviewScreen,
    playing: Option<Timeout>,
}

impl Component for ReviewPage {
    type Message = ReviewMsg;
    type Properties = ReviewPageProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self { model: ReviewScreen::new(ctx.props().game.restore()), playing: None }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &ReviewPageProps) -> bool {
        if ctx.props().game != old.game {
            *self = Component::create(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: ReviewMsg) -> bool {
        let model = &mut self.model;
        let plays_on = matches!(msg, ReviewMsg::Tick | ReviewMsg::Step(ReviewStep::ShowMe));
        model.step(if let ReviewMsg::Step(step) = msg { step } else { ReviewStep::Forward });
        if let ReviewMsg::Step(ReviewStep::To(_)) = msg {
            browser::scroll_to_top();
        }
        let link = ctx.link().clone();
        self.playing = (plays_on && model.destination(ReviewStep::Forward).is_some())
            .then(|| Timeout::new(PACE, move || link.send_message(ReviewMsg::Tick)));
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let model = &self.model;
        let (ReviewPageProps { on_retry, on_close, .. }, send) =
            (ctx.props(), ctx.link().callback(ReviewMsg::Step));
        let can = |step| model.destination(step).is_some();
        let main = match (model.cursor(), model.line()) {
            (Cursor::Line(_), Some(line)) => Some(("What happened", ReviewStep::To(line.from))),
            (_, line) => line.map(|_| ("Show me", ReviewStep::ShowMe)),
        };
        let actions = html! {
            <>
                <Button name="Step back" enabled={can(ReviewStep::Back)} repeats=true on_press={sending(&send, ReviewStep::Back)}>{"‹ Back"}</Button>
                if let Some((label, step)) = main { <Button class="primary next" on_press={sending(&send, step)}>{label}</Button> }
                <Button name="Step forward" enabled={can(ReviewStep::Forward)} repeats=true on_press={sending(&send, ReviewStep::Forward)}>{"Forward ›"}</Button>
            </>
        };
        html! {
            <div class="play review">
                <div class="table">
                    <div class="header">
                        <h2 tabindex="-1">{format!("Review: {}", model.session.history.result_between(model.session.setup.names()).unwrap_or_default())}</h2>
                        if let Some(on_close) = on_close { <Button class="quiet" on_press={on_close}>{"Close"}</Button> }
                    </div>
                    {game_table(&Scene::still(&model.shown().as_any(), model.session.setup.names()), model.status(), "steps", actions)}
                    <div class="tools">
                        if let Some((on_retry, turn)) = on_retry.as_ref().zip(model.retry_target()) {
                            <Button icon={Icon::UNDO} on_press={sending(on_retry, turn)}>{"Retry from here"}</Button>
                        }
                    </div>
                </div>
                <div class="side">{findings::panels(model, &send)}</div>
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
