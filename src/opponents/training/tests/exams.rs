//! The curve, and the pace of a run's reports.

use super::{FLAT_OUT, looking_ahead, start};
use crate::analysis::{score, worst_case};
use crate::bot::Random;
use crate::catalogue::{Listed, ListedSolvable};
use crate::game::{Femto, Matchsticks, Pack, Reveal};
use crate::opponents::training::exact_exam::ExactExam;
use crate::opponents::training::pace::Pace;
use crate::opponents::training::{Advance, Exam, Measure, ScoreWalk, TrainingPlan, TrainingRun};
use crate::session::BotName;
use crate::util::testing::assert_near;

fn exam_agrees_with_the_analysis<G: ListedSolvable>(game: G) {
    let build = |name: BotName| name.build(game, &Default::default());
    for (student, name) in [(BotName::Neural, BotName::Perfect), (BotName::Perfect, BotName::Fembot)] {
        let (student, teacher) = (build(student), build(name));
        let mut exam = ExactExam {
            seats: game.openings(),
            random: ScoreWalk::against_random(game, student.clone()),
            teacher: Some((name, ScoreWalk::new(game, student.clone(), teacher.clone()))),
            pass_mark: 1.0,
        };
        assert!(exam.resume(3).is_none());
        let scores = (0..10_000).find_map(|_| exam.resume(3)).unwrap().scores;
        let expected = [
            (Measure::Random, score(game, &*student, &Random::new(game))),
            (Measure::WorstCase, worst_case(game, &*student)),
            (Measure::Teacher(name), score(game, &*student, &*teacher)),
        ];
        for (found, expected) in itertools::zip_eq(scores, expected) {
            assert_eq!(found.0, expected.0);
            assert_near(found.1, expected.1, 1e-12);
        }
    }
}

#[test]
fn an_exam_taken_in_many_sittings_gives_the_exact_scores() {
    exam_agrees_with_the_analysis(Matchsticks::default());
    for reveal in [Reveal::Together, Reveal::FaceUp] {
        exam_agrees_with_the_analysis(Femto::new("2 3 4 5 7 9".parse().unwrap(), reveal));
    }
}

#[test]
fn every_curve_begins_at_the_untrained_neural_of_the_arena() {
    let game = Femto::default();
    let in_arena = score(game, &*BotName::Neural.build(game, &Default::default()), &Random::new(game));
    for (plan, seed) in
        [(TrainingPlan::usual(game.any(), BotName::Neural), 1), (looking_ahead(game.any()), 2)]
    {
        let (_, report) = TrainingRun::new(start(plan, seed));
        assert_near(report.point.unwrap().of(Measure::Random), in_arena, 1e-12);
    }
}

#[test]
fn a_dearer_curve_has_fewer_points_and_every_curve_ends_with_its_run() {
    let points = |pack: &str, length| {
        let game = Femto::new(pack.parse().unwrap(), Reveal::Together);
        let pace = Pace::new(&TrainingPlan { length, ..TrainingPlan::usual(game.any(), BotName::Neural) });
        let next = |&done: &u32| (done < length).then(|| pace.checkpoint_after(done));
        let points: Vec<u32> = std::iter::successors(Some(0), next).collect();
        assert_eq!(points.last(), Some(&length));
        points.len()
    };
    let (eight, ten) = ("2 3 4 5 6 7 8 10", "2 3 4 5 6 7 8 10 12 13");
    assert_eq!(points(ten, 60), 2);
    assert!(points(ten, 60) < points(ten, 10_000) && points(ten, 10_000) < points(eight, 10_000));
}

#[test]
fn flat_out_reports_while_it_prepares_trains_and_examines_but_a_step_is_whole() {
    let game = Femto::new(Pack::STANDARD, Reveal::FaceUp);
    let plan = TrainingPlan { length: 1, ..TrainingPlan::usual(game.any(), BotName::Neural) };
    let (mut run, _) = TrainingRun::new(start(plan, 0));
    let mut reports = vec![run.advance(FLAT_OUT)];
    while reports[reports.len() - 1].halt.is_none() {
        reports.push(run.advance(FLAT_OUT));
    }
    assert_eq!(reports[0].done, 0);
    assert!(reports.iter().any(|report| report.done == 1 && report.point.is_none()));
    let (last, stepped) =
        (reports.pop().unwrap(), TrainingRun::new(start(plan, 0)).0.advance(Advance::Games(1)));
    assert!(last.point.is_some());
    assert_eq!((stepped.point, stepped.halt, stepped.gained), (last.point, last.halt, last.gained));

    let (mut run, _) = TrainingRun::new(start(TrainingPlan { length: 2_000, ..plan }, 0));
    let paused = std::iter::repeat_with(|| run.advance(FLAT_OUT)).find(|report| report.done > 0).unwrap();
    let stepped = run.advance(Advance::Games(1));
    assert_eq!((&paused.point, stepped.done), (&None, paused.done + 1));
    assert_eq!(stepped.point.map(|point| point.done), Some(paused.done));

    let plan = TrainingPlan { length: 1_000_000, ..looking_ahead(game.any()) };
    let report = TrainingRun::new(start(plan, 0)).0.advance(FLAT_OUT);
    assert!((1..100).contains(&report.done) && report.point.is_none());
}
