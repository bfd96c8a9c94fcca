use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::analysis::Strategy;
use crate::bot::{Fembot, Perfect, Random};
use crate::game::Solvable;

/// A way of playing that an answer can assume. Each is a bot that plays alike on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum AssumedPlay {
    Random,
    Fembot,
    Perfect,
}

impl AssumedPlay {
    pub const USUAL: Self = Self::Perfect;

    pub fn title(self) -> &'static str {
        match self {
            Self::Random => "Random",
            Self::Fembot => "Fembot",
            Self::Perfect => "Perfect",
        }
    }

    pub fn strategy<G: Solvable>(self, game: G) -> Box<dyn Strategy<G>> {
        match self {
            Self::Random => Box::new(Random::new(game)),
            Self::Fembot => Box::new(Fembot::new(game)),
            Self::Perfect => Box::new(Perfect::new(game)),
        }
    }
}
