//! Reader cannot be hustled.

use super::players::Player;
use super::{Series, priors};
use crate::analysis::{BestReply, MatchUp, Strategy, TOLERANCE, worst_case};
use crate::bot::random::Random;
use crate::bot::reader::strategy::Reader;
use crate::game::{BySide, Femto, Game, History, Side, Solvable};
use crate::util::testing::assert_near;

/// Plays 200 games, each from the habit if `fakes` says so and otherwise as the best reply to the
/// very Reader that is at the table. Gives the sum of Reader's exact scores, less the deals' values.
fn surplus(seed: u64, fakes: impl Fn(usize) -> bool) -> f64 {
    let game = Femto::default();
    let (priors, habit) = (priors(game), Player::best_average(game));
    let (mut series, mut surplus) = (Series::new(&priors, seed), 0.0);
    for index in 0..200 {
        let deal = series.deal();
        let reader = series.reader(deal);
        let pounce = BestReply::new(game, &reader);
        let person: &dyn Strategy<Femto> = if fakes(index) { &habit } else { &pounce };
        let gain = MatchUp::new(game, &reader, person).score(deal) - priors.value(deal);
        assert!(gain > -reader.risk - TOLERANCE);
        surplus += gain;
        series.play_deal(deal, person);
        assert!(series.gifts[index] > -reader.risk - TOLERANCE);
        assert!(series.gifts.iter().sum::<f64>() > -0.5 - 1e-6);
    }
    surplus
}

#[test]
fn someone_who_knows_its_strategy_gains_little() {
    let surplus = surplus(0, |_| false);
    println!("always the best reply: {surplus:.2}");
    assert!(surplus >= -1.5);
}

#[test]
fn faking_a_habit_and_then_pouncing_does_not_pay() {
    let surpluses = [surplus(0, |index| index % 6 < 3), surplus(1, |index| index % 20 < 4)];
    println!("fakes 3 games in 6, and 4 in 20: {surpluses:.2?}");
    assert!(surpluses.iter().all(|&surplus| surplus >= -1.5));
}

/// Every way that a game can go, with its probability.
fn each_game(
    history: &History<Femto>,
    players: BySide<&dyn Strategy<Femto>>,
    chance: f64,
    visit: &mut dyn FnMut(&History<Femto>, f64),
) {
    if history.margin().is_some() {
        return visit(history, chance);
    }
    for (me, my_share) in players.me.odds(history.view(Side::Me)).iter() {
        for (them, their_share) in players.them.odds(history.view(Side::Them)).iter() {
            let mut next = history.clone();
            assert!(next.push(BySide { me, them }));
            each_game(&next, players, chance * my_share * their_share, visit);
        }
    }
}

/// The two steps of the proof, checked by playing out every game from a few deals.
#[test]
fn gifts_average_the_true_gain_and_the_worst_is_the_risk() {
    let game = Femto::default();
    let (priors, random) = (priors(game), Random::new(game));
    let mut series = Series::new(&priors, 0);
    for _ in 0..6 {
        series.watch(&Player::highest(game).sloppy());
    }
    let mut risks = Vec::new();
    for (deal, purse) in
        game.deals().into_iter().step_by(34).flat_map(|deal| [0.2, 1.0].map(|purse| (deal, purse)))
    {
        let reader = Reader::new(game, &series.watched, purse, Some(deal));
        let (mut average, mut worst) = (0.0, 0.0_f64);
        let players = BySide::<&dyn Strategy<Femto>> { me: &random, them: &reader };
        each_game(&History::new(game, game.flip(deal)), players, 1.0, &mut |history, chance| {
            average += chance * reader.gift(history);
            worst = worst.min(reader.gift(history));
        });
        assert_near(average, MatchUp::new(game, &reader, &random).score(deal) - priors.value(deal), 1e-9);
        assert_near(-worst, reader.risk, 1e-8);
        assert!(reader.risk <= purse);
        risks.push(reader.risk);
    }
    assert!(risks.iter().any(|&risk| risk > 0.2), "some deals must be worth a bet");
}

#[test]
fn in_the_arena_its_worst_case_is_within_its_purse() {
    let (game, person) = (Femto::default(), Player::best_average(Femto::default()));
    let mut series = Series::new(&priors(game), 0);
    for _ in 0..10 {
        series.watch(&person);
    }
    let trusts = [0.0, 0.2, 1.0].map(|purse| {
        let reader = Reader::new(game, &series.watched, purse, None);
        assert!(worst_case(game, &reader) > 0.5 - reader.risk - TOLERANCE && reader.risk <= purse);
        reader.report().trust
    });
    assert!(trusts[0] < trusts[1] && trusts[1] < trusts[2], "{trusts:?}");
}

#[test]
fn the_purse_stays_within_its_limits() {
    let game = Femto::default();
    let (deal, priors) = (game.deals()[30], priors(game));
    let reader = |purse| Reader::new(game, &[], purse, Some(deal));
    assert_eq!([0.25, -1.0, f64::MAX, f64::NAN].map(|purse| reader(purse).purse), [0.25, 0.0, 1.0, 0.0]);

    let mut series = Series::new(&priors, 0);
    let mut purses = Vec::new();
    for _ in 0..12 {
        let before = series.purse;
        series.play(&Random::new(game));
        assert_near(series.purse, (before + series.gifts[purses.len()]).min(1.0), 1e-9);
        purses.push(series.purse);
    }
    assert!(purses.contains(&1.0), "random play must fill the purse: {purses:?}");
}
