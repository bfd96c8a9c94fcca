//! The page's own jobs, for the native benchmark to time. Not part of the stable API.

use crate::bot::Learning;
use crate::catalogue::GameName;
use crate::opponents::training::{Advance, RunStart, TrainingPlan, TrainingRun};
use crate::storage::transfer::{BotData, Export, Import};
use crate::storage::{BotKey, Brain};
use crate::util::{Keyword, Query};

/// Runs a training link flat out, as the worker would, and returns a way to export the result.
pub fn train(link: &str) -> Result<impl Fn() -> String, String> {
    let plan = Query::parse(link).and_then(TrainingPlan::from_query).map_err(|error| format!("{error:?}"))?;
    let (mut run, mut report) = TrainingRun::new(RunStart::blank(plan, plan.seed.unwrap_or(0)));
    let mut learning = Learning::default();
    while report.halt.is_none() {
        report = run.advance(Advance::Games(u32::MAX));
        learning.absorb(&report.gained);
    }
    let data = BotData { brain: Brain { learning, ..Brain::default() }, ..BotData::default() };
    let export =
        Export { bots: vec![(BotKey { bot: plan.student, rules: plan.rules }, data)], ..Export::default() };
    Ok(move || export.to_json())
}

/// Reads a file as the memory screen would, and returns a way to export what it holds.
pub fn import(bytes: &[u8]) -> Result<impl Fn() -> String + use<>, String> {
    let standard: Vec<_> = GameName::all().map(GameName::standard_rules).collect();
    let text = String::from_utf8_lossy(bytes);
    let Import::Everything { export, .. } =
        Import::read(&text, &standard).map_err(|error| format!("{error:?}"))?
    else {
        return Err("It is not a whole export.".to_owned());
    };
    Ok(move || export.to_json())
}
