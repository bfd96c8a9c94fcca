//! Plans and their links.

use super::read;
use crate::catalogue::GameName;
use crate::opponents::training::{TrainingPlan, students};
use crate::session::BotName;
use crate::util::Keyword;

#[test]
fn every_teacher_and_method_gives_a_plan_that_its_link_brings_back() {
    let games = GameName::all().map(GameName::standard_rules);
    for usual in
        games.flat_map(|rules| students(rules).map(move |student| TrainingPlan::usual(rules, student)))
    {
        for method in 0..usual.student_of().methods().len() as u8 {
            for teacher in usual.teachers() {
                let (taught, copying) = (
                    usual.with_method(method).with_teacher(teacher),
                    usual.with_teacher(teacher).with_method(method),
                );
                assert_eq!((taught.teacher, copying.method), (teacher, method));
                for plan in [taught, copying] {
                    assert!(plan.method().admits(plan.teacher), "{plan}");
                    assert_eq!(read(&plan.to_string()), Ok(plan));
                }
            }
        }
    }
}

#[test]
fn links_have_their_documented_defaults() {
    for (link, whole) in [
        ("train", "train?game=femto&student=learner&teacher=fembot&games=3000"),
        ("train?copy=winners", "train?game=femto&student=learner&teacher=fembot&games=3000"),
        ("train?game=matchsticks", "train?game=matchsticks&student=learner&teacher=perfect&games=24"),
        ("train?game=checkers", "train?game=checkers&student=learner&teacher=itself&games=100"),
        ("train?student=neural", "train?game=femto&student=neural&teacher=perfect&games=10000"),
        (
            "train?student=neural&game=matchsticks",
            "train?game=matchsticks&student=neural&teacher=perfect&games=300",
        ),
    ] {
        assert_eq!(read(link).unwrap().to_string(), whole);
    }
    assert!(read("train?copy=losers").unwrap_err().contains("teacher, winners, lookahead"));
    assert!(read("train?student=fembot").unwrap_err().contains("Only learner and neural"));
    assert!(
        read("train?game=checkers&student=neural")
            .unwrap_err()
            .contains("Only learner can be trained at Checkers")
    );
    assert!(
        read("train?game=checkers&teacher=perfect").unwrap_err().contains("Perfect does not play Checkers")
    );
}

#[test]
fn another_game_or_student_keeps_the_teacher_wherever_it_can_teach() {
    let plan = read("train?game=matchsticks&teacher=minimax&rule=look-back&win=3&seed=4").unwrap();
    let moved = |game: GameName, student| plan.moved_to(game.standard_rules(), student).to_string();
    assert_eq!(
        moved(GameName::Femto, BotName::Learner),
        "train?game=femto&student=learner&teacher=minimax&games=24&win=3"
    );
    assert_eq!(
        moved(GameName::Femto, BotName::Neural),
        "train?game=femto&student=neural&teacher=minimax&games=24&memory=blank"
    );
    assert_eq!(
        moved(GameName::Checkers, BotName::Neural),
        "train?game=checkers&student=learner&teacher=minimax&games=24&memory=blank"
    );
}
