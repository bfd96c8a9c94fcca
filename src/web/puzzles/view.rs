//! One puzzle's layout.

use yew::prelude::*;

use crate::catalogue::Listed;
use crate::game::{Move, Side};
use crate::screens::puzzles::{PuzzleId, PuzzleScreen};
use crate::teaching::puzzle::AttemptState;
use crate::teaching::{Playable, Start};
use crate::util::Day;
use crate::web::board::{Controls, Scene, game_table, round_picture, rules_picture};
use crate::web::browser;
use crate::web::play::how_to_play;
use crate::web::review::idea_card;
use crate::web::widgets::{Button, Copyable, Dialog, Icon, Panel, route, sending};
use crate::words::{Message, message};

/// More failed tries than this are shown as a number.
const MOST_CROSSES: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleDialog {
    Rules,
    Answer,
    Share,
}

#[derive(Clone)]
pub enum PuzzleCommand {
    /// `None` is a turn that plays itself.
    Play(Option<Move>),
    Retry,
    Open(Option<PuzzleDialog>),
}

pub struct PuzzleView<'a> {
    pub model: &'a PuzzleScreen,
    pub send: Callback<PuzzleCommand>,
    pub today: Day,
    pub settling: bool,
    /// Whether a turn is about to play itself.
    pub is_playing_on: bool,
}

fn going_to(id: Option<PuzzleId>) -> Callback<()> {
    Callback::from(move |()| browser::go_to(&id.map_or("puzzles".to_owned(), |id| id.to_string())))
}

impl PuzzleView<'_> {
    pub fn screen(&self, dialog: Option<PuzzleDialog>) -> Html {
        let (model, rules) = (self.model, self.model.attempt.puzzle.game);
        html! {
            <div class="play puzzle">
                <div class="table">
                    {self.header()}
                    if model.teaches_the_rules() { {round_picture(rules.any())} }
                    // The status line says the same.
                    <p class="puzzle-caption" aria-hidden="true">{model.caption()}</p>
                    {self.felt()}
                    {self.tools()}
                </div>
                <div class="side wide-only">
                    if self.is_solved() { <Panel title={message!("puzzle-why-it-wins")}>{self.answer()}</Panel> }
                    <Panel class="primer" title={message!("puzzle-how-to-play")}>{how_to_play(rules.how_to_play(&Start::Usual))}</Panel>
                </div>
                if let Some(dialog) = dialog { {self.dialog(dialog)} }
            </div>
        }
    }

    fn is_solved(&self) -> bool {
        self.model.attempt.state() == AttemptState::Solved
    }

    fn open(&self, dialog: PuzzleDialog) -> Callback<()> {
        sending(&self.send, PuzzleCommand::Open(Some(dialog)))
    }

    fn shared_result(&self) -> Option<Message> {
        self.model.shared_result(self.today, &browser::public_page())
    }

    fn header(&self) -> Html {
        let (model, streak) = (self.model, self.model.streak(self.today));
        let count = model.slips;
        let tries = if model.has_been_solved() {
            message!("puzzle-failures-then-solved", count)
        } else {
            message!("puzzle-failures", count)
        };
        html! {
            <div class="header">
                <div class="title">
                    <h2>{model.title()}</h2>
                    <p class="note">{if model.is_early(self.today) { message!("puzzle-early") } else { model.attempt.puzzle.grade().title() }}</p>
                </div>
                if model.slips > 0 || model.has_been_solved() {
                    <span class="tries" role="img" aria-label={tries}>
                        if model.slips > MOST_CROSSES {
                            <i class="failed">{format!("✗ {}", model.slips)}</i>
                        } else {
                            for _ in 0..model.slips { <i class="failed">{"✗"}</i> }
                        }
                        if model.has_been_solved() { <i>{"✓"}</i> }
                    </span>
                }
                if streak > 0 {
                    <span class="streak alight" role="img" aria-label={message!("puzzle-streak", count = streak)}>{Icon::FLAME.view()}<b>{streak}</b></span>
                }
            </div>
        }
    }

    fn felt(&self) -> Html {
        let (attempt, settling) = (&self.model.attempt, self.settling);
        let (rules, history) = (attempt.puzzle.game, attempt.history.as_any());
        let controls = Controls {
            side: Side::Me,
            enabled: attempt.state() == AttemptState::MyMove,
            settling,
            suggested: None,
            on_choose: self.send.reform(move |chosen| PuzzleCommand::Play(Some(rules.narrow_move(chosen)))),
        };
        let scene = Scene { controls: Some(controls), ..Scene::still(&history, self.model.names()) };
        let (kind, actions) = match attempt.state() {
            AttemptState::MyMove | AttemptState::TheirMove => ("moves", scene.moves()),
            AttemptState::NotThisTime => ("again", self.after_a_slip()),
            AttemptState::Solved => ("solved", self.after_solving()),
        };
        game_table(&scene, self.model.status(), kind, actions)
    }

    fn after_a_slip(&self) -> Html {
        let settling = self.settling;
        html! {
            <>
                <Button class="primary next" {settling} on_press={sending(&self.send, PuzzleCommand::Retry)}>{message!("puzzle-try-again")}</Button>
                if self.model.attempt.unshown().is_some() {
                    <Button {settling} enabled={!self.is_playing_on} on_press={sending(&self.send, PuzzleCommand::Play(None))}>{message!("review-show-me")}</Button>
                }
            </>
        }
    }

    fn after_solving(&self) -> Html {
        let (label, on_press) = match (self.shared_result(), self.model.onward(self.today)) {
            (Some(_), _) => (message!("puzzle-share-result"), self.open(PuzzleDialog::Share)),
            (None, Some((next, label))) => (label, going_to(Some(next))),
            (None, None) => (message!("puzzle-all"), going_to(None)),
        };
        html! {
            <>
                <Button class="primary next" settling={self.settling} {on_press}>{label}</Button>
                <Button class="narrow-only" settling={self.settling} on_press={self.open(PuzzleDialog::Answer)}>{message!("review-why")}</Button>
            </>
        }
    }

    fn tools(&self) -> Html {
        let has_moved = !self.model.attempt.history.turns().is_empty();
        let is_shareable = self.shared_result().is_some();
        html! {
            <div class="tools">
                <a class="button" href={route("puzzles")}>{Icon::LIST.view()}{message!("puzzle-all")}</a>
                <Button icon={Icon::UNDO} enabled={has_moved} on_press={sending(&self.send, PuzzleCommand::Retry)}>{message!("puzzle-start-again")}</Button>
                <Button class="narrow-only" icon={Icon::RULES} on_press={self.open(PuzzleDialog::Rules)}>{message!("puzzle-rules")}</Button>
                if is_shareable && !self.is_solved() {
                    <Button icon={Icon::LINK} on_press={self.open(PuzzleDialog::Share)}>{message!("puzzle-share")}</Button>
                }
                if let Some((next, label)) = self.model.onward(self.today).filter(|_| is_shareable || !self.is_solved()) {
                    <Button icon={Icon::ONWARD} settling={self.settling} on_press={going_to(Some(next))}>{label}</Button>
                }
            </div>
        }
    }

    fn answer(&self) -> Html {
        let puzzle = &self.model.attempt.puzzle;
        html! {
            <>
                <p>{&puzzle.explanation}</p>
                if let Some(idea) = puzzle.idea { {idea_card(idea)} }
            </>
        }
    }

    fn dialog(&self, dialog: PuzzleDialog) -> Html {
        let rules = self.model.attempt.puzzle.game;
        let (title, content) = match dialog {
            PuzzleDialog::Rules => (
                message!("puzzle-how-to-play"),
                html! { <>{rules_picture(rules.any())}{how_to_play(rules.how_to_play(&Start::Usual))}</> },
            ),
            PuzzleDialog::Answer => (message!("puzzle-why-it-wins"), self.answer()),
            PuzzleDialog::Share => {
                let text = self.shared_result().unwrap_or_default().to_string();
                (
                    message!("puzzle-share-result"),
                    html! { <Copyable label={message!("puzzle-your-result")} {text} at_once=true /> },
                )
            }
        };
        html! {
            <Dialog {title} on_close={sending(&self.send, PuzzleCommand::Open(None))}><div class="stack">{content}</div></Dialog>
        }
    }
}
