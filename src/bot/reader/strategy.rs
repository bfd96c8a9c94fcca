//! Reader at play: its odds, its guesses and what a game adds to its purse.

use std::rc::Rc;

use super::habit::{Habitual, Priors};
use super::plan::{TrustPlan, TrustPlans};
use super::reading::PersonModel;
use crate::analysis::{Odds, Strategy, odds_of, trust};
use crate::bot::evidence::{Bot, Evidence};
use crate::game::{History, Move, Side, Solvable, Verb};

/// The purse is how much expected score Reader may risk on a person's habits, in games.
pub(crate) const FIRST_PURSE: f64 = 0.5;

/// The limit keeps a long run of gifts from paying for a long run of losses.
const FULL_PURSE: f64 = 1.0;

/// Play never overdraws the purse, but an imported figure may be anything.
fn within_limits(purse: f64) -> f64 {
    if purse > 0.0 { purse.min(FULL_PURSE) } else { 0.0 }
}

/// How Reader's sealed guesses have fared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Guesses {
    pub hits: u32,
    pub tries: u32,
    /// The hits that guessing at random would average.
    pub chance: f64,
}

/// Reader for one game. Nothing in it changes as the game goes on.
pub(crate) struct Reader<G: Solvable> {
    pub(super) plans: Rc<TrustPlans<G>>,
    pub(super) plan: Rc<TrustPlan<G>>,
    pub(super) purse: f64,
    pub(super) risk: f64,
}

impl<G: Habitual> Reader<G> {
    /// `watched` is the person's games under these rules, oldest first. With no `deal`, one trust
    /// serves for every opening, and the purse covers its average risk.
    pub fn new(game: G, watched: &[History<G>], purse: f64, deal: Option<G::Position>) -> Self {
        Self::with_plans(
            Rc::new(TrustPlans::new(PersonModel::new(Rc::new(Priors::new(game)), watched))),
            purse,
            deal,
        )
    }

    pub(super) fn with_plans(plans: Rc<TrustPlans<G>>, purse: f64, deal: Option<G::Position>) -> Self {
        let starts = deal.map_or_else(|| plans.reading.priors.game.openings(), |deal| vec![deal]);
        let purse = within_limits(purse);
        let (plan, risk) = plans.boldest_affordable(purse, &starts);
        // Only rounding can put the risk above the purse.
        Self { plans, plan, purse, risk: risk.min(purse) }
    }

    pub(super) fn game(&self) -> G {
        self.plans.reading.priors.game
    }

    /// The person's likeliest move, where they have a choice of what to play or take.
    pub fn guess(&self, position: G::Position) -> Option<Move> {
        let (reading, theirs) = (&self.plans.reading, self.game().flip(position));
        match reading.priors.decision(theirs)? {
            Verb::Keep | Verb::Pick => None,
            Verb::Play | Verb::Take => {
                let odds = reading.expectation(theirs);
                Some(self.game().break_tie(theirs, odds.support().best_by(|candidate| odds.of(candidate))))
            }
        }
    }

    pub fn guesses(&self, history: &History<G>) -> Guesses {
        let mut guesses = Guesses::default();
        for (theirs, chosen) in history.moves_of(Side::Me) {
            if let Some(guess) = self.guess(self.game().flip(theirs)) {
                guesses.hits += u32::from(guess == chosen);
                guesses.tries += 1;
                guesses.chance += 1.0 / self.game().moves(theirs).len() as f64;
            }
        }
        guesses
    }

    /// The purse to begin the next game with, after one that this Reader played.
    pub fn purse_after(&self, history: &History<G>) -> f64 {
        within_limits(self.purse + self.gift(history))
    }

    /// The purse's change over a game that this Reader played, finished or not.
    pub fn gift(&self, history: &History<G>) -> f64 {
        let game = self.game();
        history.moves_of(Side::Me).fold(0.0, |total, (theirs, reply)| {
            let position = game.flip(theirs);
            total + trust::gift(game, &self.plans.values, position, &odds_of(&game, self, position), reply)
        })
    }
}

impl<G: Habitual> Strategy<G> for Reader<G> {
    fn odds(&self, position: G::Position) -> Odds {
        self.plan.odds(position)
    }
}

impl<G: Habitual> Bot<G> for Reader<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        self.plan.evidence(position)
    }
}
