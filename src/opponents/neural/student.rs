//! Neural in the training room.

use std::rc::Rc;

use super::diagram::diagram;
use super::imitation::Imitation;
use super::self_play::SelfPlay;
use crate::bot::Learning;
use crate::bot::neural::Networks;
use crate::catalogue::{AnyGame, GameName, Listed, SolvableGame, with_solvable};
use crate::game::NetworkInputs;
use crate::opponents::panel::{BotPanel, PanelItem};
use crate::opponents::training::{
    Costs, LearningMethod, Measure, RunDefaults, RunProgress, RunStart, Speed, Story, Student, TeacherNeed,
    Trainer, TrainingPlan, UpdateRule, Workload, solvable_trainer,
};
use crate::session::BotName;
use crate::util::{counted, grouped, percent};

/// A softmax never quite reaches certainty, so it may lose one game in a thousand and still be unbeatable.
const SLACK: f64 = 1e-3;

pub(crate) struct NeuralStudent;

/// In the order of its [methods](Student::methods).
#[derive(Clone, Copy)]
enum NeuralMethod {
    Odds,
    Winners,
    Lookahead,
}

fn method_at(method: u8) -> NeuralMethod {
    [NeuralMethod::Odds, NeuralMethod::Winners, NeuralMethod::Lookahead][usize::from(method)]
}

fn looks_ahead(learning: &Learning) -> bool {
    learning.networks.as_ref().is_some_and(|networks| networks.looks_ahead())
}

fn networks_of(rules: SolvableGame, learning: &Learning) -> Rc<Networks> {
    learning.networks.clone().unwrap_or_else(|| Rc::new(Networks::untrained(rules.network_shape())))
}

/// The usual run that carries on from what it has learned, and does not retrain it another way.
pub(super) fn next_plan(rules: SolvableGame, learning: &Learning) -> TrainingPlan {
    let method = if looks_ahead(learning) { NeuralMethod::Lookahead } else { NeuralMethod::Odds };
    TrainingPlan::by_method(rules.any(), BotName::Neural, method as u8)
}

impl Student for NeuralStudent {
    fn methods(&self) -> &'static [LearningMethod] {
        &[
            LearningMethod {
                word: "teacher",
                title: "copying the teacher’s odds",
                teaching: TeacherNeed::Needed,
            },
            LearningMethod {
                word: "winners",
                title: "copying winners’ moves",
                teaching: TeacherNeed::Optional,
            },
            LearningMethod { word: "lookahead", title: "looking ahead", teaching: TeacherNeed::Refused },
        ]
    }

    fn update_rules(&self, _: AnyGame) -> &'static [UpdateRule] {
        &[]
    }

    fn usual(&self, rules: AnyGame, method: u8) -> RunDefaults {
        let (teacher, matchsticks_length) = match method_at(method) {
            NeuralMethod::Odds | NeuralMethod::Winners => (Some(BotName::Perfect), 300),
            NeuralMethod::Lookahead => (None, 1_000),
        };
        let length = if rules.name() == GameName::Matchsticks { matchsticks_length } else { 10_000 };
        RunDefaults { teacher, length }
    }

    fn costs(&self, plan: &TrainingPlan) -> Costs {
        let Workload { walk, game, exam } = Workload::of(plan.solvable_rules());
        let (lesson, point, preparation) = match method_at(plan.method) {
            NeuralMethod::Odds => (110.0, 0.65, 1.0),
            NeuralMethod::Winners => (130.0, 0.65, 0.0),
            NeuralMethod::Lookahead => (450.0, 0.5, 0.0),
        };
        Costs {
            lesson: lesson * game,
            point: point * walk,
            preparation: preparation * walk,
            most_points: 16,
            exam,
        }
    }

    fn trainer(&self, start: &RunStart) -> Box<dyn Trainer> {
        let (plan, rules) = (start.plan, start.plan.solvable_rules());
        let known =
            Learning { networks: Some(networks_of(rules, &start.student.learning)), ..Learning::default() };
        with_solvable!(rules, game => solvable_trainer(game, start, known, SLACK, &|teacher, seed| match method_at(plan.method) {
            NeuralMethod::Odds => {
                let teacher = teacher.expect("this method needs a teacher");
                Box::new(Imitation::of_odds(game, teacher, plan.length, seed))
            }
            NeuralMethod::Winners => Box::new(Imitation::of_winners(game, teacher, seed)),
            NeuralMethod::Lookahead => Box::new(SelfPlay::new(game, seed)),
        }))
    }

    /// Matchsticks is too small to have anything to generalise about.
    fn stories(&self, rules: AnyGame) -> Vec<Story> {
        if rules.name() != GameName::Femto {
            return Vec::new();
        }
        let game = rules.name().title();
        vec![
            Story {
                title: format!("Neural copies Perfect at {game}"),
                question: "A network has only hunches. Can they beat a player that it never studied?",
                measure: Measure::Random,
                plan: TrainingPlan::usual(rules, BotName::Neural),
                speed: Speed::FlatOut,
                moral: |last| {
                    let score = percent(last.score(Measure::Random).filter(|&score| score > 0.85)?);
                    Some(format!(
                        "It studied only Perfect, yet wins {score} against Random. One position teaches it about others: it generalises."
                    ))
                },
            },
            Story {
                title: format!("Neural teaches itself {game}"),
                question: "No teacher at all, only the rules. How good can it get?",
                measure: Measure::Random,
                plan: TrainingPlan::by_method(rules, BotName::Neural, NeuralMethod::Lookahead as u8),
                speed: Speed::FlatOut,
                moral: |last| {
                    let worst = percent(last.score(Measure::WorstCase).filter(|&score| score > 0.35)?);
                    Some(format!(
                        "From the rules alone, its worst case is {worst}, where perfect play’s is 50%. AlphaZero learned chess in much this way."
                    ))
                },
            },
        ]
    }

    fn panel(&self, RunProgress { plan, known, history, report }: &RunProgress) -> BotPanel {
        let (rules, looks_ahead) = (plan.solvable_rules(), looks_ahead(&known.learning));
        let summary = format!(
            "{} weights, after {}. {}",
            grouped(report.capacity),
            counted(known.trained, "lesson"),
            if looks_ahead { "It looks one round ahead." } else { "It plays on hunches." }
        );
        let network = diagram(&networks_of(rules, &known.learning), &history.as_game(rules));
        let mut items = vec![PanelItem::Network(network), PanelItem::note(summary)];
        if known.trained > 0 && looks_ahead != matches!(method_at(plan.method), NeuralMethod::Lookahead) {
            items.push(PanelItem::caption("It learned another way. This run may weaken it."));
        }
        BotPanel { items, ..BotPanel::default() }
    }
}
