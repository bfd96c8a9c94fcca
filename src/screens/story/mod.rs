//! The story of how a machine learns. Each game supplies its chapters, and this is the frame around them.

mod cast;
mod ending;
mod scene;
mod screen;
mod script;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use cast::{Cast, Raised};
pub(crate) use ending::Farewell;
pub(crate) use scene::{
    Character, SceneAct, SceneEntry, SceneStep, StoryChapter, StoryScene, StoryTable, Telling,
};
pub(crate) use screen::{StoryAction, StoryScreen};
pub(crate) use script::{SceneNumber, Storied, chapters, home_link};
pub(crate) use tree::GameTree;
