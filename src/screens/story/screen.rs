//! One scene on show: its acts, its pauses, and `Show me`.

use super::cast::Cast;
use super::scene::{SceneAct, SceneStep, StoryScene, StoryTable, Telling};
use super::script::SceneNumber;
use crate::storage::Store;

const CAST: &str = "story";

/// The milliseconds between the things that `Show me` does. Words take longer to follow than a move.
const SHOWN_MOVE: u32 = 700;
const SHOWN_CHOICE: u32 = 1_500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StoryAction {
    Act(SceneAct),
    ShowMe,
    /// The [pause](StoryScreen::pause) is over.
    Proceed,
}

pub(crate) struct StoryScreen {
    pub number: SceneNumber,
    pub telling: Telling,
    /// Whether there was anything to do when it opened.
    pub has_task: bool,
    /// Whether `Show me` is playing the person's part.
    pub is_showing: bool,
    pub has_person_acted: bool,
    scene: Box<dyn StoryScene>,
    cast: Cast,
}

impl StoryScreen {
    pub fn open(store: &mut Store, number: Option<SceneNumber>) -> Self {
        let number = number.unwrap_or_else(|| SceneNumber::place(store));
        let cast = store.recall(CAST).unwrap_or_else(|| Cast::new(store.random_seed()));
        number.remember(store);
        store.keep(CAST, &cast);
        let scene = (number.find().2.open)(&cast);
        let telling = scene.telling();
        let has_task = telling.step != SceneStep::Done;
        Self { number, has_task, telling, is_showing: false, has_person_acted: false, scene, cast }
    }

    pub fn is_done(&self) -> bool {
        self.telling.step == SceneStep::Done
    }

    /// `Show me` begins a scene that is done again, so it must not throw away a game that the person is still playing.
    pub fn can_show(&self) -> bool {
        let is_playing = self.telling.table.as_ref().is_some_and(StoryTable::is_in_play);
        self.has_task && !self.is_showing && !(self.is_done() && is_playing)
    }

    /// The milliseconds until it goes on by itself, if it does.
    pub fn pause(&self) -> Option<u32> {
        match self.telling.step {
            SceneStep::Wait(pause) => Some(pause),
            SceneStep::Yours(SceneAct::Choose(_)) if self.is_showing => Some(SHOWN_CHOICE),
            SceneStep::Yours(_) if self.is_showing => Some(SHOWN_MOVE),
            SceneStep::Yours(_) | SceneStep::Done => None,
        }
    }

    pub fn update(&mut self, store: &Store, action: StoryAction) {
        match (action, self.telling.step) {
            (StoryAction::Act(act), step) => {
                // Taking your own turn takes over from `Show me`.
                self.is_showing &= !matches!(step, SceneStep::Yours(_));
                // While the scene waits, an act is a bot's reply.
                self.has_person_acted |= !matches!(step, SceneStep::Wait(_));
                self.scene.act(act);
            }
            (StoryAction::ShowMe, step) if self.can_show() => {
                match step {
                    SceneStep::Done => self.scene = (self.number.find().2.open)(&self.cast),
                    SceneStep::Yours(act) => self.scene.act(act),
                    SceneStep::Wait(_) => {}
                }
                self.is_showing = true;
            }
            (StoryAction::Proceed, SceneStep::Wait(_)) => self.scene.act(SceneAct::Tick),
            (StoryAction::Proceed, SceneStep::Yours(act)) if self.is_showing => self.scene.act(act),
            (StoryAction::ShowMe | StoryAction::Proceed, _) => {}
        }
        self.telling = self.scene.telling();
        if self.is_done() {
            self.is_showing = false;
            self.scene.hand_on(&mut self.cast);
            store.keep(CAST, &self.cast);
        }
    }
}
