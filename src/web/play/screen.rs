use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::bot_thread::Thinker;
use super::view;
use crate::app::Reply;
use crate::catalogue::GameName;
use crate::screens::play::{Press, Table};
use crate::session::Setup;
use crate::web::browser;
use crate::web::store_handle::Store;
use crate::web::widgets::SETTLING;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub game: GameName,
    /// A game to start in place of the one in progress.
    pub setup: Option<Setup>,
}

/// What is open over the table, or in its place.
#[derive(Clone, PartialEq)]
pub enum Sheet {
    Opponents,
    /// Anything urgent about an opponent who has just been chosen.
    Introduction,
    Rules,
    Settings,
    Names,
    Link,
    Training(String),
    Review,
}

#[derive(Clone)]
pub enum Command {
    Press(Press),
    /// Begins a game against someone else.
    Meet(Setup),
    Open(Option<Sheet>),
}

pub enum Msg {
    Command(Command),
    Reply(Option<Reply>),
    BotIsDue,
    Drawn,
    Settled,
}

pub struct TableScreen {
    table: Table,
    thinker: Thinker,
    sheet: Option<Sheet>,
    /// Dropping it cancels the bot's pending move, so that cannot land in another game.
    bot_timer: Option<Timeout>,
    settling: Option<Timeout>,
    /// The focus is left alone until the person has pressed something.
    has_acted: bool,
    /// Where the focus goes after the next render, if not to the next move.
    focus: Option<&'static str>,
}

fn after(ctx: &Context<TableScreen>, milliseconds: u32, msg: Msg) -> Timeout {
    let link = ctx.link().clone();
    Timeout::new(milliseconds, move || link.send_message(msg))
}

impl TableScreen {
    fn press(&mut self, ctx: &Context<Self>, press: Press) {
        match press {
            Press::Hint => self.focus = Some(".hint h2"),
            Press::Choose(_) | Press::HandOver => self.settling = Some(after(ctx, SETTLING, Msg::Settled)),
            Press::Guide
            | Press::Retry(_)
            | Press::NewGame
            | Press::SameDeal
            | Press::Swap
            | Press::Begin(_) => {
                self.bot_timer = None;
                self.settling = Some(after(ctx, SETTLING, Msg::Settled));
                browser::scroll_to_top();
            }
            Press::LetBotMove | Press::CloseHint | Press::Rename(_) | Press::Freeze(_) => {}
        }
        ctx.props().store.change(|vault| self.table.press(vault, press));
    }

    /// Keeps the bot thinking, and its move coming.
    fn carry_on(&mut self, ctx: &Context<Self>) {
        while let Some(answer) = self.table.question().and_then(|asking| self.thinker.ask(asking)) {
            ctx.props().store.change(|vault| self.table.hear(vault, answer));
        }
        let running = self.bot_timer.take();
        self.bot_timer =
            self.table.bots_pause().map(|pause| running.unwrap_or_else(|| after(ctx, pause, Msg::BotIsDue)));
    }
}

impl Component for TableScreen {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { store, game, setup } = ctx.props();
        // The bot starts to think once the deal is on the screen.
        after(ctx, 0, Msg::Drawn).forget();
        Self {
            table: store.change(|vault| Table::open(vault, *game, setup.clone())),
            thinker: Thinker::new(ctx.link().callback(Msg::Reply)),
            sheet: None,
            bot_timer: None,
            settling: None,
            has_acted: false,
            focus: None,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        self.has_acted |= matches!(msg, Msg::Command(_));
        match msg {
            Msg::Command(Command::Press(press)) => {
                self.sheet = None;
                self.press(ctx, press);
            }
            Msg::Command(Command::Meet(setup)) => {
                self.sheet = Some(Sheet::Introduction);
                self.press(ctx, Press::Begin(setup));
            }
            Msg::Command(Command::Open(sheet)) => self.sheet = sheet,
            Msg::Reply(Some(Reply::Answer(answer))) => {
                ctx.props().store.change(|vault| self.table.hear(vault, answer))
            }
            Msg::Reply(_) => {
                self.thinker.give_up_on_the_worker();
                self.table.lose_answer();
            }
            Msg::BotIsDue => {
                self.bot_timer = None;
                self.press(ctx, Press::LetBotMove);
            }
            Msg::Settled => self.settling = None,
            Msg::Drawn => {}
        }
        self.carry_on(ctx);
        true
    }

    /// Saved data has changed, perhaps in another tab.
    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        if self.table.refresh(&ctx.props().store.vault()) {
            self.carry_on(ctx);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let view = view::View {
            table: &self.table,
            store: &ctx.props().store,
            send: ctx.link().callback(Msg::Command),
            settling: self.settling.is_some(),
        };
        view.screen(self.sheet.as_ref())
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
