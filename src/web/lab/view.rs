//! The frame around the questions.

use yew::prelude::*;

use super::classes::ClassesDialog;
use super::column_grid::column_grid;
use super::message::{LabDialog, LabMsg};
use super::results::results_panel;
use super::settings::LabSettings;
use super::slide::SlideView;
use crate::screens::lab::{LabAction, LabLayout, LabScreen, LabStatus};
use crate::teaching::Playable;
use crate::util::fixed;
use crate::web::browser::WORKER_FAILURE;
use crate::web::widgets::{Button, Icon, ShareLink, sending};
use crate::words::message;

pub struct LabView<'a> {
    pub lab: &'a LabScreen,
    pub send: &'a Callback<LabMsg>,
}

impl LabView<'_> {
    fn press(&self, action: LabAction) -> Callback<()> {
        sending(self.send, LabMsg::Press(action))
    }

    fn open(&self, dialog: LabDialog) -> Callback<()> {
        sending(self.send, LabMsg::Open(Some(dialog)))
    }

    pub fn page(&self, dialog: Option<LabDialog>) -> Html {
        let (lab, results) = (self.lab, self.lab.results_panel());
        let is_one = lab.layout == LabLayout::OneAtATime;
        let shown = if is_one { &lab.questions[lab.place()..=lab.place()] } else { &lab.questions };
        let has_next = is_one && lab.place() + 1 < lab.questions.len();
        let class = classes!(
            "lab",
            if is_one { "one-at-a-time" } else { "overview" },
            results.is_some().then_some("with-results")
        );
        html! {
            <div {class}>
                {self.tabs()}
                <div class="slides">
                    for question in shown {
                        <SlideView key={question.id()} slide={lab.slide(question)} {has_next} send={self.send} />
                    }
                </div>
                if let Some(results) = results { {results_panel(&lab.class.name, &results, self.send)} }
                {self.footer()}
                if let Some(grid) = lab.column_grid() { {column_grid(&grid, &self.send.reform(LabMsg::ChangeResults))} }
                if let Some(dialog) = dialog { {self.dialog(dialog)} }
            </div>
        }
    }

    fn tabs(&self) -> Html {
        let current = (self.lab.layout == LabLayout::OneAtATime).then(|| self.lab.place());
        html! {
            <ol class="question-tabs" aria-label={message!("lab-questions")}>
                for (place, question) in self.lab.questions.iter().enumerate() {
                    <li aria-current={(Some(place) == current).then_some("step")}>
                        <Button icon={Icon(question.icon)} on_press={self.press(LabAction::Show(question.id()))}>
                            <span class="tab-label">{&question.label}</span>
                            if self.lab.is_revealed(question) { <span class="revealed-dot" role="img" aria-label={message!("lab-revealed")} /> }
                        </Button>
                    </li>
                }
            </ol>
        }
    }

    fn footer(&self) -> Html {
        let layout = match self.lab.layout {
            LabLayout::OneAtATime => (message!("lab-show-all"), LabLayout::Overview),
            LabLayout::Overview => (message!("lab-one-at-a-time"), LabLayout::OneAtATime),
        };
        let reveal = if self.lab.questions.iter().all(|question| self.lab.is_revealed(question)) {
            (message!("lab-hide-all"), LabAction::HideAll)
        } else {
            (message!("lab-reveal-all"), LabAction::RevealAll)
        };
        html! {
            <div class="lab-footer">
                {self.progress()}
                <div class="lab-tools">
                    <Button class="quiet" on_press={self.open(LabDialog::Settings)}>{message!("lab-settings")}</Button>
                    <Button class="quiet" on_press={self.press(LabAction::Arrange(layout.1))}>{layout.0}</Button>
                    <Button class="quiet" on_press={self.press(reveal.1)}>{reveal.0}</Button>
                    <Button class="quiet" on_press={self.open(LabDialog::Link)}>{message!("lab-copy-link")}</Button>
                    for (download, label, enabled) in self.lab.downloads() {
                        <Button class="quiet" {enabled} on_press={sending(self.send, LabMsg::Download(download))}>
                            {label}
                        </Button>
                    }
                </div>
            </div>
        }
    }

    fn progress(&self) -> Html {
        let (status, rules) = (self.lab.status(), self.lab.link.rules.describe());
        let words = match &status {
            LabStatus::Solving(..) => message!("lab-solving-rules", rules),
            LabStatus::Solved => message!("lab-solved", rules),
            LabStatus::Cancelled => message!("lab-cancelled"),
            LabStatus::Failed => WORKER_FAILURE,
        };
        html! {
            <div class="lab-progress">
                <div>
                    <p class={classes!("status", (status == LabStatus::Failed).then_some("error"))} role="status" tabindex="-1">{words}</p>
                    if let LabStatus::Solving(Some(doing), _) = &status {
                        <p class="doing delayed">{message!("lab-doing", doing)}</p>
                    }
                </div>
                if let LabStatus::Solving(_, done) = &status {
                    <progress class="delayed" aria-label={message!("lab-solving")} value={fixed(*done, 4)} />
                    <Button class="quiet delayed" on_press={self.press(LabAction::Cancel)}>{message!("lab-cancel")}</Button>
                } else if matches!(status, LabStatus::Cancelled | LabStatus::Failed) {
                    <Button class="quiet" on_press={self.press(LabAction::Resume)}>{message!("lab-resume")}</Button>
                }
            </div>
        }
    }

    fn dialog(&self, dialog: LabDialog) -> Html {
        let (lab, on_close) = (self.lab, sending(self.send, LabMsg::Open(None)));
        match dialog {
            LabDialog::Settings => {
                html! { <LabSettings link={lab.link} on_solve={self.send.reform(LabMsg::Solve)} {on_close} /> }
            }
            LabDialog::Link => html! {
                <ShareLink title={message!("lab-share")} link={lab.link.to_string()} promise={message!("lab-share-promise")} {on_close} />
            },
            LabDialog::Classes => html! {
                <ClassesDialog
                    current={lab.class.name.clone()}
                    names={lab.class.all_names.clone()}
                    batches={lab.class.batches.clone()}
                    error={lab.name_error.clone()}
                    can_undo={lab.can_undo_removal()}
                    on_change={self.send.reform(LabMsg::ChangeClass)}
                    {on_close}
                />
            },
        }
    }
}
