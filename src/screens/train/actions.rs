//! What each press in the workshop does.

use super::form::{TrainEdit, TrainForm};
use super::outcome::StopCause;
use super::requests::{TrainRequest, WorkerCommand, WorkerRole};
use super::run_client::RunPhase;
use super::screen::{Awaited, IdleMessage, TrainDialog, TrainLayout, TrainScreen};
use crate::opponents::training::{Advance, LearnerKnobs, Measure, Speed, StudentMemory, TrainingPlan};
use crate::screens::memory::reverse;
use crate::session::BotName;
use crate::storage::{Store, UndoDirection};
use crate::words::Message;

/// A change to one of the controls beside the chart.
#[derive(Clone, Copy)]
pub(crate) enum PlanEdit {
    Teacher(Option<BotName>),
    Method(u8),
    Memory(StudentMemory),
    Knobs(LearnerKnobs),
}

#[derive(Clone)]
pub(crate) enum TrainAction {
    /// Starts a run, or resumes it.
    Run,
    Pause,
    Step(Advance),
    Stop,
    Speed(Speed),
    Adjust(PlanEdit),
    Reverse(UndoDirection),
    /// Saves a run that is not saved, in place of the student that is.
    Keep,
    Confirm,
    /// Whether every run on the chart is made on many seeds.
    Repeat(bool),
    CompareBy(Measure),
    /// Takes the run with this style off the chart.
    Remove(usize),
    Share,
    OpenSettings,
    Edit(TrainEdit),
    UseSettings,
    Beat,
    Close,
}

impl TrainScreen {
    pub fn press(&mut self, store: &mut Store, action: TrainAction) {
        let (plan, is_live) = (self.run.plan(), self.run.is_live());
        match action {
            TrainAction::Run if is_live => self.run.phase = RunPhase::Running,
            TrainAction::Run => self.begin(store, RunPhase::Running),
            TrainAction::Pause if is_live => self.run.phase = RunPhase::Paused,
            TrainAction::Step(advance) if self.can_step() => {
                if !is_live {
                    self.begin(store, RunPhase::Paused);
                }
                self.run.phase = RunPhase::Paused;
                self.run.advance(advance);
            }
            TrainAction::Stop => {
                self.end(store, StopCause::Stopped);
                self.comparison.stop();
            }
            TrainAction::Speed(speed) => self.speed = speed,
            TrainAction::Adjust(edit) if !is_live => self.adjust(store, edit),
            TrainAction::Reverse(direction)
                if !is_live && self.reversible_run(store, direction).is_some() =>
            {
                let words = reverse(store, direction, Some(self.run.key())).unwrap_or_else(Message::from);
                self.show(store, plan);
                self.message = Some(IdleMessage::Words(words));
            }
            TrainAction::Keep if self.can_keep() && !store.brain(self.run.key()).learning.is_blank() => {
                self.dialog = Some(TrainDialog::ConfirmKeep);
            }
            TrainAction::Keep => self.keep(store),
            TrainAction::Confirm => {
                if self.dialog.take_if(|dialog| matches!(dialog, TrainDialog::ConfirmKeep)).is_some() {
                    self.keep(store);
                }
            }
            TrainAction::Repeat(is_repeated) => {
                self.comparison.is_repeated = is_repeated;
                self.comparison.stop();
                self.comparison.work();
            }
            TrainAction::CompareBy(measure) => self.measure = Some(measure),
            TrainAction::Remove(style) => {
                self.comparison.remove(style);
                self.charted_as.take_if(|own| *own == style);
            }
            TrainAction::Share => self.dialog = Some(TrainDialog::Share),
            TrainAction::OpenSettings => self.dialog = Some(TrainDialog::Settings(TrainForm::new(plan))),
            TrainAction::Edit(edit) => {
                if let Some(TrainDialog::Settings(form)) = &mut self.dialog {
                    form.edit(edit);
                }
            }
            TrainAction::UseSettings => self.use_settings(store),
            TrainAction::Beat if self.can_be_beaten() => {
                let request = TrainRequest::WayToBeat(plan, store.brain(self.run.key()).learning);
                self.commands.push(WorkerCommand::Send(WorkerRole::WayToBeat, request));
                self.dialog = Some(TrainDialog::WayToBeat(Awaited::Pending));
            }
            TrainAction::Close => {
                self.commands.push(WorkerCommand::Dismiss(WorkerRole::WayToBeat));
                self.dialog = None;
            }
            // The run has moved on since the button was drawn.
            TrainAction::Pause
            | TrainAction::Step(_)
            | TrainAction::Adjust(_)
            | TrainAction::Reverse(_)
            | TrainAction::Beat => {}
        }
        if self.layout == TrainLayout::Workshop {
            self.address.take_if(|link| link.plan != self.run.plan());
            self.address.get_or_insert_with(|| self.run.plan().into());
        }
    }

    fn adjust(&mut self, store: &Store, edit: PlanEdit) {
        let before = self.run.plan();
        let plan = match edit {
            PlanEdit::Teacher(teacher) => before.with_teacher(teacher),
            PlanEdit::Method(method) => before.with_method(method),
            PlanEdit::Memory(memory) => before.with_memory(memory),
            PlanEdit::Knobs(knobs) => before.with_knobs(knobs),
        };
        // A knob changes nothing that is on show before a run, and a slider is turned many times a second.
        if self.run.phase == RunPhase::Ready
            && matches!(edit, PlanEdit::Knobs(_))
            && plan.memory == before.memory
        {
            self.run.start.plan = TrainingPlan { seed: None, ..plan };
        } else {
            self.change_plan(store, plan);
        }
    }

    /// A link's seed is there to repeat one run. Any other takes the chart's seed, or fresh dice.
    fn change_plan(&mut self, store: &Store, plan: TrainingPlan) {
        let before = self.run.plan();
        let is_same = TrainingPlan { seed: before.seed, ..plan } == before;
        self.show(store, if is_same { before } else { TrainingPlan { seed: None, ..plan } });
    }

    fn use_settings(&mut self, store: &mut Store) {
        let Some(TrainDialog::Settings(form)) = &mut self.dialog else { return };
        match form.read() {
            Ok(plan) => {
                self.end(store, StopCause::Stopped);
                self.dialog = None;
                self.change_plan(store, plan);
            }
            Err(error) => form.error = Some(error),
        }
    }
}
