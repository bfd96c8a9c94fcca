//! The ladder of opponents as one person has climbed it, and the game that each opponent offers.

use serde::{Deserialize, Serialize};

use super::friends_names::remembered_friends;
use crate::analysis::Solver;
use crate::catalogue::AnyGame;
use crate::game::Side;
use crate::opponents::{Rung, Seat, rungs, rungs_matched};
use crate::screens::job::Job;
use crate::session::{BotName, GameRecord, Opponent, Setup, lineup};
use crate::storage::{BotKey, Store};
use crate::util::random_seed;

/// How many deals to look through for one that can be won. About half of them can.
const DEALS_TO_TRY: usize = 40;

#[derive(Debug, PartialEq)]
pub(crate) struct LadderStep {
    pub rung: Rung,
    pub is_beaten: bool,
    /// The lowest that is not yet beaten.
    pub is_next: bool,
    /// Bots that are about as strong.
    pub beside: Vec<BotName>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Ladder {
    /// Weakest first.
    pub steps: Vec<LadderStep>,
    /// Students that are weaker than every rung, or not yet measured.
    pub below: Vec<BotName>,
}

impl Ladder {
    /// `measured` has how many rungs each student matches, as far as that is known.
    pub fn new(store: &Store, rules: AnyGame, measured: &[(BotName, usize)]) -> Self {
        let rungs = rungs(rules);
        let height = |bot: BotName| match measured.iter().find(|(student, _)| *student == bot) {
            Some(&(_, matched)) => matched,
            None if bot.learns() => 0,
            // It plays as well as the top rung.
            None => rungs.len(),
        };
        let others = lineup(rules).bots.into_iter().filter(|&bot| rungs.iter().all(|rung| rung.bot != bot));
        let at = |wanted| others.clone().filter(|&bot| height(bot) == wanted).collect();
        let beaten: Vec<_> =
            rungs.iter().map(|rung| store.has_beaten(BotKey { bot: rung.bot, rules }, rung.level)).collect();
        let next = beaten.iter().position(|is_beaten| !is_beaten);
        let step = |(index, &rung)| LadderStep {
            rung,
            is_beaten: beaten[index],
            is_next: next == Some(index),
            beside: at(index + 1),
        };
        Self { steps: rungs.iter().enumerate().map(step).collect(), below: at(0) }
    }

    /// The bots whose place has to be measured.
    pub fn students(store: &Store, rules: AnyGame) -> Vec<Seat<AnyGame>> {
        let seat = |&bot| Seat { bot, rules, known: store.bot_state(BotKey { bot, rules }) };
        lineup(rules).bots.iter().filter(|bot| bot.learns()).map(seat).collect()
    }
}

/// Measures how many rungs each student matches.
#[derive(Serialize, Deserialize)]
pub(crate) struct PlaceStudents(pub Vec<Seat<AnyGame>>);

impl Job for PlaceStudents {
    type Reply = Vec<(BotName, usize)>;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(Self::Reply)) {
        reply(self.0.iter().map(|seat| (seat.bot, rungs_matched(seat))).collect());
    }
}

/// Whether a game is against this rung, and is on the person's record.
pub(super) fn counts_against(game: &GameRecord, rules: AnyGame, rung: Rung) -> bool {
    game.counts() && game.setup.rules == rules && Rung::of(&game.setup) == Some(rung)
}

/// A new game under the same rules, from a seat and a deal that the person can win from, if the game is
/// small enough to know. A student gets that seat itself, since it could learn nothing from the other.
pub(crate) fn game_against(current: &Setup, Rung { bot, level }: Rung) -> Setup {
    let deal = |first| Setup { opponent: Opponent::Bot(bot), level, first, ..current.afresh(random_seed()) };
    let Some(rules) = current.rules.solvable().filter(|rules| rules.is_instant_to_solve()) else {
        return deal(current.first);
    };
    let solver = Solver::new(rules);
    let is_favourable = |setup: &Setup| {
        let chances = solver.value(setup.opening());
        if bot.learns() { chances < 1.0 } else { chances > 0.5 }
    };
    let mut candidates = Side::BOTH.into_iter().cycle().take(DEALS_TO_TRY).map(deal);
    candidates.find(is_favourable).unwrap_or_else(|| deal(current.first))
}

/// A new game between the friends who last played on this device.
pub(crate) fn game_between_friends(store: &Store, current: &Setup) -> Setup {
    Setup {
        opponent: remembered_friends(store),
        level: None,
        first: Side::Me,
        ..current.afresh(random_seed())
    }
}
