//! Short synthesised notes.

use std::cell::LazyCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// In seconds: from one note's start to the next, and until a note has died away.
const BEAT: f64 = 0.09;
const DECAY: f64 = 0.25;

const VOLUME: f32 = 0.15;

thread_local!(static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok()));

/// Plays notes, given in hertz, one after another. Where there is no sound, the game goes on in silence.
pub fn play_notes(notes: &[f32]) {
    AUDIO.with(|audio| {
        if let Some(audio) = audio.as_ref() {
            let _ = audio.resume();
            for (beat, &hertz) in (0_u8..).zip(notes) {
                let _ = play_note(audio, hertz, audio.current_time() + BEAT * f64::from(beat));
            }
        }
    });
}

fn play_note(audio: &AudioContext, hertz: f32, start: f64) -> Result<(), JsValue> {
    let (oscillator, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(hertz);
    envelope
        .gain()
        .set_value_at_time(VOLUME, start)?
        .exponential_ramp_to_value_at_time(0.001, start + DECAY)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + DECAY)
}
