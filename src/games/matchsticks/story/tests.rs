//! Each scene's claim, on many seeds. The referee is the arithmetic of the game: leave a multiple.

use super::picture::{GuessChart, MatchsticksPicture};
use super::{ALWAYS_LIT, Neurons};
use crate::bot::Tallies;
use crate::game::{Move, Side};
use crate::screens::story::testing::play_through;
use crate::screens::story::{Cast, SceneAct, SceneNumber, SceneStep, StoryScene, Telling};
use crate::util::Dice;

const SEEDS: u64 = 100;

fn open(scene: usize, cast: &Cast) -> Box<dyn StoryScene> {
    (SceneNumber::new(scene).unwrap().find().2.open)(cast)
}

fn told(scene: usize, cast: &mut Cast) -> Vec<Telling> {
    play_through(&mut *open(scene, cast), cast)
}

fn endings(scene: usize) -> impl Iterator<Item = Telling> {
    (0..SEEDS).map(move |seed| told(scene, &mut Cast::new(seed)).pop().unwrap())
}

fn tallies(telling: &Telling) -> &Tallies {
    &telling.table.as_ref().unwrap().ratings.as_ref().unwrap().tallies
}

fn picture(telling: &Telling) -> &MatchsticksPicture {
    telling.picture.as_ref().unwrap().downcast_ref().unwrap()
}

fn guesses(telling: &Telling) -> &GuessChart {
    let MatchsticksPicture::Guesses(_, chart) = picture(telling) else { panic!("it shows guesses") };
    chart
}

fn always_leaves_fours(tallies: &Tallies, pile: u64) -> bool {
    (1..pile).filter(|left| left % 4 != 0).all(|left| {
        let four = left - left % 4;
        (left.saturating_sub(3)..left).all(|other| other == four || tallies.get(other) < tallies.get(four))
    })
}

#[test]
fn the_first_lesson_is_of_the_game_that_was_played_and_is_one_for_each_pile_left() {
    let mut wins = 0;
    for seed in 0..SEEDS {
        let mut cast = Cast::new(seed);
        let has_won = told(1, &mut cast).pop().unwrap().table.unwrap().history.winner() == Some(Side::Them);
        let (mut pile, mut expected) = (8, vec![0; 8]);
        for &(mine, its) in &cast.first_game {
            pile -= usize::from(mine + its);
            if its > 0 {
                expected[pile] = if has_won { 1 } else { -1 };
            }
        }
        let lesson = told(2, &mut cast);
        assert!(tallies(&lesson[0]).is_empty());
        assert_eq!(tallies(&lesson[1]).to_array(8), expected);
        wins += u32::from(has_won);
    }
    assert!((1..25).contains(&wins), "both endings are met, and the person mostly wins: {wins}");
}

#[test]
fn the_lit_moves_raise_it_in_a_few_games_and_then_no_way_of_playing_beats_it() {
    for seed in 0..SEEDS {
        let mut cast = Cast::new(seed);
        let upbringing = told(3, &mut cast);
        assert!(!always_leaves_fours(tallies(&upbringing[0]), 8), "seed {seed} leaves nothing to teach");
        assert!(always_leaves_fours(tallies(upbringing.last().unwrap()), 8));
        assert!(cast.raised[0].games <= 8, "seed {seed} took {} games", cast.raised[0].games);
        for cast in [cast, Cast::new(seed)] {
            for (first, second) in itertools::iproduct!(0..3, 0..3) {
                let mut scene = open(4, &cast);
                for take in [first, second] {
                    scene.act(SceneAct::Move(Move::new(take).into()));
                    scene.act(SceneAct::Tick);
                }
                assert_eq!(scene.telling().table.unwrap().history.winner(), Some(Side::Them));
            }
        }
    }
}

#[test]
fn only_fours_is_the_right_guess_and_the_bars_of_1998_bear_it_out() {
    for (choice, opening) in ["No", "No", "Yes"].into_iter().enumerate() {
        let mut scene = open(5, &Cast::new(0));
        scene.act(SceneAct::Choose(choice));
        let telling = scene.telling();
        assert!(telling.caption.english().starts_with(opening));
        assert!(telling.caption.english().contains("0, 4, 8, 12 and 16"));
        assert!(always_leaves_fours(tallies(&telling), 20));
    }
}

#[test]
fn a_few_strict_games_nearly_always_beat_many_careless_ones() {
    let mut strict_wins = 0;
    for telling in endings(6) {
        let MatchsticksPicture::Schools(schools) = picture(&telling) else { panic!("it shows both") };
        let is_sound =
            |school: usize| always_leaves_fours(&schools[school].table.ratings.as_ref().unwrap().tallies, 20);
        assert!(is_sound(0));
        assert_eq!(telling.caption.has("story-teacher-lucky"), is_sound(1));
        strict_wins += u32::from(!is_sound(1));
    }
    assert!(strict_wins >= 90, "{strict_wins}");
}

#[test]
fn only_a_person_who_met_a_lucky_baby_is_given_another() {
    assert!((0..SEEDS).all(|seed| open(3, &Cast::new(seed)).telling().caption.has("story-baby-raise")));
    let left_four_and_won = Cast { first_game: vec![(1, 0), (0, 3), (1, 0), (0, 3)], ..Cast::new(1) };
    let telling = open(3, &left_four_and_won).telling();
    assert!(telling.caption.has("story-baby-raise-another") && tallies(&telling).is_empty());
}

#[test]
fn the_lit_moves_punish_a_superstition_and_the_strict_teacher_cures_it() {
    for seed in 0..SEEDS / 4 {
        let told = told(7, &mut Cast::new(seed));
        let doubted = &told[0].table.as_ref().unwrap().ratings.as_ref().unwrap().doubted;
        assert!(
            !doubted.is_empty()
                && doubted.iter().all(|&pile| pile % 4 != 0 && tallies(&told[0]).get(pile) > 0)
        );
        let punished = told.iter().find(|telling| telling.caption.has("story-teacher-punished")).unwrap();
        assert_eq!(punished.table.as_ref().unwrap().history.winner(), Some(Side::Me));
        assert!(always_leaves_fours(tallies(&told[told.len() - 1]), 20));
        assert!(told.len() < 120, "seed {seed} takes {} steps", told.len());
    }
}

#[test]
fn a_table_has_no_idea_about_a_pile_that_it_never_saw() {
    let telling = endings(8).next().unwrap();
    assert_eq!(guesses(&telling).unseen(), 40);
    assert!(guesses(&telling).piles[20..].iter().all(|pile| pile.guess == 0.0 && !pile.is_right));
}

#[test]
fn one_correction_moves_only_the_lit_lamps_and_so_the_guess_for_another_pile() {
    let telling = endings(9).next().unwrap();
    let MatchsticksPicture::Lamps { neuron, pile: 9, .. } = picture(&telling) else { panic!("it ends on 9") };
    assert_eq!(neuron.weights, [-0.5, 0.0, -0.5, 0.0, 0.0, 0.0, 0.0, -0.5]);
    assert_eq!((neuron.sum(9), neuron.weights[ALWAYS_LIT]), (-1.0, -0.5));
}

#[test]
fn one_neuron_is_right_about_piles_that_it_never_saw() {
    let mut flawless = 0;
    for telling in endings(10) {
        let chart = guesses(&telling);
        assert!(
            chart
                .piles
                .iter()
                .enumerate()
                .all(|(pile, it)| it.is_right == ((it.guess > 0.0) == (pile % 4 == 0)))
        );
        assert!(chart.right().1 >= 70, "{:?}", chart.right());
        flawless += u32::from(chart.right() == (20, 80));
    }
    assert!(flawless >= 90, "{flawless}");
}

#[test]
fn threes_need_a_layer_which_still_guesses_wrong_beyond_what_it_saw() {
    let mut learned = 0;
    for seed in 0..SEEDS / 2 {
        let told = told(11, &mut Cast::new(seed));
        let at = |id| guesses(told.iter().find(|telling| telling.caption.has(id)).unwrap()).right();
        assert!(at("story-guess-too-simple").0 < 21);
        learned += u32::from(at("story-guess-network").0 == 21);
        assert!(at("story-guess-network-tested").1 < 70);
    }
    assert!(learned >= 45, "{learned}");
}

#[test]
fn a_correction_follows_the_numerical_gradient() {
    let mut dice = Dice::new(1);
    let mut neurons = Neurons::layered(&mut dice);
    neurons.weights.fill_with(|| dice.roll() - 0.5);
    let mut corrected = neurons.clone();
    corrected.correct(13, 1.0);
    let loss = |neurons: &Neurons| (-neurons.sum(13)).exp().ln_1p();
    for (neuron, lamp) in itertools::iproduct!(0..8, 0..8) {
        let mut nudged = neurons.clone();
        nudged.layer[neuron][lamp] += 1e-6;
        let slope = (loss(&nudged) - loss(&neurons)) / 1e-6;
        assert!((corrected.layer[neuron][lamp] - neurons.layer[neuron][lamp] + 0.3 * slope).abs() < 1e-6);
    }
}
