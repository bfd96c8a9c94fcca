//! Storage keys. A key says what its value is, when it was written and what it should hash to.

use std::fmt;

use super::Scope;
use crate::game::{Keyword, keywords};

/// Other sites may share the origin, so nothing without this prefix is ever touched.
pub(crate) const PREFIX: &str = "femto-matchsticks/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// All of a part, up to and including its stamp.
    Base,
    /// Something to add to a part.
    Change,
    /// Everything older in its scope is void.
    Reset,
    /// The reset and bases with its stamp are still being written, and do not count yet.
    Pending,
}

keywords!(Kind { Base => "base", Change => "change", Reset => "reset", Pending => "pending" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub kind: Kind,
    /// Milliseconds since 1970, but always later than every stamp that the writer had seen.
    pub stamp: u64,
    /// Of the value. It reveals damage, and keeps two tabs' keys apart within one millisecond.
    pub checksum: u32,
    pub scope: Scope,
}

impl Key {
    pub fn parse(text: &str) -> Option<Self> {
        let mut fields = text.strip_prefix(PREFIX)?.splitn(4, '/');
        let key = Self {
            kind: Kind::from_word(fields.next()?).ok()?,
            stamp: fields.next()?.parse().ok().filter(|&stamp| stamp < 1 << 53)?,
            checksum: fields.next()?.parse().ok()?,
            scope: Scope::parse(fields.next()?)?,
        };
        let needs_part = matches!(key.kind, Kind::Base | Kind::Change);
        (key.to_string() == text && (!needs_part || matches!(key.scope, Scope::Part(_)))).then_some(key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}/{}/{}/{}", self.kind.word(), self.stamp, self.checksum, self.scope)
    }
}

/// 32-bit FNV-1a.
pub(super) fn checksum(value: &str) -> u32 {
    value.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
