use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::view::{PlayCommand, PlayDialog, PlayView};
use crate::catalogue::GameName;
use crate::opponents::{BotResponse, PlayerHost};
use crate::screens::play::{BotQuestion, PlayAction, PlayScreen};
use crate::session::Setup;
use crate::web::browser::{self, WorkerThread};
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::SETTLING;

#[derive(PartialEq, Properties)]
pub struct PlayPageProps {
    pub store: StoreHandle,
    pub game: GameName,
    /// A game to start in place of the one in progress.
    pub setup: Option<Setup>,
}

pub enum PlayMsg {
    Command(PlayCommand),
    Reply(Option<BotResponse>),
    BotIsDue,
    Drawn,
    Settled,
}

pub struct PlayPage {
    table: PlayScreen,
    /// Where a bot thinks if that is quick.
    players: PlayerHost,
    /// Where it thinks otherwise, unless the worker has failed.
    worker: Option<WorkerThread<BotQuestion>>,
    dialog: Option<PlayDialog>,
    /// Dropping it cancels the bot's pending move, so that cannot land in another game.
    bot_timer: Option<Timeout>,
    settling: Option<Timeout>,
    /// The focus is left alone until the person has pressed something.
    has_acted: bool,
    /// Where the focus goes after the next render, if not to the next move.
    focus: Option<&'static str>,
}

impl PlayPage {
    fn press(&mut self, ctx: &Context<Self>, press: PlayAction) {
        match press {
            PlayAction::Hint => self.focus = Some(".hint h2"),
            PlayAction::Choose(_) | PlayAction::HandOver | PlayAction::Resign | PlayAction::AnswerDraw(_) => {
                self.settling = Some(after(ctx, SETTLING, PlayMsg::Settled))
            }
            PlayAction::Guide(_)
            | PlayAction::Retry(_)
            | PlayAction::NewGame
            | PlayAction::Swap
            | PlayAction::ResumeSetAside
            | PlayAction::Begin(_) => {
                self.bot_timer = None;
                self.settling = Some(after(ctx, SETTLING, PlayMsg::Settled));
                browser::scroll_to_top();
            }
            PlayAction::LetBotMove
            | PlayAction::OfferDraw
            | PlayAction::CloseHint
            | PlayAction::Inspect(_)
            | PlayAction::Rename(_)
            | PlayAction::ToggleSecret
            | PlayAction::PointAt(_)
            | PlayAction::Freeze(_) => {}
        }
        ctx.props().store.change(|data| self.table.press(data, press));
    }

    /// Moving the focus, or removing what has it, makes the browser lay the page out there and then. So the focus
    /// goes to the status line now, while nothing has changed, and on to the next step once that has been drawn.
    fn begin_ending(&mut self, ctx: &Context<Self>) {
        if browser::find(".table :focus").is_some() {
            browser::focus(".status");
        }
        self.settling = Some(after(ctx, SETTLING, PlayMsg::Settled));
    }

    /// Keeps the bot thinking, and its move coming.
    fn carry_on(&mut self, ctx: &Context<Self>) {
        while let Some(asking) = self.table.question() {
            if let Some(worker) = self.worker.as_mut().filter(|_| asking.is_hard) {
                worker.send(&asking);
                break;
            }
            let answer = self.players.answer(asking.seat, &asking.game, &asking.question);
            ctx.props().store.change(|data| self.table.hear(data, answer));
        }
        let running = self.bot_timer.take();
        self.bot_timer = self
            .table
            .bots_pause()
            .map(|pause| running.unwrap_or_else(|| after(ctx, pause, PlayMsg::BotIsDue)));
    }
}

impl Component for PlayPage {
    type Message = PlayMsg;
    type Properties = PlayPageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let PlayPageProps { store, game, setup } = ctx.props();
        // The bot starts to think once the deal is on the screen.
        after(ctx, 0, PlayMsg::Drawn).forget();
        Self {
            table: store.change(|data| PlayScreen::open(data, *game, setup.clone())),
            players: PlayerHost::default(),
            worker: Some(WorkerThread::new(ctx.link().callback(PlayMsg::Reply))),
            dialog: None,
            bot_timer: None,
            settling: None,
            has_acted: false,
            focus: None,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: PlayMsg) -> bool {
        self.has_acted |= matches!(msg, PlayMsg::Command(_));
        let was_over = self.table.session().is_over();
        match msg {
            PlayMsg::Command(PlayCommand::Press(press)) => {
                if !matches!(
                    press,
                    PlayAction::Inspect(_)
                        | PlayAction::ToggleSecret
                        | PlayAction::PointAt(_)
                        | PlayAction::Freeze(_)
                ) {
                    self.dialog = None;
                }
                self.press(ctx, press);
            }
            PlayMsg::Command(PlayCommand::Meet(setup)) => {
                self.dialog = Some(PlayDialog::Introduction);
                self.press(ctx, PlayAction::Begin(setup));
            }
            PlayMsg::Command(PlayCommand::Open(dialog)) => self.dialog = dialog,
            PlayMsg::Command(PlayCommand::Coach(reply)) => self.table.hear_coach(reply),
            PlayMsg::Reply(Some(answer)) => ctx.props().store.change(|data| self.table.hear(data, answer)),
            PlayMsg::Reply(None) => {
                self.worker = None;
                self.table.lose_answer();
            }
            PlayMsg::BotIsDue => {
                self.bot_timer = None;
                self.press(ctx, PlayAction::LetBotMove);
            }
            PlayMsg::Settled => self.settling = None,
            PlayMsg::Drawn => {}
        }
        self.carry_on(ctx);
        if !was_over && self.table.session().is_over() {
            self.begin_ending(ctx);
        }
        true
    }

    /// Saved data has changed, perhaps in another tab.
    fn changed(&mut self, ctx: &Context<Self>, _: &PlayPageProps) -> bool {
        let PlayPageProps { store, game, .. } = ctx.props();
        let is_removed = self.table.is_removed(&store.read());
        if is_removed {
            (self.table, self.dialog, self.bot_timer) =
                (store.change(|data| PlayScreen::open(data, *game, None)), None, None);
            // An answer about the last game may be on its way.
            self.worker = Some(WorkerThread::new(ctx.link().callback(PlayMsg::Reply)));
        }
        if self.table.refresh(&store.read()) || is_removed {
            self.carry_on(ctx);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let view = PlayView {
            table: &self.table,
            store: &ctx.props().store,
            send: ctx.link().callback(PlayMsg::Command),
            settling: self.settling.is_some(),
        };
        view.screen(self.dialog.as_ref())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // Buttons are drawn after the screen that holds them, so the focus waits for a microtask.
        let (wanted, follows_play) = (self.focus.take(), self.has_acted);
        wasm_bindgen_futures::spawn_local(async move {
            if !wanted.is_some_and(browser::focus) && follows_play {
                browser::keep_focus_in_play();
            }
        });
    }
}
