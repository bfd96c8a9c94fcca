//! The Learner practising, one visible game at a time, in a dialog over the table.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::screens::play::{ExpertPracticeScreen, Mood};
use crate::storage::BotKey;
use crate::teaching::PlayerNames;
use crate::web::board::{Scene, confetti};
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::{Button, Dialog, growth_track};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct ExpertPracticeDialogProps {
    pub store: StoreHandle,
    pub bot: BotKey,
    pub on_close: Callback<()>,
}

pub enum ExpertMsg {
    Step,
    Hurry,
}

pub struct ExpertPracticeDialog {
    screen: ExpertPracticeScreen,
    /// Dropping it stops the practice.
    timer: Option<Timeout>,
}

impl ExpertPracticeDialog {
    fn schedule(&mut self, ctx: &Context<Self>) {
        self.timer = self.screen.pause().map(|pause| after(ctx, pause, ExpertMsg::Step));
    }

    fn save(&mut self, ctx: &Context<Self>) {
        ctx.props().store.change(|store| self.screen.save(store));
    }
}

impl Component for ExpertPracticeDialog {
    type Message = ExpertMsg;
    type Properties = ExpertPracticeDialogProps;

    fn create(ctx: &Context<Self>) -> Self {
        let ExpertPracticeDialogProps { store, bot, .. } = ctx.props();
        let mut dialog = Self { screen: ExpertPracticeScreen::open(&store.read(), *bot), timer: None };
        dialog.schedule(ctx);
        dialog
    }

    fn update(&mut self, ctx: &Context<Self>, msg: ExpertMsg) -> bool {
        match msg {
            ExpertMsg::Step if self.screen.step() => self.save(ctx),
            ExpertMsg::Step => {}
            ExpertMsg::Hurry => self.screen.hurry(),
        }
        self.schedule(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (ExpertPracticeDialogProps { bot, on_close, .. }, screen) = (ctx.props(), &self.screen);
        let (history, (growth, before)) = (screen.history(), screen.growth());
        let scene =
            Scene { ratings: Some(screen.chart()), ..Scene::still(&history, PlayerNames::you_and(&bot.bot)) };
        let is_over = screen.pause().is_none();
        let (label, on_press) = if is_over {
            (message!("play-expert-back"), on_close.clone())
        } else {
            (message!("play-expert-hurry"), ctx.link().callback(|()| ExpertMsg::Hurry))
        };
        html! {
            <Dialog class="practice" title={message!("play-expert")} closer={if is_over { message!("play-close") } else { message!("play-expert-stop") }} {on_close}>
                <div class="felt">
                    {growth_track(bot.bot, &growth, Some(before), if screen.is_unbeatable() { Mood::Pleased } else { Mood::Calm })}
                    {scene.board()}
                    // Only the outcome is announced. The table has the page's one status line.
                    <p class="caption" aria-live={if is_over { "polite" } else { "off" }}>{screen.caption()}</p>
                    if screen.is_unbeatable() { {confetti()} }
                </div>
                <Button class="primary" enabled={is_over || screen.can_hurry()} {on_press}>{label}</Button>
            </Dialog>
        }
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        self.save(ctx);
    }
}
