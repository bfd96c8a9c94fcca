//! The opponents: the bot that you raise, the ladder with its hardest at the top, and friends.

use yew::prelude::*;

use crate::opponents::Rung;
use crate::screens::memory::record_against;
use crate::screens::play::{
    Ladder, LadderStep, Mood, PlaceStudents, RaisedBot, game_against, game_between_friends, games_at_odds,
};
use crate::session::{BotName, Opponent, Setup};
use crate::storage::{BotKey, WinRecord};
use crate::util::{Keyword, random_seed};
use crate::web::browser::WorkerThread;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, expression, face, route, sending};
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct OpponentLadderProps {
    pub store: StoreHandle,
    /// The game on the table.
    pub setup: Setup,
    pub on_meet: Callback<Setup>,
    /// For a press on the opponent who is already at the table.
    pub on_stay: Callback<()>,
}

#[component]
pub fn OpponentLadder(props: &OpponentLadderProps) -> Html {
    let (store, rules) = (props.store.clone(), props.setup.rules);
    let measured = use_state(Vec::new);
    let setter = measured.setter();
    use_effect_with(rules, move |_| {
        let students = PlaceStudents(Ladder::students(&store.read(), rules));
        let worker =
            WorkerThread::start(&students, move |matched: Option<_>| setter.set(matched.unwrap_or_default()));
        move || drop(worker)
    });
    let Ladder { raised, steps, below } = Ladder::new(&props.store.read(), rules, &measured);
    html! {
        <>
            if let Some(raised) = &raised { {props.raised(raised)} }
            <ol class="rungs" reversed=true aria-label={message!("play-ladder")}>
                for (depth, step) in steps.iter().rev().enumerate() {
                    <li>
                        {props.rung(step)}
                        {props.beside(&step.beside)}
                        if depth == 0 { {props.odds(step.rung)} }
                    </li>
                }
            </ol>
            <div class="ladder-foot">{props.friends()}{props.beside(&below)}</div>
        </>
    }
}

impl OpponentLadderProps {
    /// The class that marks the opponent at the table, and what a press on an opponent does.
    fn choosing(&self, rung: Option<Rung>) -> (Option<&'static str>, Callback<()>) {
        let current = (rung == Rung::of(&self.setup)).then_some("current");
        if current.is_some() && !self.setup.has_odds() {
            return (current, self.on_stay.clone());
        }
        let (store, setup) = (self.store.clone(), self.setup.clone());
        let game = move |()| match rung {
            Some(rung) => game_against(&setup, rung),
            None => game_between_friends(&store.read(), &setup),
        };
        (current, self.on_meet.reform(game))
    }

    fn raised(&self, &RaisedBot { rung, stage, matches }: &RaisedBot) -> Html {
        let standing =
            matches.map_or(Message::EMPTY, |other| message!("play-ladder-matches", name = other.title()));
        self.row(rung, stage, classes!("raised"), html! { <span class="note matched">{standing}</span> })
    }

    fn rung(&self, &LadderStep { rung, is_beaten, is_next, .. }: &LadderStep) -> Html {
        let marks = html! {
            <>
                if is_beaten { <span class="rung-mark">{"✓"}<span class="unseen">{" "}{message!("play-ladder-beaten")}</span></span> }
                if is_next { <span class="rung-mark">{message!("play-ladder-next")}</span> }
            </>
        };
        self.row(rung, rung.look(), classes!(is_next.then_some("up-next")), marks)
    }

    fn row(&self, rung: Rung, look: u32, class: Classes, marks: Html) -> Html {
        let ((current, on_press), rules) = (self.choosing(Some(rung)), self.setup.rules);
        let record = self.store.read().record(BotKey { bot: rung.bot, rules });
        // A record is kept for a bot, and not for each of its levels.
        let has_record = rung.level.is_none() && record.games() > 0;
        html! {
            <Button class={classes!("rung", current, class)} {on_press}>
                {expression(Some(rung.bot), look, Mood::Calm)}
                <span class="rung-text">
                    <b>{rung.title()}</b>
                    if has_record { <small aria-hidden="true">{record_marks(record)}</small> }
                    if current.is_some() { <span class="unseen">{message!("play-ladder-current")}</span> }
                    <span class="note">{format!(" {} ", rung.line(rules))}</span>
                    {marks}
                </span>
                if has_record { <span class="unseen">{" "}{record_against(rung.bot, record)}</span> }
            </Button>
        }
    }

    fn odds(&self, rung: Rung) -> Html {
        let games = games_at_odds(&self.setup, rung);
        if games.is_empty() {
            return Html::default();
        }
        let choice = |(game, label): (Setup, Message)| {
            let is_current = Rung::of(&self.setup) == Some(rung) && game.start == self.setup.start;
            let on_press = if is_current { self.on_stay.clone() } else { sending(&self.on_meet, game) };
            html! { <Button class={classes!("tile", is_current.then_some("current"))} {on_press}>{label}</Button> }
        };
        html! {
            <div class="odds" role="group" aria-labelledby="odds">
                <p id="odds" class="note">{message!("play-ladder-odds", name = rung.title())}</p>
                {for games.into_iter().map(choice)}
            </div>
        }
    }

    fn beside(&self, bots: &[BotName]) -> Html {
        let tile = |&bot: &BotName| {
            let (current, on_press) = self.choosing(Some(Rung { bot, level: None }));
            html! { <Button key={bot.word()} class={classes!("tile", current)} {on_press}>{face(Some(bot))}{bot.title()}</Button> }
        };
        html! { <div class="beside">{for bots.iter().map(tile)}</div> }
    }

    fn friends(&self) -> Html {
        let (current, on_press) = self.choosing(None);
        let by_link = Setup {
            opponent: Opponent::Link(String::new()),
            ..Setup::usual(self.setup.rules, random_seed())
        };
        html! {
            <div class="friend-tiles">
                <Button class={classes!("tile", current)} {on_press}>{face(None)}{message!("status-friend")}</Button>
                <a class="button tile" href={route(by_link.short_link())}>{Icon::LINK.view()}{message!("play-ladder-by-link")}</a>
            </div>
        }
    }
}

/// Such as `✓3 ✗2 =1`.
pub fn record_marks(WinRecord { won, lost, drawn }: WinRecord) -> String {
    if drawn > 0 { format!("✓{won} ✗{lost} ={drawn}") } else { format!("✓{won} ✗{lost}") }
}
