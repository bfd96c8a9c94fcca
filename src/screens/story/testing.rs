//! Plays a scene to its end, as `Show me` does.

use super::cast::Cast;
use super::scene::{SceneAct, SceneStep, StoryScene, Telling};

/// No scene needs as many acts, so one that does is stuck.
const MOST_ACTS: usize = 3_000;

/// What it told, first to last.
pub(crate) fn play_through(scene: &mut dyn StoryScene, cast: &mut Cast) -> Vec<Telling> {
    let mut told = Vec::new();
    for _ in 0..MOST_ACTS {
        told.push(scene.telling());
        match told[told.len() - 1].step {
            SceneStep::Yours(act) => scene.act(act),
            SceneStep::Wait(_) => scene.act(SceneAct::Tick),
            SceneStep::Done => {
                scene.hand_on(cast);
                return told;
            }
        }
    }
    panic!("it is stuck on: {}", scene.telling().caption.english())
}
