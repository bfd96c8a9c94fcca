use super::{Advance, Plan, Run, Start};
use crate::bot::Learning;
use crate::catalogue::Rules;
use crate::game::{Matchsticks, Side};
use crate::roster::BotName;

/// Few enough to play between one tap and the next.
const MOST_GAMES: u32 = 500;

pub(crate) struct Practice {
    pub games: u32,
    pub gained: Learning,
    pub unbeatable: bool,
    /// Who started the games, which decides whether the Learner can win them.
    pub starter: Side,
}

/// Plays the Learner against Perfect from the seat that can win, at least once.
pub(crate) fn practise_until_unbeatable(game: Matchsticks, student: Learning, seed: u64) -> Practice {
    let plan = Plan { length: MOST_GAMES, ..Plan::usual(Rules::Matchsticks(game), BotName::Learner) };
    let (mut run, _) =
        Run::new(game, Start { plan, seed, student, teacher: Learning::default(), room: u32::MAX });
    let mut gained = Learning::default();
    loop {
        let report = run.advance(Advance::Games(MOST_GAMES));
        gained.absorb(&report.gained);
        let unbeatable = report.point.is_some_and(|point| point.unbeatable);
        if unbeatable || report.halt.is_some() {
            return Practice {
                games: report.done,
                gained,
                unbeatable,
                starter: plan.starter().unwrap_or(Side::Me),
            };
        }
    }
}
