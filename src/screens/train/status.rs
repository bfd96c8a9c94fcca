//! What the workshop says and offers.

use super::comparison::{ComparedRun, MOST_RUNS};
use super::link::TrainLink;
use super::outcome::{Persistence, RunSaved, StopCause};
use super::run_client::{RunClient, RunPhase};
use super::screen::{IdleMessage, TrainDialog, TrainLayout, TrainScreen};
use crate::game::{Move, Side};
use crate::opponents::PanelItem;
use crate::opponents::training::{Speed, StudentMemory, TrainingPlan};
use crate::screens::play::TallyChart;
use crate::session::{BotName, Help, Opponent, Setup};
use crate::storage::{Cause, Store, UndoDirection};
use crate::teaching::{Playable, PlayerName, PlayerNames, TallyFormat, TallyNotation};
use crate::words::{Message, message};

impl TrainScreen {
    pub fn run(&self) -> &RunClient {
        &self.run
    }

    pub fn plan(&self) -> TrainingPlan {
        self.run.plan()
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn dialog(&self) -> Option<&TrainDialog> {
        self.dialog.as_ref()
    }

    pub fn has_lost_worker(&self) -> bool {
        self.has_lost_worker
    }

    /// Only Start begins another run once one has ended.
    pub fn can_step(&self) -> bool {
        !matches!(self.run.phase, RunPhase::Ended(_))
    }

    /// Whether there is anything for Stop to stop.
    pub fn is_busy(&self) -> bool {
        self.run.is_live() || self.comparison.is_working()
    }

    /// Whether the student on show is the one at the table, and at rest.
    pub fn shows_saved_student(&self) -> bool {
        match self.run.phase {
            RunPhase::Ready => self.plan().memory != StudentMemory::Blank,
            RunPhase::Running | RunPhase::Paused => false,
            RunPhase::Ended(_) => !self.run.is_scratch() && !self.can_keep(),
        }
    }

    /// Only a game that can be solved has a way that is sure to work.
    pub fn can_be_beaten(&self) -> bool {
        let is_beatable = self.run.curve.last().is_some_and(|point| !point.unbeatable);
        is_beatable && self.shows_saved_student() && self.plan().rules.solvable().is_some()
    }

    pub fn can_keep(&self) -> bool {
        self.run
            .outcome()
            .is_some_and(|outcome| matches!(outcome.saved, RunSaved::Scratch | RunSaved::Refused))
    }

    /// Whether a run on the chart has a curve, to repeat, download or share.
    pub fn has_results(&self) -> bool {
        self.comparison.progress().0 > 0
    }

    /// Whether the chart has, or is getting, every seed of every run.
    pub fn is_repeated(&self) -> bool {
        let (made, wanted) = self.comparison.progress();
        self.comparison.is_repeated && (made == wanted || self.comparison.is_working())
    }

    pub fn results_csv(&self, text: impl Fn(&Message) -> String) -> String {
        self.comparison.csv(text)
    }

    /// The link that makes every run on the chart again, and what to expect of it.
    pub fn results_link(&self) -> Option<(TrainLink, Message)> {
        let mut compared: Vec<_> = self.comparison.runs.iter().map(ComparedRun::plan).collect();
        let rests_on_saved_data = |run: &ComparedRun| {
            let recalls = |bot: BotName| {
                let setup = Setup { opponent: Opponent::Bot(bot), ..Setup::usual(self.plan().rules, 0) };
                bot.recalls(&setup, Help::None)
            };
            !run.start.student.learning.is_blank()
                || run.start.plan.teacher.is_some_and(|bot| bot.learns() || recalls(bot))
        };
        let promise = if self.comparison.runs.iter().any(rests_on_saved_data) {
            message!("train-share-settings")
        } else {
            message!("train-share-runs")
        };
        let plan = compared.pop()?;
        Some((TrainLink { plan, compared, is_repeated: self.comparison.is_repeated }, promise))
    }

    /// The length of the run that is next to undo or redo, unless a reset or an import of its student is in the way.
    pub(super) fn reversible_run(&self, store: &Store, direction: UndoDirection) -> Option<u32> {
        match store.reversible(direction, Some(self.run.key()))?.cause() {
            Cause::Run(_, length) | Cause::Keep(_, length) => Some(length),
            _ => None,
        }
    }

    /// The label of the button that undoes or redoes a run of the student on show, if there is one.
    pub fn reversal(&self, store: &Store, direction: UndoDirection) -> Option<Message> {
        let is_offered = match (self.layout, self.run.phase) {
            (_, RunPhase::Running | RunPhase::Paused) => false,
            (TrainLayout::Workshop, _) => self.shows_saved_student() || self.message.is_some(),
            // Over the table, only the lesson that has just been given.
            (TrainLayout::Table, RunPhase::Ended(outcome)) => {
                outcome.saved == RunSaved::Kept && direction == UndoDirection::Undo
            }
            (TrainLayout::Table, RunPhase::Ready) => {
                matches!(self.message, Some(IdleMessage::Words(_))) && direction == UndoDirection::Redo
            }
        };
        let length = self.reversible_run(store, direction).filter(|_| is_offered)?;
        let length = self.plan().counted(length);
        Some(match direction {
            UndoDirection::Undo => message!("train-undo", length),
            UndoDirection::Redo => message!("train-redo", length),
        })
    }

    /// `Learner learns Femto from Fembot`.
    pub fn title(&self) -> Message {
        let TrainingPlan { rules, student, teacher, .. } = self.plan();
        let (student, game) = (student.title(), rules.name().title());
        match teacher {
            Some(teacher) => message!("train-title", student, game, teacher = teacher.title()),
            None => message!("train-title-itself", student, game),
        }
    }

    pub fn names(&self) -> PlayerNames<'_> {
        const TWIN: &Message = &message!("train-twin");
        let plan = &self.run.start.plan;
        PlayerNames::new(
            plan.teacher.as_ref().map_or(PlayerName::from(TWIN), PlayerName::from),
            &plan.student,
        )
    }

    /// How much is done, out of how much, and that in words: `12 of 24 games`.
    pub fn progress(&self) -> (u32, u32, Message) {
        let (made, wanted) = self.comparison.progress();
        if !self.run.is_live() && self.comparison.is_working() {
            return (made as u32, wanted as u32, message!("train-progress-runs", made, wanted));
        }
        let (done, plan) = (self.run.done(), self.plan());
        (done, plan.length, message!("train-progress", done, length = plan.counted(plan.length)))
    }

    pub fn milestone(&self) -> Option<Message> {
        let since = self.run.curve.iter().rev().take_while(|point| point.unbeatable).last()?;
        Some(match since.done {
            0 => message!("train-already-unbeatable", student = self.plan().student.title()),
            done => message!("train-unbeatable", length = self.plan().counted(done)),
        })
    }

    /// Scripts wait for it to end on `Done`, so those words never change.
    pub fn status(&self, persistence: Persistence) -> Message {
        let plan = self.plan();
        match (self.run.phase, &self.message) {
            _ if !self.run.is_live() && self.comparison.is_working() => message!("train-other-runs"),
            (RunPhase::Ready, None) if plan.memory == StudentMemory::Saved && self.run.is_scratch() => {
                message!("train-ready-frozen", rules = plan.rules.describe(), student = plan.student.title())
            }
            (RunPhase::Ready, None) => message!("train-ready", rules = plan.rules.describe()),
            (RunPhase::Ready | RunPhase::Ended(_), Some(IdleMessage::Words(words))) => words.clone(),
            (RunPhase::Ready, Some(IdleMessage::Outcome(outcome))) if outcome.cause == StopCause::Left => {
                outcome.words(persistence)
            }
            (RunPhase::Ended(outcome), _) | (RunPhase::Ready, &Some(IdleMessage::Outcome(outcome))) => {
                match self.layout {
                    TrainLayout::Workshop => {
                        Message::sentences([outcome.words(persistence), message!("train-done")])
                    }
                    TrainLayout::Table => outcome.words(persistence),
                }
            }
            (RunPhase::Running, _) if self.speed == Speed::Moves => self.latest_event(),
            (RunPhase::Running, _) => {
                message!("train-learning", student = plan.student.title(), method = plan.method().title)
            }
            (RunPhase::Paused, _) => Message::sentences([message!("train-paused"), self.latest_event()]),
        }
    }

    /// The run that was going when the workshop was left, unless it is the one on show.
    pub fn interrupted(&self) -> Option<TrainingPlan> {
        match self.message {
            Some(IdleMessage::Outcome(outcome)) if outcome.cause == StopCause::Left => {
                Some(outcome.plan).filter(|&plan| plan != self.plan())
            }
            _ => None,
        }
    }

    fn latest_event(&self) -> Message {
        let (history, names) = (&self.run.history, self.names());
        let event = history.turns().len().checked_sub(1).map(|last| history.event(last, names));
        let result = history.result_between(names).map(|result| message!("train-result", result));
        Message::sentences(event.into_iter().chain(result))
    }

    /// “Unbeatable” holds only in the seat that it trained for, which may not be the one that it has at the table.
    pub fn seat_advice(&self) -> Option<Message> {
        self.milestone()?;
        Some(match self.plan().starter()? {
            Side::Me => message!("train-seat-second"),
            Side::Them => message!("train-seat-first"),
        })
    }

    /// What someone might otherwise misread in the chart.
    pub fn chart_warning(&self) -> Option<Message> {
        if self.run.report.as_ref().is_some_and(|report| report.hopeless) {
            return Some(message!("train-hopeless"));
        }
        (self.comparison.runs.len() == MOST_RUNS).then(|| message!("train-chart-full", most = MOST_RUNS))
    }

    /// Why the student made its last move, if the run is being taken a step at a time.
    pub fn reasons(&self) -> &[PanelItem] {
        self.run.report.as_ref().map_or(&[], |report| &report.reasons)
    }

    /// The student's tallies, if it has any that the board can draw.
    pub fn tally_chart(&self) -> Option<TallyChart> {
        let (RunClient { known, history, report, panel, .. }, plan) = (&self.run, self.plan());
        let game =
            plan.rules.solvable().filter(|game| matches!(game.tally_notation(), TallyNotation::Array(_)))?;
        plan.student.memory(plan.rules).filter(|memory| memory.rates_positions())?;
        let chart = TallyChart {
            tallies: known.learning.tallies.clone(),
            lesson: report.as_ref().map(|report| report.lesson.clone()).unwrap_or_default(),
            doubted: panel.as_ref().map(|panel| panel.doubted.clone()).unwrap_or_default(),
            ..TallyChart::default()
        };
        let latest =
            history.as_game(game).moves_of(Side::Them).filter(|(_, chosen)| *chosen != Move::WAIT).last();
        Some(match latest.filter(|_| !self.reasons().is_empty()) {
            Some(latest) => chart.weighing(game, latest),
            None => chart,
        })
    }

    /// A game against the student, in the seat that it trained for.
    pub fn challenge(&self, seed: u64) -> Setup {
        let plan = self.plan();
        let usual = Setup::usual(plan.rules, seed);
        Setup { opponent: Opponent::Bot(plan.student), first: plan.starter().unwrap_or(usual.first), ..usual }
    }
}
