//! Plays the table's sounds, and offers to turn them on.

use yew::prelude::*;

use super::view::PlayView;
use crate::screens::play::{SOUND_IS_ON, Sound};
use crate::web::browser;
use crate::web::widgets::Checkbox;

#[derive(PartialEq, Properties)]
struct SpeakerProps {
    /// Grows with each move, and when the game ends.
    progress: usize,
    sound: Option<Sound>,
}

/// Sounds when the game goes forward, and not on an undo or a reload.
#[component]
fn Speaker(&SpeakerProps { progress, sound }: &SpeakerProps) -> Html {
    let heard = use_mut_ref(|| progress);
    use_effect_with(progress, move |_| {
        let has_advanced = progress > heard.replace(progress);
        if let Some(sound) = sound.filter(|_| has_advanced) {
            browser::play_notes(sound.notes());
        }
    });
    // Yew needs a node here to place its neighbours by.
    html! { <span hidden=true /> }
}

impl PlayView<'_> {
    pub fn speaker(&self) -> Html {
        let session = self.table.session();
        let sound = self.store.read().preference(SOUND_IS_ON).then(|| Sound::of(session));
        html! { <Speaker progress={session.history.turns().len() + usize::from(session.is_over())} {sound} /> }
    }

    pub fn sound_switch(&self) -> Html {
        let store = self.store.clone();
        let on_toggle = move |is_on| {
            store.change(|store| store.set_preference(SOUND_IS_ON, &is_on));
            if is_on {
                browser::play_notes(Sound::Score.notes());
            }
        };
        html! { <Checkbox label="Sound" checked={self.store.read().preference(SOUND_IS_ON)} {on_toggle} /> }
    }
}
