use super::cards;
use super::survey::Survey;
use crate::analysis::Solver;
use crate::bot::Random;
use crate::game::{Femto, Pack, Reveal, Solvable};
use crate::util::testing::assert_near;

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
    let powers = [0.5610, 0.5807, 0.5003, 0.4436, 0.4134, 0.4439, 0.4779, 0.5793];
    for (ours, theirs) in cards::powers(game, &perfect_scores(game)).into_iter().zip(powers) {
        assert_near(ours, theirs, 5e-5);
    }
}

#[test]
fn who_beats_whom_follows_the_published_rule() {
    for pack in [Pack::STANDARD, Pack::NRICH_SECOND, "1 2 5 99".parse().unwrap()] {
        let victims = cards::victims(Femto::new(pack, Reveal::FaceUp));
        for (&card, beaten) in pack.cards().iter().zip(victims) {
            let loses = |&other: &u8| other > 2 * card || (other < card && card <= 2 * other);
            assert_eq!(beaten, pack.cards().iter().copied().filter(loses).collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_best_card_is_explained_by_whom_it_beats() {
    let game = Femto::default();
    let answer = cards::most_powerful(game, &perfect_scores(game));
    assert_eq!(answer.headline, "The 3");
    assert!(answer.detail.starts_with(
        "The 3 beats the 2, 7, 8 and 10. So it wins against the next strongest cards, the 2 and 10."
    ));
    assert!(
        cards::most_wins(game).detail.starts_with("The 2 beats the 5, which beats the 3, which beats the 2.")
    );

    let ordered = Femto::new("5 6 7 8".parse().unwrap(), Reveal::Together);
    assert!(cards::most_wins(ordered).detail.contains("strict order"));
    for (card, reason) in [(8, "The 8 beats every other card."), (5, "The 5 wins no round at all.")] {
        let wins_with_it = |deal| f64::from(u8::from(ordered.hand(deal).contains(&card)));
        let scores: Vec<f64> = ordered.deals().into_iter().map(wins_with_it).collect();
        assert!(cards::most_powerful(ordered, &scores).detail.starts_with(reason));
    }
}
