//! The place where results come in.

use super::link::LabLink;
use super::notes::SampleSource;
use super::paste::PasteReading;
use super::screen::LabScreen;
use crate::teaching::Playable;
use crate::teaching::lab::AssumedPlay;
use crate::util::{Keyword, counted};

pub(crate) struct ResultsPanel<'a> {
    pub games: u32,
    /// What is in the box, and what was read from it.
    pub text: &'a str,
    pub reading: &'a PasteReading,
    /// What the box has added to the class, such as “+4 games”.
    pub receipt: Option<String>,
    /// The class's games under other rules, in words, and the lab that has them.
    pub kept_apart: Vec<(String, LabLink)>,
    /// The samples that can be charted, each with its name and size.
    pub sources: Vec<(SampleSource, String, u32)>,
    pub charted: SampleSource,
    pub is_simulating: bool,
}

impl LabScreen {
    /// `None` for a game that has no results to collect.
    pub fn results_panel(&self) -> Option<ResultsPanel<'_>> {
        if self.quantities.is_empty() {
            return None;
        }
        let latest = self.draft().map(|draft| draft.id).or(self.last_added);
        let kept_apart = self.class.kept_apart.iter().map(|&(rules, games)| {
            (format!("{} of {}", counted(games, "game"), rules.describe()), LabLink { rules, ..self.link })
        });
        let sources = [SampleSource::Class, SampleSource::Journal]
            .into_iter()
            .chain(AssumedPlay::all().map(SampleSource::Simulated))
            .filter_map(|source| Some((source, self.sample_name(source), self.sample(source)?.games)));
        Some(ResultsPanel {
            games: self.class.sample.games,
            text: self.draft().map_or("", |draft| &draft.text),
            reading: &self.reading,
            receipt: self
                .class
                .batches
                .iter()
                .find(|batch| Some(batch.id) == latest)
                .map(|batch| batch.summary()),
            kept_apart: kept_apart.collect(),
            sources: sources.collect(),
            charted: self.charted().0,
            is_simulating: self.scheduler.is_simulating(),
        })
    }
}
