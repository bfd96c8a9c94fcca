//! The dialogs over the room.

use yew::prelude::*;

use super::view::TrainView;
use crate::catalogue::SolvableGame;
use crate::game::Side;
use crate::opponents::SEEDS_TO_TRY;
use crate::opponents::training::students;
use crate::screens::train::{Awaited, TrainAction, TrainDialog, TrainEdit, TrainForm, WinningLine};
use crate::teaching::Playable;
use crate::util::{capitalised, grouped};
use crate::web::browser::WorkerThread;
use crate::web::panel::panel_items;
use crate::web::widgets::{Button, Confirmation, Dialog, Menu, Select, TextField, route, rules_fields};

impl TrainView<'_> {
    pub fn dialog(&self, sheet: &TrainDialog) -> Html {
        let on_close = self.press(TrainAction::Close);
        match sheet {
            TrainDialog::Stories => {
                html! { <Dialog title="Watch a bot learn" {on_close}>{self.stories()}</Dialog> }
            }
            TrainDialog::Warning(story) => html! {
                <Confirmation title="Start from a blank memory?" on_confirm={self.press(TrainAction::Confirm)} {on_close}>
                    <p>{format!(
                        "This story replaces what {} knows of {}. You can undo that until you close this tab.",
                        story.plan.student.title(),
                        story.plan.rules.describe()
                    )}</p>
                </Confirmation>
            },
            TrainDialog::Settings(form) => {
                html! { <Dialog title="Settings" {on_close}>{self.settings(form)}</Dialog> }
            }
            TrainDialog::WayToBeat(line) => {
                html! { <Dialog title="How to beat it" {on_close}>{awaited(line, &way_to_beat)}</Dialog> }
            }
            TrainDialog::Comparison(table) => html! {
                <Dialog title="Compare students" {on_close}>
                    <p class="note">{format!("How often each wins, as it is saved now: {}.", self.model.plan().rules.describe())}</p>
                    <div class="comparison">{awaited(table, &|table| panel_items(std::slice::from_ref(table), &|_| Html::default()))}</div>
                </Dialog>
            },
        }
    }

    fn settings(&self, form: &TrainForm) -> Html {
        let (plan, edit, submit) =
            (form.plan, self.send.reform(TrainAction::Edit), self.press(TrainAction::UseSettings));
        let games = SolvableGame::standard().map(|game| (game, game.name().title()));
        let students = students().map(|student| (student, student.title()));
        let methods = plan.student_of().methods();
        let ways = (0..).zip(methods.iter().map(|method| capitalised(method.title)));
        let seats = [(None, "Where it can win"), (Some(Side::Them), "First"), (Some(Side::Me), "Second")];
        html! {
            <div class="rules">
                <div class="fields">
                    <Select label="Game" menu={Menu::new(games, &plan.rules.name().standard_rules().solvable().unwrap_or(plan.rules), edit.reform(TrainEdit::Game))} />
                    <Select label="Student" menu={Menu::new(students, &plan.student, edit.reform(TrainEdit::Student))} />
                    <Select label="Teacher" menu={Menu::new(form.teachers(), &plan.teacher, edit.reform(TrainEdit::Teacher))} />
                    <TextField
                        label={format!("{}s", capitalised(plan.unit()))}
                        value={form.length.clone()}
                        numeric=true
                        on_edit={edit.reform(TrainEdit::Length)}
                        on_enter={&submit}
                    />
                    if methods.len() > 1 {
                        <div class="wide"><Select label="It learns by" menu={Menu::new(ways, &plan.method, edit.reform(TrainEdit::Method))} /></div>
                    }
                    {rules_fields(&form.rules, &edit.reform(TrainEdit::Rules), &submit)}
                    if plan.has_seats() { <Select label="It goes" menu={Menu::new(seats, &plan.first, edit.reform(TrainEdit::First))} /> }
                </div>
                if let Some(error) = &form.error { <p class="error" role="alert">{error}</p> }
                if self.model.run().is_live() { <p class="note">{"New settings stop this run, and keep what it has learned."}</p> }
                <Button class="primary" on_press={submit}>{"Use these"}</Button>
            </div>
        }
    }
}

fn awaited<T>(answer: &Awaited<T>, show: &dyn Fn(&T) -> Html) -> Html {
    html! {
        <div class="stack" aria-live="polite">
            {match answer {
                Awaited::Pending => html! { <p class="pending">{"Working it out…"}</p> },
                Awaited::Failed => html! { <p class="error">{WorkerThread::FAILURE}</p> },
                Awaited::Found(found) => show(found),
            }}
        </div>
    }
}

fn way_to_beat(line: &Option<WinningLine>) -> Html {
    html! {
        if let Some(WinningLine { link, promise }) = line {
            <p>{promise}</p>
            <a class="button primary" href={route(link)}>{"Try it at the table"}</a>
        } else {
            <p>{format!("Even the best play did not beat it, in {} tries.", grouped(SEEDS_TO_TRY))}</p>
        }
    }
}
