//! A game that is examined by matches.

use super::{FLAT_OUT, read, start, train};
use crate::bot::checkers::{CheckersBot, CheckersLearner, CheckersMatch};
use crate::opponents::BotState;
use crate::opponents::training::{Advance, Measure, TrainingRun};

#[test]
fn a_run_teaches_what_the_library_does_and_its_scores_are_marked_as_sampled() {
    let plan = read("train?game=checkers&games=2&teacher=random").unwrap();
    let (learning, curve, _) = train(start(plan, 7), FLAT_OUT);
    let expected = CheckersLearner::trained(2, Some(CheckersBot::Random), 7);
    assert_eq!(CheckersLearner::from_state(&BotState { trained: 2, ..learning.into() }), expected);
    let last = curve.last().unwrap();
    let played =
        CheckersMatch::new(CheckersBot::Learner(expected.weights), CheckersBot::PieceCounter(3), 0).score();
    assert_eq!((last.done, last.of(Measure::PieceCounter), last.sample_size), (2, played, Some(98)));
    assert!(curve.iter().all(|point| !point.unbeatable && point.score(Measure::WorstCase).is_none()));
}

#[test]
fn a_game_is_shown_move_by_move_from_either_colour() {
    let plan = read("train?game=checkers&games=1000&teacher=random").unwrap();
    let (mut run, _) = TrainingRun::new(start(plan, 1));
    for student_starts in [true, false] {
        let history = run.advance(Advance::Move).history(&plan);
        assert_eq!(
            (history.turns().len(), history.last_move_of(crate::game::Side::Them).is_some()),
            (1, student_starts)
        );
        assert!(run.advance(Advance::Games(1)).history(&plan).margin().is_some());
    }
}
