use super::king_bet::KingBet;
use super::learning_loop::LearningLoop;
use super::looking_ahead::LookingAhead;
use super::picture::CheckersPicture;
use super::zero_game::ZeroGame;
use super::zero_training::TrainingReplay;
use super::zoom::ZoomingOut;
use crate::game::checkers::Checkers;
use crate::screens::story::{SceneEntry, Storied, StoryChapter};
use crate::words::message;

static CHAPTERS: [StoryChapter; 2] = [
    StoryChapter {
        number: 5,
        title: message!("story-checkers-too-big"),
        scenes: &[
            SceneEntry {
                note: message!("story-checkers-zoom-note"),
                question: message!("story-checkers-zoom-question"),
                open: |_| Box::new(ZoomingOut::new()),
            },
            SceneEntry {
                note: message!("story-checkers-tree-note"),
                question: message!("story-checkers-tree-question"),
                open: |_| Box::new(LookingAhead::new()),
            },
            SceneEntry {
                note: message!("story-checkers-king-note"),
                question: message!("story-checkers-king-question"),
                open: |cast| Box::new(KingBet::new(cast.seed)),
            },
        ],
    },
    StoryChapter {
        number: 6,
        title: message!("story-checkers-the-loop"),
        scenes: &[
            SceneEntry {
                note: message!("story-checkers-loop-note"),
                question: message!("story-checkers-loop-question"),
                open: |cast| Box::new(LearningLoop::new(cast.seed)),
            },
            SceneEntry {
                note: message!("story-checkers-training-note"),
                question: message!("story-checkers-training-question"),
                open: |_| Box::new(TrainingReplay::new()),
            },
            SceneEntry {
                note: message!("story-checkers-zero-note"),
                question: message!("story-checkers-zero-question"),
                open: |cast| Box::new(ZeroGame::new(cast.seed)),
            },
        ],
    },
];

impl Storied for Checkers {
    type Picture = CheckersPicture;

    fn chapters(self) -> &'static [StoryChapter] {
        &CHAPTERS
    }
}
