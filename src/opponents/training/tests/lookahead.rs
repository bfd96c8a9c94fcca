//! Neural with no teacher.

use super::{FLAT_OUT, looking_ahead, read, start, train};
use crate::analysis::{BestReply, Solver, Strategy, score};
use crate::bot::neural::{Networks, Neural};
use crate::bot::{Evidence, Learning, Perfect, Random};
use crate::catalogue::Listed;
use crate::game::{Femto, Game, LastMatch, Matchsticks, NetworkInputs, Pack, Reveal, Solvable};
use crate::opponents::training::{CurvePoint, Measure, RunStart, TrainingPlan};
use crate::session::BotName;
use crate::util::testing::assert_near;

fn last_point(plan: TrainingPlan, seed: u64) -> CurvePoint {
    let point = train(start(plan, seed), FLAT_OUT).1.pop().unwrap();
    println!("{plan}, seed {seed}: {point:?}");
    point
}

fn small_game() -> Femto {
    Femto::new("2 3 4 5 7 9".parse().unwrap(), Reveal::Together)
}

fn trained(plan: TrainingPlan, student: Learning) -> Learning {
    train(RunStart { student: student.into(), ..start(TrainingPlan { length: 600, ..plan }, 0) }, FLAT_OUT).0
}

#[test]
fn neural_teaches_itself_femto_on_each_of_five_seeds() {
    let game = Femto::default();
    std::thread::scope(|scope| {
        for seed in 0..5 {
            scope.spawn(move || {
                let point = last_point(looking_ahead(game.any()), seed);
                assert!(
                    point.of(Measure::Random) >= 0.92 && point.of(Measure::WorstCase) >= 0.45,
                    "seed {seed}: {point:?}"
                );
            });
        }
    });
}

#[test]
fn neural_teaches_itself_face_up_femto() {
    let game = Femto::new(Pack::STANDARD, Reveal::FaceUp);
    let point = last_point(looking_ahead(game.any()), 0);
    assert!(point.of(Measure::Random) >= 0.92 && point.of(Measure::WorstCase) >= 0.45);
}

#[test]
fn neural_teaches_itself_matchsticks() {
    for game in [Matchsticks::default(), Matchsticks::new(100, 3, LastMatch::Loses).unwrap()] {
        for seed in 0..5 {
            assert!(last_point(looking_ahead(game.any()), seed).unbeatable);
        }
    }
}

#[test]
fn it_plays_by_the_matrix_that_it_shows_and_picks_hands_well() {
    let game = small_game();
    let neural = BotName::Neural.build(game, &trained(looking_ahead(game.any()), Learning::default()).into());
    let solver = Solver::new(game);
    for deal in game.deals() {
        let Evidence::Payoffs(payoffs) = neural.evidence(deal) else { panic!("no matrix") };
        assert_ne!(payoffs, solver.payoffs(deal));
        let solved = payoffs.solve();
        assert_eq!(solved.mine, neural.odds(deal));
        assert_near(solved.value, solver.value(deal), 0.1);
    }
    let reply = BestReply::new(game, &*neural);
    for draft in [game.draft(), game.flip(game.draft())] {
        assert_near(1.0 - reply.score(game.flip(draft)), solver.value(draft), 0.05);
    }
}

#[test]
fn a_pair_plays_in_the_way_that_it_was_last_trained() {
    let game = small_game();
    let mut learning = Learning::default();
    let (copying, looking) = (TrainingPlan::usual(game.any(), BotName::Neural), looking_ahead(game.any()));
    let against_random = |bot: &dyn Strategy<Femto>| score(game, bot, &Random::new(game));
    let perfect = against_random(&Perfect::new(game));
    for plan in [copying, looking, copying] {
        learning = trained(plan, learning);
        let neural = BotName::Neural.build(game, &learning.clone().into());
        let shows_matrix = matches!(neural.evidence(game.deals()[0]), Evidence::Payoffs(_));
        assert_eq!(shows_matrix, plan == looking);
        assert_near(against_random(&*neural), perfect, 0.05);
    }
}

#[test]
fn the_mark_is_stored_among_the_weights_and_changes_no_output() {
    let game = small_game();
    let networks = trained(looking_ahead(game.any()), Learning::default()).networks.unwrap();
    let stored = serde_json::to_value(&networks).unwrap();
    assert!(stored.as_object().unwrap().keys().eq(["keep", "play"]));
    let read: Networks = serde_json::from_value(stored).unwrap();
    assert!(read.looks_ahead() && read.fits(game.network_shape()));

    let untrained = Networks::untrained(game.network_shape());
    let hunch = |networks| Neural::new(game, std::rc::Rc::new(networks));
    let (marked, plain) = (hunch(read), hunch(untrained));
    assert!(game.deals().into_iter().all(|deal| marked.odds(deal) == plain.odds(deal)));
}

#[test]
fn a_link_to_look_ahead_means_neural_with_no_teacher() {
    let plan = looking_ahead(Femto::default().any());
    assert_eq!(plan.to_string(), "train?game=femto&student=neural&teacher=itself&games=10000&copy=lookahead");
    for link in [&plan.to_string(), "train?student=neural&copy=lookahead", "train?copy=lookahead"] {
        assert_eq!(read(link), Ok(plan));
    }
    assert!(read("train?copy=lookahead&teacher=perfect").unwrap_err().contains("with no teacher"));
    assert!(read("train?copy=lookahead&student=learner").unwrap_err().contains("Only neural"));
    assert_eq!(plan.with_teacher(Some(BotName::Perfect)), TrainingPlan::usual(plan.rules, BotName::Neural));
}
