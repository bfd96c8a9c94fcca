use proptest::prelude::*;

use super::{MINUTE, NOW, Tab, YEAR, fembot, fixture_backup, game, learner, random_backup, random_memories};
use crate::bot::{Learning, Tallies};
use crate::session::{BotName, Figures};
use crate::storage::format::{Change, Unreadable};
use crate::storage::key_value::{QUOTA, Storage, Usage};
use crate::storage::records::{NoteTopic, WinRecord};
use crate::storage::scope::Scope;
use crate::storage::transfer::BulkChange;
use crate::util::testing::seeded;

fn ledger_keys(tab: &Tab) -> usize {
    tab.local.keys().iter().filter(|key| key.starts_with("femto-matchsticks/")).count()
}

#[test]
fn a_game_counts_once_even_after_folding_and_without_the_journal() {
    let mut tab = Tab::new();
    assert_eq!([1, 1, 2, 3].map(|id| tab.win(learner(), id)), [true, false, true, true]);
    tab.wait(5 * MINUTE);
    assert_eq!(ledger_keys(&tab), 1);
    tab.reset(Scope::Topic(NoteTopic::Game));
    assert!(!tab.beside().win(learner(), 1));
    assert_eq!((tab.wins(learner()), tab.knowledge(learner()).learning.tallies.get(1)), (3, -3));
}

#[test]
fn a_game_that_two_tabs_finish_before_hearing_of_each_other_counts_once() {
    let (mut first, mut second) = (Tab::new(), Tab::holding(&[], NOW + 5));
    assert!(first.win(learner(), 1) && second.win(learner(), 1));
    first.local.apply(&second.local.outbox.take());
    first.reload();
    assert_eq!((first.wins(learner()), first.journal().len()), (1, 1));
}

#[test]
fn closing_the_tab_after_any_write_leaves_the_old_state_or_the_new() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    let mut imported = tab.backup();
    imported.memories = random_memories(1);
    tab.win(learner(), 2);
    let steps: [&dyn Fn(&mut Tab); 4] = [
        &|tab| tab.import(imported.clone()).unwrap(),
        &|tab| tab.reset(Scope::All),
        &|tab| _ = tab.undo(),
        &|tab| {
            tab.train(learner(), 5);
            tab.train(learner(), 0);
            tab.wait(9 * MINUTE);
        },
    ];
    for step in steps {
        let (old, written) = (tab.backup(), tab.local.outbox.borrow().len());
        step(&mut tab);
        let (new, log) = (tab.backup(), tab.local.outbox.borrow());
        assert_ne!(old, new);
        for (cut, later) in (written..=log.len()).flat_map(|cut| [(cut, 0), (cut, 99 * MINUTE)]) {
            let reopened = Tab::holding(&log[..cut], NOW + later);
            assert!([&old, &new].contains(&&reopened.backup()) && reopened.faults().count() == 0);
        }
    }
}

#[test]
fn full_storage_keeps_old_data_and_catches_up_when_there_is_room() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.local.fill();
    let before = tab.local.dump();
    tab.win(learner(), 2);
    assert!(tab.import(random_backup(2)).is_err());
    tab = tab.reloaded();
    assert_eq!((tab.local.dump(), tab.has_unsaved()), (before, true));
    assert_eq!((tab.wins(learner()), tab.journal().len()), (2, 2));

    tab.local.quota.set(None);
    tab.retry();
    assert_eq!((tab.has_unsaved(), tab.beside().backup()), (false, tab.backup()));

    tab.win(fembot(), 3);
    tab.local.quota.set(Some(0));
    tab.reset(Scope::Bot(BotName::Learner));
    assert_eq!((tab.beside().wins(learner()), tab.wins(fembot())), (0, 1));
}

#[test]
fn what_cannot_be_read_is_left_alone_until_it_is_discarded() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.win(fembot(), 2);
    let spoilt = |word: &str, from, to| {
        let (key, value) = tab.local.dump().into_iter().find(|(key, _)| key.contains(word)).unwrap();
        (key, value.map(|value| value.replace(from, to)))
    };
    let strange = [
        spoilt("learner", "\"won\":1", "\"won\":7"),
        spoilt("/2/femto", "fembot", "random"),
        ("femto-matchsticks/game/femto/1".to_owned(), Some("{".to_owned())),
        ("femto-matchsticks/novelty".to_owned(), Some(r#"{"version":2}"#.to_owned())),
    ];
    let unknown = ("femto-matchsticks.2/note/1/2/badge/3/gold/".to_owned(), Some("?".to_owned()));
    let mut tab =
        Tab::holding(&[&tab.local.dump()[..], &strange, std::slice::from_ref(&unknown)].concat(), NOW);
    tab.wait(9 * MINUTE);
    assert_eq!((tab.wins(learner()), tab.wins(fembot()), tab.journal().len()), (0, 1, 1));
    assert_eq!(
        (tab.faults().count(), tab.faults().filter(|&fault| fault == Unreadable::Newer).count()),
        (4, 1)
    );

    let intact = |tab: &Tab| strange.iter().all(|item| tab.local.dump().contains(item));
    tab.import(fixture_backup()).unwrap();
    tab.win(learner(), 3);
    tab.wait(99 * MINUTE);
    assert!(intact(&tab));
    tab.carry_out(&BulkChange::ResetUnreadable).unwrap();
    assert_eq!(tab.faults().count(), 0);
    tab.undo().unwrap();
    assert!(intact(&tab));
    tab.reset(Scope::All);
    assert!(tab.faults().count() == 0 && tab.local.dump().contains(&unknown));
}

#[test]
fn changes_are_still_folded_after_the_clock_is_put_back() {
    let mut tab = Tab::holding(&[], NOW + YEAR);
    tab.win(learner(), 1);
    tab.clock.set(NOW);
    for round in 1..=2 {
        (0..3).for_each(|id| _ = tab.win(learner(), 10 * round + id));
        tab.wait(1);
        tab.wait(MINUTE / 2);
        assert_eq!(ledger_keys(&tab), 4);
        tab.wait(MINUTE);
        assert_eq!(ledger_keys(&tab), 1);
    }
    assert_eq!(tab.beside().wins(learner()), 7);
}

#[test]
fn a_full_journal_is_bounded_and_is_read_only_on_demand() {
    let mut tab = Tab::new();
    (1..=1_005).for_each(|id| _ = tab.win(fembot(), id));
    tab.wait(2 * MINUTE);
    assert!(tab.local.used() < QUOTA / 10, "{}", tab.local.used());

    tab.local.reads.set(0);
    let mut tab = tab.beside();
    tab.known(fembot());
    tab.known(learner());
    tab.local.outbox.take();
    tab.win(fembot(), 2_000);
    assert!(tab.local.reads.get() < 10 && tab.local.outbox.take().len() == 2);
    let ids: Vec<_> = tab.journal().iter().map(|played| played.game.id).collect();
    assert_eq!((ids, tab.wins(fembot())), ((7..=1_005).chain([2_000]).collect(), 1_006));
}

#[test]
fn figures_replace_a_games_note_but_only_once_they_are_saved() {
    let figures = |strength| Figures::from_iter([("strength".to_owned(), strength)]);
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.annotate(1, figures(0.25));
    assert_eq!(tab.local.keys().len(), 2);
    tab.local.fill();
    tab.annotate(1, figures(0.5));
    tab.wait(MINUTE);
    assert_eq!(
        [&tab.journal()[0].figures, &tab.beside().journal()[0].figures],
        [&figures(0.5), &figures(0.25)]
    );
}

#[test]
fn room_counts_other_sites_as_javascript_does() {
    let tab = Tab::new();
    let empty = tab.free_space();
    tab.local.set("é", "日本😀").unwrap();
    assert_eq!((empty - tab.free_space(), tab.usage()), (5, Usage { ours: 0, other_sites: 5 }));
}

#[test]
fn tallies_and_records_saturate() {
    let learning = Learning::of_tallies(Tallies::from_array(&[i32::MAX, i32::MIN]));
    let record = WinRecord { won: u32::MAX, lost: u32::MAX, drawn: 0 };
    let change = Change { record, trained: u32::MAX, learning, ..Change::default() };
    let mut tab = Tab::new();
    (1..=3).for_each(|id| _ = tab.finish(game(learner(), id, 99), Some((learner(), change.clone()))));
    let knowledge = tab.knowledge(learner());
    assert_eq!((knowledge.record, knowledge.record.games()), (record, u32::MAX));
    assert_eq!(knowledge.learning.tallies.to_array(2), [Tallies::LIMIT, -Tallies::LIMIT]);
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Both tabs write and fold, and hear from each other late, though within the minute.
    #[test]
    fn two_tabs_lose_no_game(steps in prop::collection::vec((0..2_usize, 0..20_000_u64, any::<bool>()), 1..60)) {
        let mut tabs = [Tab::new(), Tab::new()];
        let exchange = |tabs: &[Tab; 2]| (0..2).for_each(|tab| tabs[1 - tab].local.apply(&tabs[tab].local.outbox.take()));
        let (mut now, mut last_exchange) = (NOW, NOW);
        for (id, &(tab, pause, prompt)) in (1..).zip(&steps) {
            now += pause;
            if prompt || now - last_exchange > 50_000 {
                exchange(&tabs);
                last_exchange = now;
            }
            tabs[tab].clock.set(now);
            tabs[tab].win(learner(), id);
            tabs[tab].tidy();
        }
        exchange(&tabs);
        for tab in &mut tabs {
            tab.reload();
            prop_assert_eq!((tab.wins(learner()) as usize, tab.journal().len()), (steps.len(), steps.len()));
        }
    }
}
