//! The Learner practising, one visible game at a time, in a dialog over the table.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::opponents::{Growth, Practice, PracticeRound};
use crate::screens::play::{Mood, PracticeRequest, PracticeScreen};
use crate::session::lineup;
use crate::storage::BotKey;
use crate::web::board::{Scene, confetti};
use crate::web::browser::WorkerThread;
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::{Button, Dialog, growth_track};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct PracticeDialogProps {
    pub store: StoreHandle,
    pub bot: BotKey,
    pub practice: Practice,
    /// As practice begins.
    pub growth: Growth,
    pub on_play: Callback<()>,
    pub on_close: Callback<()>,
}

pub enum PracticeMsg {
    Round(Option<Box<PracticeRound>>),
    Step,
    Hurry,
}

pub struct PracticeDialog {
    screen: PracticeScreen,
    /// Where a slow bot practises, unless the worker has failed.
    worker: Option<WorkerThread<PracticeRequest>>,
    /// Dropping it stops the practice.
    timer: Option<Timeout>,
}

impl PracticeDialog {
    fn carry_on(&mut self, ctx: &Context<Self>) {
        match (self.screen.request(), &mut self.worker) {
            (Some(request), Some(worker)) => worker.send(&request),
            (Some(request), None) => self.screen.hear(request.play()),
            (None, _) => {}
        }
        self.timer = self.screen.pause().map(|pause| after(ctx, pause, PracticeMsg::Step));
    }

    fn save(&mut self, ctx: &Context<Self>) {
        ctx.props().store.change(|store| self.screen.save(store));
    }
}

impl Component for PracticeDialog {
    type Message = PracticeMsg;
    type Properties = PracticeDialogProps;

    fn create(ctx: &Context<Self>) -> Self {
        let PracticeDialogProps { store, bot, practice, growth, .. } = ctx.props();
        let on_reply = ctx.link().callback(|round: Option<_>| PracticeMsg::Round(round.map(Box::new)));
        let mut dialog = Self {
            screen: PracticeScreen::open(&store.read(), *bot, *practice, growth.clone()),
            worker: lineup(bot.rules).slow.contains(&bot.bot).then(|| WorkerThread::new(on_reply)),
            timer: None,
        };
        dialog.carry_on(ctx);
        dialog
    }

    fn update(&mut self, ctx: &Context<Self>, msg: PracticeMsg) -> bool {
        match msg {
            PracticeMsg::Round(Some(round)) => self.screen.hear(*round),
            PracticeMsg::Round(None) => self.worker = None,
            PracticeMsg::Step if self.screen.step() => self.save(ctx),
            PracticeMsg::Step => {}
            PracticeMsg::Hurry => {
                self.screen.hurry();
                // Carrying on would ask again for a round that is on its way.
                return true;
            }
        }
        self.carry_on(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (PracticeDialogProps { bot, on_play, on_close, .. }, screen) = (ctx.props(), &self.screen);
        let (growth, before) = screen.growth();
        let scene = Scene { ratings: screen.chart(), ..Scene::still(screen.history(), screen.names()) };
        let is_over = screen.is_over();
        let (label, on_press) = if is_over {
            (message!("play-practice-play"), on_play.clone())
        } else {
            (message!("play-practice-hurry"), ctx.link().callback(|()| PracticeMsg::Hurry))
        };
        html! {
            <Dialog class="practice" title={screen.title()} closer={if is_over { message!("play-close") } else { message!("play-practice-stop") }} {on_close}>
                <div class="felt">
                    {growth_track(bot.bot, growth, Some(before), if screen.has_grown() { Mood::Pleased } else { Mood::Calm })}
                    {scene.board()}
                    // Only the outcome is announced. The table has the page's one status line.
                    <p class="caption" aria-live={if is_over { "polite" } else { "off" }}>{screen.caption()}</p>
                    if screen.has_grown() { {confetti()} }
                </div>
                <Button class="primary" enabled={is_over || !screen.is_hurried()} {on_press}>{label}</Button>
            </Dialog>
        }
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        self.save(ctx);
    }
}
