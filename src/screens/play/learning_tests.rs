//! Raising the Learner at the table.

use super::practice::ExpertPracticeScreen;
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
    fn tools(&self) -> Vec<PanelAction> {
        self.table.learning_tools(&self.store)
    }

    fn guide(&self) -> Option<PlayAction> {
        self.tools().into_iter().find_map(|tool| match tool {
            PanelAction::Guide(first) => Some(PlayAction::Guide(first)),
            _ => None,
        })
    }

    fn is_unbeatable(&self) -> bool {
        self.table.panel().unwrap().growth.as_ref().unwrap().stage_name().has("learner-stage-unbeatable")
    }

    fn catch_up(&mut self) {
        self.table.refresh(&self.store);
        self.carry_on();
    }

    fn load(&mut self, tallies: &[i32]) {
        let learning = crate::bot::Learning::of_tallies(Tallies::from_array(tallies));
        let import = Import::Tally(self.table.bot_key().unwrap(), Brain { learning, ..Brain::default() });
        self.store.carry_out(&Change::Import(import)).unwrap();
        self.catch_up();
    }

    /// Follows any suggestion, and otherwise moves at random.
    fn play_out(&mut self, dice: &mut Dice) {
        while self.table.chooser().is_some() {
            let guess = dice.choose(&self.table.session().moves(Side::Me));
            self.press(PlayAction::Choose(self.table.suggestion().and_then(|(tip, _)| tip).unwrap_or(guess)));
        }
    }

    fn practise(&mut self) -> ExpertPracticeScreen {
        let mut practice = ExpertPracticeScreen::open(&self.store, self.table.bot_key().unwrap());
        while practice.pause().is_some() {
            if practice.step() {
                practice.save(&mut self.store);
            }
        }
        self.catch_up();
        practice
    }
}

#[test]
fn a_person_who_follows_the_offers_raises_it_is_celebrated_once_and_is_offered_its_seat() {
    let mut lengths = Vec::new();
    for seed in 0..41 {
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
                lengths.push(games);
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
    lengths.sort_unstable();
    assert!(lengths[20] <= 40, "{lengths:?}");
    println!("unbeatable by hand after {lengths:?} games");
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
    assert_eq!(tab.tools(), [PanelAction::Guide(Side::Me), PanelAction::Practise]);
    tab.press(PlayAction::Freeze(true));
    assert_eq!(tab.tools(), []);
}

#[test]
fn practice_is_saved_and_a_finished_games_marks_and_mood_do_not_outlive_it_or_a_reset() {
    let changes: [fn(&mut Tab); 2] = [
        |tab| {
            let practice = tab.practise();
            assert_eq!(tab.table.ratings(&tab.store).unwrap().tallies, practice.chart().tallies);
            assert!(practice.is_unbeatable() && tab.is_unbeatable());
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
