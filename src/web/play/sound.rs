//! Plays the table's sounds, and offers to turn them on.

use yew::prelude::*;

use crate::screens::play::Sound;
use crate::web::browser;
use crate::web::widgets::nothing;

#[derive(PartialEq, Properties)]
pub struct SpeakerProps {
    /// Grows with each move, and when the game ends.
    pub progress: usize,
    pub sound: Option<Sound>,
}

/// Sounds when the game goes forward, and not on an undo or a reload.
#[component]
pub fn Speaker(&SpeakerProps { progress, sound }: &SpeakerProps) -> Html {
    let heard = use_mut_ref(|| progress);
    use_effect_with(progress, move |_| {
        let has_advanced = progress > heard.replace(progress);
        if let Some(sound) = sound.filter(|_| has_advanced) {
            browser::play_notes(sound.notes());
        }
    });
    nothing()
}
