use strum::{IntoStaticStr, VariantArray};

use crate::game::Pack;
use crate::util::{Keyword, LinkError, Query};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    Maths,
    Computing,
    Workshop,
}

pub(crate) struct LessonText {
    pub language: &'static str,
    name: &'static str,
    pub summary: &'static str,
    /// The title, and all that comes before the first section.
    pub opening: LessonSection,
    /// The last is the worksheet, which needs a sheet of its own.
    pub sections: &'static [LessonSection],
}

pub(crate) struct LessonSection {
    pub heading: &'static str,
    pub html: &'static str,
    /// The links to the page that are in its `html`.
    pub links: &'static [LiveLink],
}

#[derive(Clone, Copy)]
pub(crate) struct LiveLink {
    pub words: &'static str,
    /// From after the `#/`.
    pub link: &'static str,
}

static TEXTS: &[LessonText] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

impl Lesson {
    pub fn from_query(mut query: Query) -> Result<Option<Self>, LinkError> {
        let lesson = query.take("lesson", Self::from_word)?;
        query.finish().map(|()| lesson)
    }

    pub fn link(self) -> String {
        format!("lessons?lesson={}", self.word())
    }

    pub fn label(self) -> Message {
        message!("lessons-name", lesson = self.word())
    }

    /// In English, if the language has no translation of it.
    pub fn text(self, language: &str) -> &'static LessonText {
        let written_in =
            |language| TEXTS.iter().find(|text| text.name == self.word() && text.language == language);
        written_in(language).or(written_in("en")).expect("every lesson is in English")
    }

    /// The cards that its pupils cut out.
    pub fn pack(self) -> Option<Pack> {
        match self {
            Self::Maths => Some(Pack::STANDARD),
            Self::Computing | Self::Workshop => None,
        }
    }
}
