//! The page's own jobs, for the native benchmark to time. Not part of the stable API.

use crate::bot::Learning;
use crate::catalogue::GameName;
use crate::game::{Keyword, Query};
use crate::memory::import::Import;
use crate::memory::{Backup, Change, Part};
use crate::training::{Advance, Plan, Run, Start};

/// Runs a training link flat out, as the worker would, and returns a way to export the result.
pub fn train(link: &str) -> Result<impl Fn() -> String, String> {
    let plan = Plan::from_query(Query::parse(link)?)?;
    let (mut run, mut report) = Run::new(Start::blank(plan, plan.seed.unwrap_or(0)));
    let mut learning = Learning::default();
    while report.halt.is_none() {
        report = run.advance(Advance::Games(u32::MAX));
        learning.absorb(&report.gained);
    }
    let mut backup = Backup::default();
    backup
        .memories
        .apply(Part { bot: plan.student, rules: plan.rules }, &Change { learning, ..Change::default() });
    Ok(move || backup.to_json())
}

/// Reads a file as the memory screen would, and returns a way to export what it holds.
pub fn import(bytes: &[u8]) -> Result<impl Fn() -> String + use<>, String> {
    let standard: Vec<_> = GameName::all().map(GameName::standard_rules).collect();
    let backup = Import::read(bytes, &standard)?.replacement(&Default::default());
    Ok(move || backup.to_json())
}

/// The share of a run's time that goes on anything but its games and lessons, which is nearly all the curve.
///
/// Their cost comes from the typical step that plays some and reports no point.
#[cfg(not(target_arch = "wasm32"))]
pub fn curves_share(link: &str) -> Result<f64, String> {
    let (plan, start) = (Plan::from_query(Query::parse(link)?)?, std::time::Instant::now());
    let (mut run, mut report) = Run::new(Start::blank(plan, 0));
    let mut costs = Vec::new();
    while report.halt.is_none() {
        let (done, before) = (report.done, start.elapsed());
        report = run.advance(Advance::Games(20));
        if report.done == done + 20 && report.point.is_none() {
            costs.push((start.elapsed() - before).as_secs_f64() / 20.0);
        }
    }
    costs.sort_by(f64::total_cmp);
    let typical = costs.get(costs.len() / 2).ok_or("The run is too short to measure.")?;
    Ok(1.0 - typical * f64::from(plan.length) / start.elapsed().as_secs_f64())
}
