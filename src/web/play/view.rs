//! The play screen's layout.

use yew::prelude::*;

use super::screen::{PlayCommand, PlayDialog};
use crate::game::Side;
use crate::screens::play::{NextStep, PlayAction, PlayScreen};
use crate::session::{Awaiting, Opponent};
use crate::web::board::{Controls, Scene, game_table};
use crate::web::review::ReviewPage;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, expression, route, sending};

pub struct PlayView<'a> {
    pub table: &'a PlayScreen,
    pub store: &'a StoreHandle,
    pub send: Callback<PlayCommand>,
    pub settling: bool,
}

impl PlayView<'_> {
    pub fn press(&self, press: PlayAction) -> Callback<()> {
        sending(&self.send, PlayCommand::Press(press))
    }

    pub fn open(&self, sheet: PlayDialog) -> Callback<()> {
        sending(&self.send, PlayCommand::Open(Some(sheet)))
    }

    pub fn close(&self) -> Callback<()> {
        sending(&self.send, PlayCommand::Open(None))
    }

    pub fn face(&self) -> Html {
        let stage = self.table.panel().map_or(0, |panel| panel.stage);
        expression(self.table.session().setup.bot(), stage, self.table.reaction().0)
    }

    pub fn screen(&self, sheet: Option<&PlayDialog>) -> Html {
        if sheet == Some(&PlayDialog::Review) {
            let on_retry = self.send.reform(|turn| PlayCommand::Press(PlayAction::Retry(turn)));
            return html! { <ReviewPage game={self.table.saved()} {on_retry} on_close={self.close()} /> };
        }
        let close_hint = self.table.aid().map(|_| self.press(PlayAction::CloseHint)).unwrap_or_default();
        let onkeydown =
            close_hint.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(()));
        html! {
            <div class="play" onkeydown={move |event| _ = onkeydown.emit(event)}>
                <div class="table">{self.header()}{self.game_table()}{self.tools()}</div>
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
        let opponent = &self.table.session().setup.opponent;
        let name = opponent.title();
        let record =
            self.table.part().map(|part| self.store.read().knowledge(part).record.describe(part.bot));
        let urgent = self.table.panel().and_then(|panel| panel.urgent.as_ref());
        let (quip, flag) = (self.table.reaction().1, self.table.flag());
        html! {
            <div class="header">
                <Button class="opponent" name={format!("Opponent: {name}")} on_press={self.open(PlayDialog::Opponents)}>
                    {self.face()}<span>{name}</span>
                </Button>
                <div class="remarks">
                    if let Some(quip) = quip { <p class="quip">{quip}</p> }
                    if let Some(flag) = flag { <p class="flag">{flag}</p> }
                    if let Some(record) = record {
                        // A span for each part, so that a narrow screen breaks the line between them.
                        <p class="record">for part in record.split_inclusive(", ") { <span>{part}</span> }</p>
                    } else if opponent.is_nameless() {
                        <Button class="quiet" on_press={self.open(PlayDialog::Names)}>{"Give your names"}</Button>
                    }
                </div>
                if let Some(offer) = urgent { {self.offer(offer)} }
                <Button class="quiet" on_press={self.open(PlayDialog::Rules)}>{"Rules"}</Button>
            </div>
        }
    }

    fn game_table(&self) -> Html {
        let (table, session) = (self.table, self.table.session());
        let controls = Controls {
            side: table.chooser().unwrap_or(Side::Me),
            enabled: table.chooser().is_some(),
            settling: self.settling,
            suggested: table.suggestion().and_then(|(suggested, _)| suggested),
            on_choose: self.send.reform(|chosen| PlayCommand::Press(PlayAction::Choose(chosen))),
        };
        let scene = Scene {
            controls: Some(controls),
            face_down: table.face_down(),
            guess: table.guess(),
            ratings: table.ratings(&self.store.read()),
            ..Scene::still(&session.history, session.setup.names())
        };
        let (kind, actions) = match session.awaiting() {
            Awaiting::Choice(_) | Awaiting::Bot => ("moves", scene.moves()),
            Awaiting::Nothing => ("over", self.afterwards()),
            Awaiting::Handover => (
                "handover",
                html! {
                    <Button class="primary next" settling={self.settling} on_press={self.press(PlayAction::HandOver)}>{"Continue"}</Button>
                },
            ),
        };
        game_table(&scene, table.status(), kind, actions)
    }

    fn afterwards(&self) -> Html {
        let (settling, data) = (self.settling, self.store.read());
        let next = self.table.next_step(&data);
        html! {
            <>
                <p class="summary">
                    {self.table.session().summary()}
                    if next == Some(NextStep::OtherSeat) { <span>{" With right play, its seat always wins."}</span> }
                </p>
                <Button class="primary next" {settling} on_press={self.press(PlayAction::NewGame)}>{"New game"}</Button>
                <Button {settling} on_press={self.open(PlayDialog::Review)}>{"Review"}</Button>
                {match next {
                    Some(NextStep::Opponent(bot)) => {
                        let meet = PlayCommand::Meet(self.table.against(&data, Opponent::Bot(bot)));
                        html! { <Button {settling} on_press={sending(&self.send, meet)}>{format!("Next: {}", bot.title())}</Button> }
                    }
                    Some(NextStep::FirstPuzzles) => html! { <a class="button" href={route("puzzles")}>{"Try a puzzle"}</a> },
                    Some(NextStep::OtherSeat) => html! { <Button {settling} on_press={self.press(PlayAction::Swap)}>{"Take its seat"}</Button> },
                    None => Html::default(),
                }}
            </>
        }
    }

    fn tools(&self) -> Html {
        let session = self.table.session();
        let undo = session.undo_target();
        html! {
            <div class="tools">
                if session.is_over() {
                    <Button icon={Icon::SWAP} on_press={self.press(PlayAction::Swap)}>{session.setup.swap_label()}</Button>
                    if session.has_given_start() {
                        <Button icon={Icon::AGAIN} on_press={self.press(PlayAction::SameDeal)}>{"Same deal"}</Button>
                    }
                } else {
                    <Button icon={Icon::NEW} on_press={self.press(PlayAction::NewGame)}>{"New game"}</Button>
                    <Button icon={Icon::HINT} enabled={self.table.chooser().is_some()} on_press={self.press(PlayAction::Hint)}>{"Hint"}</Button>
                }
                <Button icon={Icon::UNDO} enabled={undo.is_some()} repeats=true on_press={self.press(PlayAction::Retry(undo.unwrap_or(0)))}>
                    {"Undo"}
                </Button>
                <Button icon={Icon::SETTINGS} on_press={self.open(PlayDialog::Settings)}>{"Settings"}</Button>
                <Button icon={Icon::LINK} on_press={self.open(PlayDialog::Link)}>{"Copy link"}</Button>
            </div>
        }
    }
}
