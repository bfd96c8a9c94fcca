use super::{MINUTE, NOW, Tab, YEAR};
use crate::storage::data::Scope;
use crate::storage::format::StoredPreference;
use crate::storage::key_value::Storage;
use crate::storage::records::Preference;

const SOUND: Preference<bool> = Preference::named("sound");
const COUNT: Preference<u32> = Preference::named("a/count");

#[test]
fn the_latest_put_wins_whatever_the_clock_said() {
    let mut tab = Tab::holding(&[], NOW + YEAR);
    assert!(!tab.preference(SOUND));
    tab.set_preference(COUNT, &1);
    let older = tab.export();
    tab.clock.set(NOW);
    tab.set_preference(COUNT, &2);
    assert_eq!((tab.local.keys().len(), tab.beside().preference(COUNT)), (1, 2));
    let mut other = Tab::new();
    for export in [older.clone(), tab.export(), older] {
        other.import(export).unwrap();
    }
    assert_eq!(other.preference(COUNT), 2);
    assert!(other.undo().is_ok() && other.undo().is_ok());
    assert_eq!(other.preference(COUNT), 1);
}

#[test]
fn two_tabs_that_put_different_keys_lose_neither() {
    let (mut first, mut second) = (Tab::new(), Tab::new());
    first.set_preference(SOUND, &true);
    second.set_preference(COUNT, &7);
    first.local.apply(&second.local.outbox.take());
    first.wait(MINUTE);
    assert_eq!((first.preference(SOUND), first.preference(COUNT)), (true, 7));
}

#[test]
fn records_are_removed_reset_and_brought_back() {
    let mut tab = Tab::new();
    tab.set_preference(SOUND, &true);
    tab.set_preference(COUNT, &7);
    tab.remove::<StoredPreference>(&["a/count".to_owned()]);
    assert_eq!(tab.beside().all::<StoredPreference>().len(), 1);
    tab.reset(Scope::All);
    assert!(!tab.beside().preference(SOUND) && tab.undo().is_ok() && tab.undo().is_ok());
    assert_eq!((tab.beside().preference(SOUND), tab.beside().preference(COUNT)), (true, 7));
}
