//! Records that are stored under a key of their own choosing.

use serde::{Deserialize, Serialize};

/// A later record with the same key replaces an earlier. So what two tabs may both add needs a key each.
pub(crate) trait KeyedRecord: Clone {
    fn key(&self) -> String;

    /// Refuses, in a sentence, one that this page could not have written.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dated<T> {
    /// Milliseconds since 1970, but always later than the one before, whatever the clock said.
    pub at: u64,
    pub value: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredPreference {
    pub name: String,
    pub choice: serde_json::Value,
}

impl KeyedRecord for StoredPreference {
    fn key(&self) -> String {
        self.name.clone()
    }
}
