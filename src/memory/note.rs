//! Saved data that is not a sum. This is the one place that lists its kinds: a kind that is added
//! here is stored, bounded, exported, imported, reset and undone with the rest.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Scope;
use super::entry::to_json;
use crate::catalogue::Rules;
use crate::game::{keywords, percent_encoded};
use crate::play::{Played, SavedGame};

/// In characters. With [`Topic::most_kept`], this bounds the notes' share of storage.
const LONGEST: usize = 1_500;

/// In the year 10889, which leaves room to count on from it.
const LATEST_TIME: u64 = 1 << 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Game,
    FreshStart,
    Puzzle,
}

keywords!(Topic { Game => "game", FreshStart => "fresh-start", Puzzle => "puzzle" });

impl Topic {
    /// Beyond this many, the oldest go.
    pub fn most_kept(self) -> usize {
        match self {
            Self::Game => 1_000,
            Self::FreshStart => 200,
            // Ten years of daily ones.
            Self::Puzzle => 4_000,
        }
    }

    /// What the person calls these, if they can be reset on their own.
    pub fn title(self) -> Option<&'static str> {
        match self {
            Self::Game => Some("Your games"),
            Self::FreshStart => None,
            Self::Puzzle => Some("Puzzles"),
        }
    }

    /// What one is counted as, unless it is only bookkeeping.
    pub fn noun(self) -> Option<&'static str> {
        match self {
            Self::Game => Some("finished game"),
            Self::FreshStart => None,
            Self::Puzzle => Some("solved puzzle"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Solved {
    pub puzzle: String,
    /// Milliseconds since 1970.
    pub at: u64,
    /// The tries that came before the one that solved it.
    #[serde(default)]
    pub slips: u32,
}

/// A note never changes. A later one with the same topic and id takes its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Note {
    Game(#[serde(with = "exact")] Rc<Played>),
    /// The bots in this scope recall only later games.
    FreshStart {
        scope: Scope,
        at: u64,
    },
    Puzzle(Solved),
}

impl Note {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Game(_) => Topic::Game,
            Self::FreshStart { .. } => Topic::FreshStart,
            Self::Puzzle(_) => Topic::Puzzle,
        }
    }

    /// It holds no `/`.
    pub(super) fn id(&self) -> String {
        match self {
            Self::Game(played) => played.game.id.to_string(),
            Self::FreshStart { scope, .. } => percent_encoded(&scope.to_string()),
            Self::Puzzle(solved) => percent_encoded(&solved.puzzle),
        }
    }

    pub(super) fn time(&self) -> u64 {
        match self {
            Self::Game(played) => played.finished,
            Self::FreshStart { at, .. } | Self::Puzzle(Solved { at, .. }) => *at,
        }
    }

    /// The rules that its key names, so that it can be passed over unread.
    pub(super) fn rules(&self) -> Option<Rules> {
        match self {
            Self::Game(played) => played.game.setup().ok().map(|setup| setup.rules),
            Self::FreshStart { .. } | Self::Puzzle(_) => None,
        }
    }

    /// What it is about, for telling whether two deeds bear on each other.
    pub(super) fn subject(&self) -> Scope {
        match self {
            Self::FreshStart { scope, .. } => *scope,
            Self::Game(_) | Self::Puzzle(_) => Scope::Topic(self.topic()),
        }
    }

    /// Whether this page could have written it.
    pub(super) fn check(&self) -> Result<(), String> {
        if self.time() > LATEST_TIME {
            return Err("Its time is thousands of years ahead.".to_owned());
        }
        if to_json(self).len() > LONGEST {
            return Err(format!("It is longer than the limit of {LONGEST} characters."));
        }
        match self {
            Self::Game(played) if !played.game.restore()?.is_over() => {
                Err("The game is not finished.".to_owned())
            }
            Self::Game(_) | Self::FreshStart { .. } | Self::Puzzle(_) => Ok(()),
        }
    }
}

/// Writes a game's figures as their 64 bits in hexadecimal. A decimal can come back a last digit out,
/// and a bot that goes by it would then play a seeded game differently after a reload.
mod exact {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::{Deserialize, Played, Rc, SavedGame, Serialize};
    use crate::sorting::sorted_by_key;
    use rustc_hash::FxHashMap;

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Written {
        finished: u64,
        game: SavedGame,
        #[serde(serialize_with = "in_order")]
        figures: FxHashMap<String, String>,
    }

    fn in_order<S: Serializer>(
        figures: &FxHashMap<String, String>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_map(sorted_by_key(figures, |&(name, _)| name))
    }

    pub fn serialize<S: Serializer>(played: &Played, serializer: S) -> Result<S::Ok, S::Error> {
        let mut figures = FxHashMap::default();
        for (name, figure) in &played.figures {
            figures.insert(name.clone(), format!("{:016x}", figure.to_bits()));
        }
        Written { finished: played.finished, game: played.game.clone(), figures }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rc<Played>, D::Error> {
        let Written { finished, game, figures } = Written::deserialize(deserializer)?;
        let mut played = Played { finished, game, figures: FxHashMap::default() };
        for (name, bits) in figures {
            let figure = u64::from_str_radix(&bits, 16).ok().map(f64::from_bits);
            let figure = figure.filter(|figure| bits.len() == 16 && figure.is_finite());
            played
                .figures
                .insert(name, figure.ok_or_else(|| Error::custom("a bot’s figure has been altered"))?);
        }
        Ok(Rc::new(played))
    }
}
