//! Reader's model of one person: their habits, and their odds in any position.

use std::cmp::Reverse;
use std::rc::Rc;

use super::belief::{Belief, ObservedDecision};
use super::habit::{Criterion, Habitual, Priors};
use super::landmarks::Landmark;
use super::tells::{Tell, WATCHED_GAMES};
use crate::analysis::{Odds, Strategy};
use crate::game::{History, Side, Solvable};
use crate::util::Ordered;
use crate::words::Message;

/// How far habits count at a landmark, where the person is taken to play soundly until seen to slip.
const HABIT_WEIGHT_AT_LANDMARK: f64 = 0.01;

const MOST_SLIPS: usize = 3;

/// A landmark where the person has given a position's value away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LandmarkSlips {
    pub name: Message,
    pub slips: u32,
    pub visits: u32,
}

/// What Reader has noticed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HabitSummary {
    /// How many games it has watched. Slips are counted over all of them, and each tell over its own number.
    pub games: u32,
    /// Strongest first.
    pub tells: Vec<Tell>,
    /// Most first.
    pub slips: Vec<LandmarkSlips>,
}

impl HabitSummary {
    /// Much quicker than building a Reader, since no trust is chosen.
    pub fn new<G: Habitual>(game: G, watched: &[History<G>]) -> Self {
        PersonModel::new(Rc::new(Priors::new(game)), watched).summary()
    }
}

/// Positions here are as the person sees them.
pub(super) struct PersonModel<G: Solvable> {
    pub priors: Rc<Priors<G>>,
    pub games: u32,
    pub tells: Vec<Tell>,
    beliefs: Vec<Belief>,
    landmarks: Vec<Landmark<G>>,
}

impl<G: Habitual> PersonModel<G> {
    pub fn new(priors: Rc<Priors<G>>, watched: &[History<G>]) -> Self {
        let recent = &watched[watched.len().saturating_sub(WATCHED_GAMES)..];
        let mut choices = Vec::new();
        for (games_ago, history) in recent.iter().rev().enumerate().rev() {
            for (position, chosen) in history.moves_of(Side::Me) {
                choices.extend(priors.decision(position).map(|verb| ObservedDecision {
                    games_ago,
                    verb,
                    position,
                    chosen,
                }));
            }
        }
        let mut beliefs: Vec<Belief> = Vec::new();
        for habit in &priors.habits {
            if beliefs.iter().all(|belief| belief.verb != habit.verb) {
                beliefs.push(Belief::new(&priors, habit.verb, &choices));
            }
        }
        let (tells, landmarks) = (Tell::all(&priors, &beliefs, &choices), Landmark::all(&priors, &choices));
        Self { priors, games: recent.len() as u32, tells, beliefs, landmarks }
    }

    pub fn landmark(&self, position: G::Position) -> Option<&Landmark<G>> {
        Landmark::find(&self.landmarks, position)
    }

    /// Reader's best estimate of the person's odds.
    pub fn expectation(&self, position: G::Position) -> Odds {
        self.adjusted_by_visits(position, self.by_habit(position))
    }

    fn by_habit(&self, position: G::Position) -> Odds {
        let verb = self.priors.decision(position);
        match self.beliefs.iter().find(|belief| Some(belief.verb) == verb) {
            Some(belief) => belief.odds(&self.priors, position),
            None => Odds::even(self.priors.game.moves(position)),
        }
    }

    fn adjusted_by_visits(&self, position: G::Position, odds: Odds) -> Odds {
        self.landmark(position).map_or(odds, |landmark| landmark.revise(self.priors.game, &odds))
    }

    pub fn summary(&self) -> HabitSummary {
        let slipped = self
            .landmarks
            .iter()
            .filter(|landmark| landmark.slips > 0)
            .ordered_by(|landmark| Reverse(landmark.slips));
        let count = |at: &Landmark<G>| LandmarkSlips {
            name: at.name.clone(),
            slips: at.slips,
            visits: at.visits.len() as u32,
        };
        HabitSummary {
            games: self.games,
            tells: self.tells.clone(),
            slips: slipped.take(MOST_SLIPS).map(count).collect(),
        }
    }
}

/// The odds that Reader plans against. It steers for slips that it has seen, not ones that it imagines.
impl<G: Habitual> Strategy<G> for PersonModel<G> {
    fn odds(&self, position: G::Position) -> Odds {
        let (game, by_habit) = (self.priors.game, self.by_habit(position));
        if game.landmark(position).is_none() {
            return by_habit;
        }
        let (moves, sound) =
            (game.moves(position), Odds::even(self.priors.best(Criterion::Safety, position)));
        let share = |candidate| {
            (1.0 - HABIT_WEIGHT_AT_LANDMARK) * sound.of(candidate)
                + HABIT_WEIGHT_AT_LANDMARK * by_habit.of(candidate)
        };
        self.adjusted_by_visits(position, Odds::weighted(moves, &moves.map(share).collect::<Vec<_>>()))
    }
}
