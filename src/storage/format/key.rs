//! Storage keys. A key says enough about its value that most values need never be read.

use std::cmp::Ordering;
use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::checksum::checksum;
use super::scope::{BotKey, BrainId, Scope};
use super::setup::{read_bot, write_bot, write_rules};
use super::topic::Topic;
use crate::catalogue::AnyGame;
use crate::session::BotName;
use crate::util::Keyword;

/// How every key that is written begins.
pub(crate) const PREFIX: &str = "femto-matchsticks.4/";

/// Those of format 1, and of formats 2 and 3.
pub(crate) const OLDER_PREFIXES: [&str; 2] = ["femto-matchsticks/", "femto-matchsticks.2/"];

pub(crate) fn prefixes() -> impl Iterator<Item = &'static str> {
    OLDER_PREFIXES.into_iter().chain([PREFIX])
}

/// Other sites may share the origin, so no other key is ever touched.
pub(crate) fn is_ours(key: &str) -> bool {
    prefixes().any(|prefix| key.starts_with(prefix))
}

/// Why a stored value cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// Orders writes. It is milliseconds since 1970 and then a random byte, which keeps two tabs apart.
pub(crate) type Stamp = u64;

pub(crate) const STAMPS_PER_MILLISECOND: u64 = 256;

/// In milliseconds since 1970. It is in the year 10889, which leaves room to count on from it.
pub(crate) const LATEST_TIME: u64 = 1 << 48;

/// An entry's topic, stamp, time and the checksum of its name within the topic. Entries that were written
/// together lie together in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct EntryPlace(pub Topic, pub Stamp, pub u64, pub u32);

/// What a finished game adds to the record.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outcome {
    /// The person's margin against 0, if the game counts.
    pub result: Option<Ordering>,
    pub level: Option<u8>,
}

const RESULTS: [(char, Ordering); 3] =
    [('w', Ordering::Greater), ('d', Ordering::Equal), ('l', Ordering::Less)];
const HAS_FIGURES: char = 'f';

/// `TOPIC/STAMP/CHECKSUM/TIME/ID`, and for an entry under some rules `/BRAIN/FLAGS/BOT/RULES`. Numbers are
/// in hexadecimal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EntryKey {
    pub topic: Topic,
    pub stamp: Stamp,
    /// The value's 32-bit FNV-1a. It reveals damage.
    pub checksum: u32,
    /// What its topic is listed by, in milliseconds since 1970.
    pub time: u64,
    /// It holds no `/`.
    pub id: String,
    /// The number of the brain that it teaches, or 0.
    pub brain: u64,
    pub outcome: Outcome,
    pub has_figures: bool,
    pub bot: Option<BotName>,
    pub rules: Option<AnyGame>,
}

impl EntryKey {
    pub fn new(topic: Topic, stamp: Stamp, id: String) -> Self {
        Self {
            topic,
            stamp,
            checksum: 0,
            time: stamp / STAMPS_PER_MILLISECOND,
            id,
            brain: 0,
            outcome: Outcome::default(),
            has_figures: false,
            bot: None,
            rules: None,
        }
    }

    /// Its id tells it from another bot's entry with the same stamp.
    pub fn for_bot(topic: Topic, stamp: Stamp, bot: BotKey, brain: u64) -> Self {
        Self::new(topic, stamp, format!("{:x}", checksum(&Scope::Key(bot).to_string()))).about(bot, brain)
    }

    pub fn about(self, BotKey { bot, rules }: BotKey, brain: u64) -> Self {
        Self { bot: Some(bot), rules: Some(rules), brain, ..self }
    }

    pub fn bot_key(&self) -> Option<BotKey> {
        Some(BotKey { bot: self.bot?, rules: self.rules? })
    }

    pub fn brain_id(&self) -> Option<BrainId> {
        self.bot_key().filter(|_| self.brain != 0).map(|bot| BrainId { bot, number: self.brain })
    }

    pub fn place(&self) -> EntryPlace {
        EntryPlace(self.topic, self.stamp, self.time, checksum(&self.id))
    }

    /// `path` is what follows the prefix. Reading rules is slow, so the caller remembers them.
    pub fn parse(
        path: &str,
        read_rules: &mut dyn FnMut(&str) -> Option<AnyGame>,
    ) -> Result<Self, Unreadable> {
        let mut fields = path.splitn(9, '/');
        let mut field = || fields.next().ok_or(Unreadable::Damaged);
        let number = |text| u64::from_str_radix(text, 16).ok().filter(|&number| number < 1 << 60);
        let number = |text| number(text).ok_or(Unreadable::Damaged);
        let (topic, stamp, checksum, time) =
            (field()?, number(field()?)?, number(field()?)?, number(field()?)?);
        let topic = Topic::all().find(|known| known.word() == topic).ok_or(Unreadable::Newer)?;
        let mut key =
            Self { checksum: checksum as u32, time, ..Self::new(topic, stamp, field()?.to_owned()) };
        let Ok(brain) = field() else { return Ok(key) };
        let (flags, bot, rules) = (field()?, field()?, field()?);
        key.brain = number(brain)?;
        key.outcome = Outcome {
            result: RESULTS.iter().find(|(flag, _)| flags.contains(*flag)).map(|&(_, result)| result),
            level: flags.trim_matches(char::is_alphabetic).parse().ok(),
        };
        key.has_figures = flags.contains(HAS_FIGURES);
        key.bot = (!bot.is_empty()).then(|| read_bot(bot)).transpose().or(Err(Unreadable::Newer))?;
        key.rules = Some(read_rules(rules).ok_or(Unreadable::Newer)?);
        Ok(key)
    }

    /// The whole key, as it is stored.
    pub fn name(&self) -> String {
        let Self { topic, stamp, checksum, time, id, brain, outcome, .. } = self;
        let mut name = format!("{PREFIX}{}/{stamp:x}/{checksum:x}/{time:x}/{id}", topic.word());
        if let Some(rules) = self.rules {
            let result = RESULTS.iter().find(|(_, result)| outcome.result == Some(*result));
            let mut flags = String::from_iter(result.map(|&(flag, _)| flag));
            flags.extend(outcome.level.map(|level| level.to_string()));
            flags.extend(self.has_figures.then_some(HAS_FIGURES));
            let _ =
                write!(name, "/{brain:x}/{flags}/{}/{}", self.bot.map_or("", write_bot), write_rules(rules));
        }
        name
    }
}
