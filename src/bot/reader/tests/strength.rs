//! What Reader scores against people with habits.

use super::players::Player;
use super::{Series, priors};
use crate::analysis::{BestReply, mean, score};
use crate::game::{Femto, Solvable};

const SEEDS: u64 = 3;

struct Scores {
    perfect: f64,
    best: f64,
    /// For each seed, the mean exact score of games 6 to 15.
    runs: Vec<f64>,
}

impl Scores {
    fn new(name: &str, person: &Player) -> Self {
        let priors = priors(Femto::default());
        let run = |seed| {
            let mut series = Series::new(&priors, seed);
            (1..5).for_each(|_| series.play(person));
            mean((6..=15).map(|_| {
                series.play(person);
                series.score(person)
            }))
        };
        let (game, reply) = (priors.game, BestReply::new(priors.game, person));
        let scores = Self {
            perfect: score(game, &priors.perfect, person),
            best: mean(game.openings().into_iter().map(|deal| reply.score(deal))),
            runs: (0..SEEDS).map(run).collect(),
        };
        let Self { perfect, best, runs } = &scores;
        let (reader, gain) = (scores.reader(), 100.0 * scores.gain());
        println!("{name}: Perfect {perfect:.3}, best {best:.3}, Reader {reader:.3} ({gain:.0}%) {runs:.3?}");
        scores
    }

    fn reader(&self) -> f64 {
        mean(self.runs.iter().copied())
    }

    /// Reader's share of the gap between Perfect and the best reply.
    fn gain(&self) -> f64 {
        (self.reader() - self.perfect) / (self.best - self.perfect)
    }
}

fn gains_nine_tenths(name: &str, person: &Player) -> Scores {
    let (steady, sloppy) =
        (Scores::new(name, person), Scores::new(&format!("{name}, sloppy"), &person.sloppy()));
    assert!(steady.gain() >= 0.9 && sloppy.gain() >= 0.9);
    steady
}

#[test]
fn it_exploits_the_card_that_beats_most() {
    gains_nine_tenths("beats most", &Player::beats_most(Femto::default()));
}

#[test]
fn it_exploits_fembot() {
    gains_nine_tenths("Fembot", &Player::fembot(Femto::default()));
}

#[test]
fn it_exploits_the_best_average() {
    assert!(gains_nine_tenths("best average", &Player::best_average(Femto::default())).reader() >= 0.92);
}

#[test]
fn it_exploits_someone_who_never_makes_a_mistake() {
    assert!(
        Scores::new("Perfect's likeliest", &Player::perfects_likeliest(Femto::default())).reader() >= 0.75
    );
}

#[test]
fn it_exploits_habits_that_are_not_on_its_list() {
    let game = Femto::default();
    let scores = [
        Scores::new("most points", &Player::most_points(game)),
        Scores::new("second highest", &Player::second_highest(game)),
        Scores::new("nearest their average", &Player::nearest_their_average(game)),
        Scores::new("high only when behind", &Player::high_only_when_behind(game)),
    ];
    assert!(scores.iter().all(|scores| scores.runs.iter().all(|&run| run > scores.perfect)));
    assert!(mean(scores.iter().map(Scores::gain)) >= 0.5);
}
