//! A lesson in one language, as `build/lessons.rs` writes it.

use itertools::Itertools;

pub(crate) struct LessonText {
    /// English, if the language in use has no translation of it.
    pub language: String,
    pub summary: String,
    /// The title, and all that comes before the first section.
    pub opening: LessonSection,
    /// The last is the worksheet, which needs a sheet of its own.
    pub sections: Vec<LessonSection>,
}

#[derive(Default)]
pub(crate) struct LessonSection {
    pub heading: String,
    pub html: String,
    /// The links to the page that are in its `html`.
    pub links: Vec<LiveLink>,
}

#[derive(Clone)]
pub(crate) struct LiveLink {
    pub words: String,
    /// From after the `#/`.
    pub link: String,
}

impl LessonText {
    /// Every record is two fields, and then a pair for each link. The first is the language and the summary.
    pub fn read(packed: &str) -> Self {
        let mut records = packed.split('\x1e').map(|record| {
            let mut pairs = record.split('\x1f').map(str::to_owned).tuples::<(_, _)>();
            let (heading, html) = pairs.next().unwrap_or_default();
            LessonSection {
                heading,
                html,
                links: pairs.map(|(words, link)| LiveLink { words, link }).collect(),
            }
        });
        let LessonSection { heading: language, html: summary, .. } = records.next().unwrap_or_default();
        let opening = records.next().unwrap_or_default();
        Self { language, summary, opening, sections: records.collect() }
    }
}

#[cfg(test)]
impl super::lesson::Lesson {
    pub fn english(self) -> LessonText {
        let path = format!("{}/lessons/en/{}", env!("OUT_DIR"), crate::util::Keyword::word(self));
        LessonText::read(&std::fs::read_to_string(path).unwrap())
    }
}
