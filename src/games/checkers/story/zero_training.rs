//! The log of Zero's own training, to move through a round at a time.

use super::picture::{CheckersPicture, TrainingPoint};
use crate::games::checkers::opponents::ZERO_NAME;
use crate::screens::play::Mood;
use crate::screens::story::{Character, SceneAct, SceneStep, StoryScene, Telling};
use crate::words::message;

const LOG: &str = include_str!("../../../bot/checkers/zero_log.csv");

pub(super) fn training_log() -> Vec<TrainingPoint> {
    let read = |line: &str| {
        let numbers = Vec::from_iter(line.split(',').map_while(|cell| cell.parse::<f64>().ok()));
        let [_round, games, _positions, _error, weak, good] = numbers[..] else { return None };
        Some(TrainingPoint { games: games as u32, scores: [weak, good] })
    };
    LOG.lines().skip(1).map(|line| read(line).expect("a test reads this file")).collect()
}

pub(super) struct TrainingReplay {
    log: Vec<TrainingPoint>,
    round: usize,
    has_seen_end: bool,
}

impl TrainingReplay {
    pub fn new() -> Self {
        Self { log: training_log(), round: 0, has_seen_end: false }
    }
}

impl StoryScene for TrainingReplay {
    fn telling(&self) -> Telling {
        let caption = match self.round {
            _ if self.has_seen_end => {
                message!("story-checkers-trained", games = self.log[self.log.len() - 1].games)
            }
            0 => message!("story-checkers-training"),
            _ => message!("story-checkers-training-on"),
        };
        // It gained most in its first rounds, so `Show me` begins with short steps.
        let onward = SceneStep::Yours(SceneAct::Touch(self.round + self.round / 2 + 2));
        let mood = match self.log[self.round].scores {
            [_, good] if good > 0.5 => Mood::Pleased,
            [weak, _] if weak > 0.5 => Mood::Calm,
            _ => Mood::Dismayed,
        };
        let telling = Telling::new(caption, if self.has_seen_end { SceneStep::Done } else { onward });
        Telling { character: Some(Character { bot: ZERO_NAME, stage: 0, mood }), ..telling }
            .with_picture(CheckersPicture::Training(self.log.clone(), self.round))
    }

    fn act(&mut self, act: SceneAct) {
        if let SceneAct::Touch(round) = act {
            self.round = round.min(self.log.len() - 1);
            self.has_seen_end |= self.round == self.log.len() - 1;
        }
    }
}
