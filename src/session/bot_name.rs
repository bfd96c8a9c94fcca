//! The plain list of bots. What each one does is in `opponents`.

use serde::{Deserialize, Serialize};

use crate::bot::neural::Neural;
use crate::bot::reader::Reader;
use crate::bot::{Fembot, Learner, Minimax, Perfect, Random};
use crate::util::keywords;

/// In the order of the ladder, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum BotName {
    Random,
    Learner,
    Neural,
    Fembot,
    Minimax,
    Perfect,
    Reader,
}

keywords!(BotName {
    Random => "random",
    Learner => "learner",
    Neural => "neural",
    Fembot => "fembot",
    Minimax => "minimax",
    Perfect => "perfect",
    Reader => "reader",
});
