//! A removal: one small entry that hides others.

use serde::{Deserialize, Serialize};

use super::key::{EntryKey, EntryPlace, Stamp};
use super::scope::{BotKey, BrainId, Scope};
use super::topic::Topic;
use crate::util::Ordered;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Removal {
    pub cause: Cause,
    pub step: Step,
    pub hides: Selection,
    /// What came in its place, for Undo to hide in turn.
    pub brings: Selection,
    /// The stamps of the removals that this one cancels.
    pub replaces: Vec<Stamp>,
}

/// What the person did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    Reset(Scope),
    ResetUnreadable,
    Import(Scope),
    /// A brain from the workshop was put in use, with how many games or lessons it had.
    Keep(Scope, u32),
    Discard(Topic),
    /// With how many games or lessons it had.
    Run(Scope, u32),
    Restore,
}

impl Cause {
    /// The bots that it was aimed at.
    pub fn scope(self) -> Option<Scope> {
        match self {
            Self::Reset(scope) | Self::Import(scope) | Self::Keep(scope, _) | Self::Run(scope, _) => {
                Some(scope)
            }
            Self::ResetUnreadable | Self::Discard(_) | Self::Restore => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Step {
    Done,
    Undone,
    Redone,
    /// A tombstone. Any tab that finds it deletes what it hides.
    Destroyed,
}

/// Some entries, in few characters however many they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Selection {
    /// The first and the last of each stretch, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stretches: Vec<(EntryPlace, EntryPlace)>,
    /// A brain goes with all that it has been taught, even by a tab that has yet to hear of this.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub brains: Vec<BrainId>,
    /// The ids of training runs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<String>,
    /// The keys of values that cannot be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unreadable: Vec<String>,
    /// Every entry and every brain from before this stamp.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Stamp>,
}

impl Selection {
    pub fn union<'a>(selections: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        for selection in selections {
            all.stretches.extend(&selection.stretches);
            all.brains.extend(&selection.brains);
            all.runs.extend_from_slice(&selection.runs);
            all.unreadable.extend_from_slice(&selection.unreadable);
            all.before = all.before.max(selection.before);
        }
        all.stretches = all.stretches.ordered_by(Clone::clone).collect();
        all.stretches.dedup_by(|(next, next_last), (_, last)| {
            let overlaps = next <= last;
            *last = if overlaps { *next_last.max(last) } else { *last };
            overlaps
        });
        all
    }

    /// Only its brains and runs.
    pub fn of_brains(&self) -> Self {
        Self { brains: self.brains.clone(), runs: self.runs.clone(), before: self.before, ..Self::default() }
    }

    pub fn has_brain(&self, brain: BrainId) -> bool {
        Some(brain.number) < self.before || self.brains.contains(&brain)
    }

    pub fn has_bot(&self, bot: BotKey) -> bool {
        self.brains.iter().any(|brain| brain.bot == bot)
    }

    /// A finished game does not go with the brain that it taught.
    pub fn has(&self, key: &EntryKey) -> bool {
        if key.topic.is_learning() {
            return key.brain_id().is_some_and(|brain| self.has_brain(brain))
                || key.topic == Topic::Run && self.runs.contains(&key.id);
        }
        Some(key.stamp) < self.before
            || !self.stretches.is_empty() && {
                let place = key.place();
                let stretch = self.stretches.get(self.stretches.partition_point(|&(_, last)| last < place));
                stretch.is_some_and(|&(first, _)| first <= place)
            }
    }
}
