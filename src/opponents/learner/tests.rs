use std::rc::Rc;

use super::strength::{Strength, punishment};
use crate::analysis::Strategy;
use crate::bot::{Learner, Tallies};
use crate::game::{LastMatch, Matchsticks, Side};
use crate::screens::play::PlayAction;
use crate::screens::play::tests::Tab;
use crate::util::Dice;

fn strength(game: Matchsticks, tallies: &[i32]) -> Strength {
    Strength::of(game, Rc::new(Tallies::from_array(tallies))).unwrap()
}

#[test]
fn strength_is_the_share_of_sure_wins_that_it_takes() {
    // From 7 a winner can face 7, 3, 2 or 1. Guessing, it takes 3 one time in 3, 2 one in 2, and 7 one in 9.
    let game = Matchsticks::new(7, 3, LastMatch::Wins).unwrap();
    assert!((strength(game, &[]).figure() - (1.0 / 3.0 + 1.0 / 2.0 + 1.0 / 9.0) / 3.0).abs() < 1e-12);
    assert_eq!([&[][..], &[1], &[1, 0, 0, 0, 1]].map(|tallies| strength(game, tallies).stage()), [1, 3, 4]);
    assert_eq!(strength(Matchsticks::default(), &[]).stage(), 0);
}

#[test]
fn it_is_unbeatable_exactly_when_it_always_leaves_a_multiple_and_doubts_only_other_piles() {
    let (game, mut dice, mut unbeatable) =
        (Matchsticks::new(12, 3, LastMatch::Wins).unwrap(), Dice::new(1), 0);
    for _ in 0..500 {
        let tallies: Vec<i32> =
            (0..12).map(|left| dice.below(4) as i32 + if left % 4 == 0 { 2 } else { 0 } - 1).collect();
        let learner = Learner::knowing(game, Rc::new(Tallies::from_array(&tallies)));
        let leaves = |left: u8| -> Vec<u8> {
            learner.odds(game.facing(left)).iter().map(|(take, _)| left - take.index() as u8 - 1).collect()
        };
        let winnable = || (1..12).filter(|left| left % 4 != 0);
        let found = strength(game, &tallies);
        assert_eq!(found.is_unbeatable(), winnable().flat_map(leaves).all(|left| left % 4 == 0));
        unbeatable += usize::from(found.is_unbeatable());
        let Strength::Exact { superstitions, .. } = found else { panic!() };
        let mut preferred: Vec<u8> =
            winnable().map(leaves).filter(|all| all.iter().all(|left| left % 4 != 0)).flatten().collect();
        preferred.retain(|&left| superstitions.iter().all(|doubt| doubt.key != u64::from(left)));
        assert!(
            preferred.is_empty()
                && superstitions.iter().all(|doubt| doubt.key % 4 != 0 && doubt.better % 4 == 0)
        );
    }
    assert!(unbeatable > 20);
}

/// Someone who moves at random, but accepts every offer to punish a superstition.
#[test]
fn a_person_who_follows_the_offers_raises_an_unbeatable_learner_and_is_told_so_once() {
    let mut lengths = Vec::new();
    for seed in 0..20 {
        let (mut tab, mut dice) = (Tab::new(&format!("matchsticks?seed={seed}")), Dice::new(seed));
        for games in 1.. {
            while tab.table.chooser().is_some() {
                let guess = dice.choose(&tab.table.session().moves(Side::Me));
                tab.press(PlayAction::Choose(
                    tab.table.suggestion().and_then(|(tip, _)| tip).unwrap_or(guess),
                ));
            }
            assert!(games < 150, "seed {seed}: {}", tab.panel());
            if tab.table.panel().unwrap().stage == 4 {
                assert!(tab.panel().contains(&format!("That took {games} games. The 1998 original had 24.")));
                lengths.push(games);
                break;
            }
            tab.press(if tab.panel().contains("Guide") { PlayAction::Guide } else { PlayAction::NewGame });
        }
        tab.press(PlayAction::NewGame);
        assert!(!tab.panel().contains("That took") && tab.panel().contains("one of 0, 4, 8, 12, 16."));
        tab.press(PlayAction::Swap);
        assert!(tab.panel().contains("From this seat you can still win"));
    }
    lengths.sort_unstable();
    assert!(lengths[10] <= 40, "{lengths:?}");
    println!("unbeatable by hand after {lengths:?} games");
}

#[test]
fn the_way_to_punish_it_never_gives_up_a_sure_win() {
    let (game, mut dice) = (Matchsticks::new(12, 3, LastMatch::Wins).unwrap(), Dice::new(2));
    for _ in 0..100 {
        let tallies = Rc::new(Tallies::from_array(&[(); 12].map(|()| dice.below(7) as i32 - 3)));
        for left in (1..12).filter(|left| left % 4 != 0) {
            let take = punishment(game, tallies.clone(), game.facing(left)).unwrap().index() as u8 + 1;
            assert_eq!((left - take) % 4, 0);
        }
    }
}
