//! One puzzle's layout.

use yew::prelude::*;

use super::tries::try_tiles;
use crate::game::Side;
use crate::screens::puzzles::{AttemptState, PuzzleAction, PuzzleButton, PuzzlePress, PuzzleScreen};
use crate::teaching::{Playable, Start};
use crate::util::Day;
use crate::web::board::{Controls, Scene, confetti, game_table, round_picture, rules_picture};
use crate::web::browser;
use crate::web::play::how_to_play;
use crate::web::review::idea_card;
use crate::web::widgets::{Button, Copyable, Dialog, Icon, Panel, route, sending};
use crate::words::message;

#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleDialog {
    Rules,
    Answer,
    Share,
}

#[derive(Clone)]
pub enum PuzzleCommand {
    Act(PuzzleAction),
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

impl PuzzleView<'_> {
    pub fn screen(&self, dialog: Option<PuzzleDialog>) -> Html {
        let (model, rules) = (self.model, self.model.rules());
        html! {
            <div class={classes!("play", "puzzle", model.shows_answer().then_some("with-answer"), model.is_solved().then_some("solved"))}>
                <div class="table">
                    {self.header()}
                    if model.teaches_the_rules() { {round_picture(rules)} }
                    // The status line says the same.
                    <p class="puzzle-caption" aria-hidden="true">{model.caption()}</p>
                    {self.felt()}
                    {self.tools()}
                    // A game that is won has its own.
                    if model.is_solved() && model.attempt.history.margin().is_none() { {confetti()} }
                </div>
                <div class="side wide-only">
                    if self.is_played_out() { <Panel title={message!("puzzle-why-it-wins")}>{self.answer()}</Panel> }
                    <Panel class="primer" title={message!("puzzle-how-to-play")}>{how_to_play(rules.how_to_play(&Start::Usual))}</Panel>
                </div>
                if let Some(dialog) = dialog { {self.dialog(dialog)} }
            </div>
        }
    }

    fn is_played_out(&self) -> bool {
        self.model.attempt.state() == AttemptState::Solved
    }

    fn act(&self, action: PuzzleAction) -> Callback<()> {
        sending(&self.send, PuzzleCommand::Act(action))
    }

    fn open(&self, dialog: PuzzleDialog) -> Callback<()> {
        sending(&self.send, PuzzleCommand::Open(Some(dialog)))
    }

    fn pressing(&self, press: PuzzlePress) -> Callback<()> {
        match press {
            PuzzlePress::Act(action) => self.act(action),
            PuzzlePress::Share => self.open(PuzzleDialog::Share),
            PuzzlePress::GoTo(link) => Callback::from(move |()| browser::go_to(&link.to_string())),
        }
    }

    fn header(&self) -> Html {
        let (model, streak) = (self.model, self.model.streak);
        html! {
            <div class="header">
                <div class="title"><h2>{model.title()}</h2><p class="note">{model.note(self.today)}</p></div>
                {try_tiles(&model.tries)}
                if streak > 0 {
                    <span class="streak alight" role="img" aria-label={message!("puzzle-streak", count = streak)}>{Icon::FLAME.view()}<b>{streak}</b></span>
                }
            </div>
        }
    }

    fn felt(&self) -> Html {
        let (model, state) = (self.model, self.model.attempt.state());
        let controls = Controls {
            side: Side::Me,
            enabled: state == AttemptState::MyMove,
            settling: self.settling,
            suggested: model.marked_move(),
            on_choose: self.send.reform(|chosen| PuzzleCommand::Act(PuzzleAction::Choose(chosen))),
        };
        let scene = Scene { controls: Some(controls), ..Scene::still(&model.attempt.history, model.names()) };
        let (kind, actions) = match model.main_button(self.today) {
            None => ("moves", scene.moves()),
            Some(main) => (if self.is_played_out() { "solved" } else { "again" }, self.buttons(main)),
        };
        game_table(&scene, model.status(), kind, actions)
    }

    fn buttons(&self, (label, main): PuzzleButton) -> Html {
        let settling = self.settling;
        html! {
            <>
                <Button class="primary next" {settling} on_press={self.pressing(main)}>{label}</Button>
                if self.is_played_out() {
                    <Button class="narrow-only" {settling} on_press={self.open(PuzzleDialog::Answer)}>{message!("review-why")}</Button>
                } else if let Some((label, help)) = self.model.help_button() {
                    <Button {settling} enabled={!self.is_playing_on} on_press={self.pressing(help)}>{label}</Button>
                }
            </>
        }
    }

    fn tools(&self) -> Html {
        let has_moved = !self.model.attempt.history.turns().is_empty();
        html! {
            <div class="tools">
                <a class="button" href={route(self.model.list())}>{Icon::LIST.view()}{message!("puzzle-all")}</a>
                <Button icon={Icon::UNDO} enabled={has_moved} on_press={self.act(PuzzleAction::Retry)}>{message!("puzzle-start-again")}</Button>
                <Button class="narrow-only" icon={Icon::RULES} on_press={self.open(PuzzleDialog::Rules)}>{message!("puzzle-rules")}</Button>
                if self.model.has_result() && !self.is_played_out() {
                    <Button icon={Icon::LINK} on_press={self.open(PuzzleDialog::Share)}>{message!("puzzle-share")}</Button>
                }
                if let Some((label, onward)) = self.model.onward_button(self.today) {
                    <Button icon={Icon::ONWARD} settling={self.settling} on_press={self.pressing(onward)}>{label}</Button>
                }
            </div>
        }
    }

    fn answer(&self) -> Html {
        let puzzle = &self.model.attempt.puzzle;
        html! {
            <>
                <p>{&puzzle.explanation}</p>
                if let Some(idea) = &puzzle.idea { {idea_card(idea)} }
            </>
        }
    }

    fn dialog(&self, dialog: PuzzleDialog) -> Html {
        let rules = self.model.rules();
        let (title, content) = match dialog {
            PuzzleDialog::Rules => (
                message!("puzzle-how-to-play"),
                html! { <>{rules_picture(rules)}{how_to_play(rules.how_to_play(&Start::Usual))}</> },
            ),
            PuzzleDialog::Answer => (message!("puzzle-why-it-wins"), self.answer()),
            PuzzleDialog::Share => {
                let text = self.model.shared_result(&browser::public_page()).unwrap_or_default().to_string();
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
