use proptest::prelude::*;

use super::{MINUTE, NOW, Tab, YEAR, fembot, fixture_export, game, journal_of, learner, random_export};
use crate::bot::{Learning, Tallies};
use crate::session::{BotName, Figures};
use crate::storage::data::{BotKey, Scope};
use crate::storage::format::{Change, NoteTopic, Unreadable, WinRecord};
use crate::storage::key_value::{QUOTA, Storage, Usage};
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
fn full_storage_keeps_old_data_and_catches_up_when_there_is_room() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.local.fill();
    let before = tab.local.dump();
    tab.win(learner(), 2);
    assert!(tab.import(random_export(2)).is_err());
    tab = tab.reloaded();
    assert_eq!((tab.local.dump(), tab.has_unsaved()), (before, true));
    assert_eq!((tab.wins(learner()), tab.journal().len()), (2, 2));

    tab.local.quota.set(None);
    tab.retry();
    assert_eq!((tab.has_unsaved(), tab.beside().export()), (false, tab.export()));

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
        spoilt("/learner/", "\"won\":1", "\"won\":7"),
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
    tab.import(fixture_export()).unwrap();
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
fn ten_thousand_games_are_all_kept_and_are_read_only_on_demand() {
    let mut tab = Tab::new();
    tab.import(journal_of(1..=10_000)).unwrap();
    assert!(!tab.has_unsaved() && tab.usage().ours < QUOTA);

    tab.local.reads.set(0);
    let mut tab = tab.beside();
    tab.known(fembot());
    tab.known(BotKey { bot: BotName::Learner, ..fembot() });
    tab.win(fembot(), 7);
    assert_eq!((tab.latest_games(0..6).count(), tab.journal_length()), (6, 10_001));
    assert!(tab.local.reads.get() < 20, "{}", tab.local.reads.get());
}

#[test]
fn nearly_full_storage_offers_a_trim_of_the_oldest_games() {
    let mut tab = Tab::new();
    tab.import(journal_of(1..=40)).unwrap();
    tab.win(learner(), 7);
    let (ids, used) = (tab.journal_ids(), tab.local.used());
    assert!(!tab.is_nearly_full());
    tab.local.quota.set(Some(used + 1_000));
    assert!(tab.is_nearly_full());
    tab.store.carry_out(&tab.store.trim_on_offer().unwrap()).unwrap();
    assert_eq!((tab.beside().journal_ids(), tab.wins(learner())), (ids[20..].to_vec(), 1));
    assert!(tab.local.used() < used * 2 / 3);
    tab.undo().unwrap();
    assert_eq!(tab.beside().journal_ids(), ids);
}

#[test]
fn a_wrong_clock_misdates_only_its_own_game() {
    let mut tab = Tab::new();
    let times = [NOW, NOW + 70 * YEAR, NOW + MINUTE, 5, NOW + 2 * MINUTE];
    for (id, time) in (1..).zip(times) {
        tab.clock.set(time);
        tab.win(learner(), id);
    }
    let mut other = Tab::new();
    other.import(super::parsed(&tab.export().to_json())).unwrap();
    for tab in [tab.beside(), other] {
        assert_eq!(tab.journal_ids(), [1, 2, 3, 4, 5]);
        assert_eq!(tab.journal().iter().map(|played| played.finished).collect::<Vec<_>>(), times);
    }
}

#[test]
fn persistence_is_asked_for_once_there_is_work_and_only_once() {
    let mut tab = Tab::new();
    tab.save_game(fembot().rules.name(), game(fembot(), 1, 2));
    assert!(!tab.has_work());
    tab.win(learner(), 2);
    assert!(tab.has_work() && tab.note_persistence_asked() && !tab.beside().note_persistence_asked());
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
