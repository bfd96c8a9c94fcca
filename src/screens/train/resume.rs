//! Bringing a workshop back after a reload or Back.

use serde::{Deserialize, Serialize};

use super::comparison::ComparedRun;
use super::run_client::{EndedRun, RunClient};
use super::screen::TrainScreen;
use crate::opponents::training::Measure;
use crate::storage::Store;

/// The name under which a tab keeps its [`LeftWorkshop`]s, the latest first.
const WORKSHOPS: &str = "workshops";

/// A lesson has about this many links to the workshop.
const MOST_WORKSHOPS: usize = 5;

#[derive(Serialize, Deserialize)]
struct LeftWorkshop {
    address: String,
    runs: Vec<ComparedRun>,
    is_repeated: bool,
    measure: Option<Measure>,
    /// The scratch run on show, and its style on the chart.
    ended: Option<(EndedRun, Option<usize>)>,
}

impl TrainScreen {
    /// For when the room or the page may be about to go.
    pub fn remember_workshop(&self, store: &Store) {
        let Some(address) = self.address.as_ref().map(ToString::to_string) else { return };
        let mut workshops: Vec<LeftWorkshop> = store.recall(WORKSHOPS).unwrap_or_default();
        workshops.retain(|other| other.address != address);
        let ended = self.run.as_ended().map(|run| (run, self.charted_as));
        if self.has_results() || ended.is_some() {
            let (runs, is_repeated) = (self.comparison.runs.clone(), self.comparison.is_repeated);
            workshops.insert(0, LeftWorkshop { address, runs, is_repeated, measure: self.measure, ended });
            workshops.truncate(MOST_WORKSHOPS);
        }
        store.keep(WORKSHOPS, &workshops);
    }

    /// Takes up whatever this tab left at this address.
    pub(super) fn resume_workshop(&mut self, store: &Store) {
        let Some(address) = self.address.as_ref().map(ToString::to_string) else { return };
        let workshops: Vec<LeftWorkshop> = store.recall(WORKSHOPS).unwrap_or_default();
        let Some(left) = workshops.into_iter().find(|left| left.address == address) else { return };
        self.comparison.runs = left.runs;
        self.comparison.is_repeated = left.is_repeated;
        self.measure = left.measure;
        if let Some((run, style)) = left.ended {
            self.run = RunClient::reopened(store, run);
            self.charted_as = style;
        }
        self.comparison.follow_student(store);
        self.comparison.work();
    }
}
