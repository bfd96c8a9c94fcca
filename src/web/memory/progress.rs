//! The chart of what the player's decisions cost. The worker reviews the games.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::catalogue::SolvableGame;
use crate::screens::memory::{Batch, Improvement, MeasureImprovement, games_to_measure};
use crate::teaching::Playable;
use crate::util::fixed;
use crate::web::browser::{WORKER_FAILURE, WorkerThread};
use crate::web::store_handle::{StoreHandle, StoreProps};
use crate::web::widgets::{Menu, Panel, Select};
use crate::words::{Message, message};

pub enum ImprovementMsg {
    Measure,
    Reply(Option<Vec<Improvement>>),
    Choose(SolvableGame),
}

#[derive(Default)]
pub struct ImprovementChart {
    /// The journal's length and its latest game, when it was last measured.
    edition: (usize, Option<u64>),
    /// `None` until the worker has answered, or failed.
    reports: Option<Option<Vec<Improvement>>>,
    chosen: Option<SolvableGame>,
    thread: Option<WorkerThread<MeasureImprovement>>,
    _due: Option<Timeout>,
}

fn edition(store: &StoreHandle) -> (usize, Option<u64>) {
    let data = store.read();
    (data.journal_length(), data.latest_games(0..1).next().map(|played| played.game.id))
}

impl Component for ImprovementChart {
    type Message = ImprovementMsg;
    type Properties = StoreProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (edition, link) = (edition(&ctx.props().store), ctx.link().clone());
        // Reading the games waits until the screen has been drawn.
        let _due = Some(Timeout::new(50, move || link.send_message(ImprovementMsg::Measure)));
        Self { edition, _due, ..Self::default() }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &StoreProps) -> bool {
        let is_stale = self.edition != edition(&ctx.props().store);
        if is_stale {
            *self = Self { chosen: self.chosen, ..Component::create(ctx) };
        }
        is_stale
    }

    fn update(&mut self, ctx: &Context<Self>, msg: ImprovementMsg) -> bool {
        match msg {
            ImprovementMsg::Measure => {
                let games = games_to_measure(&ctx.props().store.read());
                let on_reply = ctx.link().callback(ImprovementMsg::Reply);
                self.thread = Some(WorkerThread::start(&MeasureImprovement(games), on_reply));
            }
            ImprovementMsg::Reply(reply) => {
                self.thread = None;
                self.reports = Some(reply);
            }
            ImprovementMsg::Choose(rules) => self.chosen = Some(rules),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let content = match &self.reports {
            None => html! { <p class="pending">{message!("memory-better-working")}</p> },
            Some(None) => html! { <p class="error">{WORKER_FAILURE}</p> },
            Some(Some(reports)) => {
                match reports.iter().find(|each| Some(each.rules) == self.chosen).or(reports.first()) {
                    None => {
                        html! { <p class="pending">{message!("memory-better-none")}</p> }
                    }
                    Some(progress) => {
                        let options = reports.iter().map(|each| (each.rules, each.rules.describe()));
                        html! {
                            <>
                                <p>{progress.verdict()}</p>
                                {chart(&progress.batches())}
                                <div class="fields">
                                    <Select label={message!("memory-better-rules")} menu={Menu::new(options, &progress.rules, ctx.link().callback(ImprovementMsg::Choose))} />
                                </div>
                            </>
                        }
                    }
                }
            }
        };
        html! { <Panel class="getting-better" title={message!("memory-better")}>{content}</Panel> }
    }
}

fn chart(batches: &[Batch]) -> Html {
    const SUBJECT: Message = message!("memory-better-subject");
    let tallest = batches.iter().map(|batch| batch.cost).fold(0.1, f64::max);
    let in_words = |Batch { first, last, cost }: &Batch| {
        let cost = Message::decimal(*cost, 2);
        if first == last {
            message!("memory-better-game", game = last, cost)
        } else {
            message!("memory-better-games", first, last, cost)
        }
    };
    html! {
        <figure role="img" aria-label={Message::sentences([SUBJECT, Message::commas(batches.iter().map(in_words))])}>
            <div class="cost-bars">
                for batch in batches {
                    <div style={format!("--size:{}", fixed(batch.cost / tallest, 3))} title={in_words(batch)}>
                        <span class="strong">{Message::decimal(batch.cost, 2)}</span>
                        <i />
                        <span class="note">{Message::count(batch.last)}</span>
                    </div>
                }
            </div>
            <p class="note axis">{message!("memory-better-axis")}</p>
            <p class="note">{SUBJECT}</p>
        </figure>
    }
}
