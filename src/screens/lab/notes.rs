//! What the lab remembers in one tab. A class's results and guesses are stored for longer.

use serde::{Deserialize, Serialize};

use super::link::LabLink;
use super::paste::RefusedLine;
use crate::catalogue::SolvableGame;
use crate::teaching::lab::{AssumedPlay, Sample};
use crate::util::Query;

/// After this many, the one that grew longest ago makes way. It can be simulated again in a moment.
const MOST_SIMULATIONS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LabNotes {
    /// What was last on show.
    link: String,
    pub(super) revealed: Vec<AnswerKey>,
    pub(super) source: SampleSource,
    simulations: Vec<(SolvableGame, AssumedPlay, Sample)>,
    /// The text in the results box.
    pub(super) draft: String,
    /// The latest first. They may hold pupils' names, so they go with the tab.
    pub(super) refused: Vec<RefusedLine>,
}

/// Tells one answer from all others, so that a guess never stands under another pack or kind of play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AnswerKey {
    pub rules: SolvableGame,
    pub question: String,
    pub play: Option<AssumedPlay>,
}

/// Where the sample on the charts comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum SampleSource {
    #[default]
    Class,
    Journal,
    Simulated(AssumedPlay),
}

impl LabNotes {
    pub fn last_link(&self) -> Option<LabLink> {
        Query::parse(&self.link).and_then(LabLink::from_query).ok()
    }

    pub(super) fn set_link(&mut self, link: LabLink) {
        self.link = link.to_string();
    }

    pub(super) fn simulated(&self, rules: SolvableGame, play: AssumedPlay) -> Option<&Sample> {
        self.simulations.iter().find(|entry| (entry.0, entry.1) == (rules, play)).map(|(.., sample)| sample)
    }

    pub(super) fn add_simulated(&mut self, rules: SolvableGame, play: AssumedPlay, mut sample: Sample) {
        sample.merge(self.simulated(rules, play).cloned().unwrap_or_default());
        self.clear_simulated(rules, play);
        self.simulations.insert(0, (rules, play, sample));
        self.simulations.truncate(MOST_SIMULATIONS);
    }

    pub(super) fn clear_simulated(&mut self, rules: SolvableGame, play: AssumedPlay) {
        self.simulations.retain(|entry| (entry.0, entry.1) != (rules, play));
    }
}
