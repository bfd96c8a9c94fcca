//! Works through the lab's questions, reporting each answer as soon as it is known.

use crate::catalogue::{Rules, with_game};
use crate::roster::BotName;
use serde::{Deserialize, Serialize};

use super::hands::{HandFacts, each_deal};
use super::{ArenaRow, STYLES, Survey, arena};
use crate::analysis::Solver;
use crate::bot::{Learning, Perfect};
use crate::game::{Femto, Game, Keyword, Pack};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// Each deal's score with perfect play.
    Values(Vec<f64>),
    /// The first chooser's score after picking each card.
    Draft(Vec<f64>),
    Survey(BotName, Survey),
    /// The same survey of the standard pack, for comparison.
    Standard(BotName, Survey),
    Hands(HandFacts),
    Arena(ArenaRow),
}

/// `learning` holds both the Learner's tallies and Neural's networks.
pub(crate) fn investigate(rules: Rules, learning: &Learning, report: &mut dyn FnMut(Finding)) {
    if let Rules::Femto(game) = rules {
        let standard = Femto::new(Pack::STANDARD, game.reveal());
        let survey = |style: BotName, own: Survey, report: &mut dyn FnMut(Finding)| {
            let usual = if game == standard {
                own.clone()
            } else {
                Survey::new(standard, &*style.build(standard, &learning.clone().into()))
            };
            report(Finding::Survey(style, own));
            report(Finding::Standard(style, usual));
        };
        {
            let perfect = Perfect::new(game);
            report(Finding::Values(each_deal(game, perfect.solver(), |solver, deal| {
                Solver::value(solver, deal)
            })));
            let picks = perfect.solver().payoffs(game.draft());
            report(Finding::Draft(game.moves(game.draft()).map(|card| picks.guarantee(card)).collect()));
            survey(BotName::Perfect, Survey::new(game, &perfect), report);
        }
        report(Finding::Hands(HandFacts::new(game)));
        for style in STYLES.into_iter().filter(|&style| style != BotName::Perfect) {
            survey(style, Survey::new(game, &*style.build(game, &learning.clone().into())), report);
        }
    }
    if rules.is_quick_to_solve() {
        with_game!(rules, game => arena::play_all(game, learning, &mut |row| report(Finding::Arena(row))));
    }
}

/// The answers so far, for one set of rules.
pub(crate) struct Findings {
    pub rules: Rules,
    pub values: Option<Vec<f64>>,
    pub draft: Option<Vec<f64>>,
    pub hands: Option<HandFacts>,
    pub arena: Vec<ArenaRow>,
    surveys: Vec<(BotName, Survey)>,
    standards: Vec<(BotName, Survey)>,
    count: usize,
}

impl Findings {
    pub fn none(rules: Rules) -> Self {
        Self {
            rules,
            values: None,
            draft: None,
            hands: None,
            arena: Vec::new(),
            surveys: Vec::new(),
            standards: Vec::new(),
            count: 0,
        }
    }

    pub fn add(&mut self, finding: Finding) {
        self.count += 1;
        match finding {
            Finding::Values(values) => self.values = Some(values),
            Finding::Draft(picks) => self.draft = Some(picks),
            Finding::Survey(style, survey) => self.surveys.push((style, survey)),
            Finding::Standard(style, survey) => self.standards.push((style, survey)),
            Finding::Hands(facts) => self.hands = Some(facts),
            Finding::Arena(row) => self.arena.push(row),
        }
    }

    /// How many findings there are, and how many there will be.
    pub fn progress(&self) -> (usize, usize) {
        let about_pack = if matches!(self.rules, Rules::Femto(_)) { 3 + 2 * STYLES.len() } else { 0 };
        let arena_rows = if self.rules.is_quick_to_solve() { BotName::ALL.len() } else { 0 };
        (self.count, about_pack + arena_rows)
    }

    pub fn is_complete(&self) -> bool {
        self.count == self.progress().1
    }

    pub fn survey(&self, style: BotName) -> Option<&Survey> {
        self.surveys.iter().find(|(name, _)| *name == style).map(|(_, survey)| survey)
    }

    /// Each deal's score. Perfect's are known long before the rest of its survey.
    pub fn scores(&self, style: BotName) -> Option<&[f64]> {
        if style == BotName::Perfect { self.values.as_deref() } else { Some(&self.survey(style)?.scores) }
    }

    pub fn standard(&self, style: BotName) -> Option<&Survey> {
        self.standards.iter().find(|(name, _)| *name == style).map(|(_, survey)| survey)
    }

    pub fn hands_csv(&self) -> Option<String> {
        let Rules::Femto(game) = self.rules else { return None };
        Some(self.hands.as_ref()?.to_csv(game, self.values.as_ref()?))
    }

    pub fn arena_csv(&self) -> Option<String> {
        (self.arena.len() == BotName::ALL.len()).then(|| arena::to_csv(&self.arena))
    }
}
