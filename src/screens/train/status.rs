//! What the room says and shows.

use super::outcome::{Persistence, RunOutcome, RunSaved, StopCause};
use super::run_client::{RunClient, RunPhase};
use super::screen::{IdleMessage, TrainDialog, TrainLayout, TrainScreen};
use crate::catalogue::Listed;
use crate::game::{Move, Side};
use crate::opponents::PanelItem;
use crate::opponents::training::{CurvePoint, Speed, Story, TrainingPlan};
use crate::screens::play::TallyChart;
use crate::session::{BotName, Opponent, Setup};
use crate::storage::{Store, UndoAction, UndoDirection};
use crate::teaching::{Playable, PlayerNames};
use crate::util::{counted, grouped};

pub(crate) struct Curve {
    pub name: String,
    pub points: Vec<(u32, f64)>,
}

impl TrainScreen {
    pub fn run(&self) -> &RunClient {
        &self.run
    }

    pub fn plan(&self) -> TrainingPlan {
        self.run.plan
    }

    pub fn place(&self) -> TrainLayout {
        self.place
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn sheet(&self) -> Option<&TrainDialog> {
        self.sheet.as_ref()
    }

    pub fn story(&self) -> Option<&Story> {
        self.story.as_ref()
    }

    pub fn has_lost_worker(&self) -> bool {
        self.has_lost_worker
    }

    /// Only Start begins another run once one has ended.
    pub fn can_step(&self) -> bool {
        !matches!(self.run.phase, RunPhase::Ended(_))
    }

    /// A student that is still learning would not play the game that was promised.
    pub fn can_be_beaten(&self) -> bool {
        let is_beatable = self.run.curve.last().is_some_and(|point| !point.unbeatable);
        is_beatable && !self.run.is_live() && !self.was_refused()
    }

    pub fn was_refused(&self) -> bool {
        matches!(self.run.phase, RunPhase::Ended(RunOutcome { fate: RunSaved::Refused, .. }))
    }

    /// The label of the button that undoes or redoes a run of the student on show, if there is one.
    pub fn reversal(&self, store: &Store, direction: UndoDirection) -> Option<String> {
        let is_offered = match (self.place, self.run.phase) {
            (_, RunPhase::Running | RunPhase::Paused) | (TrainLayout::Lobby, _) => false,
            (TrainLayout::Stage, _) => true,
            // Over the table, only the lesson that has just been given.
            (TrainLayout::Table, RunPhase::Ended(outcome)) => {
                outcome.fate == RunSaved::Kept && direction == UndoDirection::Undo
            }
            (TrainLayout::Table, RunPhase::Ready) => {
                matches!(self.remark, Some(IdleMessage::Words(_))) && direction == UndoDirection::Redo
            }
        };
        let UndoAction::Run(_, length) =
            store.reversible_run(direction, self.run.part()).filter(|_| is_offered)?
        else {
            return None;
        };
        let verb = match direction {
            UndoDirection::Undo => "Undo",
            UndoDirection::Redo => "Redo",
        };
        Some(format!("{verb} the run of {}", counted(length, self.plan().unit())))
    }

    /// `Learner learns Femto from Fembot`.
    pub fn title(&self) -> String {
        let TrainingPlan { rules, student, teacher, .. } = self.plan();
        let (student, game) = (student.title(), rules.profile().title);
        match teacher {
            Some(teacher) => format!("{student} learns {game} from {}", teacher.title()),
            None => format!("{student} teaches itself {game}"),
        }
    }

    pub fn names(&self) -> PlayerNames<'static> {
        PlayerNames::new(self.plan().teacher.map_or("Its twin", BotName::title), self.plan().student.title())
    }

    /// `12 of 24 games`.
    pub fn progress(&self) -> String {
        format!("{} of {}", grouped(self.run.done()), counted(self.plan().length, self.plan().unit()))
    }

    pub fn milestone(&self) -> Option<String> {
        let since = self.run.curve.iter().rev().take_while(|point| point.unbeatable).last()?;
        Some(match since.done {
            0 => format!("{} is already unbeatable.", self.plan().student.title()),
            done => format!("Unbeatable after {}!", counted(done, self.plan().unit())),
        })
    }

    /// Scripts wait for it to end on `Done`, so those words never change.
    pub fn status(&self, storing: Persistence) -> String {
        let plan = self.plan();
        match (self.run.phase, &self.remark) {
            (RunPhase::Ready, None) => format!("Ready: {}.", plan.rules.describe()),
            (RunPhase::Ready, Some(IdleMessage::Words(words))) => words.clone(),
            (RunPhase::Ready, Some(IdleMessage::Outcome(outcome))) if outcome.cause == StopCause::Left => {
                outcome.words(storing)
            }
            (RunPhase::Ended(outcome), _) | (RunPhase::Ready, &Some(IdleMessage::Outcome(outcome))) => {
                match self.place {
                    TrainLayout::Lobby | TrainLayout::Stage => format!("{} Done", outcome.words(storing)),
                    TrainLayout::Table => outcome.words(storing),
                }
            }
            (RunPhase::Running, _) if self.speed == Speed::Moves => self.latest_event(),
            (RunPhase::Running, _) => {
                format!("{} is learning by {}…", plan.student.title(), plan.method().title)
            }
            (RunPhase::Paused, _) => format!("Paused. {}", self.latest_event()),
        }
    }

    /// The run that was going when the room was left, unless it is the one on show.
    pub fn interrupted(&self) -> Option<TrainingPlan> {
        match self.remark {
            Some(IdleMessage::Outcome(RunOutcome { plan, cause: StopCause::Left, .. }))
                if plan != self.plan() =>
            {
                Some(plan)
            }
            _ => None,
        }
    }

    fn latest_event(&self) -> String {
        let (history, names) = (&self.run.history, self.names());
        let event = history.turns().len().checked_sub(1).map(|last| history.event(last, names));
        let result = history.result_between(names).map(|result| format!(" {result}."));
        event.unwrap_or_default() + &result.unwrap_or_default()
    }

    /// The point of a story that has been told to its end.
    pub fn moral(&self) -> Option<String> {
        let is_told =
            matches!(self.run.phase, RunPhase::Ended(RunOutcome { cause: StopCause::Finished, .. }));
        (self.story.as_ref().filter(|_| is_told)?.moral)(self.run.curve.last()?)
    }

    pub fn curves(&self) -> Vec<Curve> {
        let curve = |name: String, score: fn(&CurvePoint) -> f64| Curve {
            name,
            points: self.run.curve.iter().map(|point| (point.done, score(point))).collect(),
        };
        let mut curves = vec![
            curve("Against Random".to_owned(), |point| point.against_random),
            curve("Worst case".to_owned(), |point| point.worst_case),
        ];
        // Its score against itself says nothing about how good it is.
        if let Some(teacher) = self.plan().teacher.filter(|&teacher| teacher != BotName::Random) {
            curves.push(curve(format!("Against {}", teacher.title()), |point| point.against_teacher));
        }
        curves
    }

    /// How far along the curve's axis goes. A quick lesson may need only the start of its length.
    pub fn span(&self) -> u32 {
        match (self.place, self.run.phase) {
            (TrainLayout::Table, RunPhase::Ended(outcome)) => outcome.done.max(1),
            _ => self.plan().length,
        }
    }

    /// “Unbeatable” holds only in the seat that it trained for, which may not be the one that it has at the table.
    pub fn seat_advice(&self) -> Option<&'static str> {
        self.milestone()?;
        Some(match self.plan().starter()? {
            Side::Me => "That holds in a game that you start, and not from the other seat.",
            Side::Them => "That holds in a game that it starts, and not from the other seat.",
        })
    }

    pub fn curve_note(&self) -> &'static str {
        if self.run.report.as_ref().is_some_and(|report| report.hopeless) {
            "From this seat even perfect play loses to a perfect opponent, so its worst case must stay at 0%."
        } else {
            "Exact, not sampled; a draw counts half. The worst case is against someone who knows its every habit."
        }
    }

    /// Why the student made its last move, if the run is being taken a step at a time.
    pub fn reasons(&self) -> &[PanelItem] {
        self.run.report.as_ref().map_or(&[], |report| &report.reasons)
    }

    pub fn ratings(&self) -> Option<TallyChart> {
        let RunClient { plan, learning, history, report, panel, .. } = &self.run;
        plan.student.opponent().memory().filter(|memory| memory.rates_positions())?;
        let ratings = TallyChart {
            tallies: learning.tallies.clone(),
            lesson: report.as_ref().map(|report| report.lesson.clone()).unwrap_or_default(),
            doubted: panel.as_ref().map(|panel| panel.doubted.clone()).unwrap_or_default(),
            ..TallyChart::default()
        };
        let latest = history.moves_of(Side::Them).filter(|(_, chosen)| *chosen != Move::WAIT).last();
        Some(match latest.filter(|_| !self.reasons().is_empty()) {
            Some(latest) => ratings.weighing(plan.rules, latest),
            None => ratings,
        })
    }

    /// A game against the student, in the seat that it trained for.
    pub fn challenge(&self, seed: u64) -> Setup {
        let plan = self.plan();
        let usual = Setup::usual(plan.rules.any(), seed);
        Setup { opponent: Opponent::Bot(plan.student), first: plan.starter().unwrap_or(usual.first), ..usual }
    }
}
