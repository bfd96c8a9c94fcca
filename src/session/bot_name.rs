//! The plain list of bots. What each one does is in `opponents`.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// In the order in which they are listed.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum BotName {
    Random,
    Learner,
    Neural,
    Fembot,
    Minimax,
    Perfect,
    Reader,
}

impl BotName {
    pub fn title(self) -> &'static str {
        match self {
            Self::Random => "Random",
            Self::Learner => "Learner",
            Self::Neural => "Neural",
            Self::Fembot => "Fembot",
            Self::Minimax => "Minimax",
            Self::Perfect => "Perfect",
            Self::Reader => "Reader",
        }
    }
}
