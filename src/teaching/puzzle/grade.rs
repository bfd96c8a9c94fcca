use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
    VeryHard,
}

impl Grade {
    pub fn of(difficulty: u32) -> Self {
        match difficulty {
            ..=4 => Self::Easy,
            5..=10 => Self::Medium,
            11..=18 => Self::Hard,
            19.. => Self::VeryHard,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Easy => message!("puzzle-easy"),
            Self::Medium => message!("puzzle-medium"),
            Self::Hard => message!("puzzle-hard"),
            Self::VeryHard => message!("puzzle-very-hard"),
        }
    }
}
