//! What tests may ask of a message.

use std::fs;
use std::sync::LazyLock;

use super::message::Message;
use super::translator::Translator;

const ENGLISH_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en");

pub(super) static ENGLISH_IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let paths = fs::read_dir(ENGLISH_FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    let text = files.map(|path| fs::read_to_string(path).unwrap()).collect::<Vec<_>>().join("\n");
    let entries = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
    entries.filter_map(|line| line.split([' ', '=']).next()).map(str::to_owned).collect()
});

fn english_file(name: &str) -> Option<String> {
    fs::read_to_string(format!("{ENGLISH_FOLDER}/{name}.ftl")).ok()
}

impl Message {
    /// For the few tests that are about wording.
    pub fn english(&self) -> String {
        thread_local!(static ENGLISH: Translator = Translator::new("en", Box::new(english_file)));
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
        assert!(ENGLISH_IDS.iter().any(|id| id == wanted), "locales/en has no message {wanted}");
        self.parts().iter().any(|part| matches!(part, Self::Phrase { id, .. } if id == wanted))
    }
}
