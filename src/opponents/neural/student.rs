//! Neural in the workshop.

use std::rc::Rc;

use super::diagram::diagram;
use super::imitation::Imitation;
use super::self_play::SelfPlay;
use crate::bot::Learning;
use crate::bot::neural::Networks;
use crate::catalogue::{AnyGame, Listed, SolvableGame, with_solvable};
use crate::game::NetworkInputs;
use crate::opponents::panel::{BotPanel, PanelItem};
use crate::opponents::training::{
    Costs, LearningMethod, RunDefaults, RunProgress, RunStart, Student, TeacherNeed, Trainer, TrainingPlan,
    UpdateRule, Workload, solvable_trainer,
};
use crate::session::BotName;
use crate::words::{Message, message};

/// A softmax never quite reaches certainty, so it may lose one game in a thousand and still be unbeatable.
const SLACK: f64 = 1e-3;

/// With the lessons in a usual run of each kind.
pub(crate) struct NeuralStudent {
    pub copying_length: u32,
    pub lookahead_length: u32,
}

/// In the order of its [methods](Student::methods).
#[derive(Clone, Copy)]
pub(crate) enum NeuralMethod {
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
        const {
            &[
                LearningMethod {
                    word: "teacher",
                    title: message!("train-method-odds"),
                    teaching: TeacherNeed::Needed,
                },
                LearningMethod {
                    word: "winners",
                    title: message!("train-method-winners"),
                    teaching: TeacherNeed::Optional,
                },
                LearningMethod {
                    word: "lookahead",
                    title: message!("train-method-lookahead"),
                    teaching: TeacherNeed::Refused,
                },
            ]
        }
    }

    fn update_rules(&self, _: AnyGame) -> &'static [UpdateRule] {
        &[]
    }

    fn usual(&self, _: AnyGame, method: u8) -> RunDefaults {
        match method_at(method) {
            NeuralMethod::Odds | NeuralMethod::Winners => {
                RunDefaults { teacher: Some(BotName::Perfect), length: self.copying_length }
            }
            NeuralMethod::Lookahead => RunDefaults { teacher: None, length: self.lookahead_length },
        }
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

    fn panel(&self, RunProgress { plan, known, history, report }: &RunProgress) -> BotPanel {
        let (rules, looks_ahead) = (plan.solvable_rules(), looks_ahead(&known.learning));
        let size = message!("neural-size", weights = report.capacity, lessons = known.trained);
        let summary = Message::sentences([
            size,
            if looks_ahead { message!("neural-looks-ahead") } else { message!("neural-plays-on-hunches") },
        ]);
        let network = diagram(&networks_of(rules, &known.learning), &history.as_game(rules));
        let mut items = vec![PanelItem::Network(network), PanelItem::note(summary)];
        if known.trained > 0 && looks_ahead != matches!(method_at(plan.method), NeuralMethod::Lookahead) {
            items.push(PanelItem::caption(message!("neural-other-way")));
        }
        BotPanel { items, ..BotPanel::default() }
    }
}
