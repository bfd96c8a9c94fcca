//! The ladder of opponents, with the hardest at the top.

use yew::prelude::*;

use crate::opponents::Rung;
use crate::screens::memory::record_against;
use crate::screens::play::{Ladder, LadderStep, PlaceStudents, game_against, game_between_friends};
use crate::session::{BotName, Opponent, Setup};
use crate::storage::{BotKey, WinRecord};
use crate::util::{Keyword, random_seed};
use crate::web::browser::WorkerThread;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, face, route};
use crate::words::message;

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
    let Ladder { steps, below } = Ladder::new(&props.store.read(), rules, &measured);
    html! {
        <>
            <ol class="rungs" reversed=true aria-label={message!("play-ladder")}>
                for step in steps.iter().rev() { <li>{props.rung(step)}{props.beside(&step.beside)}</li> }
            </ol>
            <div class="ladder-foot">{props.friends()}{props.beside(&below)}</div>
        </>
    }
}

impl OpponentLadderProps {
    /// The class that marks the opponent at the table, and what a press on an opponent does.
    fn choosing(&self, rung: Option<Rung>) -> (Option<&'static str>, Callback<()>) {
        if rung == Rung::of(&self.setup) {
            return (Some("current"), self.on_stay.clone());
        }
        let (store, setup) = (self.store.clone(), self.setup.clone());
        let game = move |()| match rung {
            Some(rung) => game_against(&setup, rung),
            None => game_between_friends(&store.read(), &setup),
        };
        (None, self.on_meet.reform(game))
    }

    fn rung(&self, &LadderStep { rung, is_beaten, is_next, .. }: &LadderStep) -> Html {
        let (current, on_press) = self.choosing(Some(rung));
        let record = self.store.read().record(BotKey { bot: rung.bot, rules: self.setup.rules });
        html! {
            <Button class={classes!("rung", current, is_beaten.then_some("beaten"), is_next.then_some("up-next"))} {on_press}>
                {face(Some(rung.bot))}
                <span class="rung-text">
                    <b>{rung.title()}</b>
                    if rung.level.is_none() && record.games() > 0 { <small aria-hidden="true">{record_marks(record)}</small> }
                    if current.is_some() { <span class="unseen">{message!("play-ladder-current")}</span> }
                    if rung.level.is_none_or(|level| level == 1) { <span class="note">{format!(" {} ", rung.bot.profile().line)}</span> }
                </span>
                if is_beaten { <span class="rung-mark">{"✓"}<span class="unseen">{" "}{message!("play-ladder-beaten")}</span></span> }
                if is_next { <span class="rung-mark">{message!("play-ladder-next")}</span> }
                if rung.level.is_none() && record.games() > 0 { <span class="unseen">{" "}{record_against(rung.bot, record)}</span> }
            </Button>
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
