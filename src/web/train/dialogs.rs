//! The dialogs over the training room.

use yew::prelude::*;

use super::view::TrainView;
use crate::catalogue::GameName;
use crate::game::Side;
use crate::opponents::SEEDS_TO_TRY;
use crate::opponents::training::students;
use crate::screens::train::{Awaited, TrainAction, TrainDialog, TrainEdit, TrainForm, WinningLine};
use crate::teaching::Playable;
use crate::util::{Keyword, capitalised, counted, grouped};
use crate::web::browser::WORKER_FAILURE;
use crate::web::widgets::{
    Button, Confirmation, Dialog, Menu, Select, ShareLink, TextField, route, rules_fields,
};

impl TrainView<'_> {
    pub fn dialog(&self, dialog: &TrainDialog) -> Html {
        let (on_close, plan) = (self.press(TrainAction::Close), self.model.plan());
        match dialog {
            TrainDialog::Stories => {
                html! { <Dialog title="Watch a bot learn" {on_close}>{self.stories()}</Dialog> }
            }
            TrainDialog::Settings(form) => {
                html! { <Dialog title="Settings" {on_close}>{self.settings(form)}</Dialog> }
            }
            TrainDialog::ConfirmKeep => html! {
                <Confirmation title={format!("Replace your {}?", plan.student.title())} on_confirm={self.press(TrainAction::Confirm)} {on_close}>
                    <p>{format!(
                        "Yours has learned from {} of {}. This one takes its place, and Undo brings it back.",
                        counted(self.store.read().brain(self.model.run().key()).trained, plan.unit()),
                        plan.rules.describe()
                    )}</p>
                </Confirmation>
            },
            TrainDialog::WayToBeat(line) => html! {
                <Dialog title="How to beat it" {on_close}><div class="stack" aria-live="polite">{way_to_beat(line)}</div></Dialog>
            },
            TrainDialog::Share => html! {
                if let Some((link, promise)) = self.model.results_link() {
                    <ShareLink title="Share these runs" link={link.to_string()} {promise} {on_close} />
                }
            },
        }
    }

    fn settings(&self, form: &TrainForm) -> Html {
        let (plan, edit, submit) =
            (form.plan, self.send.reform(TrainAction::Edit), self.press(TrainAction::UseSettings));
        let games = GameName::all()
            .filter(|game| students(game.standard_rules()).next().is_some())
            .map(|game| (game, game.title()));
        let students = students(plan.rules).map(|student| (student, student.title()));
        let seats = [(None, "Where it can win"), (Some(Side::Them), "First"), (Some(Side::Me), "Second")];
        html! {
            <div class="rules">
                <div class="fields">
                    <Select label="Game" menu={Menu::new(games, &plan.rules.name(), edit.reform(TrainEdit::Game))} />
                    <Select label="Student" menu={Menu::new(students, &plan.student, edit.reform(TrainEdit::Student))} />
                    <TextField
                        label={format!("{}s", capitalised(plan.unit()))}
                        value={form.length.clone()}
                        numeric=true
                        on_edit={edit.reform(TrainEdit::Length)}
                        on_enter={&submit}
                    />
                    {rules_fields(&form.rules, &edit.reform(TrainEdit::Rules), &submit)}
                    if plan.has_seats() { <Select label="It goes" menu={Menu::new(seats, &plan.first, edit.reform(TrainEdit::First))} /> }
                </div>
                if let Some(error) = &form.error { <p class="error" role="alert">{error}</p> }
                if let Some(change) = form.new_teacher() { <p class="note">{change}</p> }
                if self.model.run().is_live() { <p class="note">{"New settings stop this run."}</p> }
                <Button class="primary" on_press={submit}>{"Use these"}</Button>
            </div>
        }
    }
}

fn way_to_beat(line: &Awaited<Option<WinningLine>>) -> Html {
    match line {
        Awaited::Pending => html! { <p class="pending">{"Working it out…"}</p> },
        Awaited::Failed => html! { <p class="error">{WORKER_FAILURE}</p> },
        Awaited::Found(Some(WinningLine { link, promise })) => html! {
            <><p>{promise}</p><a class="button primary" href={route(link)}>{"Try it at the table"}</a></>
        },
        Awaited::Found(None) => html! {
            <p>{format!("Even the best play did not beat it, in {} tries.", grouped(SEEDS_TO_TRY))}</p>
        },
    }
}
