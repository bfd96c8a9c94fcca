//! The dialogs over the workshop.

use yew::prelude::*;

use super::view::TrainView;
use crate::catalogue::GameName;
use crate::game::Side;
use crate::opponents::SEEDS_TO_TRY;
use crate::opponents::training::students;
use crate::screens::train::{Awaited, TrainAction, TrainDialog, TrainEdit, TrainForm, WinningLine};
use crate::teaching::Playable;
use crate::util::Keyword;
use crate::web::browser::WORKER_FAILURE;
use crate::web::widgets::{
    Button, Confirmation, Dialog, Menu, Select, ShareLink, TextField, route, rules_fields,
};
use crate::words::message;

impl TrainView<'_> {
    pub fn dialog(&self, dialog: &TrainDialog) -> Html {
        let (on_close, plan) = (self.press(TrainAction::Close), self.model.plan());
        match dialog {
            TrainDialog::Settings(form) => {
                html! { <Dialog title={message!("train-settings")} {on_close}>{self.settings(form)}</Dialog> }
            }
            TrainDialog::ConfirmKeep => html! {
                <Confirmation title={message!("train-replace", student = plan.student.title())} on_confirm={self.press(TrainAction::Confirm)} {on_close}>
                    <p>{message!("train-replace-why", length = plan.counted(self.store.read().brain(self.model.run().key()).trained), rules = plan.rules.describe())}</p>
                </Confirmation>
            },
            TrainDialog::WayToBeat(line) => html! {
                <Dialog title={message!("train-beat-title")} {on_close}><div class="stack" aria-live="polite">{way_to_beat(line)}</div></Dialog>
            },
            TrainDialog::Share => html! {
                if let Some((link, promise)) = self.model.results_link() {
                    <ShareLink title={message!("train-share-title")} link={link.to_string()} {promise} {on_close} />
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
        let seats = [
            (None, message!("train-goes-winning")),
            (Some(Side::Them), message!("train-goes-first")),
            (Some(Side::Me), message!("train-goes-second")),
        ];
        html! {
            <div class="rules">
                <div class="fields">
                    <Select label={message!("train-game")} menu={Menu::new(games, &plan.rules.name(), edit.reform(TrainEdit::Game))} />
                    <Select label={message!("train-student")} menu={Menu::new(students, &plan.student, edit.reform(TrainEdit::Student))} />
                    <TextField
                        label={message!("train-length-label", unit = plan.unit())}
                        value={form.length.clone()}
                        numeric=true
                        on_edit={edit.reform(TrainEdit::Length)}
                        on_enter={&submit}
                    />
                    {rules_fields(&form.rules, &edit.reform(TrainEdit::Rules), &submit)}
                    if plan.has_seats() { <Select label={message!("train-goes")} menu={Menu::new(seats, &plan.first, edit.reform(TrainEdit::First))} /> }
                </div>
                if let Some(error) = &form.error { <p class="error" role="alert">{error}</p> }
                if let Some(change) = form.new_teacher() { <p class="note">{change}</p> }
                if self.model.run().is_live() { <p class="note">{message!("train-settings-stop")}</p> }
                <Button class="primary" on_press={submit}>{message!("train-use")}</Button>
            </div>
        }
    }
}

fn way_to_beat(line: &Awaited<Option<WinningLine>>) -> Html {
    match line {
        Awaited::Pending => html! { <p class="pending">{message!("train-beat-pending")}</p> },
        Awaited::Failed => html! { <p class="error">{WORKER_FAILURE}</p> },
        Awaited::Found(Some(WinningLine { link, promise })) => html! {
            <><p>{promise}</p><a class="button primary" href={route(link)}>{message!("train-beat-try")}</a></>
        },
        Awaited::Found(None) => html! {
            <p>{message!("train-beat-none", tries = SEEDS_TO_TRY)}</p>
        },
    }
}
