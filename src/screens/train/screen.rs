//! What each press in the training room does.

use super::form::{Edit, Form};
use super::outcome::{Cause, Fate, Outcome};
use super::requests::{Awaited, WinningLine};
use super::run_client::{Phase, Session};
use crate::app::Request;
use crate::bot::Learning;
use crate::catalogue::GameName;
use crate::opponents::Exhibit;
use crate::opponents::training::{Advance, Goal, Plan, Speed, Story, stories};
use crate::storage::{Direction, Origin, Part, Vault};

/// The name under which a tab keeps how its run stood when it might have been left.
pub(super) const INTERRUPTION: &str = "interrupted-run";

#[derive(Clone)]
pub(crate) enum Press {
    /// Starts a run, or resumes it.
    Run,
    Pause,
    Step(Advance),
    Stop,
    Speed(Speed),
    Reverse(Direction),
    /// Saves a run over the network that another tab has saved meanwhile.
    KeepAnyway,
    OpenStories,
    /// An index into the stories.
    Story(usize),
    Confirm,
    OpenSettings,
    Edit(Edit),
    UseSettings,
    Beat,
    Compare,
    Close,
}

/// What is open over the room.
pub(crate) enum Sheet {
    Stories,
    /// Asks before this story replaces what its student knows.
    Warning(Story),
    Settings(Form),
    WayToBeat(Awaited<Option<WinningLine>>),
    Comparison(Awaited<Exhibit>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The stories, until something is chosen.
    Lobby,
    Stage,
    /// A quick lesson over the table, which stops once the student is unbeatable.
    Table,
}

/// What to say while there is no run on show.
pub(super) enum Remark {
    Outcome(Outcome),
    Words(String),
}

pub(crate) struct Room {
    pub(super) session: Session,
    pub(super) place: Place,
    pub(super) speed: Speed,
    pub(super) sheet: Option<Sheet>,
    pub(super) story: Option<Story>,
    /// What stories have taught here. Another story can replace that without asking.
    told: Vec<(Part, Learning)>,
    pub(super) remark: Option<Remark>,
    pub(super) errand: Option<Request>,
    pub(super) has_lost_worker: bool,
}

impl Room {
    pub fn open(vault: &Vault, asked: Option<Plan>) -> Self {
        let mut room = match asked {
            Some(plan) => Self::new(vault, plan, Place::Stage),
            None => Self::new(vault, Plan::home(GameName::HOME.standard_rules()), Place::Lobby),
        };
        room.show(vault, room.session.plan);
        room.remark = vault.recall::<Option<Outcome>>(INTERRUPTION).flatten().map(Remark::Outcome);
        vault.keep(INTERRUPTION, &None::<Outcome>);
        room
    }

    pub fn quick_lesson(vault: &Vault, plan: Plan) -> Self {
        let mut room = Self::new(vault, plan, Place::Table);
        room.begin(vault, plan, Origin::Saved, Phase::Running);
        room
    }

    fn new(vault: &Vault, plan: Plan, place: Place) -> Self {
        Self {
            session: Session::idle(vault, plan, Origin::Saved),
            place,
            speed: Speed::FlatOut,
            sheet: None,
            story: None,
            told: Vec::new(),
            remark: None,
            errand: None,
            has_lost_worker: false,
        }
    }

    pub fn press(&mut self, vault: &mut Vault, press: Press) {
        let (plan, is_live) = (self.session.plan, self.session.is_live());
        match press {
            Press::Run if is_live => self.session.phase = Phase::Running,
            Press::Run => self.begin(vault, plan, Origin::Saved, Phase::Running),
            Press::Pause if is_live => self.session.phase = Phase::Paused,
            Press::Step(advance) if self.can_step() => {
                if !is_live {
                    self.begin(vault, plan, Origin::Saved, Phase::Paused);
                }
                self.session.phase = Phase::Paused;
                self.session.advance(advance);
            }
            Press::Stop => self.end(vault, Cause::Stopped),
            Press::Speed(speed) => self.speed = speed,
            Press::Reverse(direction) if !is_live => {
                let words = direction.report(vault.reverse_run(direction, self.session.part()));
                self.show(vault, plan);
                self.remark = Some(Remark::Words(words));
            }
            Press::KeepAnyway => self.session.keep_anyway(vault),
            Press::OpenStories => self.sheet = Some(Sheet::Stories),
            Press::Story(index) => self.offer(vault, stories().swap_remove(index)),
            Press::Confirm => {
                if let Some(Sheet::Warning(story)) = self.sheet.take() {
                    self.tell(vault, story);
                }
            }
            Press::OpenSettings => self.sheet = Some(Sheet::Settings(Form::new(plan))),
            Press::Edit(edit) => {
                if let Some(Sheet::Settings(form)) = &mut self.sheet {
                    form.edit(edit);
                }
            }
            Press::UseSettings => self.use_settings(vault),
            Press::Beat if self.can_be_beaten() => self.seek_way_to_beat(vault),
            Press::Compare if !is_live => self.compare(vault),
            Press::Close => self.sheet = None,
            // The run has moved on since the button was drawn.
            Press::Pause | Press::Step(_) | Press::Reverse(_) | Press::Beat | Press::Compare => {}
        }
    }

    /// Puts a student on show as it is saved.
    pub(super) fn show(&mut self, vault: &Vault, plan: Plan) {
        let idle = Session::idle(vault, plan, Origin::Saved);
        self.session = match self.place {
            Place::Stage => idle.begun(vault, Phase::Ready, Goal::WholeLength),
            Place::Lobby | Place::Table => idle,
        };
        self.sheet.take_if(|sheet| matches!(sheet, Sheet::WayToBeat(_) | Sheet::Comparison(_)));
        self.story = None;
        self.remark = None;
    }

    fn begin(&mut self, vault: &Vault, plan: Plan, origin: Origin, phase: Phase) {
        let goal = match self.place {
            Place::Table => Goal::Unbeatable,
            Place::Lobby | Place::Stage => {
                self.place = Place::Stage;
                Goal::WholeLength
            }
        };
        self.session = Session::idle(vault, plan, origin).begun(vault, phase, goal);
        self.sheet = None;
        self.story = None;
        self.remark = None;
        self.has_lost_worker = false;
    }

    /// Stops any run at once, and keeps what has been learned.
    pub(super) fn end(&mut self, vault: &mut Vault, cause: Cause) {
        if !self.session.is_live() {
            return;
        }
        let (outcome, part) = (self.session.save(vault, cause), self.session.part());
        vault.keep(INTERRUPTION, &None::<Outcome>);
        self.session.dismiss();
        self.session.phase = Phase::Ended(outcome);
        match outcome.fate {
            Fate::Kept if self.story.is_some() => {
                self.told.retain(|(other, _)| *other != part);
                self.told.push((part, vault.knowledge(part).learning));
            }
            Fate::Kept | Fate::Refused => {}
            Fate::Unchanged if self.story.is_none() => {}
            // What is on show is not the student that is saved.
            Fate::Unchanged | Fate::Dropped => {
                self.show(vault, outcome.plan);
                self.remark = Some(Remark::Outcome(outcome));
            }
        }
    }

    fn offer(&mut self, vault: &mut Vault, story: Story) {
        let part = Part { bot: story.plan.student, rules: story.plan.rules };
        let learning = vault.knowledge(part).learning;
        let is_being_trained = self.session.is_live() && self.story.is_none() && self.session.part() == part;
        if is_being_trained || !learning.is_blank() && !self.told.contains(&(part, learning)) {
            self.sheet = Some(Sheet::Warning(story));
        } else {
            self.tell(vault, story);
        }
    }

    fn tell(&mut self, vault: &mut Vault, story: Story) {
        self.end(vault, Cause::Stopped);
        self.begin(vault, story.plan, Origin::Blank, Phase::Running);
        self.speed = story.speed;
        self.story = Some(story);
    }

    fn use_settings(&mut self, vault: &mut Vault) {
        let Some(Sheet::Settings(form)) = &mut self.sheet else { return };
        match form.read() {
            Ok(plan) => {
                self.end(vault, Cause::Stopped);
                self.place = Place::Stage;
                self.sheet = None;
                self.show(vault, plan);
            }
            Err(error) => form.error = Some(error),
        }
    }
}
