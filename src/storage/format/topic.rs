//! The list of every kind of entry. A kind of record that is added to it is stored, exported, imported,
//! removed and restored with the rest.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::game::{StoredFinishedGame, StoredGame};
use super::keyed::{Dated, KeyedRecord, SolvedPuzzle};
use crate::words::Message;

/// A kind of record that is in the list.
pub(crate) trait ListedRecord: KeyedRecord {
    const TOPIC: Topic;

    fn widen(self) -> AnyRecord;

    fn narrow(record: &AnyRecord) -> Option<&Self>;
}

macro_rules! records {
    ($($topic:ident($record:ty) in $family:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[derive(IntoStaticStr, VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum Topic {
            Game,
            Unfinished,
            FreshStart,
            Puzzle,
            $($topic,)+
            /// How a game's table was last set.
            Table,
            /// A record up to some time, for games that are not listed.
            Total,
            /// A brain up to its stamp.
            Snapshot,
            /// The freezing of a bot, or the lesson of a game that has been deleted.
            Lesson,
            Run,
            /// What is hidden, as ranges of keys and names of brains. Any tab deletes what a tombstone names.
            Removal,
            /// A mark that nothing with its stamp counts yet.
            Pending,
        }

        impl Topic {
            /// The topic that it is reset with.
            pub fn family(self) -> Self {
                match self {
                    Self::Total => Self::Game,
                    $(Self::$topic => Self::$family,)+
                    _ => self,
                }
            }

            /// Whether a later entry with the same id takes the place of an earlier.
            pub fn is_keyed(self) -> bool {
                matches!(self, Self::FreshStart | Self::Puzzle | Self::Table $(| Self::$topic)+)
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
            pub fn topic(&self) -> Topic {
                match self {
                    $(Self::$topic(_) => Topic::$topic,)+
                }
            }

            pub fn key(&self) -> String {
                match self {
                    $(Self::$topic(record) => record.key(),)+
                }
            }

            pub fn progress(&self) -> usize {
                match self {
                    $(Self::$topic(record) => record.progress(),)+
                }
            }

            pub fn check(&self) -> Result<(), Message> {
                match self {
                    $(Self::$topic(record) => record.check(),)+
                }
            }
        }

        $(impl ListedRecord for $record {
            const TOPIC: Topic = Topic::$topic;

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
    LinkGame(super::link_game::StoredLinkGame) in LinkGame,
    Challenge(super::friends::StoredChallenge) in LinkGame,
    ShownTurn(super::friends::StoredShownTurn) in ShownTurn,
    PuzzleSlips(super::keyed::StoredPuzzleSlips) in Puzzle,
    Class(super::class::StoredClassEntry) in Class,
    Preference(super::keyed::StoredPreference) in Preference,
}

impl Topic {
    /// What brains are made of, beside the lessons in games.
    pub const LEARNING: [Self; 3] = [Self::Snapshot, Self::Lesson, Self::Run];

    pub fn is_learning(self) -> bool {
        Self::LEARNING.contains(&self)
    }

    /// Whether a person would miss it.
    pub fn is_work(self) -> bool {
        !matches!(self, Self::FreshStart | Self::Table | Self::Removal | Self::Pending)
    }
}
