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

/// The games and lessons of a training link with no curve, as a baseline for [`train`].
pub fn train_unmarked(link: &str) -> Result<(), String> {
    let plan = Plan::from_query(Query::parse(link)?)?;
    let mut class = plan.pupil().classroom(&Start::blank(plan, plan.seed.unwrap_or(0)));
    class.prepare(usize::MAX);
    for done in 0..plan.length {
        while !class.play_turn() {}
        class.learn(plan.remaining_after(done));
    }
    Ok(())
}
