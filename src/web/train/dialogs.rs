//! The dialogs over the room.

use yew::prelude::*;

use super::view::View;
use crate::catalogue::GameName;
use crate::game::Side;
use crate::opponents::SEEDS_TO_TRY;
use crate::opponents::training::students;
use crate::screens::train::{Awaited, Edit, Form, Press, Sheet, WinningLine};
use crate::teaching::Playable;
use crate::util::{Keyword, capitalised, grouped};
use crate::web::browser::Thread;
use crate::web::widgets::{
    Button, Confirmation, Dialog, Menu, Select, TextField, exhibits, route, rules_fields,
};

impl View<'_> {
    pub fn dialog(&self, sheet: &Sheet) -> Html {
        let on_close = self.press(Press::Close);
        match sheet {
            Sheet::Stories => {
                html! { <Dialog title="Watch a bot learn" {on_close}>{self.stories()}</Dialog> }
            }
            Sheet::Warning(story) => html! {
                <Confirmation title="Start from a blank memory?" on_confirm={self.press(Press::Confirm)} {on_close}>
                    <p>{format!(
                        "This story replaces what {} knows of {}. You can undo that until you close this tab.",
                        story.plan.student.title(),
                        story.plan.rules.describe()
                    )}</p>
                </Confirmation>
            },
            Sheet::Settings(form) => {
                html! { <Dialog title="Settings" {on_close}>{self.settings(form)}</Dialog> }
            }
            Sheet::WayToBeat(line) => {
                html! { <Dialog title="How to beat it" {on_close}>{awaited(line, &way_to_beat)}</Dialog> }
            }
            Sheet::Comparison(table) => html! {
                <Dialog title="Compare students" {on_close}>
                    <p class="note">{format!("How often each wins, as it is saved now: {}.", self.room.plan().rules.describe())}</p>
                    <div class="comparison">{awaited(table, &|table| exhibits(std::slice::from_ref(table), &|_| Html::default()))}</div>
                </Dialog>
            },
        }
    }

    fn settings(&self, form: &Form) -> Html {
        let (plan, edit, submit) = (form.plan, self.send.reform(Press::Edit), self.press(Press::UseSettings));
        let games = GameName::all().map(|game| (game, game.title()));
        let students = students().map(|student| (student, student.title()));
        let methods = plan.pupil().methods();
        let ways = (0..).zip(methods.iter().map(|method| capitalised(method.title)));
        let seats = [(None, "Where it can win"), (Some(Side::Them), "First"), (Some(Side::Me), "Second")];
        html! {
            <div class="rules">
                <div class="fields">
                    <Select label="Game" menu={Menu::new(games, &plan.rules.name(), edit.reform(Edit::Game))} />
                    <Select label="Student" menu={Menu::new(students, &plan.student, edit.reform(Edit::Student))} />
                    <Select label="Teacher" menu={Menu::new(form.teachers(), &plan.teacher, edit.reform(Edit::Teacher))} />
                    <TextField
                        label={format!("{}s", capitalised(plan.unit()))}
                        value={form.length.clone()}
                        numeric=true
                        on_edit={edit.reform(Edit::Length)}
                        on_enter={&submit}
                    />
                    if methods.len() > 1 {
                        <div class="wide"><Select label="It learns by" menu={Menu::new(ways, &plan.method, edit.reform(Edit::Method))} /></div>
                    }
                    {rules_fields(&form.rules, &edit.reform(Edit::Rules), &submit)}
                    if plan.has_seats() { <Select label="It goes" menu={Menu::new(seats, &plan.first, edit.reform(Edit::First))} /> }
                </div>
                if let Some(error) = &form.error { <p class="error" role="alert">{error}</p> }
                if self.room.session().is_live() { <p class="note">{"New settings stop this run, and keep what it has learned."}</p> }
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
                Awaited::Failed => html! { <p class="error">{Thread::FAILURE}</p> },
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
