//! A game and a strategy of someone else's, written against the public API alone.

use femto_matchsticks::analysis::{Odds, Solver, Strategy, score, worst_case};
use femto_matchsticks::bot::{Bot, Evidence, Fembot, Learner, Minimax, Perfect, Random};
use femto_matchsticks::game::{Game, Move, Moves, Solvable, Tallied};

/// One throw of rock, paper, scissors, in which each move beats the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Throw;

impl Game for Throw {
    /// My lead, once the throw has been made.
    type Position = Option<i32>;
    type Move = Move;
    type Moves = Moves;

    const WAIT: Move = Move::WAIT;

    fn flip(&self, position: Option<i32>) -> Option<i32> {
        position.map(|lead| -lead)
    }

    fn moves(&self, position: Option<i32>) -> Moves {
        (0..3).map(Move::new).filter(|_| position.is_none()).collect()
    }

    fn after(&self, _: Option<i32>, mine: Move, theirs: Move) -> Option<i32> {
        Some([0, 1, -1][(3 + mine.index() - theirs.index()) % 3])
    }

    fn margin(&self, position: Option<i32>) -> Option<i32> {
        position
    }

    fn notation(&self, _: Option<i32>, chosen: Move) -> Option<String> {
        Some(["Rock", "Paper", "Scissors"][chosen.index()].to_owned())
    }
}

impl Solvable for Throw {
    fn deals(&self) -> Vec<Option<i32>> {
        vec![None]
    }

    fn slots(&self) -> usize {
        0
    }

    fn slot(&self, _: Option<i32>) -> Option<usize> {
        None
    }
}

impl Tallied for Throw {
    fn tally_key(&self, _: Option<i32>, chosen: Move) -> u64 {
        chosen.index() as u64
    }
}

struct FondOfRock;

impl Strategy<Throw> for FondOfRock {
    fn odds(&self, position: Option<i32>) -> Odds {
        Odds::weighted(Throw.moves(position), &[2.0, 1.0, 1.0])
    }
}

fn is_near(actual: f64, expected: f64) -> bool {
    (actual - expected).abs() < 1e-12
}

#[test]
fn the_solver_and_the_bots_work_on_someone_elses_game() {
    assert!(is_near(Solver::new(Throw).value(None), 0.5));
    assert_eq!(
        Perfect::new(Throw).odds(None).iter().filter(|(_, share)| is_near(*share, 1.0 / 3.0)).count(),
        3
    );
    assert_eq!(Fembot::new(Throw).evidence(None), Evidence::Endings(vec![1, 1, 1]));
    assert_eq!(Minimax::new(Throw).safe_margin(None), -1);
}

#[test]
fn someone_elses_strategy_is_scored_and_exploited() {
    // Paper wins half the time and draws a quarter.
    let mut learner = Learner::new(Throw);
    learner.learn([(None, Move::new(1))], 1);
    assert!(is_near(score(Throw, &learner, &FondOfRock), 0.625));
    assert!(is_near(worst_case(Throw, &FondOfRock), 0.375));
    assert!(is_near(score(Throw, &FondOfRock, &Random::new(Throw)), 0.5));
}
