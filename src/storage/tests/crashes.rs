//! Every operation that takes several writes, cut off at each of them.

use super::{MINUTE, NOW, Tab, fembot, gain, game, journal_of, learner, random_bots};
use crate::bot::Tallies;
use crate::catalogue::GameName;
use crate::session::BotName;
use crate::storage::data::Scope;
use crate::storage::format::{NoteTopic, StoredPreference};
use crate::storage::records::RunOrigin;
use crate::storage::transfer::{BulkChange, Export, Import};

fn preference(name: &str) -> StoredPreference {
    StoredPreference { name: name.to_owned(), choice: true.into() }
}

/// With a journal that an import's games will lie in among.
fn busy_tab() -> Tab {
    let mut tab = Tab::new();
    tab.import(journal_of([2, 4, 6])).unwrap();
    tab.win(learner(), 1);
    tab.note_solved("2026-12-25", 0);
    tab.put(preference("a"));
    tab.beside().save_game(GameName::Matchsticks, game(learner(), 20, 2));
    tab.reload();
    (21..=22).for_each(|id| tab.save_game(GameName::Femto, game(fembot(), id, 2)));
    tab
}

fn import(tab: &mut Tab) {
    let mut bots = random_bots(1);
    bots.keys()
        .filter(|key| key.bot == BotName::Neural)
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|key| bots.set(key, Default::default()));
    _ = tab.import(Export {
        bots,
        games: vec![game(fembot(), 30, 2), game(fembot(), 31, 2)],
        ..journal_of(1..=5)
    });
}

fn undo(tab: &mut Tab) {
    _ = tab.undo();
}

type Step = fn(&mut Tab);

/// The last step of each is the one that is cut off.
const OPERATIONS: [&[Step]; 15] = [
    &[|tab| _ = tab.win(learner(), 2)],
    &[import],
    &[import, undo],
    &[import, undo, |tab| _ = tab.redo()],
    &[|tab| tab.reset(Scope::All)],
    &[|tab| tab.reset(Scope::All), undo],
    &[|tab| tab.reset(Scope::All), undo, |tab| _ = tab.redo()],
    &[|tab| _ = tab.carry_out(&BulkChange::Reset(Scope::Bot(BotName::Learner)))],
    &[|tab| _ = tab.carry_out(&BulkChange::Reset(Scope::Bot(BotName::Learner))), undo],
    &[|tab| tab.reset(Scope::Topic(NoteTopic::Game))],
    &[|tab| _ = tab.carry_out(&BulkChange::Trim(3))],
    &[|tab| _ = tab.carry_out(&BulkChange::Import(Import::Tally(learner(), Tallies::from_array(&[5]))))],
    &[|tab| {
        _ = tab.store.save_run(&mut tab.store.begin_run(learner(), RunOrigin::Blank), &gain(learner(), 4), 4)
    }],
    &[|tab| tab.put_all(["b", "c"].map(preference))],
    &[|tab| tab.discard_game(21)],
];

/// Which game is on a table is no part of what must be whole.
fn state(tab: &Tab) -> Export {
    let mut export = tab.export();
    export.games.sort_by_key(|game| game.id);
    export
}

fn before_last(steps: &[Step]) -> (Tab, Step) {
    let (mut tab, (last, earlier)) = (busy_tab(), steps.split_last().unwrap());
    earlier.iter().for_each(|step| step(&mut tab));
    (tab, *last)
}

#[test]
fn a_tab_that_dies_after_any_write_leaves_the_old_state_or_the_new() {
    for (number, steps) in OPERATIONS.into_iter().enumerate() {
        let (mut tab, step) = before_last(steps);
        let (old, written) = (state(&tab), tab.local.outbox.borrow().len());
        step(&mut tab);
        let new = state(&tab);
        tab.wait(9 * MINUTE);
        assert_ne!(old, new);
        let writes = tab.local.outbox.borrow();
        for cut in written..=writes.len() {
            let mut reopened = Tab::holding(&writes[..cut], NOW);
            let found = state(&reopened);
            assert!([&old, &new].contains(&&found), "operation {number}, write {}", cut - written);
            reopened.wait(99 * MINUTE);
            assert!(state(&reopened) == found && reopened.faults().count() == 0);
        }
    }
}

#[test]
fn a_browser_that_refuses_any_write_leaves_the_old_state_or_the_new() {
    for (number, steps) in OPERATIONS.into_iter().enumerate() {
        let (mut whole, step) = before_last(steps);
        let old = state(&whole);
        step(&mut whole);
        for allowed in 0.. {
            let (mut tab, step) = before_last(steps);
            tab.local.writes_left.set(Some(allowed));
            step(&mut tab);
            assert!(
                [&old, &state(&whole)].contains(&&state(&tab.beside())),
                "operation {number}, write {allowed}"
            );
            if tab.local.writes_left.get() != Some(0) {
                break;
            }
        }
    }
}

#[test]
fn an_undo_that_was_cut_off_happens_once_in_all() {
    let mut tab = busy_tab();
    let original = state(&tab);
    tab.reset(Scope::All);
    let written = tab.local.outbox.borrow().len();
    undo(&mut tab);
    let writes = tab.local.outbox.borrow();
    for cut in written..=writes.len() {
        let mut reopened = Tab::holding(&writes[..cut], NOW);
        undo(&mut reopened);
        assert_eq!(state(&reopened), original);
    }
}
