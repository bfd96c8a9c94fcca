//! What the room says and shows.

use super::outcome::{Cause, Fate, Outcome, Storing};
use super::run_client::{Phase, Session};
use super::screen::{Place, Remark, Room, Sheet};
use crate::game::{Move, Side};
use crate::opponents::Exhibit;
use crate::opponents::training::{Plan, Point, Speed, Story};
use crate::screens::play::Ratings;
use crate::session::{BotName, Opponent, Setup};
use crate::storage::{Deed, Direction, Vault};
use crate::teaching::{Names, Playable};
use crate::util::{counted, grouped};

pub(crate) struct Curve {
    pub name: String,
    pub points: Vec<(u32, f64)>,
}

impl Room {
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn plan(&self) -> Plan {
        self.session.plan
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn sheet(&self) -> Option<&Sheet> {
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
        !matches!(self.session.phase, Phase::Ended(_))
    }

    /// A student that is still learning would not play the game that was promised.
    pub fn can_be_beaten(&self) -> bool {
        let is_beatable = self.session.curve.last().is_some_and(|point| !point.unbeatable);
        is_beatable && !self.session.is_live() && !self.was_refused()
    }

    pub fn was_refused(&self) -> bool {
        matches!(self.session.phase, Phase::Ended(Outcome { fate: Fate::Refused, .. }))
    }

    /// The label of the button that undoes or redoes a run of the student on show, if there is one.
    pub fn reversal(&self, vault: &Vault, direction: Direction) -> Option<String> {
        let is_offered = match (self.place, self.session.phase) {
            (_, Phase::Running | Phase::Paused) | (Place::Lobby, _) => false,
            (Place::Stage, _) => true,
            // Over the table, only the lesson that has just been given.
            (Place::Table, Phase::Ended(outcome)) => {
                outcome.fate == Fate::Kept && direction == Direction::Undo
            }
            (Place::Table, Phase::Ready) => {
                matches!(self.remark, Some(Remark::Words(_))) && direction == Direction::Redo
            }
        };
        let Deed::Run(_, length) =
            vault.reversible_run(direction, self.session.part()).filter(|_| is_offered)?
        else {
            return None;
        };
        let verb = match direction {
            Direction::Undo => "Undo",
            Direction::Redo => "Redo",
        };
        Some(format!("{verb} the run of {}", counted(length, self.plan().unit())))
    }

    /// `Learner learns Femto from Fembot`.
    pub fn title(&self) -> String {
        let Plan { rules, student, teacher, .. } = self.plan();
        let (student, game) = (student.title(), rules.profile().title);
        match teacher {
            Some(teacher) => format!("{student} learns {game} from {}", teacher.title()),
            None => format!("{student} teaches itself {game}"),
        }
    }

    pub fn names(&self) -> Names<'static> {
        Names::new(self.plan().teacher.map_or("Its twin", BotName::title), self.plan().student.title())
    }

    /// `12 of 24 games`.
    pub fn progress(&self) -> String {
        format!("{} of {}", grouped(self.session.done()), counted(self.plan().length, self.plan().unit()))
    }

    pub fn milestone(&self) -> Option<String> {
        let since = self.session.curve.iter().rev().take_while(|point| point.unbeatable).last()?;
        Some(match since.done {
            0 => format!("{} is already unbeatable.", self.plan().student.title()),
            done => format!("Unbeatable after {}!", counted(done, self.plan().unit())),
        })
    }

    /// Scripts wait for it to end on `Done`, so those words never change.
    pub fn status(&self, storing: Storing) -> String {
        let plan = self.plan();
        match (self.session.phase, &self.remark) {
            (Phase::Ready, None) => format!("Ready: {}.", plan.rules.describe()),
            (Phase::Ready, Some(Remark::Words(words))) => words.clone(),
            (Phase::Ready, Some(Remark::Outcome(outcome))) if outcome.cause == Cause::Left => {
                outcome.words(storing)
            }
            (Phase::Ended(outcome), _) | (Phase::Ready, &Some(Remark::Outcome(outcome))) => {
                match self.place {
                    Place::Lobby | Place::Stage => format!("{} Done", outcome.words(storing)),
                    Place::Table => outcome.words(storing),
                }
            }
            (Phase::Running, _) if self.speed == Speed::Moves => self.latest_event(),
            (Phase::Running, _) => {
                format!("{} is learning by {}…", plan.student.title(), plan.method().title)
            }
            (Phase::Paused, _) => format!("Paused. {}", self.latest_event()),
        }
    }

    /// The run that was going when the room was left, unless it is the one on show.
    pub fn interrupted(&self) -> Option<Plan> {
        match self.remark {
            Some(Remark::Outcome(Outcome { plan, cause: Cause::Left, .. })) if plan != self.plan() => {
                Some(plan)
            }
            _ => None,
        }
    }

    fn latest_event(&self) -> String {
        let (history, names) = (&self.session.history, self.names());
        let event = history.turns().len().checked_sub(1).map(|last| history.event(last, names));
        let result = history.result_between(names).map(|result| format!(" {result}."));
        event.unwrap_or_default() + &result.unwrap_or_default()
    }

    /// The point of a story that has been told to its end.
    pub fn moral(&self) -> Option<String> {
        let is_told = matches!(self.session.phase, Phase::Ended(Outcome { cause: Cause::Finished, .. }));
        (self.story.as_ref().filter(|_| is_told)?.moral)(self.session.curve.last()?)
    }

    pub fn curves(&self) -> Vec<Curve> {
        let curve = |name: String, score: fn(&Point) -> f64| Curve {
            name,
            points: self.session.curve.iter().map(|point| (point.done, score(point))).collect(),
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
        match (self.place, self.session.phase) {
            (Place::Table, Phase::Ended(outcome)) => outcome.done.max(1),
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
        if self.session.report.as_ref().is_some_and(|report| report.hopeless) {
            "From this seat even perfect play loses to a perfect opponent, so its worst case must stay at 0%."
        } else {
            "Exact, not sampled; a draw counts half. The worst case is against someone who knows its every habit."
        }
    }

    /// Why the student made its last move, if the run is being taken a step at a time.
    pub fn reasons(&self) -> &[Exhibit] {
        self.session.report.as_ref().map_or(&[], |report| &report.reasons)
    }

    pub fn ratings(&self) -> Option<Ratings> {
        let Session { plan, learning, history, report, portrait, .. } = &self.session;
        plan.student.character().memory().filter(|memory| memory.rates_positions())?;
        let ratings = Ratings {
            tallies: learning.tallies.clone(),
            lesson: report.as_ref().map(|report| report.lesson.clone()).unwrap_or_default(),
            doubted: portrait.as_ref().map(|portrait| portrait.doubted.clone()).unwrap_or_default(),
            ..Ratings::default()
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
        let usual = Setup::usual(plan.rules, seed);
        Setup { opponent: Opponent::Bot(plan.student), first: plan.starter().unwrap_or(usual.first), ..usual }
    }
}
