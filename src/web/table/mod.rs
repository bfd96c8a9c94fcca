//! The play screen, for either game.

mod coach;
mod dialogs;
mod inside;
mod view;

use crate::roster::BotName;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use self::dialogs::Sheet;
use super::board::Board;
use super::browser;
use super::handover::Handover;
use super::reasoning::Reasoning;
use super::store::Store;
use crate::bot::{Bot, Learning, Perfect, Tallies};
use crate::game::{Move, Side};
use crate::memory::{Change, Part, Record};
use crate::play::{Awaiting, Hint, Press, Review, SavedGame, Setup, Sitting};

/// Milliseconds: time to see my own move land, and more than a double click takes.
const BOT_PAUSE: u32 = 550;

/// Milliseconds: time for the browser to draw the deal.
const FIRST_PAINT: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub handover: Handover,
    /// A game to start in place of the one in progress.
    pub setup: Option<Setup>,
}

#[derive(Clone)]
pub enum Msg {
    Press(Press),
    NewGame,
    Begin(Setup),
    Swap,
    Review,
    CloseHint,
    Open(Option<Sheet>),
    Practise,
    UndoPractice,
    Freeze(bool),
}

pub struct Table<G: Board> {
    store: Store,
    sitting: Sitting<G>,
    id: u64,
    /// The bots that keep tables, so that each solves the game once.
    thinkers: Vec<(BotName, Rc<dyn Bot<G>>)>,
    perfect: Rc<Perfect<G>>,
    reasoning: Option<Reasoning>,
    /// What the finished game taught the Learner.
    lesson: Tallies,
    hint: Option<Hint>,
    mixed_hints_given: u32,
    review: Option<Review>,
    sheet: Option<Sheet>,
    /// How the Learner's practice went, and whether it still stands.
    news: Option<(String, bool)>,
    /// Dropping it cancels the bot's pending move, so that cannot land in another game.
    bot_timer: Option<Timeout>,
    /// Where the focus goes after the next render, if not to the next move.
    focus: Option<&'static str>,
    has_acted: bool,
}

impl<G: Board> Table<G> {
    fn game(&self) -> G {
        self.sitting.history.game
    }

    fn part(&self) -> Option<Part> {
        self.sitting.setup.bot.map(|bot| Part { bot, rules: self.game().rules() })
    }

    fn bot(&mut self) -> Option<Rc<dyn Bot<G>>> {
        let Part { bot: name, rules } = self.part()?;
        Some(match self.thinkers.iter().find(|(known, _)| *known == name) {
            Some((_, bot)) => bot.clone(),
            None if name == BotName::Perfect => self.perfect.clone(),
            None => {
                let bot = name.build(self.game(), &self.store.knowledge(name, rules).learning);
                if !name.learns() {
                    self.thinkers.push((name, bot.clone()));
                }
                bot
            }
        })
    }

    fn sit(&mut self, ctx: &Context<Self>, sitting: Sitting<G>) {
        if sitting.history.game != self.game() {
            (self.thinkers, self.perfect) = (Vec::new(), Rc::new(Perfect::new(sitting.history.game)));
        }
        (self.sitting, self.id, self.sheet, self.news) = (sitting, 0, None, None);
        self.refresh(ctx);
        self.save();
    }

    fn begin(&mut self, ctx: &Context<Self>, setup: Setup) {
        if let Some(game) = G::from_rules(setup.rules) {
            self.sit(ctx, Sitting::new(game, setup));
        }
    }

    fn rematch(&self) -> Setup {
        Setup { hand: None, seed: browser::random_seed(), ..self.sitting.setup.clone() }
    }

    fn press(&mut self, ctx: &Context<Self>, press: Press) {
        let bot = self.bot();
        if !self.sitting.press(press, bot.as_deref().map(|bot| bot as _)) {
            return;
        }
        // Not sooner: two tabs that open the same fresh deal go on to play two different games.
        if self.id == 0 && self.sitting.history.last_move_of(Side::Me).is_some() {
            self.id = browser::random_id();
        }
        self.refresh(ctx);
        match (press, self.sitting.awaiting()) {
            (Press::Hint, Awaiting::Choice(side)) => {
                let hint = Hint::new(self.game(), &self.perfect, self.sitting.history.view(side));
                self.mixed_hints_given += u32::from(hint.is_mixed());
                (self.hint, self.focus) = (Some(hint), Some(".hint h2"));
            }
            // Counted before it is saved as finished. If the tab closes in between, the game
            // resumes a move early, and its id stops it from counting again.
            (_, Awaiting::Nothing) => self.count(),
            _ => {}
        }
        self.save();
    }

    /// Brings everything that follows from the sitting up to date.
    fn refresh(&mut self, ctx: &Context<Self>) {
        (self.hint, self.review, self.lesson) = Default::default();
        let bot = self.bot();
        self.reasoning = bot.as_ref().and_then(|bot| Reasoning::latest(&self.sitting.history, &**bot));
        let link = ctx.link().clone();
        let position = self.sitting.history.view(Side::Them);
        let thinker = bot.filter(|_| !self.sitting.setup.bot.is_some_and(BotName::learns));
        self.bot_timer = match (self.sitting.awaiting(), thinker) {
            (Awaiting::Bot, _) => {
                Some(Timeout::new(BOT_PAUSE, move || link.send_message(Msg::Press(Press::Continue))))
            }
            // A bot that keeps a table fills it while I am still looking at my cards.
            (Awaiting::Choice(_), Some(bot)) if !self.sitting.waits(Side::Them) => {
                Some(Timeout::new(FIRST_PAINT, move || _ = bot.odds(position)))
            }
            _ => None,
        };
    }

    fn count(&mut self) {
        let (Some(part), Some(margin), false) =
            (self.part(), self.sitting.history.margin(), self.sitting.practice)
        else {
            return;
        };
        let learns = part.bot == BotName::Learner && !self.store.knowledge(part.bot, part.rules).frozen;
        if learns {
            self.lesson = self.sitting.history.lesson(Side::Them);
        }
        let learning = Learning { tallies: Rc::new(self.lesson.clone()), networks: None };
        let (games, record) =
            (vec![if self.id == 0 { browser::random_id() } else { self.id }], Record::of_game(margin));
        self.store.add(part, Change { games, record, trained: learns.into(), learning, ..Change::default() });
    }

    fn save(&self) {
        self.store.save_game(G::NAME, SavedGame::of(&self.sitting, self.id));
    }

    fn choose(ctx: &Context<Self>) -> Callback<Move> {
        ctx.link().callback(|chosen| Msg::Press(Press::Choose(chosen)))
    }
}

impl<G: Board> Component for Table<G> {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { store, setup, .. } = ctx.props();
        let saved = store.vault().game(G::NAME).filter(|_| setup.is_none());
        let resumed = saved.and_then(|saved| Some((saved.restore::<G>().ok()?, saved.id)));
        let (sitting, id) = resumed.unwrap_or_else(|| {
            let setup = setup
                .clone()
                .unwrap_or_else(|| Setup::usual(G::NAME.standard_rules(), browser::random_seed()));
            (Sitting::new(G::from_rules(setup.rules).expect("each route has its own table"), setup), 0)
        });
        let mut table = Self {
            store: store.clone(),
            perfect: Rc::new(Perfect::new(sitting.history.game)),
            sitting,
            id,
            thinkers: Vec::new(),
            reasoning: None,
            lesson: Tallies::default(),
            hint: None,
            mixed_hints_given: 0,
            review: None,
            sheet: None,
            news: None,
            bot_timer: None,
            focus: None,
            has_acted: false,
        };
        table.refresh(ctx);
        if table.sitting.awaiting() == Awaiting::Nothing && table.sitting.setup.bot == Some(BotName::Learner)
        {
            // Its tallies have moved on since it made that move.
            table.reasoning = None;
        }
        table.save();
        table
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        self.has_acted |=
            !matches!(msg, Msg::Press(Press::Continue)) || self.sitting.awaiting() == Awaiting::Tap;
        match msg {
            Msg::Press(press) => self.press(ctx, press),
            Msg::NewGame => self.begin(ctx, self.rematch()),
            Msg::Begin(setup) => self.begin(ctx, setup),
            Msg::Swap => self.sit(ctx, self.sitting.swapped()),
            Msg::Review => {
                (self.review, self.focus) =
                    (Some(Review::new(&self.sitting.history, &self.perfect)), Some(".review h2"))
            }
            Msg::CloseHint => self.hint = None,
            Msg::Open(sheet) => self.sheet = sheet,
            Msg::Practise => {
                let news = inside::practise(&self.store, self.game().rules(), self.sitting.setup.first);
                self.begin(ctx, self.rematch());
                (self.news, self.focus) = (Some((news, true)), Some(".status"));
            }
            Msg::UndoPractice => self.news = Some((self.store.undo(), false)),
            Msg::Freeze(frozen) => self.part().into_iter().for_each(|part| self.store.freeze(part, frozen)),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.screen(ctx)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.focus.take() {
            browser::focus(selector);
        } else if self.has_acted
            && self.sheet.is_none()
            && (browser::focus_is_lost() || browser::find(".status:focus").is_some())
        {
            let _ = browser::focus(".felt .next:not([aria-disabled])") || browser::focus(".status");
        }
    }
}
