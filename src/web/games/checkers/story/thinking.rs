//! Asks a worker for each of Zero's moves, and shows what its search saw.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::bot::checkers::{CheckersChoice, CheckersEvidence, SearchReport};
use crate::catalogue::AnyMove;
use crate::games::checkers::story::ZeroQuestion;
use crate::screens::story::SceneAct;
use crate::web::browser::WorkerThread;
use crate::web::timer::after;
use crate::words::{Message, message};

/// The milliseconds to see your own move land, before Zero begins.
const PAUSE: u32 = 450;

#[derive(PartialEq, Properties)]
pub struct ZeroThinkingProps {
    pub question: Option<ZeroQuestion>,
    pub on_act: Callback<SceneAct>,
}

pub enum ThinkingMsg {
    Ask,
    Answer(Option<CheckersChoice>),
}

pub struct ZeroThinking {
    worker: WorkerThread<ZeroQuestion>,
    pause: Option<Timeout>,
    report: Option<SearchReport>,
}

impl Component for ZeroThinking {
    type Message = ThinkingMsg;
    type Properties = ZeroThinkingProps;

    fn create(ctx: &Context<Self>) -> Self {
        let worker = WorkerThread::new(ctx.link().callback(ThinkingMsg::Answer));
        Self { worker, pause: Some(after(ctx, PAUSE, ThinkingMsg::Ask)), report: None }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &ZeroThinkingProps) -> bool {
        if ctx.props().question != old.question {
            self.pause = ctx.props().question.is_some().then(|| after(ctx, PAUSE, ThinkingMsg::Ask));
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: ThinkingMsg) -> bool {
        let ZeroThinkingProps { question: Some(question), on_act } = ctx.props() else { return false };
        match msg {
            ThinkingMsg::Ask => self.worker.send(question),
            ThinkingMsg::Answer(Some(choice)) => {
                on_act.emit(SceneAct::Move(AnyMove::Checkers(choice.chosen)));
                self.report =
                    if let CheckersEvidence::Search(report) = choice.evidence { Some(report) } else { None };
            }
            // Without a worker, the scene thinks for itself.
            ThinkingMsg::Answer(None) => {
                self.worker.stop();
                self.report = None;
                on_act.emit(SceneAct::Tick);
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <p class="zero-thinking">
                if let Some(report) = &self.report {
                    <span>if !report.is_exact { {message!("story-checkers-searched", positions = report.positions)} }</span>{" "}
                    <span>{message!("story-checkers-chance", chance = Message::percent(report.lines[0].score.chances()))}</span>
                }
            </p>
        }
    }
}
