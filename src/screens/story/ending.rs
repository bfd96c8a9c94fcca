//! The last scene: what you raised, and where to go next.

use super::cast::Raised;
use super::scene::{SceneAct, SceneEntry, SceneStep, StoryChapter, StoryScene, Telling};
use crate::session::BotName;
use crate::storage::{BotKey, Brain, Change, Store};
use crate::words::message;

pub(super) static ENDING: StoryChapter = StoryChapter {
    number: u8::MAX,
    title: message!("story-ending"),
    scenes: &[SceneEntry {
        note: message!("story-ending-note"),
        question: message!("story-ending-question"),
        open: |cast| Box::new(Farewell { raised: cast.raised.clone() }),
    }],
};

#[derive(Clone, PartialEq)]
pub(crate) struct Farewell {
    pub raised: Vec<Raised>,
}

impl StoryScene for Farewell {
    fn telling(&self) -> Telling {
        Telling::new(message!("story-ending-caption"), SceneStep::Done).with_picture(self.clone())
    }

    fn act(&mut self, _: SceneAct) {}
}

impl Raised {
    fn key(&self) -> BotKey {
        BotKey { bot: BotName::Learner, rules: self.rules }
    }

    /// The Learner that it displaces goes to Removed.
    pub fn keeping(&self) -> Change {
        Change::Keep(
            self.key(),
            Brain { trained: self.games, frozen: false, learning: self.learning.clone() },
        )
    }

    pub fn is_kept(&self, store: &Store) -> bool {
        store.brain(self.key()).learning == self.learning
    }

    pub fn would_displace(&self, store: &Store) -> bool {
        !self.is_kept(store) && !store.brain(self.key()).learning.is_blank()
    }

    /// A game against it, once it is kept.
    pub fn link(&self) -> String {
        format!("{}&bot=learner", self.rules)
    }
}
