//! The lab's CSV files.

use itertools::Itertools;

use super::class::ClassGame;
use super::screen::LabScreen;
use crate::catalogue::{Listed, with_solvable};
use crate::teaching::lab::{AssumedPlay, LabSubject};
use crate::util::{Keyword, csv_text};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabDownload {
    /// The game's own table.
    Export,
    Arena,
    Results,
}

impl LabScreen {
    /// Each download on offer, its button, and whether it is ready.
    pub fn downloads(&self) -> Vec<(LabDownload, Message, bool)> {
        let results = (LabDownload::Results, message!("lab-download-results"), self.class_sample().games > 0);
        let export = (self.export.iter()).map(|export| {
            (LabDownload::Export, export.button.clone(), self.scheduler.columns(export).is_some())
        });
        let arena = (LabDownload::Arena, message!("lab-download-arena"), self.scheduler.arena().is_some());
        (!self.columns.quantities.is_empty())
            .then_some(results)
            .into_iter()
            .chain(export)
            .chain(self.link.rules.is_quick_to_solve().then_some(arena))
            .collect()
    }

    /// A file's name and text. Its name has all that its contents depend on.
    pub fn file(&self, download: LabDownload) -> Option<(String, String)> {
        let (subject, detail, text) = match download {
            LabDownload::Export => {
                let (export, play) = (self.export.as_ref()?, self.link.play);
                let detail = if play == AssumedPlay::USUAL { "" } else { play.word() };
                (export.subject, detail, self.scheduler.csv(export)?)
            }
            LabDownload::Arena => ("arena", "", self.scheduler.arena()?.to_csv()),
            LabDownload::Results => ("results", self.class.name.as_str(), self.results_csv()),
        };
        let rules = self.link.rules;
        let name = format!(
            "{} {subject} {detail} {}",
            rules.name().word(),
            rules.any().unusual_parameters().join(" ")
        );
        let words =
            name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        Some((format!("{}.csv", words.format("-")), text))
    }

    /// A game that came in a code has that code last, so pasting the file back counts no such game twice.
    fn results_csv(&self) -> String {
        let details = |game: &ClassGame| {
            let history = if let ClassGame::Coded { history, .. } = game { Some(history) } else { None };
            with_solvable!(self.link.rules, rules => {
                rules.result_details(history.map(|history| history.as_game(rules)).as_ref())
            })
        };
        let headings = (self.columns.quantities.iter().map(|quantity| quantity.column))
            .chain(self.columns.details.iter().copied())
            .chain(["code"]);
        let row = |game: &ClassGame| {
            let seen = game.observations(&self.columns.quantities);
            let values = self.columns.quantities.iter().map(|quantity| {
                let observation = seen.iter().find(|observation| observation.part == quantity.part);
                observation.map(|observation| observation.key.to_string()).unwrap_or_default()
            });
            let code = if let ClassGame::Coded { code, .. } = game { code.clone() } else { String::new() };
            values.chain(details(game).into_iter().map(|(_, cell)| cell)).chain([code]).collect_vec()
        };
        csv_text(
            [headings.map(str::to_owned).collect_vec()].into_iter().chain(self.class.games.iter().map(row)),
        )
    }
}
