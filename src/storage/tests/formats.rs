//! Every released format opens whole.

use std::collections::BTreeMap;

use super::*;
use crate::game::Declaration;

macro_rules! fixture {
    ($name:expr) => {
        include_str!(concat!("../../../tests/fixtures/", $name, ".json"))
    };
}

/// Storage as a release left it, and that release's own export of it.
const RELEASED: [(&str, &str); 6] = [
    (fixture!("storage-v1"), fixture!("export-v1")),
    (fixture!("storage-v2"), fixture!("export-v2")),
    (fixture!("storage-v3"), fixture!("export-v3")),
    (fixture!("storage-44d81fa"), fixture!("export-44d81fa")),
    (fixture!("storage-ee07709"), fixture!("export-ee07709")),
    (fixture!("storage-v4"), fixture!("export-v4")),
];

const LATER: u64 = NOW + 99 * MINUTE;

fn writes(json: &str) -> Vec<Write> {
    serde_json::from_str::<BTreeMap<String, Option<String>>>(json).unwrap().into_iter().collect()
}

/// A record is never less than its games. Before version 4, resetting a bot emptied its record and left those.
fn assert_whole(now: &Export, then: &Export) {
    let lines = |export: &Export| export.notes.iter().map(|note| format!("{note:?}")).sorted().collect_vec();
    let games = |export: &Export| export.games.iter().map(|game| format!("{game:?}")).sorted().collect_vec();
    assert_eq!((lines(now), games(now)), (lines(then), games(then)));
    for &(key, _) in now.bots.iter().chain(&then.bots) {
        let listed = then.notes.iter().filter_map(Note::played).map(|played| &played.game);
        let listed = listed.filter(|game| {
            game.counts() && (game.setup.bot(), game.setup.rules) == (Some(key.bot), key.rules)
        });
        let listed = WinRecord::of(listed.map(|game| game.restore().history.margin().unwrap().cmp(&0)));
        assert_eq!(
            now.bot(key).total.record,
            then.bot(key).total.record.combine(listed, u32::max),
            "{key:?}"
        );
        assert_eq!(now.bot(key).brain, then.bot(key).brain, "{key:?}");
    }
}

#[test]
fn every_release_opens_whole_from_storage_from_its_export_and_from_a_raw_download() {
    for (storage, export) in RELEASED {
        let (tab, export) = (TestTab::holding(&writes(storage), LATER), parsed(export));
        assert_whole(&tab.export(), &export);
        assert_eq!((tab.faults(), tab.beside().export()), (Vec::new(), tab.export()));
        assert!(tab.local.keys().iter().all(|key| key.starts_with("femto-matchsticks.4/")));
        assert_whole(&parsed(storage), &export);

        let mut empty = TestTab::new();
        empty.import(&export).unwrap();
        assert_whole(&parsed(&empty.beside().export().to_json()), &export);
    }
}

#[test]
fn a_move_that_is_cut_off_after_any_write_or_has_no_room_loses_nothing() {
    let state = |tab: &TestTab| {
        (tab.export(), tab.removed().iter().map(|action| tab.contents(action)).collect_vec(), tab.faults())
    };
    for (storage, _) in RELEASED {
        let before = writes(storage);
        let moved = TestTab::holding(&before, LATER);
        let (whole, steps) = (state(&moved), moved.local.outbox.take());
        for done in 0..steps.len() {
            let reopened = TestTab::holding(&[&before, &steps[..done]].concat(), LATER);
            assert_eq!(state(&reopened), whole, "after {done} writes");
        }
        for free in [0, 300, 700, 3_000] {
            let local = Fake::holding(&before);
            local.leave_free(free);
            let full = TestTab::open(local, Rc::default(), moved.clock.clone());
            assert!(state(&full) == whole && state(&full.beside()) == whole, "with {free} free");
            full.local.quota.set(None);
            assert_eq!(state(&full.beside()), whole);
            assert!(full.local.keys().iter().all(|key| key.starts_with("femto-matchsticks.4/")));
        }
    }
}

#[test]
fn storage_that_was_too_full_to_move_can_still_be_trimmed() {
    let local = Fake::holding(&writes(fixture!("storage-44d81fa")));
    local.leave_free(0);
    let mut tab = TestTab::open(local, Rc::default(), Rc::new(Cell::new(LATER)));
    let (length, bots) = (tab.journal_length(), tab.bots());
    tab.carry_out(&Change::Trim(length / 2)).unwrap();
    assert_eq!((tab.beside().journal_length(), tab.beside().bots()), (length - length / 2, bots));
}

#[test]
fn every_undo_that_was_waiting_gives_back_just_what_was_there() {
    let (local, session) = (writes(fixture!("storage-ee07709")), writes(fixture!("session-ee07709")));
    let undone = parsed(fixture!("export-ee07709-undone"));
    let replaced = [
        bot_of(BotName::Learner, "checkers"),
        bot_of(BotName::Neural, "matchsticks"),
        bot_of(BotName::Learner, "matchsticks"),
    ];

    let mut same_tab =
        TestTab::open(Fake::holding(&local), Fake::holding(&session), Rc::new(Cell::new(LATER))).beside();
    for key in replaced {
        assert_ne!(same_tab.brain(key), undone.bot(key).brain);
        same_tab.undo().unwrap();
        assert_eq!(same_tab.brain(key), undone.bot(key).brain);
    }
    // Another tab may open the new release first.
    let first = TestTab::holding(&local, LATER);
    let mut second = TestTab::open(first.local, Fake::holding(&session), first.clock);
    for key in &replaced[..2] {
        second.undo().unwrap();
        assert_eq!(second.brain(*key), undone.bot(*key).brain);
    }
    second.undo().unwrap();
    assert_eq!(second.brain(replaced[2]).learning.tallies.to_array(3)[1..], [-1, -1]);

    // Only the latest outlasted its tab.
    let mut new_tab = TestTab::holding(&local, LATER);
    assert_eq!(new_tab.undo(), Ok(Cause::Reset(Scope::Key(replaced[0]))));
    assert_eq!(
        (new_tab.brain(replaced[0]), new_tab.undo()),
        (undone.bot(replaced[0]).brain, Err(Refusal::Nothing))
    );
}

#[test]
fn the_details_of_each_version_are_kept() {
    let first = TestTab::holding(&writes(fixture!("storage-v1")), LATER);
    let key = bot_of(BotName::Learner, "matchsticks");
    assert_eq!(
        (first.record(key), first.last_export()),
        (WinRecord { won: 9, lost: 15, drawn: 0 }, Some(NOW))
    );
    assert_eq!(first.brain(key).learning.tallies.to_array(9), [15, -3, -3, -3, 15, -2, -2, -2, 12]);
    assert_eq!(first.latest_at_table(game_named("femto")), first.export().games.first());
    let json = first.export().to_json();
    let bots = fixture!("export-v1").lines().filter(|line| line.contains("\"bot\"")).collect_vec();
    assert!(bots.len() == 5 && bots.iter().all(|line| json.contains(line.trim_end_matches(','))));

    // It left the games of other tabs out of its export.
    let released = TestTab::holding(&writes(fixture!("storage-9a2fdcc")), LATER).export();
    let export = parsed(fixture!("export-9a2fdcc"));
    assert!(export.games.iter().all(|game| released.games.contains(game)));
    assert_eq!((released.bots, released.games.len()), (export.bots, export.games.len() + 1));

    let second = TestTab::holding(&writes(fixture!("storage-v2")), LATER);
    assert!(
        second
            .bot_state(bot_of(BotName::Reader, "femto"))
            .games
            .iter()
            .any(|it| it.figures.contains_key("purse"))
    );

    let third = TestTab::holding(&writes(fixture!("storage-v3")), LATER);
    assert_eq!(third.journal()[0].game.declared, Some(Declaration::Resignation(Side::Me)));
    assert!(third.journal()[1].finished > third.journal()[2].finished);
}

#[test]
fn what_an_older_release_could_not_read_stays_where_it_is() {
    let mut stored = writes(fixture!("storage-v1"));
    let (key, value) = stored.iter_mut().find(|(key, _)| key.contains("learner/matchsticks")).unwrap();
    let key = key.clone();
    *value = Some("{".to_owned());
    let tab = TestTab::holding(&stored, LATER).beside();
    assert_eq!(
        (tab.faults(), tab.local.get(&key), tab.bots().len()),
        (vec![Unreadable::Damaged], Some("{".to_owned()), 4)
    );
}

#[test]
fn piles_are_listed_in_order_of_size() {
    let mut tab = TestTab::new();
    for pile in [100, 9, 20] {
        tab.train(bot_of(BotName::Learner, &format!("matchsticks?pile={pile}")), pile);
    }
    assert_eq!(tab.bots().iter().map(|(_, data)| data.brain.trained).collect_vec(), [9, 20, 100]);
}

#[test]
fn a_stored_checkers_game_is_replayed_by_its_notation() {
    let export = |fields: &str| {
        let game =
            format!(r#"{{"id":1,"link":"checkers?bot=random","practice":false,"first_leg":null,{fields}}}"#);
        format!(r#"{{"format":"femto-matchsticks","version":3,"bots":[],"games":[{game}],"notes":[]}}"#)
    };
    let moves = r#""turns":[],"moves":"11-15 22-18 15x22 25x18","draw_offer":"you""#;
    let read = parsed(&export(moves));
    assert!(read.games[0].turns.len() == 4 && read.to_json().contains(moves));
    for (fields, cause) in [
        (
            r#""turns":[],"moves":"11-15 22-18 12-16""#,
            crate::words::message!("import-illegal-turn", turn = 3),
        ),
        (r#""turns":[[11,0]]"#, crate::words::message!("import-needs-moves")),
    ] {
        assert!(Import::read(&export(fields), &[]).unwrap_err().contains(&cause));
    }
}
