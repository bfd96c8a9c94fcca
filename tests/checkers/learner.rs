use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

fn against_the_piece_counter(learner: CheckersLearner) -> f64 {
    CheckersMatch::new(CheckersBot::Learner(learner.weights), CheckersBot::PieceCounter(3), 1).score()
}

#[test]
fn it_goes_from_hopeless_to_strong_by_playing_itself() {
    assert!(against_the_piece_counter(CheckersLearner::default()) < 0.05);
    assert!(against_the_piece_counter(CheckersLearner::trained(300, None, 1)) >= 0.85);
}

#[test]
fn it_learns_from_a_weak_teacher() {
    let learner = CheckersLearner::trained(24, Some(CheckersBot::PieceCounter(1)), 1);
    assert!(against_the_piece_counter(learner) >= 0.6);
}

#[test]
fn a_lesson_is_the_step_that_the_rule_gives() {
    // Only the first position has no jump due. From it, looking ahead shows the loss that followed.
    let record = game("B:W22,30:B13", "13-17 22x13");
    let lesson = CheckersLearner::default().lesson(&record);
    // Black leads by −1 in men, −1 in the back row, −4/3 in trading (−85/64), −3/2 in safe moves and 1 in
    // being stuck. The error is −½.
    let size = 1.0 + 1.0 + (85.0_f64 / 64.0).powi(2) + 1.5 * 1.5 + 1.0;
    assert!((lesson.get(CheckersFeature::Men) - 0.5 / (5.0 + size)).abs() < 1e-4, "{lesson:?}");
    assert_eq!(lesson.get(CheckersFeature::Stuck), -lesson.get(CheckersFeature::Men));
    assert_eq!(lesson.get(CheckersFeature::Kings), 0.0);
}

#[test]
fn only_a_finished_game_teaches() {
    let (mut learner, mut record) = (CheckersLearner::default(), game(START, "11-15 22-18 15x22 26x17 9-14"));
    learner.learn(&record);
    assert_eq!(learner, CheckersLearner::default());
    record.resign(CheckersColour::White);
    let lesson = learner.learn(&record);
    assert_ne!(lesson, CheckersWeights::default());
    assert_eq!(learner, CheckersLearner { weights: lesson, games: 1 });
}

#[test]
fn lessons_add_exactly_in_any_order_and_can_be_taken_back() {
    let learner = CheckersLearner::trained(5, None, 1);
    let [a, b, c] = [2, 3, 4].map(|seed| learner.lesson(&learner.practice_game(None, seed)));
    assert!(a != b && b != c);
    assert_eq!(learner.weights + a + b + c, learner.weights + c + (a + b));
    assert_eq!(learner.weights + a + b - a, learner.weights + b);
}

#[test]
fn weights_are_saved_by_name() {
    let weights = CheckersLearner::trained(5, None, 1).weights;
    let json = serde_json::to_value(weights).unwrap();
    assert_eq!(json["men"], weights.get(CheckersFeature::Men));
    let names = "back_row centre_kings early_advance hunting kings men only_kings opposition runaways \
                 safe_moves stuck supported threatened trading";
    assert_eq!(json.as_object().unwrap().keys().sorted().join(" "), names);
    assert!(CheckersFeature::ALL.iter().all(|feature| json[feature.name()].is_number()));
    assert_eq!(serde_json::from_value::<CheckersWeights>(json).unwrap(), weights);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&weights).unwrap()), Ok(weights));

    let read = |json| serde_json::from_str::<CheckersWeights>(json).map_err(|error| error.to_string());
    assert_eq!(read(r#"{"kings":1.5,"men":1}"#), Ok(CheckersWeights::piece_counter()));
    assert!(read(r#"{"men":1e9}"#).unwrap_err().starts_with("The weight of “men” must be from −100 to 100."));
    assert!(read(r#"{"queens":1}"#).unwrap_err().contains("queens"));
}
