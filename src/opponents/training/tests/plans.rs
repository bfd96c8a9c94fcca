//! Links, and the stories that students tell.

use super::{FLAT_OUT, start, train};
use crate::catalogue::GameName;
use crate::opponents::training::pace::{Costs, Workload};
use crate::opponents::training::plan::TrainingPlan;
use crate::opponents::training::story::{Story, stories};
use crate::opponents::training::student::students;
use crate::session::BotName;
use crate::util::{Keyword, Query};

fn read(link: &str) -> Result<TrainingPlan, String> {
    Query::parse(link).and_then(TrainingPlan::from_query).map_err(|error| error.to_string())
}

#[test]
fn every_teacher_and_method_gives_a_plan_that_its_link_brings_back() {
    for (game, student) in GameName::all()
        .filter(|game| game.standard_rules().solvable().is_some())
        .flat_map(|game| students().map(move |student| (game, student)))
    {
        let usual = TrainingPlan::usual(game.standard_rules().solvable().unwrap(), student);
        for method in 0..usual.student_of().methods().len() as u8 {
            for teacher in BotName::all().map(|bot| Some(bot).filter(|&bot| bot != student)) {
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
}

/// Each story is told on as many seeds as about eight seconds allow, from 2 to 300.
#[test]
fn every_story_makes_its_point() {
    for Story { title, plan, moral, .. } in stories() {
        let Costs { lesson, point, most_points, .. } =
            plan.student_of().costs(&plan, Workload::of(plan.rules));
        let cost = lesson * f64::from(plan.length) + point * most_points as f64;
        let seeds = ((8e6 / cost) as usize).clamp(2, 300);
        let is_made = |seed| moral(train(start(plan, seed), FLAT_OUT).1.last().unwrap()).is_some();
        let made = (0..seeds as u64).filter(|&seed| is_made(seed)).count();
        println!("{title}: {made} of {seeds} seeds");
        match plan.seed {
            // A story may have a seed only to show what usually happens.
            Some(seed) => assert!(is_made(seed) && 5 * made >= 4 * seeds, "{title}"),
            None => assert_eq!(made, seeds, "{title}"),
        }
    }
}
