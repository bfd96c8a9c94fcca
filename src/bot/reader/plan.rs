//! How Reader plays at each level of trust, and which level it can afford.

use std::rc::Rc;

use super::habit::{Habitual, rounded};
use super::reading::PersonModel;
use crate::analysis::trust::{ROUNDING, StrategyRisk, TrustSolver, Values, is_sure_win};
use crate::analysis::{Odds, Strategy, TOLERANCE, mean};
use crate::bot::evidence::{Bot, Evidence};
use crate::game::{Moves, Solvable};

/// The levels of trust that Reader tries, from perfect play, which risks nothing.
const TRUST: [f64; 7] = [0.0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.97];

/// The most that Reader trusts a reading with no tell in it, which saves the purse for a better one.
const TRUST_WITHOUT_A_TELL: f64 = 0.2;

pub(super) struct TrustPlan<G: Solvable> {
    reading: Rc<PersonModel<G>>,
    pub trust: f64,
    pub solver: TrustSolver<G>,
}

impl<G: Habitual> TrustPlan<G> {
    fn plays_perfectly(&self, position: G::Position) -> bool {
        self.trust == 0.0 || is_sure_win(self.reading.priors.value(position))
    }
}

impl<G: Habitual> Strategy<G> for TrustPlan<G> {
    fn odds(&self, position: G::Position) -> Odds {
        let (priors, game) = (&self.reading.priors, self.reading.priors.game);
        if self.plays_perfectly(position) {
            return priors.perfect.odds(position);
        }
        let (value, payoffs) = (self.solver.value(position), self.solver.payoffs(position));
        let best: Moves = payoffs.rows().filter(|&mine| payoffs.guarantee(mine) > value - ROUNDING).collect();
        if best.len() == 0 {
            return payoffs.solve().mine;
        }
        // Among equals: the move that is safest if the reading is wrong, then the one that leaves most slips.
        let merit = |mine| {
            let outcomes = || payoffs.columns().map(|reply| game.after(position, mine, reply));
            let landmarks = outcomes().filter_map(|next| self.reading.landmark(game.flip(next)));
            let guarantee = outcomes().map(|next| priors.value(next)).fold(1.0, f64::min);
            (rounded(guarantee), landmarks.map(|landmark| landmark.slips).sum::<u32>())
        };
        Odds::certain(game.break_tie(position, best.best_by(merit)))
    }
}

impl<G: Habitual> Bot<G> for TrustPlan<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        if self.plays_perfectly(position) {
            return self.reading.priors.perfect.evidence(position);
        }
        Evidence::Payoffs(self.solver.payoffs(position))
    }
}

/// A plan for each level of trust that a reading deserves. Each is solved only as far as it is asked.
pub(super) struct TrustPlans<G: Solvable> {
    pub reading: Rc<PersonModel<G>>,
    pub values: Values<G>,
    levels: Vec<(Rc<TrustPlan<G>>, StrategyRisk<G>)>,
}

impl<G: Habitual> TrustPlans<G> {
    pub fn new(reading: PersonModel<G>) -> Self {
        let (game, priors) = (reading.priors.game, reading.priors.clone());
        let values: Values<G> = Rc::new(move |position| priors.value(position));
        let deserved = match (reading.games, reading.tells.len()) {
            (0, _) => 0.0,
            (_, 0) => TRUST_WITHOUT_A_TELL,
            (_, 1..) => 1.0,
        };
        let reading = Rc::new(reading);
        let level = |trust| {
            let solver = TrustSolver::new(game, values.clone(), reading.clone(), trust);
            let plan = Rc::new(TrustPlan { reading: reading.clone(), trust, solver });
            (plan.clone(), StrategyRisk::new(game, values.clone(), plan))
        };
        let levels = TRUST.into_iter().filter(|&trust| trust <= deserved).map(level).collect();
        Self { reading, values, levels }
    }

    /// A plan that the purse covers, and its risk, averaged over the starts. Each level tried is a
    /// game to solve, so if the boldest is too dear it climbs from the bottom as far as it can.
    pub fn boldest_affordable(&self, purse: f64, starts: &[G::Position]) -> (Rc<TrustPlan<G>>, f64) {
        let covered = |(plan, risks): &(Rc<TrustPlan<G>>, StrategyRisk<G>)| {
            let risk = mean(starts.iter().map(|&start| risks.at(start)));
            (risk <= purse + TOLERANCE).then(|| (plan.clone(), risk))
        };
        let ((perfect, _), bolder) = self.levels.split_first().expect("perfect play is always a level");
        bolder
            .last()
            .and_then(covered)
            .or_else(|| bolder.iter().map_while(covered).last())
            .unwrap_or_else(|| (perfect.clone(), 0.0))
    }
}
