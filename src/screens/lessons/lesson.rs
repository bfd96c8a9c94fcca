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

    /// The cards that its pupils cut out.
    pub fn pack(self) -> Option<Pack> {
        match self {
            Self::Maths => Some(Pack::STANDARD),
            Self::Computing | Self::Workshop => None,
        }
    }
}
