//! What each press in the training room does.

use super::form::{TrainEdit, TrainForm};
use super::outcome::{RunOutcome, RunSaved, StopCause};
use super::requests::{Awaited, WinningLine};
use super::run_client::{RunClient, RunPhase};
use crate::app::WorkerRequest;
use crate::bot::Learning;
use crate::catalogue::{Listed, SolvableGame};
use crate::opponents::PanelItem;
use crate::opponents::training::{Advance, Goal, Speed, Story, TrainingPlan, stories};
use crate::storage::{BotKey, RunOrigin, Store, UndoDirection};

/// The name under which a tab keeps how its run stood when it might have been left.
pub(super) const INTERRUPTION: &str = "interrupted-run";

#[derive(Clone)]
pub(crate) enum TrainAction {
    /// Starts a run, or resumes it.
    Run,
    Pause,
    Step(Advance),
    Stop,
    Speed(Speed),
    Reverse(UndoDirection),
    /// Saves a run over the network that another tab has saved meanwhile.
    KeepAnyway,
    OpenStories,
    /// An index into the stories.
    Story(usize),
    Confirm,
    OpenSettings,
    Edit(TrainEdit),
    UseSettings,
    Beat,
    Compare,
    Close,
}

/// What is open over the room.
pub(crate) enum TrainDialog {
    Stories,
    /// Asks before this story replaces what its student knows.
    Warning(Story),
    Settings(TrainForm),
    WayToBeat(Awaited<Option<WinningLine>>),
    Comparison(Awaited<PanelItem>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrainLayout {
    /// The stories, until something is chosen.
    Lobby,
    Stage,
    /// A quick lesson over the table, which stops once the student is unbeatable.
    Table,
}

/// What to say while there is no run on show.
pub(super) enum IdleMessage {
    Outcome(RunOutcome),
    Words(String),
}

pub(crate) struct TrainScreen {
    pub(super) run: RunClient,
    pub(super) place: TrainLayout,
    pub(super) speed: Speed,
    pub(super) sheet: Option<TrainDialog>,
    pub(super) story: Option<Story>,
    /// What stories have taught here. Another story can replace that without asking.
    told: Vec<(BotKey, Learning)>,
    pub(super) remark: Option<IdleMessage>,
    pub(super) request: Option<WorkerRequest>,
    pub(super) has_lost_worker: bool,
}

impl TrainScreen {
    pub fn open(store: &Store, asked: Option<TrainingPlan>) -> Self {
        let mut free_space = match asked {
            Some(plan) => Self::new(store, plan, TrainLayout::Stage),
            None => Self::new(store, TrainingPlan::home(SolvableGame::home()), TrainLayout::Lobby),
        };
        free_space.show(store, free_space.run.plan);
        free_space.remark =
            store.recall::<Option<RunOutcome>>(INTERRUPTION).flatten().map(IdleMessage::Outcome);
        store.keep(INTERRUPTION, &None::<RunOutcome>);
        free_space
    }

    pub fn quick_lesson(store: &Store, plan: TrainingPlan) -> Self {
        let mut free_space = Self::new(store, plan, TrainLayout::Table);
        free_space.begin(store, plan, RunOrigin::Saved, RunPhase::Running);
        free_space
    }

    fn new(store: &Store, plan: TrainingPlan, place: TrainLayout) -> Self {
        Self {
            run: RunClient::idle(store, plan, RunOrigin::Saved),
            place,
            speed: Speed::FlatOut,
            sheet: None,
            story: None,
            told: Vec::new(),
            remark: None,
            request: None,
            has_lost_worker: false,
        }
    }

    pub fn press(&mut self, store: &mut Store, press: TrainAction) {
        let (plan, is_live) = (self.run.plan, self.run.is_live());
        match press {
            TrainAction::Run if is_live => self.run.phase = RunPhase::Running,
            TrainAction::Run => self.begin(store, plan, RunOrigin::Saved, RunPhase::Running),
            TrainAction::Pause if is_live => self.run.phase = RunPhase::Paused,
            TrainAction::Step(advance) if self.can_step() => {
                if !is_live {
                    self.begin(store, plan, RunOrigin::Saved, RunPhase::Paused);
                }
                self.run.phase = RunPhase::Paused;
                self.run.advance(advance);
            }
            TrainAction::Stop => self.end(store, StopCause::Stopped),
            TrainAction::Speed(speed) => self.speed = speed,
            TrainAction::Reverse(direction) if !is_live => {
                let words = direction.report(store.reverse_run(direction, self.run.part()));
                self.show(store, plan);
                self.remark = Some(IdleMessage::Words(words));
            }
            TrainAction::KeepAnyway => self.run.keep_anyway(store),
            TrainAction::OpenStories => self.sheet = Some(TrainDialog::Stories),
            TrainAction::Story(index) => self.offer(store, stories().swap_remove(index)),
            TrainAction::Confirm => {
                if let Some(TrainDialog::Warning(story)) = self.sheet.take() {
                    self.tell(store, story);
                }
            }
            TrainAction::OpenSettings => self.sheet = Some(TrainDialog::Settings(TrainForm::new(plan))),
            TrainAction::Edit(edit) => {
                if let Some(TrainDialog::Settings(form)) = &mut self.sheet {
                    form.edit(edit);
                }
            }
            TrainAction::UseSettings => self.use_settings(store),
            TrainAction::Beat if self.can_be_beaten() => self.seek_way_to_beat(store),
            TrainAction::Compare if !is_live => self.compare(store),
            TrainAction::Close => self.sheet = None,
            // The run has moved on since the button was drawn.
            TrainAction::Pause
            | TrainAction::Step(_)
            | TrainAction::Reverse(_)
            | TrainAction::Beat
            | TrainAction::Compare => {}
        }
    }

    /// Puts a student on show as it is saved.
    pub(super) fn show(&mut self, store: &Store, plan: TrainingPlan) {
        let idle = RunClient::idle(store, plan, RunOrigin::Saved);
        self.run = match self.place {
            TrainLayout::Stage => idle.begun(store, RunPhase::Ready, Goal::WholeLength),
            TrainLayout::Lobby | TrainLayout::Table => idle,
        };
        self.sheet.take_if(|sheet| matches!(sheet, TrainDialog::WayToBeat(_) | TrainDialog::Comparison(_)));
        self.story = None;
        self.remark = None;
    }

    fn begin(&mut self, store: &Store, plan: TrainingPlan, origin: RunOrigin, phase: RunPhase) {
        let goal = match self.place {
            TrainLayout::Table => Goal::Unbeatable,
            TrainLayout::Lobby | TrainLayout::Stage => {
                self.place = TrainLayout::Stage;
                Goal::WholeLength
            }
        };
        self.run = RunClient::idle(store, plan, origin).begun(store, phase, goal);
        self.sheet = None;
        self.story = None;
        self.remark = None;
        self.has_lost_worker = false;
    }

    /// Stops any run at once, and keeps what has been learned.
    pub(super) fn end(&mut self, store: &mut Store, cause: StopCause) {
        if !self.run.is_live() {
            return;
        }
        let (outcome, part) = (self.run.save(store, cause), self.run.part());
        store.keep(INTERRUPTION, &None::<RunOutcome>);
        self.run.dismiss();
        self.run.phase = RunPhase::Ended(outcome);
        match outcome.fate {
            RunSaved::Kept if self.story.is_some() => {
                self.told.retain(|(other, _)| *other != part);
                self.told.push((part, store.knowledge(part).learning));
            }
            RunSaved::Kept | RunSaved::Refused => {}
            RunSaved::Unchanged if self.story.is_none() => {}
            // What is on show is not the student that is saved.
            RunSaved::Unchanged | RunSaved::Dropped => {
                self.show(store, outcome.plan);
                self.remark = Some(IdleMessage::Outcome(outcome));
            }
        }
    }

    fn offer(&mut self, store: &mut Store, story: Story) {
        let part = BotKey { bot: story.plan.student, rules: story.plan.rules.any() };
        let learning = store.knowledge(part).learning;
        let is_being_trained = self.run.is_live() && self.story.is_none() && self.run.part() == part;
        if is_being_trained || !learning.is_blank() && !self.told.contains(&(part, learning)) {
            self.sheet = Some(TrainDialog::Warning(story));
        } else {
            self.tell(store, story);
        }
    }

    fn tell(&mut self, store: &mut Store, story: Story) {
        self.end(store, StopCause::Stopped);
        self.begin(store, story.plan, RunOrigin::Blank, RunPhase::Running);
        self.speed = story.speed;
        self.story = Some(story);
    }

    fn use_settings(&mut self, store: &mut Store) {
        let Some(TrainDialog::Settings(form)) = &mut self.sheet else { return };
        match form.read() {
            Ok(plan) => {
                self.end(store, StopCause::Stopped);
                self.place = TrainLayout::Stage;
                self.sheet = None;
                self.show(store, plan);
            }
            Err(error) => form.error = Some(error),
        }
    }
}
