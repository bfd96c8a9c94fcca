//! The Learner in the workshop.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::strength::{Strength, has_one_deal};
use crate::analysis::{TOLERANCE, decisions};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, with_solvable};
use crate::game::{History, Side, Tallied};
use crate::opponents::panel::{Bar, BotPanel, PanelItem};
use crate::opponents::training::{
    Costs, LearnerKnobs, LearningMethod, LearningRule, RunDefaults, RunProgress, RunStart, Student,
    TeacherNeed, Trainer, TrainingPlan, UpdateRule, Workload, solvable_trainer,
};
use crate::session::BotName;
use crate::words::message;

pub(crate) struct LearnerStudent {
    pub update_rules: &'static [UpdateRule],
    /// Of the usual run.
    pub teacher: BotName,
    pub length: u32,
}

impl LearnerStudent {
    /// Looking back needs a reply to judge a move by, and where both sides move at once there is none.
    /// Perfect's dice would spread its games over too many positions to learn.
    pub const OF_A_LARGE_GAME: Self =
        Self { update_rules: &[UpdateRule::Result], teacher: BotName::Fembot, length: 3_000 };
}

impl Student for LearnerStudent {
    fn methods(&self) -> &'static [LearningMethod] {
        const {
            &[LearningMethod {
                word: "teacher",
                title: message!("train-method-results"),
                teaching: TeacherNeed::Optional,
            }]
        }
    }

    fn update_rules(&self, _: AnyGame) -> &'static [UpdateRule] {
        self.update_rules
    }

    fn usual(&self, _: AnyGame, _: u8) -> RunDefaults {
        RunDefaults { teacher: Some(self.teacher), length: self.length }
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

    fn panel(&self, progress: &RunProgress) -> BotPanel {
        let (rules, tallies) = (progress.plan.solvable_rules(), &progress.known.learning.tallies);
        // A score against Random would take too long to work out at every report.
        let strength =
            with_solvable!(rules, game => has_one_deal(game).then(|| Strength::of(game, tallies.clone())));
        let mut panel = strength
            .flatten()
            .map_or_else(|| coverage(progress), |strength| growth(&strength, progress.report.hopeless));
        panel.items.push(PanelItem::note(message!("learner-learned-from", games = progress.known.trained)));
        panel
    }
}

/// Its stages are earned in the seat that can win, so they would mislead beside a curve from the other.
fn growth(strength: &Strength, is_hopeless: bool) -> BotPanel {
    let doubted: Vec<_> = strength.superstitions().iter().map(|superstition| superstition.key).collect();
    let key = (!doubted.is_empty()).then(|| PanelItem::text(message!("learner-superstition-key")));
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
        PanelItem::Bars(vec![Bar::percent(message!("learner-positions-met"), value)]),
        PanelItem::text(message!("learner-coverage", met, possible)),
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
