//! The Learner's practice against an expert: its pace, and saving what it learns.

use std::rc::Rc;

use super::learning::TallyChart;
use crate::bot::{Learning, Tallies};
use crate::catalogue::AnyGame;
use crate::game::{History, Side};
use crate::opponents::{ExpertPractice, Growth};
use crate::storage::{BotKey, RunLog, SaveOutcome, Store};
use crate::util::random_seed;
use crate::words::{Message, message};

/// Each loss takes only 1 from a tally, so an imported one might never be mended.
const MOST_GAMES: u32 = 2_000;

/// In a hurry. Otherwise every game is saved.
const GAMES_BETWEEN_SAVES: u32 = 10;

/// In milliseconds: after a move, after a game, and after the first game in a hurry.
const MOVE_PAUSE: u32 = 220;
const GAME_PAUSE: u32 = 1_100;
const HURRIED_PAUSE: u32 = 400;

pub(crate) struct ExpertPracticeScreen {
    practice: ExpertPractice,
    start: Rc<Tallies>,
    growth_before: Growth,
    log: RunLog,
    /// The games played since it was told to hurry.
    hurried_games: Option<u32>,
    /// Another tab has reset or replaced the Learner.
    is_dropped: bool,
}

impl ExpertPracticeScreen {
    pub fn open(store: &Store, key: BotKey) -> Self {
        let rules = key.rules.solvable().expect("practice is offered only in a solvable game");
        let start = store.brain(key).learning.tallies;
        let practice = ExpertPractice::new(rules, start.clone(), random_seed());
        Self {
            growth_before: practice.growth(),
            practice,
            start,
            log: store.begin_run(key),
            hurried_games: None,
            is_dropped: false,
        }
    }

    /// The milliseconds until the next [`step`](Self::step), unless practice is over.
    pub fn pause(&self) -> Option<u32> {
        let pause = match self.hurried_games {
            Some(games) => HURRIED_PAUSE / (games + 1),
            None if self.practice.is_between_games() => GAME_PAUSE,
            None => MOVE_PAUSE,
        };
        (!self.is_dropped && !self.is_unbeatable() && self.practice.games < MOST_GAMES).then_some(pause)
    }

    /// A move, or in a hurry a whole game. Says whether it is time to [`save`](Self::save).
    pub fn step(&mut self) -> bool {
        self.growth_before = self.practice.growth();
        self.practice.step();
        let Some(games) = &mut self.hurried_games else { return self.practice.is_between_games() };
        *games += 1;
        while !self.practice.is_between_games() {
            self.practice.step();
        }
        self.practice.games.is_multiple_of(GAMES_BETWEEN_SAVES) || self.pause().is_none()
    }

    /// From now on each game is quicker than the last.
    pub fn hurry(&mut self) {
        self.hurried_games.get_or_insert(0);
    }

    pub fn can_hurry(&self) -> bool {
        self.hurried_games.is_none() && self.pause().is_some()
    }

    pub fn save(&mut self, store: &mut Store) {
        let gained = Learning::of_tallies(self.practice.tallies.since(&self.start));
        self.is_dropped = store.save_run(&mut self.log, &gained, self.practice.games) == SaveOutcome::Dropped;
    }

    /// It may get there by losing, so practice goes on until it has been seen to win.
    pub fn is_unbeatable(&self) -> bool {
        self.practice.is_unbeatable()
            && self.practice.history.winner() == Some(Side::Them)
            && !self.is_dropped
    }

    pub fn history(&self) -> History<AnyGame> {
        self.practice.history.as_any()
    }

    /// As it is, and as it was before the latest step.
    pub fn growth(&self) -> (Growth, &Growth) {
        (self.practice.growth(), &self.growth_before)
    }

    pub fn chart(&self) -> TallyChart {
        TallyChart {
            tallies: self.practice.tallies.clone(),
            lesson: Rc::new(self.practice.history.lesson(Side::Them)),
            doubted: self.practice.superstitions(),
            ..TallyChart::default()
        }
        .with_latest_move(&self.practice.history)
    }

    pub fn caption(&self) -> Message {
        let games = self.practice.games;
        match self.pause() {
            Some(_) => {
                message!("play-expert-game", number = games + u32::from(!self.practice.is_between_games()))
            }
            None if self.is_dropped => message!("play-expert-dropped"),
            None if self.is_unbeatable() => message!("play-expert-unbeatable"),
            None => message!("play-expert-beatable", games),
        }
    }
}
