//! The runs on the chart as a table.

use itertools::Itertools;

use super::comparison::{ComparedRun, RunComparison};
use super::labels::run_labels;
use crate::opponents::training::{CurvePoint, LearnerKnobs, Measure};
use crate::session::BotName;
use crate::util::{Keyword, csv_text, fixed};

const COLUMNS: [&str; 17] = [
    "run",
    "seed",
    "games",
    "against_random",
    "worst_case",
    "against_teacher",
    "against_piece_counter",
    "unbeatable",
    "sampled_games",
    "rules",
    "student",
    "teacher",
    "rule",
    "win",
    "loss",
    "explore",
    "link",
];

impl RunComparison {
    /// A row for each point of each seed's curve.
    pub fn csv(&self) -> String {
        let mut rows = vec![COLUMNS.map(str::to_owned).to_vec()];
        for (run, label) in
            self.runs.iter().zip(run_labels(&self.runs.iter().map(|run| &run.start).collect_vec()))
        {
            for (index, curve) in run.curves.iter().take(self.seeds()).enumerate() {
                let (seed, settings) = (run.seed(index).to_string(), settings(run, index));
                let row = |point| {
                    [vec![label.clone(), seed.clone()], scores(run, point), settings.clone()].concat()
                };
                rows.extend(curve.iter().map(row));
            }
        }
        csv_text(rows)
    }
}

fn scores(run: &ComparedRun, point: &CurvePoint) -> Vec<String> {
    let score = |measure: Option<Measure>| {
        measure.and_then(|measure| point.score(measure)).map(|score| fixed(score, 12))
    };
    let teacher = run
        .start
        .plan
        .teacher
        .map(|bot| if bot == BotName::Random { Measure::Random } else { Measure::Teacher(bot) });
    let cells = [
        Some(point.done.to_string()),
        score(Some(Measure::Random)),
        score(Some(Measure::WorstCase)),
        score(teacher),
        score(Some(Measure::PieceCounter)),
        point.sample_size.is_none().then(|| u8::from(point.unbeatable).to_string()),
        point.sample_size.map(|games| games.to_string()),
    ];
    cells.map(Option::unwrap_or_default).to_vec()
}

fn settings(run: &ComparedRun, index: usize) -> Vec<String> {
    let mut plan = run.plan();
    plan.seed = Some(run.seed(index));
    let LearnerKnobs { rewards, explore, rule } = plan.knobs;
    let has_knobs = !plan.student_of().update_rules(plan.rules).is_empty();
    let knobs =
        [rule.word().to_owned(), rewards.win.to_string(), rewards.loss.to_string(), explore.to_string()];
    let cast = [
        plan.rules.to_string(),
        plan.student.word().to_owned(),
        plan.teacher.map_or("itself", BotName::word).to_owned(),
    ];
    let knobs = knobs.map(|knob| if has_knobs { knob } else { String::new() });
    cast.into_iter().chain(knobs).chain([format!("#/{plan}")]).collect()
}
