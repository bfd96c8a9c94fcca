use itertools::Itertools;

use super::survey::Survey;
use super::{cards, hands, results};
use crate::analysis::Solver;
use crate::bot::Random;
use crate::game::{Femto, Pack, Reveal, Solvable};
use crate::util::testing::assert_near;
use crate::words::{Message, message};

fn perfect_scores(game: Femto) -> Vec<f64> {
    let solver = Solver::new(game);
    game.deals().into_iter().map(|deal| solver.value(deal)).collect()
}

#[test]
fn the_standard_pack_gives_the_reference_averages() {
    let game = Femto::default();
    let random = Survey::new(game, &Random::new(game), &mut |_| ());
    assert_near(random.mean_length(), 5.8125, 1e-9);
    assert_near(random.draws, 0.016741071, 1e-9);
    assert_near(random.mean_total(), 22.856980704, 1e-9);
    let reference = [0.5610, 0.5807, 0.5003, 0.4436, 0.4134, 0.4439, 0.4779, 0.5793];
    for (ours, theirs) in cards::card_scores(game, &perfect_scores(game)).into_iter().zip(reference) {
        assert_near(ours, theirs, 5e-5);
    }
}

#[test]
fn who_beats_whom_follows_the_published_rule() {
    for pack in [Pack::STANDARD, Pack::NRICH_SECOND, "1 2 5 99".parse().unwrap()] {
        let all_beaten = cards::beaten(Femto::new(pack, Reveal::FaceUp));
        for (&card, beaten) in pack.cards().iter().zip(all_beaten) {
            let loses = |&other: &u8| other > 2 * card || (other < card && card <= 2 * other);
            assert_eq!(beaten, pack.cards().iter().copied().filter(loses).collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_best_card_is_explained_by_whom_it_beats() {
    let game = Femto::default();
    let answer = cards::best(game, &perfect_scores(game));
    assert_eq!(answer.cards, [3]);
    assert!(answer.reason.contains(&message!(
        "femto-lab-beats-some",
        best = 3,
        cards = Message::and([2, 7, 8, 10])
    )));
    assert!(answer.reason.contains(&message!(
        "femto-lab-beats-strongest",
        count = 2,
        cards = Message::and([2, 10])
    )));
    assert!(cards::beats_most(game).reason.contains(&message!("femto-lab-ring", a = 2, b = 5, c = 3)));

    let ordered = Femto::new("5 6 7 8".parse().unwrap(), Reveal::Together);
    assert!(cards::beats_most(ordered).reason.has("femto-lab-no-ring"));
    for (card, reason) in
        [(8, message!("femto-lab-beats-all", best = 8)), (5, message!("femto-lab-beats-none", best = 5))]
    {
        let wins_with_it = |deal| f64::from(u8::from(ordered.hand(deal).contains(&card)));
        let scores: Vec<f64> = ordered.deals().into_iter().map(wins_with_it).collect();
        assert!(cards::best(ordered, &scores).reason.contains(&reason));
    }
}

#[test]
fn the_possible_results_are_exactly_those_that_random_play_reaches() {
    for pack in ["2 3 4 5 6 7 8 10", "2 3 4 9", "1 2 3 4", "1 3 7 15 31 63", "5 6 7 8 9 10"] {
        for reveal in [Reveal::Together, Reveal::FaceUp] {
            let game = Femto::new(pack.parse().unwrap(), reveal);
            let survey = Survey::new(game, &Random::new(game), &mut |_| ());
            for (quantity, chances) in results::quantities(game).iter().zip([survey.lengths, survey.totals]) {
                let reached = chances.iter().positions(|&chance| chance > 0.0).map(|value| value as u32);
                assert_eq!(quantity.possible, reached.collect(), "{pack}");
            }
        }
    }
}

#[test]
fn hands_are_numbered_as_the_deals_are() {
    for pack in ["1 2 3 4", "2 3 4 5 6 7 8 10", "1 2 3 4 5 6 7 8 9 10 11 99"] {
        let game = Femto::new(pack.parse().unwrap(), Reveal::Together);
        assert_eq!(hands::all(game), game.deals().into_iter().map(|deal| game.hand(deal)).collect_vec());
        for (place, hand) in hands::all(game).iter().enumerate() {
            assert_eq!(results::place_of_hand(game, hand), place);
        }
    }
}
