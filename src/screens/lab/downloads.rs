//! The lab's CSV files.

use itertools::Itertools;

use super::class::ClassGame;
use super::screen::LabScreen;
use crate::catalogue::{Listed, with_solvable};
use crate::teaching::lab::{AssumedPlay, LabSubject};
use crate::util::{Keyword, csv_text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabDownload {
    /// The game's own table.
    Export,
    Arena,
    Results,
}

impl LabScreen {
    /// What each download on offer lists, such as “hands”, and whether it is ready.
    pub fn downloads(&self) -> Vec<(LabDownload, &'static str, bool)> {
        let results = (LabDownload::Results, "results", !self.class.games.is_empty());
        let export = (self.export.iter())
            .map(|export| (LabDownload::Export, export.subject, self.scheduler.columns(export).is_some()));
        let arena = (LabDownload::Arena, "arena", self.scheduler.arena().is_some());
        (!self.quantities.is_empty())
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
        let details = |game: Option<&ClassGame>| {
            let history =
                if let Some(ClassGame::Coded { history, .. }) = game { Some(history) } else { None };
            with_solvable!(self.link.rules, rules => {
                rules.result_details(history.map(|history| history.as_game(rules)).as_ref())
            })
        };
        let headings = (self.quantities.iter().map(|quantity| quantity.column))
            .chain(details(None).into_iter().map(|(heading, _)| heading))
            .chain(["code"]);
        let row = |game: &ClassGame| {
            let seen = game.observations(&self.quantities);
            let values = self.quantities.iter().map(|quantity| {
                let observation = seen.iter().find(|observation| observation.part == quantity.part);
                observation.map(|observation| observation.key.to_string()).unwrap_or_default()
            });
            let code = if let ClassGame::Coded { code, .. } = game { code.clone() } else { String::new() };
            values.chain(details(Some(game)).into_iter().map(|(_, cell)| cell)).chain([code]).collect_vec()
        };
        csv_text(
            [headings.map(str::to_owned).collect_vec()].into_iter().chain(self.class.games.iter().map(row)),
        )
    }
}
