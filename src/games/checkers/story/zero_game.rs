//! A game against Zero, at the odds that you choose.

use super::picture::{CheckersPicture, ZeroQuestion};
use crate::bot::checkers::{CheckersBot, CheckersLevel};
use crate::catalogue::AnyMove;
use crate::game::checkers::{CheckersColour, CheckersRecord};
use crate::game::{History, Side};
use crate::games::checkers::odds::CheckersOdds;
use crate::games::checkers::opponents::ZERO_NAME;
use crate::screens::play::Mood;
use crate::screens::story::{Character, SceneAct, SceneStep, StoryScene, StoryTable, Telling};
use crate::words::message;

const YOU: CheckersColour = CheckersColour::Black;

/// An even game, a hard one and an easy one.
const ON_OFFER: [CheckersOdds; 3] = [CheckersOdds::NONE, CheckersOdds::FOUR_MEN, CheckersOdds::EIGHT_MEN];

/// After so many moves by either side, the scene has made its point.
const ENOUGH_MOVES: usize = 4;

/// Zero's move comes from a worker. If none has come in so many milliseconds, the page works it out instead.
const PATIENCE: u32 = 60_000;

pub(super) struct ZeroGame {
    /// `None` until the odds are chosen.
    record: Option<CheckersRecord>,
    seed: u64,
}

impl ZeroGame {
    pub fn new(seed: u64) -> Self {
        Self { record: None, seed }
    }

    fn question(&self) -> Option<ZeroQuestion> {
        let record =
            self.record.clone().filter(|record| record.ending().is_none() && record.board().turn() != YOU)?;
        Some(ZeroQuestion { record, seed: self.seed })
    }

    fn playing(&self, record: &CheckersRecord) -> Telling {
        let (history, is_new) = (History::of_checkers(record, YOU), record.moves().len() < ENOUGH_MOVES);
        let caption = match history.result() {
            Some(result) => message!("story-checkers-result", result),
            None if is_new => message!("story-checkers-your-move"),
            None => message!("story-checkers-play-on"),
        };
        let helper = CheckersBot::Minimax(CheckersLevel::ALL[2]);
        let step = if self.question().is_some() {
            SceneStep::Wait(PATIENCE)
        } else if is_new && let Some(choice) = helper.choose(record, self.seed) {
            SceneStep::Yours(SceneAct::Move(AnyMove::Checkers(choice.chosen)))
        } else {
            SceneStep::Done
        };
        Telling {
            table: Some(StoryTable::played(&history)),
            choices: Vec::from_iter(record.ending().map(|_| message!("story-checkers-new-game"))),
            ..Telling::new(caption, step).with_picture(CheckersPicture::Thinking(self.question()))
        }
    }

    /// It is glad or sorry about the result, and until then about the latest capture.
    fn mood(record: &CheckersRecord) -> Mood {
        let taker = record.moves().last().filter(|played| played.is_jump()).map(|_| !record.board().turn());
        let winner = record.ending().map_or(taker, |ending| ending.winner());
        Mood::of_winner(winner.map(|colour| if colour == YOU { Side::Me } else { Side::Them }))
    }
}

impl StoryScene for ZeroGame {
    fn telling(&self) -> Telling {
        let choosing = || Telling {
            table: Some(StoryTable::still(&History::of_checkers(&CheckersRecord::default(), YOU))),
            choices: ON_OFFER.map(CheckersOdds::label).into(),
            ..Telling::new(message!("story-checkers-odds"), SceneStep::Yours(SceneAct::Choose(0)))
        };
        let mood = self.record.as_ref().map_or(Mood::Calm, Self::mood);
        let telling = self.record.as_ref().map_or_else(choosing, |record| self.playing(record));
        Telling { character: Some(Character { bot: ZERO_NAME, stage: 0, mood }), ..telling }
    }

    fn act(&mut self, act: SceneAct) {
        let question = self.question();
        match (act, &mut self.record) {
            (SceneAct::Choose(index), None) => {
                self.record = ON_OFFER.get(index).map(|odds| CheckersRecord::new(odds.board(!YOU)));
            }
            (SceneAct::Choose(_), Some(record)) if record.ending().is_some() => {
                *self = Self::new(self.seed.wrapping_add(1));
            }
            (SceneAct::Move(AnyMove::Checkers(chosen)), Some(record)) if record.ending().is_none() => {
                _ = record.play(chosen);
            }
            (SceneAct::Tick, Some(record)) => {
                question.into_iter().for_each(|asked| record.push(asked.answer().chosen))
            }
            _ => {}
        }
    }
}
