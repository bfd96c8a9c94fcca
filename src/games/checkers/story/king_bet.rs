//! A blank Learner plays itself, and finds out what a king is worth.

use super::picture::CheckersPicture;
use crate::bot::checkers::CheckersLearner;
use crate::catalogue::Listed;
use crate::game::checkers::{Checkers, CheckersBoard};
use crate::screens::play::Mood;
use crate::screens::story::{Cast, Character, Raised, SceneAct, SceneStep, StoryScene, Telling};
use crate::session::BotName;
use crate::words::{Message, message};

/// In men, each with its decimals.
const BETS: [(f64, u8); 3] = [(1.5, 1), (3.0, 0), (5.0, 0)];

pub(super) const GAMES: u32 = 300;

/// So many games take a few milliseconds, which leaves the page free between ticks.
const GAMES_IN_A_TICK: u32 = 3;
const TICK: u32 = 70;

/// The board shows one game in so many, so that it does not flicker.
const GAMES_FOR_A_BOARD: u32 = 25;

pub(super) struct KingBet {
    learner: CheckersLearner,
    board: CheckersBoard,
    bet: Option<usize>,
    seed: u64,
}

impl KingBet {
    pub fn new(seed: u64) -> Self {
        Self { learner: CheckersLearner::default(), board: CheckersBoard::default(), bet: None, seed }
    }

    fn practise(&mut self) {
        let game = self.learner.practice_game(None, self.seed);
        self.learner.learn(&game);
        if self.learner.games.is_multiple_of(GAMES_FOR_A_BOARD) {
            self.board = game.until(game.moves().len() / 2).board();
        }
    }

    fn outcome(&self, bet: usize) -> Message {
        let worth = self.learner.king_worth().unwrap_or_default();
        let miss = |(men, _): (f64, u8)| (men - worth).abs();
        let is_nearest = BETS.into_iter().all(|other| miss(BETS[bet]) <= miss(other));
        let bet = Message::decimal(BETS[bet].0, BETS[bet].1);
        message!("story-checkers-king-found", is_nearest, bet, worth = Message::decimal(worth, 1))
    }
}

impl StoryScene for KingBet {
    fn telling(&self) -> Telling {
        let (telling, mood) = match self.bet {
            None => {
                let choices = BETS.map(|(men, places)| Message::decimal(men, places)).into();
                let step = SceneStep::Yours(SceneAct::Choose(1));
                (Telling { choices, ..Telling::new(message!("story-checkers-king"), step) }, Mood::Calm)
            }
            Some(_) if self.learner.games < GAMES => {
                (Telling::new(message!("story-checkers-king-learning"), SceneStep::Wait(TICK)), Mood::Calm)
            }
            Some(bet) => (Telling::new(self.outcome(bet), SceneStep::Done), Mood::Pleased),
        };
        Telling { character: Some(Character { bot: BotName::Learner, stage: 0, mood }), ..telling }
            .with_picture(CheckersPicture::Weights(self.learner, self.board))
    }

    fn act(&mut self, act: SceneAct) {
        match (act, self.bet) {
            (SceneAct::Choose(bet), None) if bet < BETS.len() => self.bet = Some(bet),
            (SceneAct::Tick, Some(_)) if self.learner.games < GAMES => {
                (0..GAMES_IN_A_TICK).for_each(|_| self.practise())
            }
            _ => {}
        }
    }

    fn hand_on(&self, cast: &mut Cast) {
        let CheckersLearner { weights, games } = self.learner;
        cast.raise(Raised { rules: Checkers.any(), learning: weights.to_learning(), games });
    }
}
