//! Raising the Learner at the table.

use super::practice::PracticeScreen;
use super::screen::PlayAction;
use super::status::Mood;
use super::tests::Tab;
use crate::bot::Tallies;
use crate::game::Side;
use crate::opponents::PanelAction;
use crate::session::Help;
use crate::storage::transfer::Import;
use crate::storage::{Brain, Change, Scope};
use crate::util::Dice;
use crate::words::message;

impl Tab {
    pub(super) fn tools(&self) -> Vec<PanelAction> {
        self.table.learning_tools(&self.store)
    }

    fn guide(&self) -> Option<PlayAction> {
        self.tools().into_iter().find_map(|tool| match tool {
            PanelAction::Guide(first) => Some(PlayAction::Guide(first)),
            _ => None,
        })
    }

    pub(super) fn is_unbeatable(&self) -> bool {
        self.table.panel().unwrap().growth.as_ref().unwrap().stage_name().has("learner-stage-unbeatable")
    }

    fn catch_up(&mut self) {
        self.table.refresh(&self.store);
        self.carry_on();
    }

    pub(super) fn load(&mut self, tallies: &[i32]) {
        let learning = crate::bot::Learning::of_tallies(Tallies::from_array(tallies));
        let import = Import::Tally(self.table.bot_key().unwrap(), Brain { learning, ..Brain::default() });
        self.store.carry_out(&Change::Import(import)).unwrap();
        self.catch_up();
    }

    /// Follows any suggestion, and otherwise moves at random.
    pub(super) fn play_out(&mut self, dice: &mut Dice) {
        while self.table.chooser().is_some() {
            let guess = dice.choose(&self.table.session().moves(Side::Me));
            self.press(PlayAction::Choose(self.table.suggestion().and_then(|(tip, _)| tip).unwrap_or(guess)));
        }
    }

    /// Takes up the offer to practise, and watches to the end. Also gives how many milliseconds that is shown for.
    pub(super) fn practise(&mut self, seed: u64) -> (PracticeScreen, u32) {
        let offered = self.tools().into_iter().find_map(|tool| match tool {
            PanelAction::Practise(practice) => Some(practice),
            _ => None,
        });
        let (key, growth) = (self.table.bot_key().unwrap(), self.table.panel().unwrap().growth.clone());
        let mut practice = PracticeScreen::open(&self.store, key, offered.unwrap(), growth.unwrap());
        let (mut dice, mut time) = (Dice::new(seed), 0);
        while let Some(mut request) = practice.request() {
            request.seed = dice.roll().to_bits();
            practice.hear(request.play());
            while let Some(pause) = practice.pause() {
                time += pause;
                if practice.step() {
                    practice.save(&mut self.store);
                }
            }
        }
        self.catch_up();
        (practice, time)
    }
}

#[test]
fn a_person_who_follows_the_offers_raises_it_is_celebrated_once_and_is_offered_its_seat() {
    for seed in 0..5 {
        let (mut tab, mut dice) = (Tab::new(&format!("matchsticks?seed={seed}")), Dice::new(seed));
        for games in 1.. {
            tab.play_out(&mut dice);
            assert!(
                games < 150,
                "seed {seed}: {:?}",
                tab.table.ratings(&tab.store).unwrap().tallies.to_array(20)
            );
            if tab.is_unbeatable() {
                assert_eq!(tab.table.celebration().unwrap(), &message!("learner-unbeatable", games));
                assert_eq!(tab.table.panel().unwrap().urgent, Some(PanelAction::SwapSeats));
                break;
            }
            assert!(tab.table.celebration().is_none() && tab.table.panel().unwrap().secret.is_none());
            tab.press(tab.guide().unwrap_or(PlayAction::NewGame));
        }
        tab.press(PlayAction::NewGame);
        tab.finish();
        assert!(tab.table.celebration().is_none() && tab.table.ratings(&tab.store).unwrap().secret.is_none());
        tab.press(PlayAction::ToggleSecret);
        let secret = tab.table.ratings(&tab.store).unwrap().secret.unwrap();
        assert_eq!(
            (secret.keys, secret.caption.english().as_str()),
            (vec![0, 4, 8, 12, 16], "Leave whole fours")
        );
    }
}

#[test]
fn punishing_ends_every_superstition_from_either_seat_under_either_ending_and_after_help() {
    let mut guided = 0;
    for (seed, rules) in (0..).zip(["last=wins", "last=loses", "first=bot", "last=loses&first=bot"].repeat(3))
    {
        let (mut tab, mut dice) = (Tab::new(&format!("matchsticks?pile=12&{rules}")), Dice::new(seed));
        tab.load(&[(); 12].map(|()| dice.below(7) as i32 - 3));
        tab.choose(1);
        tab.press(PlayAction::Retry(tab.table.session().undo_target().unwrap()));
        for games in 1.. {
            let Some(guide) = tab.guide() else { break };
            tab.press(guide);
            assert_eq!(tab.table.session().help, Help::Guided);
            tab.play_out(&mut dice);
            assert!(games < 40, "{rules}, seed {seed}");
            guided += 1;
        }
        assert_eq!(tab.table.panel().unwrap().doubted, [0; 0]);
    }
    assert!(guided > 24);
}

#[test]
fn a_frozen_learner_is_offered_no_practice_and_no_punishment() {
    let mut tab = Tab::new("matchsticks?pile=8");
    tab.load(&[0, 0, 0, 0, 0, 2]);
    assert!(matches!(tab.tools()[..], [PanelAction::Guide(Side::Me), PanelAction::Practise(_)]));
    tab.press(PlayAction::Freeze(true));
    assert_eq!(tab.tools(), []);
}

#[test]
fn practice_is_saved_and_a_finished_games_marks_and_mood_do_not_outlive_it_or_a_reset() {
    let changes: [fn(&mut Tab); 2] = [
        |tab| {
            let (practice, _) = tab.practise(1);
            assert_eq!(tab.table.ratings(&tab.store).unwrap().tallies, practice.chart().unwrap().tallies);
            assert!(practice.has_grown() && tab.is_unbeatable());
        },
        |tab| {
            tab.store.carry_out(&Change::Reset(Scope::Key(tab.table.bot_key().unwrap()))).unwrap();
            tab.catch_up();
        },
    ];
    for change in changes {
        let mut tab = Tab::new("matchsticks?seed=1");
        tab.finish();
        let marks = |tab: &Tab| {
            let has_lesson = !tab.table.ratings(&tab.store).unwrap().lesson.is_empty();
            [has_lesson, tab.table.growth_before().is_some(), tab.table.reaction() != (Mood::Calm, None)]
        };
        assert_eq!(marks(&tab), [true; 3]);
        change(&mut tab);
        assert_eq!(marks(&tab), [false; 3]);
    }
}

#[test]
fn the_1998_tallies_are_those_of_the_reference_games_and_are_offered_only_for_their_own_rules() {
    let offered = |link| {
        let preset = Tab::new(link).table.panel()?.preset.clone()?;
        Some((preset.learning.tallies.to_array(20), preset.trained))
    };
    let games = include_str!("../../../tests/reference/matchsticks-24-games.csv").lines().skip(1);
    let last = games.clone().last().unwrap().rsplit(',').next().unwrap();
    let printed = last.split(' ').map(|tally| tally.parse().unwrap()).collect();
    assert_eq!(offered("matchsticks?seed=1"), Some((printed, games.count() as u32)));
    assert_eq!([offered("matchsticks?pile=21"), offered("matchsticks?last=loses")], [None, None]);
}
