//! What tests may ask of a message.

use std::fs;
use std::sync::LazyLock;

use time::{Date, Duration};

use super::locale::Locale;
use super::message::Message;
use super::translator::Translator;

static ENGLISH_SOURCE: LazyLock<String> = LazyLock::new(|| {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    files.map(|path| fs::read_to_string(path).unwrap()).collect::<Vec<_>>().join("\n")
});

pub(super) static ENGLISH_IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let entries = ENGLISH_SOURCE.lines().filter(|line| line.starts_with(char::is_alphabetic));
    entries.filter_map(|line| line.split([' ', '=']).next()).map(str::to_owned).collect()
});

/// Any Fluent, with numbers, lists and dates as they are written in Britain.
pub(super) struct TestLocale(pub &'static str);

impl Locale for TestLocale {
    fn source(&self, _: &str) -> Option<String> {
        Some(self.0.to_owned())
    }

    fn number(plain: &str) -> String {
        let mut digits = plain.to_owned();
        let whole = usize::from(plain.starts_with('-')) + 1..plain.find('.').unwrap_or(plain.len());
        whole.rev().skip(2).step_by(3).for_each(|cut| digits.insert(cut, ','));
        digits
    }

    fn series(mut items: Vec<String>, is_choice: bool) -> String {
        let last = items.pop().unwrap();
        format!("{} {} {last}", items.join(", "), if is_choice { "or" } else { "and" })
    }

    fn date(day: i32, is_weekday: bool) -> String {
        let date = Date::from_ordinal_date(1970, 1).unwrap() + Duration::days(day.into());
        let full = format!("{} {} {} {}", date.weekday(), date.day(), date.month(), date.year());
        if is_weekday { full[..3].to_owned() } else { full }
    }
}

impl Message {
    /// For the few tests that are about wording.
    pub fn english(&self) -> String {
        thread_local!(static ENGLISH: Translator<TestLocale> = Translator::new(TestLocale(&ENGLISH_SOURCE), "en", false));
        ENGLISH.with(|english| english.text(self))
    }

    /// Itself, and all that is in it at any depth.
    fn parts(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Phrase { values, .. } => values.iter().map(|(_, value)| value).collect(),
            Self::List { items, .. } | Self::Series { items, .. } => items.iter().collect(),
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
