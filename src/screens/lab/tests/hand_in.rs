//! Which games a pupil hands in.

use std::cell::Cell;
use std::rc::Rc;

use itertools::Itertools;

use super::support::{TestLab, code_of, play};
use crate::game::{Declaration, Side};
use crate::screens::lab::HandInChoice;
use crate::session::{GameRecord, Help, Session, Setup};
use crate::storage::{Device, MemoryStorage, Store};
use crate::util::Query;

/// A device, and its clock in minutes.
fn device() -> (Store, Rc<Cell<u64>>) {
    let minutes = Rc::new(Cell::new(30_000_000));
    let now = minutes.clone();
    let device = Device::for_tests(Rc::new(MemoryStorage::default()), 1);
    (Store::on(Device { clock: Rc::new(move || now.get() * 60_000), ..device }), minutes)
}

fn games_in(code: &str) -> u32 {
    let mut teacher = TestLab::open("");
    teacher.paste(code);
    teacher.games()
}

#[test]
fn only_the_latest_sitting_is_ticked_even_the_next_morning() {
    let (mut store, clock) = device();
    for (seed, wait) in (1..).zip([0, 3, 3, 25, 3]) {
        clock.set(clock.get() + wait);
        play(&mut store, "femto?bot=human", seed);
    }
    clock.set(clock.get() + 20 * 60);
    let choice = HandInChoice::gather(&store);
    assert_eq!(choice.sittings.iter().map(|sitting| sitting.games.len()).collect_vec(), [2, 3]);
    assert_eq!(games_in(&code_of(&store)), 2);
    let earlier = choice.sittings[1].games[1].id;
    assert_eq!(games_in(&choice.with(&[earlier], true).codes().join("\n")), 3);
}

#[test]
fn a_replayed_deal_is_offered_and_a_resigned_game_is_named() {
    let (mut store, _) = device();
    let mut again = play(&mut store, "femto", 1);
    again.help = Help::Practice;
    store.finish(GameRecord::of(&again, 6), None);
    let mut resigned = Session::new(Setup::from_query(Query::parse("femto").unwrap(), 1).unwrap());
    resigned.history.declare(Declaration::Resignation(Side::Me));
    store.finish(GameRecord::of(&resigned, 7), None);
    assert_eq!((games_in(&code_of(&store)), HandInChoice::gather(&store).sittings[0].unfinished), (2, 1));
}

#[test]
fn a_game_counts_once_whichever_others_are_chosen_with_it() {
    let ((mut store, _), mut teacher) = (device(), TestLab::open(""));
    // Enough games to need several codes.
    (0..30).for_each(|seed| drop(play(&mut store, "femto", seed)));
    let all = HandInChoice::gather(&store);
    let ids = all.sittings[0].games.iter().map(|game| game.id).collect_vec();
    for (step, games) in [(3, 10), (2, 20), (1, 30)] {
        let chosen = ids.iter().copied().rev().step_by(step).collect_vec();
        teacher.paste(&all.clone().with(&ids, false).with(&chosen, true).codes().join("\n"));
        assert_eq!(teacher.games(), games);
    }
}
