//! A scratch Learner, and a game against it.

use std::rc::Rc;

use crate::analysis::Strategy;
use crate::bot::{Learner, Tallies};
use crate::catalogue::Listed;
use crate::game::{Game, History, LastMatch, Matchsticks, MatchsticksPosition, Move, Side};
use crate::opponents::{Strength, Tutor, punishment};
use crate::screens::play::{Mood, TallyChart};
use crate::screens::story::{Character, SceneAct, SceneStep, StoryTable};
use crate::session::BotName;
use crate::util::Dice;

pub(super) fn rules(pile: u8, largest_take: u8) -> Matchsticks {
    Matchsticks::new(pile.into(), largest_take.into(), LastMatch::Wins)
        .expect("the story's rules are allowed")
}

/// It is always `Side::Them`, and moves second, which on the story's piles is the seat that can win.
#[derive(Clone)]
pub(super) struct Pupil {
    pub game: Matchsticks,
    pub tallies: Rc<Tallies>,
    pub games: u32,
}

impl Pupil {
    pub fn blank(game: Matchsticks) -> Self {
        Self { game, tallies: Rc::default(), games: 0 }
    }

    pub fn strength(&self) -> Strength {
        Strength::of(self.game, self.tallies.clone()).expect("Matchsticks is measured exactly")
    }

    pub fn character(&self, mood: Mood) -> Option<Character> {
        Some(Character { bot: BotName::Learner, stage: self.strength().stage() as u32, mood })
    }

    pub fn chart(&self) -> TallyChart {
        let doubted = self.strength().superstitions().iter().map(|habit| habit.key).collect();
        TallyChart { tallies: self.tallies.clone(), doubted, ..TallyChart::default() }
    }

    /// Its tallies over an untouched pile.
    pub fn portrait(&self) -> StoryTable {
        StoryTable { ratings: Some(self.chart()), ..StoryTable::still(&self.new_game()) }
    }

    pub fn new_game(&self) -> History<Matchsticks> {
        History::new(self.game, self.game.facing(self.game.pile()))
    }

    /// The move that tests it hardest. Where nothing can win, any will do.
    pub fn hardest_test(&self, position: MatchsticksPosition) -> Option<Move> {
        punishment(self.game, self.tallies.clone(), position)
    }

    fn answer(&self, history: &mut History<Matchsticks>, dice: &mut Dice) {
        let odds = Learner::knowing(self.game, self.tallies.clone()).odds(history.view(Side::Them));
        history.push(Side::Them.assign(odds.pick(dice.roll()), Move::WAIT));
    }

    /// A whole game, from which it does not yet learn.
    pub fn play(&self, tutor: Tutor, dice: &mut Dice) -> History<Matchsticks> {
        tutor.play(self.new_game(), &self.tallies, dice)
    }

    pub fn learn(&mut self, finished: &History<Matchsticks>) {
        Rc::make_mut(&mut self.tallies).add_all(&finished.lesson(Side::Them));
        self.games += 1;
    }

    pub fn take_lesson(&mut self, tutor: Tutor, dice: &mut Dice) {
        self.learn(&self.play(tutor, dice));
    }
}

/// The person's games against a pupil, which learns from each as it ends.
pub(super) struct Sparring {
    pub pupil: Pupil,
    pub history: History<Matchsticks>,
    pub dice: Dice,
}

impl Sparring {
    pub fn new(pupil: Pupil, seed: u64) -> Self {
        Self { history: pupil.new_game(), pupil, dice: Dice::new(seed) }
    }

    /// `None` until the game is over.
    pub fn has_pupil_won(&self) -> Option<bool> {
        self.history.winner().map(|winner| winner == Side::Them)
    }

    fn is_pupils_turn(&self) -> bool {
        self.history.is_legal(Side::Me, Move::WAIT)
    }

    /// Any `Choose` after a game begins another.
    pub fn act(&mut self, act: SceneAct) {
        match (act, self.has_pupil_won()) {
            (SceneAct::Choose(_), Some(_)) => return self.history.rewind(0),
            (SceneAct::Tick, None) if self.is_pupils_turn() => {
                self.pupil.answer(&mut self.history, &mut self.dice)
            }
            (SceneAct::Move(chosen), None) => {
                self.history.push(Side::Me.assign(self.pupil.game.narrow_move(chosen), Move::WAIT));
            }
            _ => return,
        }
        if self.has_pupil_won().is_some() {
            self.pupil.learn(&self.history);
        }
    }

    /// The next step of an unfinished game.
    pub fn step(&self) -> SceneStep {
        if self.is_pupils_turn() {
            SceneStep::Wait(self.history.pause())
        } else {
            SceneStep::Yours(SceneAct::Move(self.best_move().into()))
        }
    }

    fn best_move(&self) -> Move {
        let position = self.history.position();
        self.pupil.hardest_test(position).unwrap_or_else(|| self.pupil.game.moves(position).lowest())
    }

    pub fn mood(&self) -> Mood {
        Mood::of_winner(self.history.winner())
    }

    /// With its tallies, and what a finished game did to them.
    pub fn table(&self) -> StoryTable {
        let chart = TallyChart { lesson: Rc::new(self.history.lesson(Side::Them)), ..self.pupil.chart() };
        StoryTable {
            ratings: Some(chart.with_latest_move(&self.history)),
            ..StoryTable::played(&self.history)
        }
    }

    /// The same, with the best move lit.
    pub fn coached_table(&self) -> StoryTable {
        let is_yours = self.has_pupil_won().is_none() && !self.is_pupils_turn();
        StoryTable { suggested: is_yours.then(|| self.best_move().into()), ..self.table() }
    }
}
