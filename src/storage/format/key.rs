//! Storage keys. A key says what its value is, when it was written and what it should hash to.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::util::Keyword;

/// How every key of ours begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum KeyPrefix {
    /// What the first release stored: its six bots, in its two games.
    #[strum(serialize = "femto-matchsticks/")]
    First,
    /// Everything else.
    #[strum(serialize = "femto-matchsticks.2/")]
    Second,
}

impl KeyPrefix {
    /// The versions of the values under it that can be read. The last is the one that is written.
    pub fn versions(self) -> RangeInclusive<u32> {
        match self {
            Self::First => 1..=1,
            Self::Second => 2..=3,
        }
    }

    pub fn key(self, rest: &str) -> String {
        format!("{}{rest}", self.word())
    }

    /// A key's prefix, and what follows it.
    pub fn split(key: &str) -> Option<(Self, &str)> {
        Self::all().find_map(|prefix| Some((prefix, key.strip_prefix(prefix.word())?)))
    }
}

pub(crate) fn prefixes() -> impl Iterator<Item = &'static str> {
    KeyPrefix::all().map(KeyPrefix::word)
}

/// Other sites may share the origin, so no other key is ever touched.
pub(crate) fn is_ours(key: &str) -> bool {
    KeyPrefix::split(key).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum KeyKind {
    /// All of one bot's data, up to and including its stamp.
    Base,
    /// Something to add to one bot's data.
    Change,
    /// Everything older in its scope, under its prefix, is void.
    Reset,
    /// Whatever has its stamp is still being written, and does not count yet.
    Pending,
    Note,
    /// Keys that are being removed. Any tab that finds it finishes the job.
    Removal,
    /// A spare copy of what the latest reset or import replaced.
    Undo,
    /// The action with this id was undone or redone, so no other tab may do the same.
    Reversed,
}

/// The key of a value that never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogKey {
    pub prefix: KeyPrefix,
    pub kind: KeyKind,
    /// Milliseconds since 1970, but always later than every stamp that the writer had seen.
    pub stamp: u64,
    /// Of the value. It reveals damage, and keeps two tabs' keys apart within one millisecond.
    pub checksum: u32,
    /// As its writer spelt it, which a release with more settings would not.
    pub subject: String,
}

impl LogKey {
    pub fn parse(text: &str) -> Option<Self> {
        let (prefix, rest) = KeyPrefix::split(text)?;
        let mut fields = rest.splitn(4, '/');
        let word = fields.next()?;
        Some(Self {
            prefix,
            kind: KeyKind::all().find(|kind| kind.word() == word)?,
            stamp: digits(fields.next()?)?,
            checksum: digits(fields.next()?)?.try_into().ok()?,
            subject: fields.next()?.to_owned(),
        })
    }
}

impl fmt::Display for LogKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { prefix, kind, stamp, checksum, subject } = self;
        write!(f, "{}{}/{stamp}/{checksum}/{subject}", prefix.word(), kind.word())
    }
}

/// A number that JavaScript can hold, written in the one way that it displays.
pub(crate) fn digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|&number| number < 1 << 53 && (text == "0" || !text.starts_with(['0', '+'])))
}

/// 32-bit FNV-1a.
pub(crate) fn checksum(value: &str) -> u32 {
    value.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
