//! Neural in the training room.

use std::rc::Rc;

use super::imitation::Imitation;
use super::opponent::Hunches;
use super::self_play::SelfStudy;
use crate::bot::Learning;
use crate::bot::neural::Networks;
use crate::catalogue::{Rules, with_game};
use crate::game::Game;
use crate::opponents::opponent::Character;
use crate::opponents::panel::{Exhibit, Portrait};
use crate::opponents::training::{
    Classroom, Costs, Method, Plan, Progress, Speed, Start, Story, Student, Teaching, Usual, Workload,
    classroom,
};
use crate::session::BotName;
use crate::teaching::{Effort, Playable};
use crate::util::{counted, grouped, percent};

/// In the order of its [methods](Student::methods).
#[derive(Clone, Copy)]
enum Way {
    Odds,
    Winners,
    Lookahead,
}

fn way(method: u8) -> Way {
    [Way::Odds, Way::Winners, Way::Lookahead][usize::from(method)]
}

fn looks_ahead(learning: &Learning) -> bool {
    learning.networks.as_ref().is_some_and(|networks| networks.looks_ahead())
}

/// The usual run that carries on from what it has learned, and does not retrain it another way.
pub(super) fn next_plan(rules: Rules, learning: &Learning) -> Plan {
    let way = if looks_ahead(learning) { Way::Lookahead } else { Way::Odds };
    Plan::by_method(rules, BotName::Neural, way as u8)
}

impl Student for Hunches {
    fn methods(&self) -> &'static [Method] {
        &[
            Method { word: "teacher", title: "copying the teacher’s odds", teaching: Teaching::Needed },
            Method { word: "winners", title: "copying winners’ moves", teaching: Teaching::Optional },
            Method { word: "lookahead", title: "looking ahead", teaching: Teaching::Refused },
        ]
    }

    fn usual(&self, rules: Rules, method: u8) -> Usual {
        let (teacher, trivial_length) = match way(method) {
            Way::Odds | Way::Winners => (Some(BotName::Perfect), 300),
            Way::Lookahead => (None, 1_000),
        };
        let length = match rules.effort() {
            Effort::Trivial => trivial_length,
            Effort::Light | Effort::Heavy | Effort::Vast => 10_000,
        };
        Usual { teacher, length }
    }

    fn costs(&self, plan: &Plan, Workload { walk, game }: Workload) -> Costs {
        let (lesson, point, preparation) = match way(plan.method) {
            Way::Odds => (110.0, 0.65, 1.0),
            Way::Winners => (130.0, 0.65, 0.0),
            Way::Lookahead => (450.0, 0.5, 0.0),
        };
        Costs { lesson: lesson * game, point: point * walk, preparation: preparation * walk, most_points: 16 }
    }

    /// A softmax never quite reaches certainty, so it is allowed one loss in a thousand.
    fn slack(&self) -> f64 {
        1e-3
    }

    fn equip(&self, rules: Rules, known: &mut Learning) {
        known.networks.get_or_insert_with(|| Rc::new(Networks::untrained(rules.network_shape())));
    }

    fn classroom(&self, start: &Start) -> Box<dyn Classroom> {
        let plan = start.plan;
        with_game!(plan.rules, game => classroom(game, start, &|teacher, seed| match way(plan.method) {
            Way::Odds => {
                let teacher = teacher.expect("this method needs a teacher");
                Box::new(Imitation::of_odds(game, teacher, plan.length, seed))
            }
            Way::Winners => Box::new(Imitation::of_winners(game, teacher, seed)),
            Way::Lookahead => Box::new(SelfStudy::new(game, seed)),
        }))
    }

    /// A trivial game has nothing to generalise about, and a heavy one takes too long to watch.
    fn stories(&self, rules: Rules) -> Vec<Story> {
        if rules.effort() != Effort::Light {
            return Vec::new();
        }
        let game = rules.profile().title;
        vec![
            Story {
                title: format!("Neural copies Perfect at {game}"),
                question: "A network has no list of positions. Can its hunches beat a player that it never studied?",
                plan: Plan::usual(rules, BotName::Neural),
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
                plan: Plan::by_method(rules, BotName::Neural, Way::Lookahead as u8),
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

    fn portrait(&self, progress: &Progress) -> Portrait {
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
        let mut exhibits = vec![Exhibit::text(habit), Exhibit::text(memory)];
        if is_trained && looks_ahead != matches!(way(progress.plan.method), Way::Lookahead) {
            let warning = "It learned another way. This run would change how it plays, and may weaken it.";
            exhibits.insert(1, Exhibit::caption(warning));
        }
        if is_trained {
            exhibits.push(Exhibit::note(format!("It has had {}.", counted(progress.trained, "lesson"))));
        }
        Portrait { line: self.persona().line.to_owned(), exhibits, ..Portrait::default() }
    }
}
