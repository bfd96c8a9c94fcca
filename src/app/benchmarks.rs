//! The page's own jobs, for the native benchmark to time. Not part of the stable API.

use std::time::Instant;

use crate::bot::Learning;
use crate::catalogue::GameName;
use crate::opponents::training::{Advance, RunStart, TrainingPlan, TrainingRun};
use crate::storage::transfer::{Export, Import};
use crate::storage::{BotKey, Change};
use crate::util::{Keyword, Query};

/// Runs a training link flat out, as the worker would, and returns a way to export the result.
pub fn train(link: &str) -> Result<impl Fn() -> String, String> {
    let plan = TrainingPlan::from_query(Query::parse(link)?)?;
    let (mut run, mut report) = TrainingRun::new(RunStart::blank(plan, plan.seed.unwrap_or(0)));
    let mut learning = Learning::default();
    while report.halt.is_none() {
        report = run.advance(Advance::Games(u32::MAX));
        learning.absorb(&report.gained);
    }
    let mut backup = Export::default();
    backup
        .memories
        .apply(BotKey { bot: plan.student, rules: plan.rules }, &Change { learning, ..Change::default() });
    Ok(move || backup.to_json())
}

/// Reads a file as the memory screen would, and returns a way to export what it holds.
pub fn import(bytes: &[u8]) -> Result<impl Fn() -> String + use<>, String> {
    let standard: Vec<_> = GameName::all().map(GameName::standard_rules).collect();
    let backup = Import::read(bytes, &standard)?.replacement(&Default::default());
    Ok(move || backup.to_json())
}

/// The share of a run's time that it would not take with no curve.
///
/// A second student has the same lessons and is never marked. The two take turns, so that a machine
/// whose speed drifts slows both alike.
#[cfg(not(target_arch = "wasm32"))]
pub fn curves_share(link: &str) -> Result<f64, String> {
    let plan = TrainingPlan::from_query(Query::parse(link)?)?;
    let (start, mut done) = (Instant::now(), 0);
    let mut unmarked = plan.student_of().trainer(&RunStart::blank(plan, 0));
    unmarked.prepare(usize::MAX);
    let mut lessons = start.elapsed();
    let (mut run, mut report) = TrainingRun::new(RunStart::blank(plan, 0));
    while report.halt.is_none() {
        report = run.advance(Advance::Games(u32::MAX));
        let turn = Instant::now();
        while done < report.done {
            while !unmarked.play_turn() {}
            unmarked.learn(plan.remaining_after(done));
            done += 1;
        }
        lessons += turn.elapsed();
    }
    Ok(1.0 - lessons.div_duration_f64(start.elapsed() - lessons))
}
