//! The list of every kind of note. A kind of record that is added to it is stored, exported, imported,
//! reset and undone with the rest.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::game::StoredGame;
use super::keyed::{Dated, KeyedRecord};
use super::note::{SolvedPuzzle, StoredFinishedGame};

/// A kind of record that is in the list.
pub(crate) trait ListedRecord: KeyedRecord {
    const TOPIC: NoteTopic;

    fn widen(self) -> AnyRecord;

    fn narrow(record: &AnyRecord) -> Option<&Self>;
}

macro_rules! records {
    ($($topic:ident($record:ty) { title: $title:expr, noun: $noun:expr },)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[derive(IntoStaticStr, VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum NoteTopic {
            Game,
            Unfinished,
            FreshStart,
            Puzzle,
            $($topic,)+
        }

        impl NoteTopic {
            /// What they are called under Reset, if they are offered there. Those with one title go together.
            pub fn title(self) -> Option<&'static str> {
                match self {
                    Self::Game => Some("Your games"),
                    Self::Unfinished | Self::FreshStart => None,
                    Self::Puzzle => Some("Puzzles"),
                    $(Self::$topic => $title,)+
                }
            }

            /// What one is counted as in a preview, unless it is only bookkeeping.
            pub fn noun(self) -> Option<&'static str> {
                match self {
                    Self::Game => Some("finished game"),
                    Self::Unfinished => Some("unfinished game"),
                    Self::FreshStart => None,
                    Self::Puzzle => Some("solved puzzle"),
                    $(Self::$topic => $noun,)+
                }
            }
        }

        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case", deny_unknown_fields)]
        pub(crate) enum StoredNote {
            Game(StoredFinishedGame),
            Unfinished(Dated<StoredGame>),
            FreshStart { scope: String, at: u64 },
            Puzzle(SolvedPuzzle),
            $($topic(Dated<$record>),)+
        }

        impl StoredNote {
            pub fn of_record(Dated { at, value }: Dated<AnyRecord>) -> Self {
                match value {
                    $(AnyRecord::$topic(value) => Self::$topic(Dated { at, value }),)+
                }
            }

            pub fn into_record(self) -> Option<Dated<AnyRecord>> {
                match self {
                    Self::Game(_) | Self::Unfinished(_) | Self::FreshStart { .. } | Self::Puzzle(_) => None,
                    $(Self::$topic(Dated { at, value }) => Some(Dated { at, value: value.widen() }),)+
                }
            }
        }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyRecord {
            $($topic($record),)+
        }

        impl AnyRecord {
            pub fn topic(&self) -> NoteTopic {
                match self {
                    $(Self::$topic(_) => NoteTopic::$topic,)+
                }
            }

            pub fn key(&self) -> String {
                match self {
                    $(Self::$topic(record) => record.key(),)+
                }
            }

            pub fn check(&self) -> Result<(), String> {
                match self {
                    $(Self::$topic(record) => record.check(),)+
                }
            }
        }

        $(impl ListedRecord for $record {
            const TOPIC: NoteTopic = NoteTopic::$topic;

            fn widen(self) -> AnyRecord {
                AnyRecord::$topic(self)
            }

            fn narrow(record: &AnyRecord) -> Option<&Self> {
                if let AnyRecord::$topic(record) = record { Some(record) } else { None }
            }
        })+
    };
}

records! {
    LinkGame(super::link_game::StoredLinkGame) { title: Some("Games by link"), noun: Some("link game") },
    Challenge(super::friends::StoredChallenge) { title: Some("Games by link"), noun: Some("challenge") },
    ShownTurn(super::friends::StoredShownTurn) { title: None, noun: None },
    PuzzleSlips(super::puzzle_slips::StoredPuzzleSlips) { title: Some("Puzzles"), noun: None },
    Class(super::class::StoredClassEntry) { title: Some("Classes in the lab"), noun: Some("class record") },
    Preference(super::keyed::StoredPreference) { title: None, noun: None },
}
