//! The frame around the questions.

use yew::prelude::*;

use super::card::QuestionView;
use super::screen::{LabDialog, LabMsg, LabPage};
use super::settings::LabSettings;
use crate::screens::lab::{LabAction, LabLayout, LabStatus};
use crate::teaching::Playable;
use crate::util::fixed;
use crate::web::browser::WorkerThread;
use crate::web::lessons::lessons_link;
use crate::web::widgets::{Button, ShareLink, sending};

impl LabPage {
    fn pressing(&self, press: LabAction) -> Callback<()> {
        sending(&self.press, press)
    }

    pub(super) fn screen(&self) -> Html {
        html! {
            <div class="lab">
                {self.toolbar()}
                if self.lab.layout == LabLayout::OneAtATime { {self.lecture()} } else { {self.overview()} }
                if let Some(sheet) = self.sheet { {self.dialog(sheet)} }
            </div>
        }
    }

    fn dialog(&self, sheet: LabDialog) -> Html {
        let (inquiry, on_close) = (self.lab.inquiry, sending(&self.send, LabMsg::Open(None)));
        match sheet {
            LabDialog::Settings => {
                html! { <LabSettings {inquiry} on_solve={self.send.reform(LabMsg::Solve)} {on_close} /> }
            }
            LabDialog::Link => html! {
                <ShareLink title="Share with the class" link={inquiry.to_string()} promise="It opens the lab with these rules." {on_close} />
            },
        }
    }

    fn for_teachers(&self) -> Html {
        html! {
            <>
                <Button class="quiet" on_press={sending(&self.send, LabMsg::Open(Some(LabDialog::Link)))}>{"Copy link"}</Button>
                {lessons_link()}
            </>
        }
    }

    fn toolbar(&self) -> Html {
        let (status, rules) = (self.lab.status(), self.lab.inquiry.rules.describe());
        let words = match &status {
            LabStatus::Solving(..) => format!("Solving {rules}…"),
            LabStatus::Solved => format!("Solved exactly: {rules}."),
            LabStatus::Cancelled => "Cancelled. The answers so far are kept.".to_owned(),
            LabStatus::Failed => WorkerThread::FAILURE.to_owned(),
        };
        html! {
            <div class="bench">
                <div class="state">
                    <div>
                        <p class={classes!("status", (status == LabStatus::Failed).then_some("error"))} role="status" tabindex="-1">{words}</p>
                        if let LabStatus::Solving(Some(doing), _) = &status {
                            <p class="note doing slowly">{format!("Working out {doing}")}</p>
                        }
                    </div>
                    if let LabStatus::Solving(_, done) = &status {
                        <progress class="slowly" aria-label="Solving" value={fixed(*done, 4)} />
                        <Button class="quiet slowly" on_press={self.pressing(LabAction::Cancel)}>{"Cancel"}</Button>
                    } else if matches!(status, LabStatus::Cancelled | LabStatus::Failed) {
                        <Button on_press={self.pressing(LabAction::Resume)}>{"Carry on solving"}</Button>
                    }
                </div>
                <div class="kit">
                    <Button on_press={sending(&self.send, LabMsg::Open(Some(LabDialog::Settings)))}>{"Settings"}</Button>
                    for (download, label, enabled) in self.lab.downloads() {
                        <Button {enabled} on_press={sending(&self.send, LabMsg::Download(download))}>{label}</Button>
                    }
                </div>
            </div>
        }
    }

    fn lecture(&self) -> Html {
        let (questions, place) = (&self.lab.questions, self.lab.place());
        let question = &questions[place];
        html! {
            <div class="lecture">
                <div class="slide">
                    <QuestionView key={question.id} card={self.lab.card(question)} press={&self.press} />
                    <div key="steps" class="steps">
                        <Button repeats=true enabled={place > 0} on_press={self.pressing(LabAction::Step(-1))}>{"Previous"}</Button>
                        <p class="note">
                            {format!("{} of {}", place + 1, questions.len())}
                            <span class="keys">{" · "}<kbd>{"←"}</kbd>{" "}<kbd>{"→"}</kbd>{" to step, "}<kbd>{"Enter"}</kbd>{" to reveal"}</span>
                        </p>
                        <Button
                            class={classes!(self.lab.is_revealed(question).then_some("primary"))}
                            repeats=true
                            enabled={place + 1 < questions.len()}
                            on_press={self.pressing(LabAction::Step(1))}
                        >{"Next"}</Button>
                    </div>
                </div>
                <div class="contents">
                    <ol aria-label="Questions">
                        for (index, question) in questions.iter().enumerate() {
                            <li aria-current={(index == place).then_some("step")}>
                                <Button class="quiet" on_press={self.pressing(LabAction::Show(question.id))}>
                                    {question.label}
                                    if self.lab.is_revealed(question) { <span class="seen" role="img" aria-label="revealed">{"✓"}</span> }
                                </Button>
                            </li>
                        }
                    </ol>
                    <div class="row">
                        <Button class="quiet" on_press={self.pressing(LabAction::Arrange(LabLayout::Overview))}>{"Show all"}</Button>
                        <Button class="quiet" on_press={self.pressing(LabAction::RevealAll)}>{"Reveal all"}</Button>
                        {self.for_teachers()}
                    </div>
                </div>
            </div>
        }
    }

    fn overview(&self) -> Html {
        let (label, press) = if self.lab.questions.iter().all(|question| self.lab.is_revealed(question)) {
            ("Hide all", LabAction::HideAll)
        } else {
            ("Reveal all", LabAction::RevealAll)
        };
        html! {
            <div class="overview">
                <div class="row">
                    <Button on_press={self.pressing(LabAction::Arrange(LabLayout::OneAtATime))}>{"One at a time"}</Button>
                    <Button on_press={self.pressing(press)}>{label}</Button>
                    {self.for_teachers()}
                </div>
                for question in &self.lab.questions {
                    <QuestionView card={self.lab.card(question)} press={&self.press} />
                }
            </div>
        }
    }
}
