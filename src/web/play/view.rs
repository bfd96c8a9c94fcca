//! The play screen's layout.

use yew::prelude::*;

use super::screen::{Command, Sheet};
use crate::game::Side;
use crate::screens::play::{Next, Press, Table};
use crate::session::{Awaiting, Opponent};
use crate::web::board::{Controls, Scene, felt};
use crate::web::review::ReviewPage;
use crate::web::store_handle::Store;
use crate::web::widgets::{Button, Icon, expression, route, sending};

pub struct View<'a> {
    pub table: &'a Table,
    pub store: &'a Store,
    pub send: Callback<Command>,
    pub settling: bool,
}

impl View<'_> {
    pub fn press(&self, press: Press) -> Callback<()> {
        sending(&self.send, Command::Press(press))
    }

    pub fn open(&self, sheet: Sheet) -> Callback<()> {
        sending(&self.send, Command::Open(Some(sheet)))
    }

    pub fn close(&self) -> Callback<()> {
        sending(&self.send, Command::Open(None))
    }

    pub fn face(&self) -> Html {
        let stage = self.table.portrait().map_or(0, |portrait| portrait.stage);
        expression(self.table.sitting().setup.bot(), stage, self.table.reaction().0)
    }

    pub fn screen(&self, sheet: Option<&Sheet>) -> Html {
        if sheet == Some(&Sheet::Review) {
            let on_retry = self.send.reform(|turn| Command::Press(Press::Retry(turn)));
            return html! { <ReviewPage game={self.table.saved()} {on_retry} on_close={self.close()} /> };
        }
        let close_hint = self.table.aid().map(|_| self.press(Press::CloseHint)).unwrap_or_default();
        let onkeydown =
            close_hint.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(()));
        html! {
            <div class="play" onkeydown={move |event| _ = onkeydown.emit(event)}>
                <div class="table">{self.header()}{self.felt()}{self.tools()}</div>
                <div class="side">
                    if let Some(aid) = self.table.aid() { {self.hint(aid)} }
                    {self.inside()}
                </div>
                // `if` holds its place when empty. An `Option` would not, and Yew would rebuild its elder siblings.
                if let Some(sheet) = sheet { {self.dialog(sheet)} }
            </div>
        }
    }

    fn header(&self) -> Html {
        let opponent = &self.table.sitting().setup.opponent;
        let name = opponent.title();
        let record =
            self.table.part().map(|part| self.store.vault().knowledge(part).record.describe(part.bot));
        let urgent = self.table.portrait().and_then(|portrait| portrait.urgent.as_ref());
        let (quip, flag) = (self.table.reaction().1, self.table.flag());
        html! {
            <div class="header">
                <Button class="opponent" name={format!("Opponent: {name}")} on_press={self.open(Sheet::Opponents)}>
                    {self.face()}<span>{name}</span>
                </Button>
                <div class="remarks">
                    if let Some(quip) = quip { <p class="quip">{quip}</p> }
                    if let Some(flag) = flag { <p class="flag">{flag}</p> }
                    if let Some(record) = record {
                        // A span for each part, so that a narrow screen breaks the line between them.
                        <p class="record">for part in record.split_inclusive(", ") { <span>{part}</span> }</p>
                    } else if opponent.is_nameless() {
                        <Button class="quiet" on_press={self.open(Sheet::Names)}>{"Give your names"}</Button>
                    }
                </div>
                if let Some(offer) = urgent { {self.offer(offer)} }
                <Button class="quiet" on_press={self.open(Sheet::Rules)}>{"Rules"}</Button>
            </div>
        }
    }

    fn felt(&self) -> Html {
        let (table, sitting) = (self.table, self.table.sitting());
        let controls = Controls {
            side: table.chooser().unwrap_or(Side::Me),
            enabled: table.chooser().is_some(),
            settling: self.settling,
            suggested: table.suggestion().and_then(|(suggested, _)| suggested),
            on_choose: self.send.reform(|chosen| Command::Press(Press::Choose(chosen))),
        };
        let scene = Scene {
            controls: Some(controls),
            face_down: table.face_down(),
            guess: table.guess(),
            ratings: table.ratings(&self.store.vault()),
            ..Scene::still(&sitting.history, sitting.setup.names())
        };
        let (kind, actions) = match sitting.awaiting() {
            Awaiting::Choice(_) | Awaiting::Bot => ("moves", scene.moves()),
            Awaiting::Nothing => ("over", self.afterwards()),
            Awaiting::Handover => (
                "handover",
                html! {
                    <Button class="primary next" settling={self.settling} on_press={self.press(Press::HandOver)}>{"Continue"}</Button>
                },
            ),
        };
        felt(&scene, table.status(), kind, actions)
    }

    fn afterwards(&self) -> Html {
        let (settling, vault) = (self.settling, self.store.vault());
        let next = self.table.next_step(&vault);
        html! {
            <>
                <p class="summary">
                    {self.table.sitting().summary()}
                    if next == Some(Next::OtherSeat) { <span>{" With right play, its seat always wins."}</span> }
                </p>
                <Button class="primary next" {settling} on_press={self.press(Press::NewGame)}>{"New game"}</Button>
                <Button {settling} on_press={self.open(Sheet::Review)}>{"Review"}</Button>
                {match next {
                    Some(Next::Opponent(bot)) => {
                        let meet = Command::Meet(self.table.against(&vault, Opponent::Bot(bot)));
                        html! { <Button {settling} on_press={sending(&self.send, meet)}>{format!("Next: {}", bot.title())}</Button> }
                    }
                    Some(Next::FirstPuzzles) => html! { <a class="button" href={route("puzzles")}>{"Try a puzzle"}</a> },
                    Some(Next::OtherSeat) => html! { <Button {settling} on_press={self.press(Press::Swap)}>{"Take its seat"}</Button> },
                    None => Html::default(),
                }}
            </>
        }
    }

    fn tools(&self) -> Html {
        let sitting = self.table.sitting();
        let undo = sitting.undo_target();
        html! {
            <div class="tools">
                if sitting.is_over() {
                    <Button icon={Icon::SWAP} on_press={self.press(Press::Swap)}>{sitting.setup.swap()}</Button>
                    if sitting.has_a_deal() {
                        <Button icon={Icon::AGAIN} on_press={self.press(Press::SameDeal)}>{"Same deal"}</Button>
                    }
                } else {
                    <Button icon={Icon::NEW} on_press={self.press(Press::NewGame)}>{"New game"}</Button>
                    <Button icon={Icon::HINT} enabled={self.table.chooser().is_some()} on_press={self.press(Press::Hint)}>{"Hint"}</Button>
                }
                <Button icon={Icon::UNDO} enabled={undo.is_some()} repeats=true on_press={self.press(Press::Retry(undo.unwrap_or(0)))}>
                    {"Undo"}
                </Button>
                <Button icon={Icon::SETTINGS} on_press={self.open(Sheet::Settings)}>{"Settings"}</Button>
                <Button icon={Icon::LINK} on_press={self.open(Sheet::Link)}>{"Copy link"}</Button>
            </div>
        }
    }
}
