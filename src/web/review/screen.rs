use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::findings;
use crate::screens::review::{Cursor, Replay, Step};
use crate::session::SavedGame;
use crate::web::board::{Scene, felt};
use crate::web::browser;
use crate::web::widgets::{Button, Icon, sending};

/// Milliseconds for each turn while the better line plays itself out.
const PACE: u32 = 1_600;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: SavedGame,
    /// Offered at the table, with the turn to play again.
    #[prop_or_default]
    pub on_retry: Option<Callback<usize>>,
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
}

pub enum Msg {
    Step(Step),
    Tick,
}

pub struct ReviewPage {
    model: Replay,
    playing: Option<Timeout>,
}

impl Component for ReviewPage {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self { model: Replay::new(ctx.props().game.restore()), playing: None }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().game != old.game {
            *self = Component::create(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let model = &mut self.model;
        let plays_on = matches!(msg, Msg::Tick | Msg::Step(Step::ShowMe));
        model.step(if let Msg::Step(step) = msg { step } else { Step::Forward });
        if let Msg::Step(Step::To(_)) = msg {
            browser::scroll_to_top();
        }
        let link = ctx.link().clone();
        self.playing = (plays_on && model.destination(Step::Forward).is_some())
            .then(|| Timeout::new(PACE, move || link.send_message(Msg::Tick)));
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let model = &self.model;
        let (Props { on_retry, on_close, .. }, send) = (ctx.props(), ctx.link().callback(Msg::Step));
        let can = |step| model.destination(step).is_some();
        let main = match (model.cursor(), model.line()) {
            (Cursor::Line(_), Some(line)) => Some(("What happened", Step::To(line.from))),
            (_, line) => line.map(|_| ("Show me", Step::ShowMe)),
        };
        let actions = html! {
            <>
                <Button name="Step back" enabled={can(Step::Back)} repeats=true on_press={sending(&send, Step::Back)}>{"‹ Back"}</Button>
                if let Some((label, step)) = main { <Button class="primary next" on_press={sending(&send, step)}>{label}</Button> }
                <Button name="Step forward" enabled={can(Step::Forward)} repeats=true on_press={sending(&send, Step::Forward)}>{"Forward ›"}</Button>
            </>
        };
        html! {
            <div class="play review">
                <div class="table">
                    <div class="header">
                        <h2 tabindex="-1">{format!("Review: {}", model.sitting.history.result_between(model.sitting.setup.names()).unwrap_or_default())}</h2>
                        if let Some(on_close) = on_close { <Button class="quiet" on_press={on_close}>{"Close"}</Button> }
                    </div>
                    {felt(&Scene::still(&model.shown(), model.sitting.setup.names()), model.status(), "steps", actions)}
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
