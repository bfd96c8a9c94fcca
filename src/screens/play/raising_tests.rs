//! A newcomer who only presses the main button and follows what is lit, and what the table tells them.

use super::ladder::NextStep;
use super::screen::PlayAction;
use super::tests::Tab;
use crate::game::Side;
use crate::opponents::{Growth, PanelAction};
use crate::session::{Help, Session};
use crate::util::Dice;
use crate::words::message;

impl Tab {
    fn growth(&self) -> &Growth {
        self.table.panel().unwrap().growth.as_ref().unwrap()
    }

    fn games_learned_from(&self) -> u32 {
        self.store.brain(self.table.bot_key().unwrap()).trained
    }

    /// With dice from the test, so that a failure can be repeated.
    fn press_main_button(&mut self, dice: &mut Dice) {
        let seed = dice.roll().to_bits();
        match self.table.next_step(&self.store) {
            NextStep::Offer(PanelAction::Guide(first)) => {
                self.press(PlayAction::Guide(first));
                self.table.session.setup.seed = seed;
                self.table.bot_client.forget_from(0);
                self.carry_on();
                self.play_out(dice);
            }
            NextStep::Offer(PanelAction::Practise(_)) => _ = self.practise(seed),
            step => panic!("{step:?} does not raise it"),
        }
    }
}

/// Practice games count too, and the lessons are checked against the rule of 1998.
#[test]
fn a_newcomer_makes_it_unbeatable_within_12_games_nine_times_in_ten() {
    let (mut lengths, mut replayed) = (Vec::new(), 0);
    for seed in 0..300 {
        let (mut tab, mut dice) = (Tab::new(&format!("matchsticks?seed={seed}")), Dice::new(!seed));
        assert_eq!(tab.table.goal(&tab.store), Some(&message!("learner-goal-unbeatable")));
        tab.play_out(&mut dice);
        while !tab.is_unbeatable() {
            tab.press_main_button(&mut dice);
        }
        assert_eq!(tab.table.next_step(&tab.store), NextStep::Offer(PanelAction::SwapSeats));
        let tallies = tab.table.ratings(&tab.store).unwrap().tallies.to_array(20);
        let journal = tab.store.journal();
        if journal.len() as u32 == tab.games_learned_from() {
            assert_eq!(tallies, by_the_1998_rule(journal.iter().map(|played| played.game.restore())));
            replayed += 1;
        }
        for faced in (1..20_usize).filter(|faced| faced % 4 != 0) {
            let (right, mut options) = (faced - faced % 4, faced.saturating_sub(3)..faced);
            assert!(options.all(|left| left == right || tallies[left] < tallies[right]), "seed {seed}");
        }
        lengths.push(tab.games_learned_from());
    }
    lengths.sort_unstable();
    let in_time = lengths.partition_point(|&games| games <= 12);
    println!("{in_time} of 300 within 12 games: median {}, most {}", lengths[150], lengths[299]);
    assert!(in_time >= 270);
    assert!(replayed >= 150, "practice is not in the journal, and only {replayed} runs had none");
}

fn by_the_1998_rule(games: impl Iterator<Item = Session>) -> Vec<i32> {
    let mut tallies = vec![0; 20];
    for game in games {
        let (mut left, reward) = (20, if game.history.winner() == Some(Side::Them) { 1 } else { -1 });
        for (mine, its) in game.solvable_history().unwrap().numbers() {
            left -= usize::from(mine + its);
            tallies[left] += if its > 0 { reward } else { 0 };
        }
    }
    tallies
}

#[test]
fn where_coaching_would_take_long_the_main_button_is_practice() {
    let mut spoiled = Tab::new("matchsticks?pile=8");
    spoiled.load(&[0, 0, 0, 0, 0, 10]);
    for mut tab in [spoiled, Tab::new("matchsticks?pile=60")] {
        assert!(matches!(tab.table.way_to_raise(&tab.store), Some(PanelAction::Practise(_))));
        tab.press_main_button(&mut Dice::new(1));
        assert!(tab.is_unbeatable());
    }
}

#[test]
fn in_the_larger_games_one_tap_gains_a_stage_and_the_goal_can_be_reached() {
    for (game, seeds) in [("femto", 6), ("checkers", 3)] {
        for seed in 0..seeds {
            let (mut tab, mut taps) = (Tab::new(&format!("{game}?bot=learner&seed={seed}")), Vec::new());
            // One seed goes all the way, since the last stages are slow to test.
            while taps.is_empty() || seed == 0 && !tab.growth().is_complete() {
                assert!(matches!(tab.table.next_step(&tab.store), NextStep::Offer(PanelAction::Practise(_))));
                let before = tab.growth().stage;
                let (practice, time) = tab.practise(seed + 100 * taps.len() as u64);
                assert_eq!(practice.growth().0, tab.growth());
                taps.push((tab.growth().stage, tab.games_learned_from(), time));
                assert!(tab.growth().stage > before && time < 60_000, "{game}, seed {seed}: {taps:?}");
            }
            println!("{game}: stage, games and milliseconds after each tap: {taps:?}");
            assert_eq!(tab.table.goal(&tab.store).is_none(), tab.growth().is_complete());
        }
    }
}

#[test]
fn the_ending_says_whether_it_won_and_whether_it_learned() {
    let ending = |help: Option<PlayAction>, take| {
        let mut tab = Tab::new("matchsticks?pile=8");
        tab.load(&[9, 0, 0, 0, if take == 3 { 9 } else { -9 }]);
        help.into_iter().for_each(|help| tab.press(help));
        tab.choose(take);
        while tab.table.chooser().is_some() {
            let turns = tab.table.session().solvable_history().unwrap().numbers();
            let taken: u8 = turns.iter().map(|(mine, its)| mine + its).sum();
            tab.choose(((8 - taken) % 4).max(1));
        }
        let summary = tab.table.lesson_summary().unwrap();
        assert!(tab.table.status().events.contains(&summary));
        summary
    };
    assert_eq!(ending(None, 3), message!("learner-won-and-learned"));
    assert_eq!(ending(Some(PlayAction::Hint), 3), message!("learner-won"));
    assert_eq!(ending(None, 1), message!("learner-lesson", has_learned = true));
    assert_eq!(ending(Some(PlayAction::Freeze(true)), 1), message!("learner-lesson", has_learned = false));
}

#[test]
fn the_cost_of_help_is_told_once_in_a_game() {
    let mut tab = Tab::new("matchsticks?bot=perfect");
    let is_told = |tab: &Tab| tab.table.status().events.has("play-help-notice");
    tab.choose(1);
    assert!(!is_told(&tab));
    tab.press(PlayAction::Retry(0));
    assert!(is_told(&tab) && tab.table.session().help == Help::Practice);
    tab.choose(1);
    tab.press(PlayAction::Hint);
    assert!(!is_told(&tab));
}
