//! What tests may ask of a message.

use super::message::Message;
use super::translator::Translator;

impl Message {
    /// For the few tests that are about wording.
    pub fn english(&self) -> String {
        thread_local!(static ENGLISH: Translator = Translator::english());
        ENGLISH.with(|english| english.text(self))
    }

    /// Itself, and all that is in it at any depth.
    fn parts(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Phrase { values, .. } => values.iter().map(|(_, value)| value).collect(),
            Self::List { items, .. } => items.iter().collect(),
            _ => Vec::new(),
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Self::parts)).collect()
    }

    pub fn contains(&self, part: &Self) -> bool {
        self.parts().contains(&part)
    }

    /// Whether it holds a message of that id, whatever its values.
    #[track_caller]
    pub fn has(&self, wanted: &'static str) -> bool {
        assert!(Translator::english_ids().any(|id| id == wanted), "locales/en has no message {wanted}");
        self.parts().iter().any(|part| matches!(part, Self::Phrase { id, .. } if id == wanted))
    }
}
