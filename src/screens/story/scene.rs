//! What a scene is: a state that takes acts, and says what to show.

use std::any::Any;

use super::cast::Cast;
use crate::catalogue::{AnyGame, AnyMove, BoardMarks, Listed};
use crate::game::History;
use crate::screens::play::{Mood, TallyChart};
use crate::session::BotName;
use crate::words::Message;

pub(crate) struct StoryChapter {
    /// Its place in the story, from 1.
    pub number: u8,
    pub title: Message,
    pub scenes: &'static [SceneEntry],
}

pub(crate) struct SceneEntry {
    /// For a teacher: what to point out, and what to ask.
    pub note: Message,
    pub question: Message,
    pub open: fn(&Cast) -> Box<dyn StoryScene>,
}

pub(crate) trait StoryScene {
    fn telling(&self) -> Telling;

    /// An act that makes no sense now, such as the second half of a double tap, changes nothing.
    fn act(&mut self, act: SceneAct);

    /// Called when it is done, to leave something for later scenes.
    fn hand_on(&self, _: &mut Cast) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SceneAct {
    /// On the table's board.
    Move(AnyMove),
    /// One of the [`Telling::choices`].
    Choose(usize),
    /// Something in its own picture, such as a lamp.
    Touch(usize),
    /// The end of a [`SceneStep::Wait`].
    Tick,
}

/// How a scene goes on from here.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum SceneStep {
    /// The person acts. `Show me` does this for them.
    Yours(SceneAct),
    /// It goes on by itself after so many milliseconds.
    Wait(u32),
    /// It has made its point. There may still be more to try.
    #[default]
    Done,
}

/// The bot that a scene is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Character {
    pub bot: BotName,
    /// Which of its faces it has grown into.
    pub stage: u32,
    pub mood: Mood,
}

/// A game on the table's own board, against the scene's character.
pub(crate) struct StoryTable {
    pub history: History<AnyGame>,
    /// Whether the person plays it, or only looks.
    pub is_played: bool,
    pub suggested: Option<AnyMove>,
    pub ratings: Option<TallyChart>,
    pub overlay: BoardMarks,
}

impl StoryTable {
    pub fn still<G: Listed>(history: &History<G>) -> Self {
        Self {
            history: history.as_any(),
            is_played: false,
            suggested: None,
            ratings: None,
            overlay: BoardMarks::default(),
        }
    }

    pub fn played<G: Listed>(history: &History<G>) -> Self {
        Self { is_played: true, ..Self::still(history) }
    }

    pub fn is_in_play(&self) -> bool {
        self.is_played && self.history.margin().is_none()
    }
}

/// All that a scene shows at one moment.
#[derive(Default)]
pub(crate) struct Telling {
    pub character: Option<Character>,
    /// A screen reader hears each change, so it stays the same while a run goes on.
    pub caption: Message,
    /// Its game's [`Storied::Picture`](super::Storied::Picture). It goes above any table.
    pub picture: Option<Box<dyn Any>>,
    pub table: Option<StoryTable>,
    /// The labels of its buttons.
    pub choices: Vec<Message>,
    pub step: SceneStep,
}

impl Telling {
    pub fn new(caption: Message, step: SceneStep) -> Self {
        Self { caption, step, ..Self::default() }
    }

    /// With one button, which is the way on.
    pub fn asking(caption: Message, choice: Message) -> Self {
        Self { choices: vec![choice], ..Self::new(caption, SceneStep::Yours(SceneAct::Choose(0))) }
    }

    pub fn with_picture(self, picture: impl Any) -> Self {
        Self { picture: Some(Box::new(picture)), ..self }
    }
}
