//! One puzzle's layout.

use yew::prelude::*;

use super::tries::try_tiles;
use crate::game::Side;
use crate::screens::puzzles::{AttemptState, PuzzleAction, PuzzleLink, PuzzleScreen};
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

fn going_to(link: PuzzleLink) -> Callback<()> {
    Callback::from(move |()| browser::go_to(&link.to_string()))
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

    /// Whether the main button is the first of the ways on. The tools have the next.
    fn leads_on(&self) -> bool {
        self.model.is_solved() && !self.model.has_result()
    }

    fn act(&self, action: PuzzleAction) -> Callback<()> {
        sending(&self.send, PuzzleCommand::Act(action))
    }

    fn open(&self, dialog: PuzzleDialog) -> Callback<()> {
        sending(&self.send, PuzzleCommand::Open(Some(dialog)))
    }

    fn list(&self) -> PuzzleLink {
        PuzzleLink::List(self.model.rules().name())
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
        let (kind, actions) = match state {
            AttemptState::MyMove | AttemptState::TheirMove => ("moves", scene.moves()),
            AttemptState::NotThisTime => ("again", self.after_a_slip()),
            AttemptState::Solved => ("solved", self.at_the_end()),
        };
        game_table(&scene, model.status(), kind, actions)
    }

    fn after_a_slip(&self) -> Html {
        let (model, settling) = (self.model, self.settling);
        let is_spent = model.tries.are_spent();
        html! {
            <>
                if !is_spent {
                    <Button class="primary next" {settling} on_press={self.act(PuzzleAction::Retry)}>{message!("puzzle-try-again")}</Button>
                }
                if model.offers_answer() {
                    <Button class={classes!(is_spent.then_some("primary next"))} {settling} on_press={self.act(PuzzleAction::ShowAnswer)}>
                        {message!("puzzle-show-answer")}
                    </Button>
                } else if model.attempt.unshown().is_some() {
                    <Button {settling} enabled={!self.is_playing_on} on_press={self.act(PuzzleAction::Advance)}>{message!("review-show-me")}</Button>
                }
            </>
        }
    }

    fn at_the_end(&self) -> Html {
        let (label, on_press) = match self.model.ways_on.first() {
            _ if self.model.has_result() => (message!("puzzle-share-result"), self.open(PuzzleDialog::Share)),
            _ if !self.leads_on() => (message!("puzzle-try-again"), self.act(PuzzleAction::Retry)),
            Some((next, label)) => (label.clone(), going_to(next.link(self.today))),
            None => (message!("puzzle-all"), going_to(self.list())),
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
        html! {
            <div class="tools">
                <a class="button" href={route(self.list())}>{Icon::LIST.view()}{message!("puzzle-all")}</a>
                <Button icon={Icon::UNDO} enabled={has_moved} on_press={self.act(PuzzleAction::Retry)}>{message!("puzzle-start-again")}</Button>
                <Button class="narrow-only" icon={Icon::RULES} on_press={self.open(PuzzleDialog::Rules)}>{message!("puzzle-rules")}</Button>
                if self.model.has_result() && !self.is_played_out() {
                    <Button icon={Icon::LINK} on_press={self.open(PuzzleDialog::Share)}>{message!("puzzle-share")}</Button>
                }
                if let Some((next, label)) = self.model.ways_on.get(usize::from(self.leads_on())) {
                    <Button icon={Icon::ONWARD} settling={self.settling} on_press={going_to(next.link(self.today))}>{label}</Button>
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
