//! The story's page, and what a game supplies to draw its scenes.

mod ending;
mod notes;
mod picture;
mod screen;
mod tree;

pub(crate) use picture::StoryPictures;
pub(crate) use screen::StoryPage;
pub(crate) use tree::game_tree;
