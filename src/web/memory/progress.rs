//! The chart of what the player's decisions cost. The worker reviews the games.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::screen::StoreProps;
use crate::app::{Reply, Request};
use crate::catalogue::Rules;
use crate::screens::memory::{Batch, Progress};
use crate::teaching::Playable;
use crate::util::{fixed, joined};
use crate::web::browser::Thread;
use crate::web::store_handle::Store;
use crate::web::widgets::{Menu, Panel, Select};

pub enum Msg {
    Measure,
    Reply(Option<Reply>),
    Choose(Rules),
}

#[derive(Default)]
pub struct GettingBetter {
    /// The journal's length and its latest game, when it was last measured.
    edition: (usize, Option<u64>),
    /// `None` until the first report.
    reports: Option<Result<Vec<Progress>, &'static str>>,
    chosen: Option<Rules>,
    thread: Option<Thread>,
    _due: Option<Timeout>,
}

fn edition(store: &Store) -> (usize, Option<u64>) {
    let vault = store.vault();
    (vault.journal_length(), vault.latest_games(0..1).next().map(|played| played.game.id))
}

impl Component for GettingBetter {
    type Message = Msg;
    type Properties = StoreProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (edition, link) = (edition(&ctx.props().store), ctx.link().clone());
        // Reading the whole journal waits until the screen has been drawn.
        let _due = (edition.0 > 0).then(|| Timeout::new(50, move || link.send_message(Msg::Measure)));
        Self { edition, _due, ..Self::default() }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &StoreProps) -> bool {
        let is_stale = self.edition != edition(&ctx.props().store);
        if is_stale {
            *self = Self { chosen: self.chosen, ..Component::create(ctx) };
        }
        is_stale
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        match msg {
            Msg::Measure => {
                let games =
                    ctx.props().store.vault().journal().iter().map(|played| played.game.clone()).collect();
                self.thread = Thread::spawn(&Request::Progress(games), ctx.link().callback(Msg::Reply));
            }
            Msg::Reply(reply) => {
                self.thread = None;
                self.reports = Some(if let Some(Reply::Progress(reports)) = reply {
                    Ok(reports)
                } else {
                    Err(Thread::FAILURE)
                });
            }
            Msg::Choose(rules) => self.chosen = Some(rules),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let content = match &self.reports {
            _ if self.edition.0 == 0 => return Html::default(),
            None => html! { <p class="pending">{"Going over your games…"}</p> },
            Some(Err(failure)) => html! { <p class="error">{*failure}</p> },
            Some(Ok(reports)) => {
                match reports.iter().find(|each| Some(each.rules) == self.chosen).or(reports.first()) {
                    None => {
                        html! { <p class="pending">{"Finish a game against a bot, with no help, to begin this chart. A game that you could never have won, or one too big to review, does not count."}</p> }
                    }
                    Some(progress) => {
                        let options = reports.iter().map(|each| (each.rules, each.rules.describe()));
                        html! {
                            <>
                                <p>{progress.verdict()}</p>
                                {chart(&progress.batches())}
                                <div class="fields">
                                    <Select label="Games of" menu={Menu::new(options, &progress.rules, ctx.link().callback(Msg::Choose))} />
                                </div>
                            </>
                        }
                    }
                }
            }
        };
        html! { <Panel class="getting-better" title="Are you getting better?">{content}</Panel> }
    }
}

fn chart(batches: &[Batch]) -> Html {
    const SUBJECT: &str = "Wins that your moves gave away in each game, luck aside. Lower is better. A win that is handed back can be given away again.";
    let tallest = batches.iter().map(|batch| batch.cost).fold(0.1, f64::max);
    let in_words = |Batch { first, last, cost }: &Batch| {
        let games = if first == last { format!("game {last}") } else { format!("games {first} to {last}") };
        format!("{games}: {}", fixed(*cost, 2))
    };
    html! {
        <figure role="img" aria-label={format!("{SUBJECT} {}", joined(batches.iter().map(in_words), ", "))}>
            <div class="batches">
                for batch in batches {
                    <div style={format!("--size:{}", fixed(batch.cost / tallest, 3))} title={in_words(batch)}>
                        <span class="strong">{fixed(batch.cost, 2)}</span>
                        <i />
                        <span class="note">{batch.last.to_string()}</span>
                    </div>
                }
            </div>
            <p class="note axis">{"Games played"}</p>
            <p class="note">{SUBJECT}</p>
        </figure>
    }
}
