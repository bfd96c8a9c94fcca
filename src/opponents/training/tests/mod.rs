mod checkers;
mod exams;
mod knobs;
mod lookahead;
mod plans;

use super::{Advance, CurvePoint, Halt, Measure, RunStart, TrainingPlan, TrainingRun};
use crate::analysis::{score, worst_case};
use crate::bot::{Fembot, Learning, Random};
use crate::catalogue::{AnyGame, Listed, ListedSolvable};
use crate::game::{Femto, Matchsticks, Pack, Reveal};
use crate::opponents::exploit::way_to_beat;
use crate::session::BotName;
use crate::util::Query;
use crate::util::testing::assert_near;
use crate::words::Message;

impl CurvePoint {
    fn of(&self, measure: Measure) -> f64 {
        self.score(measure).unwrap()
    }
}

fn read(link: &str) -> Result<TrainingPlan, String> {
    Query::parse(link).and_then(TrainingPlan::from_query).map_err(|error| Message::from(error).english())
}

fn start(plan: TrainingPlan, seed: u64) -> RunStart {
    RunStart::blank(plan, seed)
}

fn looking_ahead(rules: AnyGame) -> TrainingPlan {
    TrainingPlan::by_method(rules, BotName::Neural, 2)
}

/// What the page would have after a run: the learning, the curve and why it ended.
fn train(start: RunStart, advance: Advance) -> (Learning, Vec<CurvePoint>, Halt) {
    let (mut run, mut report) = TrainingRun::new(start);
    let (mut learning, mut curve) = (Learning::default(), Vec::new());
    loop {
        learning.absorb(&report.gained);
        curve.extend(report.point.take());
        match report.halt {
            Some(halt) => return (learning, curve, halt),
            None => report = run.advance(advance),
        }
    }
}

const FLAT_OUT: Advance = Advance::Games(u32::MAX);

#[test]
fn perfect_makes_the_matchsticks_learner_unbeatable_within_24_games_in_each_of_100_seeds() {
    let game = Matchsticks::default();
    let plan = TrainingPlan::usual(game.any(), BotName::Learner);
    assert_eq!((plan.length, plan.teacher), (24, Some(BotName::Perfect)));
    let mut moments: Vec<u32> = (0..100)
        .map(|seed| {
            let (learning, curve, _) = train(start(plan, seed), FLAT_OUT);
            let learner = BotName::Learner.build(game, &learning.clone().into());
            for left in (1..20).filter(|left| left % 4 != 0) {
                let right = learner
                    .odds(game.facing(left))
                    .iter()
                    .all(|(take, _)| take.index() + 1 == usize::from(left % 4));
                assert!(right, "seed {seed}, facing {left}");
            }
            curve.iter().find(|point| point.unbeatable).unwrap().done
        })
        .collect();
    moments.sort_unstable();
    println!("unbeatable after a median of {} games, {} at most", moments[50], moments[99]);
    assert_eq!([moments[49], moments[50], moments[99]], [5, 5, 12], "the README and docs/bots.md give these");
}

#[test]
fn the_femto_learner_masters_fembot_and_nobody_else() {
    let game = Femto::default();
    for seed in 0..3 {
        let (learning, curve, _) =
            train(start(TrainingPlan::usual(game.any(), BotName::Learner), seed), FLAT_OUT);
        let (learner, last) =
            (BotName::Learner.build(game, &learning.clone().into()), &curve[curve.len() - 1]);
        println!("Learner, seed {seed}: {last:?}");
        assert_eq!(last.done, 3_000);
        assert_near(
            score(game, &*learner, &Fembot::new(game)),
            last.of(Measure::Teacher(BotName::Fembot)),
            1e-12,
        );
        assert_near(worst_case(game, &*learner), last.of(Measure::WorstCase), 1e-12);
        assert!(last.of(Measure::Teacher(BotName::Fembot)) >= 0.95 && last.of(Measure::Random) < 0.6);
    }
}

#[test]
fn neural_plays_femto_well_after_its_default_training() {
    let game = Femto::default();
    for seed in 0..3 {
        let (learning, curve, _) =
            train(start(TrainingPlan::usual(game.any(), BotName::Neural), seed), FLAT_OUT);
        let neural = BotName::Neural.build(game, &learning.clone().into());
        let scores = (score(game, &*neural, &Fembot::new(game)), score(game, &*neural, &Random::new(game)));
        println!(
            "Neural, seed {seed}: {scores:?}, worst case {}",
            curve[curve.len() - 1].of(Measure::WorstCase)
        );
        assert!(scores.0 >= 0.70 && scores.1 >= 0.90, "seed {seed}: {scores:?}");
    }
}

#[test]
fn neural_learns_matchsticks() {
    let game = Matchsticks::default();
    let (_, curve, _) = train(start(TrainingPlan::usual(game.any(), BotName::Neural), 0), FLAT_OUT);
    assert!(curve[0].of(Measure::WorstCase) < 0.1 && curve[curve.len() - 1].unbeatable, "{curve:?}");
}

#[test]
fn neural_learns_from_winners_from_itself_and_face_up() {
    for (reveal, teacher, method) in [
        (Reveal::Together, Some(BotName::Perfect), 1),
        (Reveal::Together, None, 1),
        (Reveal::FaceUp, Some(BotName::Perfect), 0),
    ] {
        let game = Femto::new(Pack::STANDARD, reveal);
        let plan = TrainingPlan {
            teacher,
            method,
            length: 2_000,
            ..TrainingPlan::usual(game.any(), BotName::Neural)
        };
        let (_, curve, _) = train(start(plan, 0), FLAT_OUT);
        let scores = (curve[0].of(Measure::Random), curve[curve.len() - 1].of(Measure::Random));
        println!("{reveal:?}, {teacher:?}, {method:?}: {scores:?}");
        assert!(
            scores.1 > 0.7 && scores.1 > scores.0 + 0.1,
            "{reveal:?}, {teacher:?}, {method:?}: {scores:?}"
        );
    }
}

#[test]
fn the_speed_of_a_run_does_not_change_its_result() {
    let game = Femto::new("2 3 4 5 7 9".parse().unwrap(), Reveal::Together);
    let usual = |student| TrainingPlan::usual(game.any(), student);
    for plan in [usual(BotName::Learner), usual(BotName::Neural), looking_ahead(game.any())] {
        let plan = TrainingPlan { length: 40, ..plan };
        let flat_out = train(start(plan, 1), FLAT_OUT);
        assert!(!flat_out.0.is_blank());
        assert_eq!(train(start(plan, 1), Advance::Move), flat_out);
    }
}

#[test]
fn a_run_fills_its_room_and_stops_before_it_outgrows_it() {
    let game = Femto::default();
    let plan =
        TrainingPlan { teacher: Some(BotName::Random), ..TrainingPlan::usual(game.any(), BotName::Learner) };
    let (learning, curve, halt) = train(RunStart { free_space: 30_000, ..start(plan, 0) }, FLAT_OUT);
    assert_eq!(halt, Halt::OutOfRoom);
    assert!((50..3_000).contains(&curve[curve.len() - 1].done));
    let size = serde_json::to_string(&learning).unwrap().len();
    assert!((28_500..30_000).contains(&size), "{size}");
    assert_eq!(train(RunStart { free_space: 30_000, ..start(plan, 0) }, Advance::Move).0, learning);
}

#[test]
fn networks_need_only_the_room_that_they_take() {
    let game = Matchsticks::default();
    let plan = TrainingPlan { length: 3, ..TrainingPlan::usual(game.any(), BotName::Neural) };
    let size = serde_json::to_string(&train(start(plan, 0), FLAT_OUT).0).unwrap().len() as u32;
    let halt = |free_space| train(RunStart { free_space, ..start(plan, 0) }, FLAT_OUT).2;
    assert_eq!((halt(size - 1), halt(size + 1_500)), (Halt::OutOfRoom, Halt::Finished));
}

#[test]
fn the_way_to_beat_a_student_works_at_the_table_until_it_is_unbeatable() {
    fn check<G: ListedSolvable>(game: G, length: u32) -> bool {
        let plan = TrainingPlan { length, ..TrainingPlan::usual(game.any(), BotName::Learner) };
        let (learning, ..) = train(start(plan, 3), FLAT_OUT);
        let Some(saved) = way_to_beat(game, &plan, &learning) else { return false };
        let (learner, session) = (BotName::Learner.build(game, &learning.into()), saved.restore());
        for (turn, (position, chosen)) in session.history.moves_of(crate::game::Side::Them).enumerate() {
            assert_eq!(
                learner.odds(game.narrow(position)).pick(session.roll(turn)),
                game.narrow_move(chosen)
            );
        }
        session.history.margin() > Some(0)
    }
    assert!(check(Femto::default(), 300));
    assert!(check(Matchsticks::default(), 1));
    assert!(!check(Matchsticks::default(), 24));
}
