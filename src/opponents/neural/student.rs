//! Neural in the training room.

use std::rc::Rc;

use super::imitation::Imitation;
use super::opponent::NeuralOpponent;
use super::self_play::SelfPlay;
use crate::bot::Learning;
use crate::bot::neural::Networks;
use crate::catalogue::{GameName, SolvableGame, with_solvable};
use crate::game::NetworkInputs;
use crate::opponents::opponent::BotOpponent;
use crate::opponents::panel::{BotPanel, PanelItem};
use crate::opponents::training::{
    Costs, LearningMethod, RunDefaults, RunProgress, RunStart, Speed, Story, Student, TeacherNeed, Trainer,
    TrainingPlan, Workload, game_trainer,
};
use crate::session::BotName;
use crate::teaching::Playable;
use crate::util::{counted, grouped, percent};

/// In the order of its [methods](Student::methods).
#[derive(Clone, Copy)]
enum NeuralMethod {
    Odds,
    Winners,
    Lookahead,
}

fn way(method: u8) -> NeuralMethod {
    [NeuralMethod::Odds, NeuralMethod::Winners, NeuralMethod::Lookahead][usize::from(method)]
}

fn looks_ahead(learning: &Learning) -> bool {
    learning.networks.as_ref().is_some_and(|networks| networks.looks_ahead())
}

/// The usual run that carries on from what it has learned, and does not retrain it another way.
pub(super) fn next_plan(rules: SolvableGame, learning: &Learning) -> TrainingPlan {
    let way = if looks_ahead(learning) { NeuralMethod::Lookahead } else { NeuralMethod::Odds };
    TrainingPlan::by_method(rules, BotName::Neural, way as u8)
}

impl Student for NeuralOpponent {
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

    fn usual(&self, rules: SolvableGame, method: u8) -> RunDefaults {
        let (teacher, matchsticks_length) = match way(method) {
            NeuralMethod::Odds | NeuralMethod::Winners => (Some(BotName::Perfect), 300),
            NeuralMethod::Lookahead => (None, 1_000),
        };
        let length = match rules {
            SolvableGame::Matchsticks(_) => matchsticks_length,
            SolvableGame::Femto(_) => 10_000,
        };
        RunDefaults { teacher, length }
    }

    fn costs(&self, plan: &TrainingPlan, Workload { walk, game }: Workload) -> Costs {
        let (lesson, point, preparation) = match way(plan.method) {
            NeuralMethod::Odds => (110.0, 0.65, 1.0),
            NeuralMethod::Winners => (130.0, 0.65, 0.0),
            NeuralMethod::Lookahead => (450.0, 0.5, 0.0),
        };
        Costs { lesson: lesson * game, point: point * walk, preparation: preparation * walk, most_points: 16 }
    }

    /// A softmax never quite reaches certainty, so it is allowed one loss in a thousand.
    fn slack(&self) -> f64 {
        1e-3
    }

    fn equip(&self, rules: SolvableGame, known: &mut Learning) {
        known.networks.get_or_insert_with(|| Rc::new(Networks::untrained(rules.network_shape())));
    }

    fn trainer(&self, start: &RunStart) -> Box<dyn Trainer> {
        let plan = start.plan;
        with_solvable!(plan.rules, game => game_trainer(game, start, &|teacher, seed| match way(plan.method) {
            NeuralMethod::Odds => {
                let teacher = teacher.expect("this method needs a teacher");
                Box::new(Imitation::of_odds(game, teacher, plan.length, seed))
            }
            NeuralMethod::Winners => Box::new(Imitation::of_winners(game, teacher, seed)),
            NeuralMethod::Lookahead => Box::new(SelfPlay::new(game, seed)),
        }))
    }

    /// Matchsticks is too small to have anything to generalise about.
    fn stories(&self, rules: SolvableGame) -> Vec<Story> {
        if rules.name() != GameName::Femto {
            return Vec::new();
        }
        let game = rules.profile().title;
        vec![
            Story {
                title: format!("Neural copies Perfect at {game}"),
                question: "A network has no list of positions. Can its hunches beat a player that it never studied?",
                plan: TrainingPlan::usual(rules, BotName::Neural),
                speed: Speed::FlatOut,
                moral: |last| {
                    (last.against_random > 0.85).then(|| {
                        let score = percent(last.against_random);
                        format!("It studied only Perfect, yet wins {score} against Random. One position teaches it about others like it: it generalises.")
                    })
                },
            },
            Story {
                title: format!("Neural teaches itself {game}"),
                question: "No teacher at all, only the rules. How good can it get by playing itself?",
                plan: TrainingPlan::by_method(rules, BotName::Neural, NeuralMethod::Lookahead as u8),
                speed: Speed::FlatOut,
                moral: |last| {
                    (last.against_random > 0.85 && last.worst_case > 0.35).then(|| {
                        let worst = percent(last.worst_case);
                        format!("From the rules alone, its worst case is {worst}, where perfect play’s is 50%. AlphaZero learned chess in much this way.")
                    })
                },
            },
        ]
    }

    fn panel(&self, progress: &RunProgress) -> BotPanel {
        let (is_trained, looks_ahead) = (progress.trained > 0, looks_ahead(progress.learning));
        let habit = match (is_trained, looks_ahead) {
            (true, true) => "It looks one round ahead, and asks its network how good each outcome is.",
            (true, false) => "It asks its networks for a hunch, and does not look ahead.",
            (false, _) => "It has had no lessons, so its hunches are untested.",
        };
        let memory = format!(
            "It keeps no list of positions. Each lesson here adjusts the same {} numbers (its weights), which serve for them all.",
            grouped(progress.capacity)
        );
        let mut items = vec![PanelItem::text(habit), PanelItem::text(memory)];
        if is_trained && looks_ahead != matches!(way(progress.plan.method), NeuralMethod::Lookahead) {
            let warning = "It learned another way. This run would change how it plays, and may weaken it.";
            items.insert(1, PanelItem::caption(warning));
        }
        if is_trained {
            items.push(PanelItem::note(format!("It has had {}.", counted(progress.trained, "lesson"))));
        }
        BotPanel { line: self.profile().line.to_owned(), items, ..BotPanel::default() }
    }
}
