use super::coached_game::CoachedGame;
use super::endings::CountingEndings;
use super::picture::FemtoPicture;
use super::rematches::Rematches;
use crate::game::Femto;
use crate::screens::story::{SceneEntry, Storied, StoryChapter};
use crate::words::message;

static CHAPTERS: [StoryChapter; 1] = [StoryChapter {
    number: 4,
    title: message!("story-femto-title"),
    scenes: &[
        SceneEntry {
            note: message!("story-femto-game-note"),
            question: message!("story-femto-game-question"),
            open: |_| Box::new(CoachedGame::new()),
        },
        SceneEntry {
            note: message!("story-femto-endings-note"),
            question: message!("story-femto-endings-question"),
            open: |_| Box::new(CountingEndings::new()),
        },
        SceneEntry {
            note: message!("story-femto-rematches-note"),
            question: message!("story-femto-rematches-question"),
            open: |cast| Box::new(Rematches::new(cast.seed)),
        },
    ],
}];

impl Storied for Femto {
    type Picture = FemtoPicture;

    fn chapters(self) -> &'static [StoryChapter] {
        &CHAPTERS
    }
}
