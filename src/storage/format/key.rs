//! Storage keys. A key says what its value is, when it was written and what it should hash to.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::util::Keyword;

/// A version of the stored format. Each has its own prefix, which older pages take for another site's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum FormatVersion {
    #[strum(serialize = "femto-matchsticks/")]
    First,
    #[strum(serialize = "femto-matchsticks.2/")]
    Second,
}

impl FormatVersion {
    pub const LATEST: Self = Self::Second;

    pub fn number(self) -> u32 {
        match self {
            Self::First => 1,
            Self::Second => 2,
        }
    }

    pub fn key(self, rest: &str) -> String {
        format!("{}{rest}", self.word())
    }

    /// A key's era, and what follows its prefix.
    pub fn split(key: &str) -> Option<(Self, &str)> {
        Self::all().find_map(|version| Some((version, key.strip_prefix(version.word())?)))
    }
}

pub(crate) fn prefixes() -> impl Iterator<Item = &'static str> {
    FormatVersion::all().map(FormatVersion::word)
}

/// Other sites may share the origin, so no other key is ever touched.
pub(crate) fn is_ours(key: &str) -> bool {
    FormatVersion::split(key).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum KeyKind {
    /// All of a part, up to and including its stamp.
    Base,
    /// Something to add to a part.
    Change,
    /// Everything older in its scope and its era is void.
    Reset,
    /// The resets, bases and notes with its stamp are still being written, and do not count yet.
    Pending,
    /// One [`Note`](super::Note).
    Note,
}

/// The key of a value that never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogKey {
    pub version: FormatVersion,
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
        let (version, rest) = FormatVersion::split(text)?;
        let mut fields = rest.splitn(4, '/');
        let word = fields.next()?;
        Some(Self {
            version,
            kind: KeyKind::all().find(|kind| kind.word() == word)?,
            stamp: digits(fields.next()?)?,
            checksum: digits(fields.next()?)?.try_into().ok()?,
            subject: fields.next()?.to_owned(),
        })
    }
}

impl fmt::Display for LogKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { version, kind, stamp, checksum, subject } = self;
        write!(f, "{}{}/{stamp}/{checksum}/{subject}", version.word(), kind.word())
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
