//! The Learner in the training room.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::strength::Strength;
use crate::analysis::{TOLERANCE, decisions};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, with_solvable};
use crate::game::{History, Side, Tallied};
use crate::opponents::panel::{Bar, BotPanel, PanelItem};
use crate::opponents::training::{
    Costs, LearnerKnobs, LearningMethod, LearningRule, Measure, RunDefaults, RunProgress, RunStart, Speed,
    Story, Student, TeacherNeed, Trainer, TrainingPlan, UpdateRule, Workload, solvable_trainer,
};
use crate::session::BotName;
use crate::util::{counted, grouped, percent};

/// Now and then Random makes it unbeatable by luck. This seed shows what usually happens.
const USUAL_LUCK: u64 = 1;

pub(crate) struct LearnerStudent;

impl Student for LearnerStudent {
    fn methods(&self) -> &'static [LearningMethod] {
        &[LearningMethod { word: "teacher", title: "winning and losing", teaching: TeacherNeed::Optional }]
    }

    /// Looking back needs a reply to judge a move by, and where cards are chosen at once there is none.
    fn update_rules(&self, rules: AnyGame) -> &'static [UpdateRule] {
        match rules {
            AnyGame::Matchsticks(_) => &[UpdateRule::Result, UpdateRule::LookBack],
            _ => &[UpdateRule::Result],
        }
    }

    /// In a larger game Perfect's dice would spread its games over too many positions to learn.
    fn usual(&self, rules: AnyGame, _: u8) -> RunDefaults {
        match rules {
            AnyGame::Matchsticks(_) => RunDefaults { teacher: Some(BotName::Perfect), length: 24 },
            _ => RunDefaults { teacher: Some(BotName::Fembot), length: 3_000 },
        }
    }

    fn costs(&self, plan: &TrainingPlan) -> Costs {
        let Workload { walk, game, exam } = Workload::of(plan.solvable_rules());
        Costs { lesson: 3.0 * game, point: 0.25 * walk, preparation: 0.0, most_points: 30, exam }
    }

    fn trainer(&self, start: &RunStart) -> Box<dyn Trainer> {
        let (known, knobs) = (start.student.learning.clone(), start.plan.knobs);
        with_solvable!(start.plan.solvable_rules(), game => {
            solvable_trainer(game, start, known, TOLERANCE, &|teacher, _| Box::new(TallyRule { game, knobs, plays_itself: teacher.is_none() }))
        })
    }

    fn stories(&self, rules: AnyGame) -> Vec<Story> {
        let usual = TrainingPlan::usual(rules, BotName::Learner);
        match rules {
            AnyGame::Matchsticks(_) => vec![strict_teacher_story(usual), poor_teacher_story(usual)],
            _ => vec![overfitting_story(usual)],
        }
    }

    fn panel(&self, progress: &RunProgress) -> BotPanel {
        let mut panel = match progress.plan.rules {
            AnyGame::Matchsticks(game) => Strength::of(game, progress.known.learning.tallies.clone()),
            _ => None,
        }
        .map_or_else(|| coverage(progress), |strength| growth(&strength, progress.report.hopeless));
        panel.items.push(PanelItem::note(format!(
            "It has learned from {}.",
            counted(progress.known.trained, "game")
        )));
        panel
    }
}

fn story_title(plan: TrainingPlan) -> String {
    format!("{} from {}", plan.rules.name().title(), plan.teacher.map_or("itself", BotName::title))
}

fn strict_teacher_story(plan: TrainingPlan) -> Story {
    Story {
        title: story_title(plan),
        question: "How soon can a strict teacher make the Learner unbeatable?",
        measure: Measure::WorstCase,
        plan,
        speed: Speed::Games,
        moral: |last| {
            last.unbeatable
                .then(|| "Perfect punishes every slip, so only right moves are ever rewarded.".to_owned())
        },
    }
}

fn poor_teacher_story(usual: TrainingPlan) -> Story {
    let plan = TrainingPlan { teacher: Some(BotName::Random), length: 500, seed: Some(USUAL_LUCK), ..usual };
    Story {
        title: story_title(plan),
        question: "Far more games, but a hopeless teacher. Better, or worse?",
        measure: Measure::WorstCase,
        plan,
        speed: Speed::Brisk,
        moral: |last| {
            let score =
                percent(last.score(Measure::Random).filter(|&score| score > 0.75 && !last.unbeatable)?);
            Some(format!(
                "It wins {score} against Random, yet you can beat it. A poor teacher lets bad moves win."
            ))
        },
    }
}

fn overfitting_story(plan: TrainingPlan) -> Story {
    Story {
        title: story_title(plan),
        question: "It meets only one opponent. Will it learn the game, or the opponent?",
        measure: Measure::Random,
        plan,
        speed: Speed::Brisk,
        moral: |last| {
            let taught = percent(last.score(Measure::Teacher(BotName::Fembot)).filter(|&score| score > 0.9)?);
            let other = percent(last.score(Measure::Random).filter(|&score| score < 0.6)?);
            Some(format!(
                "It wins {taught} against Fembot and only {other} against Random. It has memorised one opponent: that is overfitting."
            ))
        },
    }
}

/// Its stages are earned in the seat that can win, so they would mislead beside a curve from the other.
fn growth(strength: &Strength, is_hopeless: bool) -> BotPanel {
    let doubted: Vec<_> = strength.superstitions().iter().map(|superstition| superstition.key).collect();
    let key = (!doubted.is_empty())
        .then(|| PanelItem::text("A “?” marks a superstition: a losing move that won by luck."));
    let growth = (!is_hopeless).then(|| strength.growth());
    BotPanel {
        stage: growth.as_ref().map_or(0, |growth| growth.stage),
        growth,
        items: Vec::from_iter(key),
        doubted,
        ..BotPanel::default()
    }
}

fn coverage(progress: &RunProgress) -> BotPanel {
    let met = progress.known.learning.tallies.len() as u32;
    let possible = progress.report.capacity.max(met);
    let value = f64::from(met) / f64::from(possible.max(1));
    let items = vec![
        PanelItem::Bars(vec![Bar {
            label: "Positions met".to_owned(),
            value,
            text: percent(value),
            mark: None,
        }]),
        PanelItem::text(format!(
            "It has a tally for {} of {} positions. Anywhere else, it guesses.",
            grouped(met),
            grouped(possible)
        )),
    ];
    BotPanel { items, ..BotPanel::default() }
}

struct TallyRule<G> {
    game: G,
    knobs: LearnerKnobs,
    /// It then learns from both sides of each game.
    plays_itself: bool,
}

impl<G: Tallied> LearningRule<G> for TallyRule<G> {
    fn capacity(&self, _: &Learning) -> u32 {
        let (game, mut keys) = (self.game, FxHashSet::default());
        decisions(game, &mut |position| {
            keys.extend(game.moves(position).map(|mine| game.tally_key(position, mine)))
        });
        keys.len() as u32
    }

    fn prepare(&mut self, _: usize) -> bool {
        true
    }

    fn learn(&mut self, known: &mut Learning, finished: &History<G>, _: f32) -> Tallies {
        let rewards = self.knobs.rewards;
        let lesson = match self.knobs.rule {
            UpdateRule::LookBack => finished.look_back(&known.tallies, rewards),
            UpdateRule::Result => {
                let mut lesson = finished.lesson_with(Side::Them, rewards);
                if self.plays_itself {
                    lesson.add_all(&finished.lesson_with(Side::Me, rewards));
                }
                lesson
            }
        };
        Rc::make_mut(&mut known.tallies).add_all(&lesson);
        lesson
    }
}
