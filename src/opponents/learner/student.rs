//! The Learner in the training room.

use std::rc::Rc;

use itertools::join;
use rustc_hash::FxHashSet;

use super::opponent::LearnerOpponent;
use super::strength::{STAGES, Strength};
use crate::analysis::{TOLERANCE, decisions};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{SolvableGame, with_solvable};
use crate::game::{History, Side, Tallied};
use crate::opponents::panel::{Bar, BotPanel, PanelItem};
use crate::opponents::training::{
    Costs, LearningMethod, LearningRule, RunDefaults, RunProgress, RunStart, Speed, Story, Student,
    TeacherNeed, Trainer, TrainingPlan, Workload, game_trainer,
};
use crate::session::BotName;
use crate::teaching::Playable;
use crate::util::{counted, grouped, percent};

/// Now and then Random makes it unbeatable by luck. This seed shows what usually happens.
const USUAL_LUCK: u64 = 1;

/// Any more would not be read.
const MOST_SUPERSTITIONS: usize = 5;

impl Student for LearnerOpponent {
    fn methods(&self) -> &'static [LearningMethod] {
        &[LearningMethod { word: "teacher", title: "winning and losing", teaching: TeacherNeed::Optional }]
    }

    /// In a larger game Perfect's dice would spread its games over too many positions to learn.
    fn usual(&self, rules: SolvableGame, _: u8) -> RunDefaults {
        match rules {
            SolvableGame::Matchsticks(_) => RunDefaults { teacher: Some(BotName::Perfect), length: 24 },
            SolvableGame::Femto(_) => RunDefaults { teacher: Some(BotName::Fembot), length: 3_000 },
        }
    }

    fn costs(&self, _: &TrainingPlan, Workload { walk, game }: Workload) -> Costs {
        Costs { lesson: 3.0 * game, point: 0.25 * walk, preparation: 0.0, most_points: 30 }
    }

    fn slack(&self) -> f64 {
        TOLERANCE
    }

    fn equip(&self, _: SolvableGame, _: &mut Learning) {}

    fn trainer(&self, start: &RunStart) -> Box<dyn Trainer> {
        with_solvable!(start.plan.rules, game => {
            game_trainer(game, start, &|teacher, _| Box::new(TallyRule { game, plays_itself: teacher.is_none() }))
        })
    }

    fn stories(&self, rules: SolvableGame) -> Vec<Story> {
        let usual = TrainingPlan::usual(rules, BotName::Learner);
        let title = |teacher: BotName| format!("{} from {}", rules.profile().title, teacher.title());
        match rules {
            SolvableGame::Matchsticks(_) => vec![
                Story {
                    title: title(BotName::Perfect),
                    question: "The Learner starts clueless. How soon can a strict teacher make it unbeatable?",
                    plan: usual,
                    speed: Speed::Games,
                    moral: |last| {
                        let moral = "Perfect punishes every slip, so only right moves are ever rewarded.";
                        last.unbeatable.then(|| moral.to_owned())
                    },
                },
                Story {
                    title: title(BotName::Random),
                    question: "Far more games, but a hopeless teacher. Does the Learner end up better or worse?",
                    plan: TrainingPlan {
                        teacher: Some(BotName::Random),
                        length: 500,
                        seed: Some(USUAL_LUCK),
                        ..usual
                    },
                    speed: Speed::Brisk,
                    moral: |last| {
                        (last.against_random > 0.75 && !last.unbeatable).then(|| {
                            let score = percent(last.against_random);
                            format!("It wins {score} against Random, yet you can beat it. A poor teacher lets bad moves win, and the habits stick.")
                        })
                    },
                },
            ],
            SolvableGame::Femto(_) => vec![Story {
                title: title(BotName::Fembot),
                question: "The Learner only ever meets one opponent. Will it learn the game, or the opponent?",
                plan: usual,
                speed: Speed::Brisk,
                moral: |last| {
                    (last.against_teacher > 0.9 && last.against_random < 0.6).then(|| {
                        let (taught, other) = (percent(last.against_teacher), percent(last.against_random));
                        format!("It wins {taught} against Fembot and only {other} against Random. It has memorised one opponent: that is overfitting.")
                    })
                },
            }],
        }
    }

    fn panel(&self, progress: &RunProgress) -> BotPanel {
        let (rules, tallies) = (progress.plan.rules, &progress.learning.tallies);
        let mut panel = match rules {
            SolvableGame::Matchsticks(game) => Strength::of(game, tallies.clone()),
            SolvableGame::Femto(_) => None,
        }
        .map_or_else(|| coverage(progress), |strength| growth(&strength));
        panel.items.push(PanelItem::note(format!(
            "After a win it adds 1 to every position that it left. After a loss it takes 1 away. It has learned from {}.",
            counted(progress.trained, "game")
        )));
        panel
    }
}

fn growth(strength: &Strength) -> BotPanel {
    let stage = strength.stage();
    let mut doubted: Vec<u64> = match strength {
        Strength::Exact { superstitions, .. } => superstitions.iter().map(|doubt| doubt.key).collect(),
        Strength::AgainstRandom(_) => Vec::new(),
    };
    doubted.sort_unstable();
    let names = STAGES.map(|(name, _)| name.to_owned()).into();
    let mut items = vec![PanelItem::Stages { names, reached: stage as u32 }];
    if !doubted.is_empty() {
        let listed = join(doubted.iter().take(MOST_SUPERSTITIONS), " or ");
        items.push(PanelItem::text(format!(
            "It likes to leave {listed}, which loses to right play. A “?” marks each superstition."
        )));
    }
    BotPanel { stage: stage as u32, line: STAGES[stage].1.to_owned(), items, doubted, ..BotPanel::default() }
}

fn coverage(progress: &RunProgress) -> BotPanel {
    let met = progress.learning.tallies.len() as u32;
    let possible = progress.capacity.max(met);
    let value = f64::from(met) / f64::from(possible.max(1));
    let items = vec![
        PanelItem::Bars(vec![Bar {
            label: "Positions met".to_owned(),
            value,
            text: percent(value),
            mark: None,
        }]),
        PanelItem::text(format!(
            "It has a tally for {} of the {} positions that it could leave. Anywhere else, it guesses.",
            grouped(met),
            grouped(possible)
        )),
    ];
    BotPanel { line: "Remembers what won, one position at a time.".to_owned(), items, ..BotPanel::default() }
}

struct TallyRule<G> {
    game: G,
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
        let mut lesson = finished.lesson(Side::Them);
        if self.plays_itself {
            lesson.add_all(&finished.lesson(Side::Me));
        }
        Rc::make_mut(&mut known.tallies).add_all(&lesson);
        lesson
    }
}
