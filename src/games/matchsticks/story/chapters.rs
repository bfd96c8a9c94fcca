use super::picture::MatchsticksPicture;
use super::{baby, guess, teacher};
use crate::game::Matchsticks;
use crate::screens::story::{Storied, StoryChapter};

impl Storied for Matchsticks {
    type Picture = MatchsticksPicture;

    fn chapters(self) -> &'static [StoryChapter] {
        static CHAPTERS: [StoryChapter; 3] = [baby::CHAPTER, teacher::CHAPTER, guess::CHAPTER];
        &CHAPTERS
    }
}
