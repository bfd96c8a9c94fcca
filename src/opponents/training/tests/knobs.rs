//! Changing how the Learner learns.

use super::{FLAT_OUT, read, start, train};
use crate::opponents::PanelItem;
use crate::opponents::training::{Advance, Measure, StudentMemory, TrainingRun};
use crate::words::message;

/// On how many of so many seeds a Matchsticks run ends unbeatable.
fn unbeatable(settings: &str, seeds: u64) -> usize {
    let plan = read(&format!("train?game=matchsticks&{settings}")).unwrap();
    let count =
        (0..seeds).filter(|&seed| TrainingRun::curve(start(plan, seed)).last().unwrap().unbeatable).count();
    println!("{settings}: unbeatable on {count} of {seeds} seeds");
    count
}

#[test]
fn the_usual_knobs_give_the_usual_run_on_a_scratch_memory() {
    let plain = read("train?game=matchsticks&teacher=random").unwrap();
    let spelled = read("train?game=matchsticks&teacher=random&win=1&loss=-1&explore=0&rule=result").unwrap();
    assert_eq!((plain.memory, spelled.memory), (StudentMemory::Saved, StudentMemory::Blank));
    assert_eq!(train(start(plain, 5), FLAT_OUT), train(start(spelled, 5), FLAT_OUT));
}

#[test]
fn looking_back_is_unbeatable_within_24_games_whoever_teaches_it() {
    for teacher in ["random", "itself", "neural", "fembot", "minimax", "perfect", "reader"] {
        assert!(unbeatable(&format!("teacher={teacher}&rule=look-back"), 100) >= 97, "{teacher}");
    }
    assert!(unbeatable("teacher=random", 100) <= 15);
    assert!(unbeatable("teacher=random&rule=look-back&last=loses", 100) >= 97);
}

#[test]
fn rewards_scale_the_tallies() {
    let tallies = |settings| train(start(read(settings).unwrap(), 1), FLAT_OUT).0.tallies.to_array(20);
    let tripled: Vec<_> = tallies("train?game=matchsticks").iter().map(|tally| 3 * tally).collect();
    assert_eq!(tallies("train?game=matchsticks&win=3&loss=-3"), tripled);
    assert!(tallies("train?game=matchsticks&win=0").iter().all(|&tally| tally <= 0));
    assert!(tallies("train?game=matchsticks&loss=0&teacher=random").iter().all(|&tally| tally >= 0));
}

#[test]
fn it_explores_as_often_as_it_is_told_to_but_never_in_an_exam() {
    let plan = read("train?game=matchsticks&explore=25&games=400&pile=100").unwrap();
    let (mut run, _) = TrainingRun::new(start(plan, 1));
    // After a game's second turn, the student has made exactly one move.
    let first_move_explores = |_: &u32| {
        run.advance(Advance::Move);
        let reasons = run.advance(Advance::Move).reasons;
        run.advance(Advance::Games(1));
        reasons == [PanelItem::caption(message!("train-explored"))]
    };
    let explored = (0..400).filter(first_move_explores).count();
    assert!((75..125).contains(&explored), "{explored} of 400");

    let curve = TrainingRun::curve(start(
        read("train?game=matchsticks&explore=100&rule=look-back&games=99").unwrap(),
        1,
    ));
    assert_eq!(curve.last().unwrap().score(Measure::WorstCase), Some(1.0));
}

#[test]
fn knobs_survive_their_link_and_are_refused_where_they_mean_nothing() {
    for settings in ["win=0&loss=-5&explore=10&rule=look-back&seed=3", "loss=2&memory=copy", "memory=blank"] {
        let link = format!("train?game=matchsticks&student=learner&teacher=perfect&games=24&{settings}");
        assert_eq!(read(&link).unwrap().to_string(), link);
    }
    for (settings, cause) in [
        ("game=femto&rule=look-back", "only for the Learner, at Matchsticks."),
        ("student=neural&win=2", "only for the Learner, at Femto or Matchsticks."),
        ("game=checkers&explore=5", "only for the Learner, at Femto or Matchsticks."),
        ("explore=101", "from 0 to 100"),
        ("win=1.5", "from -100 to 100"),
        ("win=2&memory=saved", "never changes the saved Learner"),
    ] {
        let error = read(&format!("train?{settings}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
