use strum::{IntoStaticStr, VariantArray};

use crate::game::Pack;
use crate::util::{Keyword, LinkError, Query};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    Maths,
    Computing,
    Workshop,
}

pub(crate) struct LessonText {
    pub summary: &'static str,
    /// The title, and all that comes before the first section.
    pub opening: LessonSection,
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

static MATHS: LessonText = include!(concat!(env!("OUT_DIR"), "/maths-lesson.rs"));
static COMPUTING: LessonText = include!(concat!(env!("OUT_DIR"), "/computing-lesson.rs"));
static WORKSHOP: LessonText = include!(concat!(env!("OUT_DIR"), "/workshop-lesson.rs"));

impl Lesson {
    pub fn from_query(mut query: Query) -> Result<Option<Self>, LinkError> {
        let lesson = query.take("lesson", Self::from_word)?;
        query.finish().map(|()| lesson)
    }

    pub fn link(self) -> String {
        format!("lessons?lesson={}", self.word())
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Maths => "Maths lesson",
            Self::Computing => "Computing lesson",
            Self::Workshop => "Workshop lesson",
        }
    }

    pub fn text(self) -> &'static LessonText {
        match self {
            Self::Maths => &MATHS,
            Self::Computing => &COMPUTING,
            Self::Workshop => &WORKSHOP,
        }
    }

    /// The cards that its pupils cut out.
    pub fn pack(self) -> Option<Pack> {
        match self {
            Self::Maths => Some(Pack::STANDARD),
            Self::Computing | Self::Workshop => None,
        }
    }
}

impl LessonSection {
    /// Whether it is for pupils to write on, and so needs a sheet of its own.
    pub fn is_worksheet(&self) -> bool {
        self.heading.starts_with("Worksheet")
    }
}
