//! The top of the table: who you are playing, how it stands between you, and what it has to say.

use yew::prelude::*;

use super::command::PlayDialog;
use super::view::PlayView;
use crate::opponents::Rung;
use crate::screens::memory::record_against;
use crate::screens::play::PlayAction;
use crate::screens::puzzles::TodaysPuzzle;
use crate::storage::WinRecord;
use crate::web::browser;
use crate::web::widgets::{Button, Icon, route};
use crate::words::message;

/// Such as `✓3 ✗2 =1`.
pub fn record_marks(WinRecord { won, lost, drawn }: WinRecord) -> String {
    if drawn > 0 { format!("✓{won} ✗{lost} ={drawn}") } else { format!("✓{won} ✗{lost}") }
}

impl PlayView<'_> {
    pub fn header(&self) -> Html {
        let session = self.table.session();
        let name =
            Rung::of(&session.setup).map_or_else(|| session.setup.opponent.title().to_owned(), Rung::title);
        let quip = self.table.reaction().1;
        html! {
            <div class="header">
                <Button class="opponent" name={format!("Opponent: {name}")} on_press={self.open(PlayDialog::Opponents)}>
                    {self.face()}<span>{name}</span>
                </Button>
                <div class="standing">
                    {self.record()}
                    if let Some(mark) = self.table.practice_mark() { <p class="practice-mark">{mark}</p> }
                    if let Some(flag) = self.table.flag().filter(|_| quip.is_none()) { <p class="flag">{flag}</p> }
                </div>
                // What shows only between games goes here, where it moves nothing when it leaves.
                if self.table.can_resume_set_aside() {
                    <Button class="chip resume" icon={Icon::UNDO} name="Resume last game" on_press={self.press(PlayAction::ResumeSetAside)}>{message!("play-resume")}</Button>
                } else if !session.is_in_progress() {
                    if self.is_row_full() && !session.is_over() { {self.rules_button("chip")} } else { {self.puzzle_link()} }
                }
                if session.setup.bot().is_some() {
                    <Button class="chip narrow-only" icon={Icon::THOUGHT} on_press={self.open(PlayDialog::Thoughts)}>{"Why?"}</Button>
                } else if session.setup.opponent.is_nameless() {
                    <Button class="chip" name="Give your names" on_press={self.open(PlayDialog::Names)}>{"Names"}</Button>
                }
                if let Some(quip) = quip { <p class="quip">{quip}</p> }
            </div>
        }
    }

    fn record(&self) -> Html {
        let Some(key) = self.table.bot_key() else { return Html::default() };
        let record = self.store.read().record(key);
        let has_levels = self.table.session().setup.level().is_some();
        let description = record_against(key.bot, record).bridge_english()
            + if has_levels { ", at all levels" } else { "" };
        html! {
            <p class="record" title={description.clone()}>
                <span aria-hidden="true">
                    {record_marks(record)}
                    if has_levels && record.games() > 0 { <small>{message!("play-all-levels")}</small> }
                </span>
                <span class="unseen">{description}</span>
            </p>
        }
    }

    fn puzzle_link(&self) -> Html {
        let puzzle = TodaysPuzzle::of(&self.store.read(), browser::today());
        html! {
            <a class={classes!("button", "chip", "daily", (!puzzle.is_solved).then_some("unsolved"))} href={route(puzzle.id)} aria-label={puzzle.describe()}>
                <span class="streak">{Icon::FLAME.view()}{puzzle.streak}</span>
                <span>{"Puzzle"}</span>
            </a>
        }
    }
}
