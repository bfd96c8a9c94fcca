use std::rc::Rc;

use itertools::Itertools;

use super::practice::expert_game;
use super::strength::{Strength, punishment};
use crate::analysis::Strategy;
use crate::bot::{Learner, Tallies};
use crate::catalogue::ListedSolvable;
use crate::game::{LastMatch, Matchsticks, Side};
use crate::util::{Dice, Keyword};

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
fn it_is_unbeatable_exactly_when_it_always_leaves_a_multiple() {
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
    }
    assert!(unbeatable > 20);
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

/// Every pile that it can be left, from either seat, worked out from the rules and its tallies alone.
fn piles_faced(pile: usize, tallies: &[i32]) -> Vec<(usize, Vec<usize>)> {
    let (mut is_faced, mut choices) = (vec![false; pile + 1], Vec::new());
    is_faced[pile - 3..].fill(true);
    for faced in (1..=pile).rev() {
        if is_faced[faced] {
            let leaves = (faced.saturating_sub(3)..faced).max_set_by_key(|&left| tallies[left]);
            leaves.iter().for_each(|&left| is_faced[left.saturating_sub(3)..left].fill(true));
            choices.push((faced, leaves));
        }
    }
    choices
}

#[test]
fn a_superstition_is_a_rewarded_pile_that_it_really_leaves_when_it_could_have_won() {
    let (mut dice, mut marks) = (Dice::new(3), 0);
    for (last, lost) in [(LastMatch::Wins, 0), (LastMatch::Loses, 1)] {
        let game = Matchsticks::new(12, 3, last).unwrap();
        for _ in 0..200 {
            let tallies = [(); 12].map(|()| dice.below(5) as i32 - 2);
            let winnable = piles_faced(12, &tallies).into_iter().filter(|(faced, _)| faced % 4 != lost);
            let mistakes = winnable.flat_map(|(_, leaves)| leaves).filter(|left| left % 4 != lost);
            let expected = mistakes.filter(|&left| tallies[left] > 0).sorted().dedup().collect_vec();
            let found = strength(game, &tallies);
            assert_eq!(found.superstitions().iter().map(|habit| habit.key as usize).collect_vec(), expected);
            marks += expected.len();
        }
    }
    assert!(marks > 400);
}

#[test]
fn the_expert_makes_it_unbeatable_under_any_rules_even_from_bad_habits() {
    for ((pile, take), last) in
        [(20, 3), (2, 9), (3, 2), (31, 5)].into_iter().cartesian_product(LastMatch::all().collect_vec())
    {
        let game = Matchsticks::new(pile, take, last).unwrap();
        for seed in 0..6 {
            let mut dice = Dice::new(seed);
            let tallies =
                (0..pile).map(|_| dice.below(1 + 2 * seed as usize) as i32 - seed as i32).collect_vec();
            let mut learned = Rc::new(Tallies::from_array(&tallies));
            for games in 0.. {
                if Strength::of(game, learned.clone()).unwrap().is_unbeatable() {
                    break;
                }
                let lesson = expert_game(game.solvable(), &learned, 100 * seed + games).lesson(Side::Them);
                Rc::make_mut(&mut learned).add_all(&lesson);
                assert!(games < 99, "{game:?} from {tallies:?}");
            }
        }
    }
}
