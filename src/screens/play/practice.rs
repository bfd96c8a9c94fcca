//! Watching the Learner practise: the pace, when it ends, and saving what it learns.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::learning::TallyChart;
use crate::bot::Learning;
use crate::catalogue::AnyGame;
use crate::game::{History, Side};
use crate::opponents::training::TrainingPlan;
use crate::opponents::{BotState, Growth, Practice, PracticePartner, PracticeRound, Seat};
use crate::screens::job::Job;
use crate::storage::{BotKey, RunLog, SaveOutcome, Store};
use crate::teaching::PlayerNames;
use crate::util::random_seed;
use crate::words::{Message, message};

/// In a hurry. Otherwise every round is saved at once.
const ROUNDS_BETWEEN_SAVES: u32 = 10;

/// In milliseconds: after a move, after a game, and after the first game in a hurry.
const MOVE_PAUSE: u32 = 220;
const GAME_PAUSE: u32 = 1_100;
const HURRIED_PAUSE: u32 = 400;

/// The moves of a long game come faster, so that it takes no more milliseconds than this.
const LONGEST_SHOWING: u32 = 2_500;

/// Plays one round of practice.
#[derive(Serialize, Deserialize)]
pub(crate) struct PracticeRequest {
    seat: Seat<AnyGame>,
    practice: Practice,
    pub seed: u64,
}

impl PracticeRequest {
    pub fn play(self) -> PracticeRound {
        PracticeRound::play(self.seat, self.practice, self.seed)
    }
}

impl Job for PracticeRequest {
    type Reply = PracticeRound;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(Self::Reply)) {
        reply(self.play());
    }
}

/// A round counts once its last game has been shown to the end, so what is saved is what was seen.
pub(crate) struct PracticeScreen {
    practice: Practice,
    seat: Seat<AnyGame>,
    growth: Growth,
    growth_before: Growth,
    doubted: Vec<u64>,
    history: History<AnyGame>,
    /// The round that has been played and does not count yet.
    pending: Option<PracticeRound>,
    /// Whether `history` is that round's game.
    is_showing: bool,
    rounds: u32,
    gained: Learning,
    log: RunLog,
    /// The rounds since it was told to hurry.
    hurried_rounds: Option<u32>,
    /// Another tab has reset or replaced the Learner.
    is_dropped: bool,
}

fn unplayed(key: BotKey, opening: usize) -> History<AnyGame> {
    History::new(key.rules, TrainingPlan::usual(key.rules, key.bot).opening(opening))
}

impl PracticeScreen {
    pub fn open(store: &Store, key: BotKey, practice: Practice, growth: Growth) -> Self {
        let known = BotState { games: Vec::new(), ..store.bot_state(key) };
        Self {
            practice,
            seat: Seat { bot: key.bot, rules: key.rules, known },
            growth_before: growth.clone(),
            growth,
            doubted: Vec::new(),
            history: unplayed(key, 0),
            pending: None,
            is_showing: false,
            rounds: 0,
            gained: Learning::default(),
            log: store.begin_run(key),
            hurried_rounds: None,
            is_dropped: false,
        }
    }

    /// The round to play next, if one is wanted now.
    pub fn request(&self) -> Option<PracticeRequest> {
        (self.pending.is_none() && !self.is_over()).then(|| PracticeRequest {
            seat: self.seat.clone(),
            practice: self.practice,
            seed: random_seed(),
        })
    }

    pub fn hear(&mut self, round: PracticeRound) {
        self.pending = Some(round);
    }

    /// The milliseconds until the next [`step`](Self::step), if there is a round to show.
    pub fn pause(&self) -> Option<u32> {
        let turns = self.pending.as_ref()?.turns.len() as u32;
        Some(match self.hurried_rounds {
            Some(rounds) => HURRIED_PAUSE / (rounds + 1),
            None if self.is_showing || self.rounds == 0 => MOVE_PAUSE.min(LONGEST_SHOWING / turns),
            None => GAME_PAUSE,
        })
    }

    /// Sets up a game or shows a turn, or in a hurry a whole game. Says whether it is time to [`save`](Self::save).
    pub fn step(&mut self) -> bool {
        let Some(round) = &self.pending else { return false };
        let wanted = if self.hurried_rounds.is_some() { usize::MAX } else { self.is_showing.into() };
        if !std::mem::replace(&mut self.is_showing, true) {
            self.history = unplayed(BotKey { bot: self.seat.bot, rules: self.seat.rules }, round.opening);
        }
        for &turn in round.turns.iter().skip(self.history.turns().len()).take(wanted) {
            self.history.push(turn);
        }
        let shown = self.history.turns().len();
        let Some(round) = self.pending.take_if(|round| round.turns.len() == shown) else { return false };
        self.count(round);
        self.hurried_rounds.is_none() || self.rounds.is_multiple_of(ROUNDS_BETWEEN_SAVES) || self.is_over()
    }

    fn count(&mut self, PracticeRound { gained, panel, .. }: PracticeRound) {
        self.seat.known.learning.absorb(&gained);
        self.seat.known.trained = self.seat.known.trained.saturating_add(self.practice.round_length);
        self.gained.absorb(&gained);
        self.growth = panel.growth.expect("only a bot that grows offers to practise");
        (self.doubted, self.is_showing) = (panel.doubted, false);
        self.rounds += 1;
        self.hurried_rounds = self.hurried_rounds.map(|rounds| rounds + 1);
    }

    /// From now on each round is quicker than the last.
    pub fn hurry(&mut self) {
        self.hurried_rounds.get_or_insert(0);
    }

    pub fn is_hurried(&self) -> bool {
        self.hurried_rounds.is_some()
    }

    pub fn save(&mut self, store: &mut Store) {
        let games = self.games();
        self.is_dropped = store.save_run(&mut self.log, &self.gained, games) == SaveOutcome::Dropped;
    }

    fn games(&self) -> u32 {
        self.rounds * self.practice.round_length
    }

    /// It may become unbeatable by losing to the expert, so that practice goes on until it has been seen to win.
    pub fn has_grown(&self) -> bool {
        let is_proved =
            self.practice.partner != PracticePartner::Expert || self.history.winner() == Some(Side::Them);
        self.growth.stage >= self.practice.stage && is_proved && !self.is_showing && !self.is_dropped
    }

    pub fn is_over(&self) -> bool {
        self.is_dropped || self.has_grown() || self.rounds == self.practice.most_rounds
    }

    pub fn history(&self) -> &History<AnyGame> {
        &self.history
    }

    pub fn names(&self) -> PlayerNames<'_> {
        match &self.practice.partner {
            PracticePartner::Expert => PlayerNames::you_and(&self.seat.bot),
            PracticePartner::Bot(partner) => PlayerNames::new(partner, &self.seat.bot),
            PracticePartner::Itself => PlayerNames::new(&self.seat.bot, &self.seat.bot),
        }
    }

    /// As it is, and as it was before practice.
    pub fn growth(&self) -> (&Growth, &Growth) {
        (&self.growth, &self.growth_before)
    }

    /// `None` unless it keeps a tally for each position.
    pub fn chart(&self) -> Option<TallyChart> {
        let history = self.history.as_game(self.seat.rules.solvable()?);
        let chart = TallyChart {
            tallies: self.seat.known.learning.tallies.clone(),
            lesson: Rc::new(history.lesson(Side::Them)),
            doubted: self.doubted.clone(),
            ..TallyChart::default()
        };
        Some(chart.with_latest_move(&history))
    }

    pub fn title(&self) -> Message {
        match self.practice.partner {
            PracticePartner::Expert => message!("play-practice-expert"),
            PracticePartner::Bot(name) => message!("play-practice-bot", name),
            PracticePartner::Itself => message!("play-practice-itself"),
        }
    }

    pub fn caption(&self) -> Message {
        let games = self.games();
        if self.is_dropped {
            message!("play-practice-dropped")
        } else if self.has_grown() {
            message!("play-practice-grew", stage = self.growth.stage_name(), games)
        } else if self.is_over() {
            message!("play-practice-stalled", stage = self.growth.stage_name(), games)
        } else {
            let shown = if self.is_showing { games + self.practice.round_length } else { games };
            message!("play-practice-game", number = shown.max(1))
        }
    }
}
