//! The five parts of the page. Every screen lies behind one of them.

use strum::{IntoStaticStr, VariantArray};

use crate::words::{Message, message};

/// Its word is also its link.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Door {
    Story,
    Play,
    Puzzles,
    Teach,
    Memory,
}

impl Door {
    pub fn title(self) -> Message {
        match self {
            Self::Story => message!("page-story"),
            Self::Play => message!("page-play"),
            Self::Puzzles => message!("page-puzzles"),
            Self::Teach => message!("page-teach"),
            Self::Memory => message!("page-memory"),
        }
    }
}
