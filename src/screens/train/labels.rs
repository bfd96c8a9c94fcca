//! Naming runs by what differs between them.

use itertools::Itertools;

use crate::game::Side;
use crate::opponents::training::{LearnerKnobs, RunStart};
use crate::session::BotName;
use crate::util::{capitalised, counted, signed};

/// A run's settings in words, its teacher first. One that it does not have is `None`.
fn facets(start: &RunStart) -> [Option<String>; 10] {
    let plan = start.plan;
    let LearnerKnobs { rewards, explore, rule } = plan.knobs;
    let knob = |words: String| (!plan.student_of().update_rules(plan.rules).is_empty()).then_some(words);
    let origin = match start.student.trained {
        _ if start.student.learning.is_blank() => "from blank".to_owned(),
        trained => format!("after {}", counted(trained, plan.unit())),
    };
    [
        Some(format!("with {}", plan.teacher.map_or("itself", BotName::title))),
        Some(plan.student.title().to_owned()),
        (plan.student_of().methods().len() > 1).then(|| plan.method().title.to_owned()),
        knob(rule.title().to_lowercase()),
        knob(format!("win {}", signed(rewards.win))),
        knob(format!("loss {}", signed(rewards.loss))),
        knob(format!("explore {explore}%")),
        Some(counted(plan.length, plan.unit())),
        plan.starter()
            .map(|starter| if starter == Side::Them { "going first" } else { "going second" }.to_owned()),
        Some(origin),
    ]
}

/// A label for each run. Runs that differ only in their luck are told apart by their seeds.
pub(super) fn run_labels(starts: &[&RunStart]) -> Vec<String> {
    let facets = starts.iter().map(|start| facets(start)).collect_vec();
    let differs = |index: usize| !facets.iter().filter_map(|each| each[index].as_ref()).all_equal();
    let words = |each: &[Option<String>; 10]| {
        // The student's name leads, where it is needed at all.
        [1, 0]
            .into_iter()
            .chain(2..each.len())
            .filter(|&index| differs(index))
            .filter_map(|index| each[index].clone())
            .collect_vec()
    };
    let label = |(start, each): (&&RunStart, _)| {
        let mut own = words(each);
        if facets.iter().filter(|other| words(other) == own).count() > 1 {
            own.push(format!("seed {}", start.seed));
        } else if own.is_empty() {
            own.extend(each[0].clone());
        }
        capitalised(&own.join(", "))
    };
    starts.iter().zip(&facets).map(label).collect()
}
