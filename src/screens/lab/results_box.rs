//! Where results come in. A paste or a whole code is stored at once, as an entry that nothing typed later can
//! change. Numbers that are being typed show on the chart, and are stored when the teacher adds them or moves on.

use rustc_hash::FxHashSet;

use super::link::LabLink;
use super::notes::SampleSource;
use super::paste::{
    ColumnRole, MOST_CHARACTERS, PasteReading, PastedTable, RefusedLine, is_paste, read_paste,
};
use super::screen::{LabLayout, LabScreen, ResultsBox};
use crate::storage::{Store, StoredClassContent, StoredLabRules};
use crate::teaching::Playable;
use crate::teaching::lab::AssumedPlay;
use crate::util::Keyword;
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ResultsAction {
    Edit(String),
    Add,
    /// Adds, and reveals the answer. Not after codes, which come one by one and before any guess.
    Enter,
    /// The page is hidden, and may never be shown again. Half a code stays in the box, to be finished.
    Hide,
    /// The page or the rules on show are going.
    Leave,
    /// Says what a column of the grid holds.
    Assign(usize, Option<ColumnRole>),
    TurnGrid,
    CountGrid,
    /// Leaves the grid's text in the box.
    CloseGrid,
    /// Puts a refusal back in the box, by its place.
    Fix(usize),
    Dismiss(usize),
    DismissAll,
}

pub(crate) struct ResultsPanel<'a> {
    pub games: u32,
    pub text: &'a str,
    /// What the box has added to the class, such as “+4 games”, with the entry's id once it is stored.
    pub receipt: Option<(Message, Option<u64>)>,
    pub remarks: Message,
    /// What is wrong with the text that is still in the box.
    pub problems: Vec<Message>,
    /// What was added and not counted, the latest first.
    pub refused: &'a [RefusedLine],
    /// The class's games under other rules, in words, and the lab that has them.
    pub kept_apart: Vec<(Message, LabLink)>,
    /// The samples that can be charted, each with its name and size.
    pub sources: Vec<(SampleSource, Message, u32)>,
    pub charted: SampleSource,
    pub is_simulating: bool,
}

/// A table whose columns the teacher is to name.
pub(crate) struct ColumnGrid<'a> {
    pub table: &'a PastedTable,
    pub menu: Vec<(Option<ColumnRole>, Message)>,
    /// How many games it would give, and how many rows it would refuse. `None` until every column has a role.
    pub outcome: Option<(usize, usize)>,
}

impl LabScreen {
    pub fn change_results(&mut self, action: ResultsAction, store: &mut Store) {
        // A keyboard that inserts several lines reports each, after the first report has dealt with them all.
        if matches!(&action, ResultsAction::Edit(text) if *text == self.notes.draft) {
            return;
        }
        self.results.is_too_long = false;
        let table = self.results.doubtful.as_mut().map(|(table, _)| table);
        match (action, table) {
            (ResultsAction::Edit(text), _) => self.edit_results(text, store),
            (ResultsAction::Add, _) => self.add_or_ask(store),
            (ResultsAction::Enter, _) => {
                self.add_or_ask(store);
                if self.layout == LabLayout::OneAtATime
                    && !self.results.is_after_codes
                    && !self.results.is_grid_open
                {
                    self.set_revealed(self.current().id(), true);
                }
            }
            (ResultsAction::Hide, _) if !self.results.reading.refusals.is_empty() => {}
            (ResultsAction::Hide | ResultsAction::Leave, _) => self.add_results(store),
            (ResultsAction::Assign(column, role), Some(table)) => table.roles[column] = role,
            (ResultsAction::TurnGrid, Some(table)) if table.can_turn() => {
                *table = table.turned(&self.columns)
            }
            (ResultsAction::CountGrid, Some(table)) if table.is_readable() => {
                table.read_into(&mut self.results.reading, &self.columns.quantities);
                self.results.doubtful = None;
                self.add_results(store);
            }
            // The grid has changed since the button was drawn.
            (ResultsAction::Assign(..) | ResultsAction::TurnGrid | ResultsAction::CountGrid, _) => {}
            (ResultsAction::CloseGrid, _) => self.results.is_grid_open = false,
            (ResultsAction::Fix(place), _) if place < self.notes.refused.len() => {
                let retry = self.notes.refused.remove(place).retry;
                self.add_results(store);
                self.notes.draft = format!("{}\n{retry}", self.notes.draft).trim_start().to_owned();
                self.read_draft();
            }
            (ResultsAction::Dismiss(place), _) if place < self.notes.refused.len() => {
                drop(self.notes.refused.remove(place))
            }
            (ResultsAction::Fix(_) | ResultsAction::Dismiss(_), _) => {}
            (ResultsAction::DismissAll, _) => self.notes.refused.clear(),
        }
    }

    fn edit_results(&mut self, text: String, store: &mut Store) {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            self.results.is_too_long = true;
            return;
        }
        let is_paste = is_paste(&self.notes.draft, &text);
        self.notes.draft = text;
        self.notes.source = SampleSource::Class;
        self.results.last_added = Default::default();
        self.read_draft();
        self.results.is_after_codes = self.results.reading.has_codes;
        if is_paste || !self.results.reading.codes.is_empty() {
            self.add_or_ask(store);
        }
    }

    pub(super) fn read_draft(&mut self) {
        let on_show = (self.layout == LabLayout::OneAtATime).then(|| self.current().id());
        let asked = self.columns.quantities.iter().position(|quantity| Some(quantity.part) == on_show);
        (self.results.reading, self.results.doubtful) = read_paste(&self.notes.draft, &self.columns, asked);
        self.results.is_grid_open &= self.results.doubtful.is_some();
        self.chart_draft();
    }

    pub(super) fn chart_draft(&mut self) {
        let rows = &self.results.reading.rows;
        self.results.typed = (!rows.is_empty()).then(|| self.class.with_rows(rows, &self.columns.quantities));
    }

    fn add_or_ask(&mut self, store: &mut Store) {
        self.add_results(store);
        self.results.is_grid_open = self.results.doubtful.is_some();
    }

    /// Empties the box into the class and the list of refusals. Only a table that is in doubt stays.
    pub(super) fn add_results(&mut self, store: &mut Store) {
        if self.results.reading == PasteReading::default()
            && (self.notes.draft.is_empty() || self.results.doubtful.is_some())
        {
            return;
        }
        let reading = std::mem::take(&mut self.results.reading);
        let id = reading.has_results().then(|| {
            let (rules, codes) = (
                StoredLabRules::of(self.link.rules),
                reading.codes.iter().map(ToString::to_string).collect(),
            );
            let results = StoredClassContent::Results { rules, codes, rows: reading.rows.clone() };
            self.class.add(results, store, &self.columns.quantities)
        });
        self.results.last_added = (id, reading.remarks());
        self.results.is_after_codes = reading.has_codes;
        let refused_again: FxHashSet<_> = reading.refusals.iter().map(|refusal| &refusal.line).collect();
        self.notes.refused.retain(|earlier| {
            !refused_again.contains(&earlier.line)
                && !reading.codes.iter().any(|code| earlier.is_mended_by(code))
        });
        self.notes.refused.splice(..0, reading.refusals);
        self.notes.draft = self.results.doubtful.take().map(|(_, text)| text).unwrap_or_default();
        self.read_draft();
    }

    /// `None` for a game that has no results to collect.
    pub fn results_panel(&self) -> Option<ResultsPanel<'_>> {
        if self.columns.quantities.is_empty() {
            return None;
        }
        let ResultsBox { reading, doubtful, typed, last_added: (last_id, last_remarks), is_too_long, .. } =
            &self.results;
        let stored = last_id.and_then(|id| self.class.batches.iter().rfind(|batch| batch.id == id));
        let receipt = typed
            .as_ref()
            .map(|(_, batch)| (batch.summary(), None))
            .or(stored.map(|batch| (batch.summary(), Some(batch.id))));
        let doubt = doubtful.as_ref().map(|_| message!("lab-results-in-doubt"));
        let too_long = is_too_long.then(|| message!("lab-results-too-long", most = MOST_CHARACTERS));
        let kept_apart = self.class.kept_apart().map(|(rules, games)| {
            (
                message!("lab-results-kept-apart", games, rules = rules.describe()),
                LabLink { rules, ..self.link },
            )
        });
        let sources = [SampleSource::Class, SampleSource::Journal]
            .into_iter()
            .chain(AssumedPlay::all().map(SampleSource::Simulated))
            .filter_map(|source| Some((source, self.sample_name(source), self.sample(source)?.games)));
        Some(ResultsPanel {
            games: self.class_sample().games,
            text: &self.notes.draft,
            receipt,
            remarks: Message::sentences([last_remarks.clone(), reading.remarks()].into_iter().chain(doubt)),
            problems: too_long
                .into_iter()
                .chain(reading.refusals.iter().map(|refusal| refusal.cause.clone()))
                .collect(),
            refused: &self.notes.refused,
            kept_apart: kept_apart.collect(),
            sources: sources.collect(),
            charted: self.charted().0,
            is_simulating: self.scheduler.is_simulating(),
        })
    }

    pub fn column_grid(&self) -> Option<ColumnGrid<'_>> {
        let (table, _) = self.results.doubtful.as_ref().filter(|_| self.results.is_grid_open)?;
        let quantities = (self.columns.quantities.iter().enumerate())
            .map(|(place, quantity)| (Some(ColumnRole::Quantity(place)), quantity.title.clone()));
        let others = [
            (Some(ColumnRole::HowMany), message!("lab-results-role-how-many")),
            (Some(ColumnRole::Code), message!("lab-results-role-code")),
            (Some(ColumnRole::LeftOut), message!("lab-results-role-left-out")),
        ];
        let menu =
            [(None, message!("lab-results-role-none"))].into_iter().chain(quantities).chain(others).collect();
        let outcome = table.is_readable().then(|| {
            let mut reading = PasteReading::default();
            table.read_into(&mut reading, &self.columns.quantities);
            (reading.coded_games + reading.rows.len(), reading.refusals.len())
        });
        Some(ColumnGrid { table, menu, outcome })
    }
}
