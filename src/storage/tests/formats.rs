use std::collections::BTreeMap;

use itertools::Itertools;

use super::{EXPORT_V1, MINUTE, NOW, Tab, Write, fembot, fixture_export, game, learner, parsed};
use crate::bot::{Learning, Tallies};
use crate::catalogue::GameName;
use crate::game::{BySide, Declaration, History, Side};
use crate::session::{BotName, GameRecord};
use crate::storage::data::AllBotData;
use crate::storage::data::{BotKey, Scope};
use crate::storage::format::Change;
use crate::storage::key_value::{QUOTA, Storage};
use crate::storage::log::StoredItem;
use crate::storage::transfer::Import;
use crate::storage::undo::{UndoAction, UndoDirection};
use crate::util::{Dice, Keyword};

fn stored(json: &str) -> Tab {
    let items: BTreeMap<String, Option<String>> = serde_json::from_str(json).unwrap();
    Tab::holding(&items.into_iter().collect::<Vec<_>>(), NOW + 99 * MINUTE)
}

#[test]
fn version_1_still_opens_whole() {
    let export = fixture_export();
    let learner = export.bots.get(learner());
    assert_eq!(learner.record.describe(BotName::Learner), "You won 9, Learner won 15");
    assert_eq!(
        learner.learning.tallies.to_array(20),
        [15, -3, -3, -3, 15, -2, -2, -2, 12, -1, -1, -2, 5, 3, -1, -1, 8, 0, 0, 0]
    );
    let json = export.to_json();
    let bots = || EXPORT_V1.lines().filter(|line| line.contains("\"bot\""));
    assert!(bots().count() == 5 && bots().all(|line| json.contains(line.trim_end_matches(','))));

    let tab = stored(include_str!("../../../tests/fixtures/storage-v1.json"));
    assert_eq!(tab.game(GameName::Femto).as_ref(), export.games.first());
    assert_eq!((tab.export(), tab.faults().count(), tab.last_export()), (export, 0, Some(NOW)));
}

#[test]
fn version_2_still_opens_whole() {
    let export = include_str!("../../../tests/fixtures/export-v2.json");
    let tab = stored(include_str!("../../../tests/fixtures/storage-v2.json"));
    assert_eq!((tab.export(), tab.faults().count()), (parsed(export), 0));
    assert_eq!((tab.journal().len(), tab.solved().len(), tab.export().games.len()), (7, 1, 1));
    let known = |bot| tab.known(BotKey { bot, ..fembot() }).games;
    assert!(known(BotName::Reader).iter().any(|played| played.figures.contains_key("purse")));
}

#[test]
fn version_3_still_opens_whole() {
    let export = include_str!("../../../tests/fixtures/export-v3.json");
    let tab = stored(include_str!("../../../tests/fixtures/storage-v3.json"));
    assert_eq!((tab.export(), tab.faults().count()), (parsed(export), 0));
    assert_eq!(parsed(&tab.export().to_json()), parsed(export));
    let resigned = &tab.journal()[0].game;
    assert_eq!(
        (resigned.name(), resigned.declared),
        (GameName::Checkers, Some(Declaration::Resignation(Side::Me)))
    );
    assert!(!tab.knowledge(checkers()).learning.is_blank());
    assert!(tab.journal()[1].finished > tab.journal()[2].finished);
    assert!(tab.games_in_progress().iter().any(|game| game.setup.level() == Some(2)));
    assert_eq!(tab.reversible(UndoDirection::Undo), Some(UndoAction::Reset(Scope::Bot(BotName::Random))));
}

#[test]
fn the_first_releases_reset_voids_only_what_it_can_read() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    let marks = StoredItem::reset_marks(NOW + 9, Scope::All, false);
    let old = marks.iter().find(|mark| mark.key.starts_with("femto-matchsticks/")).unwrap();
    tab.local.set(&old.key, &old.value).unwrap();
    tab.reload();
    assert_eq!((tab.wins(learner()), tab.journal().len()), (0, 1));
}

#[test]
fn a_key_with_fewer_settings_than_today_is_not_orphaned() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    let shorter = |(key, value): Write| (key.replace("&last=wins", ""), value);
    let mut tab = Tab::holding(&tab.local.dump().into_iter().map(shorter).collect::<Vec<_>>(), NOW);
    tab.win(learner(), 2);
    tab.wait(2 * MINUTE);
    assert_eq!((tab.wins(learner()), tab.known(learner()).games.len(), tab.local.keys().len()), (2, 2, 3));
}

#[test]
fn piles_are_listed_in_order_of_size() {
    let mut bots = AllBotData::default();
    for pile in [100, 9, 20] {
        let key = BotKey { rules: format!("matchsticks?pile={pile}").parse().unwrap(), ..learner() };
        bots.apply(key, &Change { trained: pile, ..Change::default() });
    }
    assert_eq!(
        bots.sorted().iter().map(|(_, knowledge)| knowledge.trained).collect::<Vec<_>>(),
        [9, 20, 100]
    );
}

/// Random moves that avoid ending the game, for as long as they can.
fn long_checkers_game(moves: usize) -> GameRecord {
    let attempt = |seed| {
        let (mut session, mut dice) = (game(checkers(), 0, 0).restore(), Dice::new(seed));
        while session.history.turns().len() < moves {
            let turns = session.moves(Side::Me).into_iter().cartesian_product(session.moves(Side::Them));
            let after = |(me, them)| {
                let mut history = session.history.clone();
                (history.push(BySide { me, them }) && history.margin().is_none()).then_some(history)
            };
            let is_quiet = |history: &_| !History::checkers_record(history).unwrap().board().must_jump();
            let (quiet, sharp): (Vec<_>, Vec<_>) = turns.filter_map(after).partition(is_quiet);
            let choices = if quiet.is_empty() { sharp } else { quiet };
            session.history = choices.get(dice.below(choices.len()))?.clone();
        }
        Some(GameRecord::of(&session, 1 << 52))
    };
    (0..).find_map(attempt).unwrap()
}

fn checkers() -> BotKey {
    BotKey { bot: BotName::Learner, rules: GameName::Checkers.standard_rules() }
}

#[test]
fn a_checkers_game_of_400_moves_is_saved_exported_and_imported() {
    let unfinished = GameRecord { draw_offer: Some(Side::Me), ..long_checkers_game(400) };
    let resigned = GameRecord {
        id: 2,
        declared: Some(Declaration::Resignation(Side::Them)),
        draw_offer: None,
        ..unfinished.clone()
    };
    let mut tab = Tab::new();
    tab.finish(resigned.clone(), None);
    assert!(1_000 * tab.local.used() < QUOTA * 2 / 3, "a thousand such games leave room for training");
    tab.save_game(GameName::Checkers, unfinished.clone());

    let mut other = Tab::new();
    other.import(parsed(&tab.beside().export().to_json())).unwrap();
    assert_eq!(
        (&other.beside().journal()[0].game, other.game(GameName::Checkers)),
        (&resigned, Some(unfinished))
    );
}

#[test]
fn a_stored_checkers_game_is_replayed_by_its_notation() {
    let export = |fields: &str| {
        let game =
            format!(r#"{{"id":1,"link":"checkers?bot=random","practice":false,"first_leg":null,{fields}}}"#);
        format!(r#"{{"format":"femto-matchsticks","version":3,"bots":[],"games":[{game}],"notes":[]}}"#)
    };
    let game = &parsed(&export(r#""turns":[],"moves":"11-15 22-18 15x22 25x18""#)).games[0];
    let board = game.restore().history.checkers_record().unwrap().board();
    assert_eq!(Ok(board), "B:W18,21,23,24,26-32:B1-10,12".parse());
    for (fields, cause) in [
        (r#""turns":[],"moves":"11-15 22-18 12-16""#, "Turn 3 is against the rules"),
        (r#""turns":[[11,0]]"#, "needs “moves”"),
    ] {
        assert!(Import::read(&export(fields), &[]).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn two_tabs_and_an_undo_lose_no_lesson_of_the_checkers_learner() {
    let lesson = |men| Change {
        trained: 1,
        learning: Learning::of_tallies(Tallies::from_array(&[men])),
        ..Change::default()
    };
    let resigned =
        |id| GameRecord { declared: Some(Declaration::Resignation(Side::Me)), ..game(checkers(), id, 2) };
    let (mut first, mut second) = (Tab::new(), Tab::holding(&[], NOW + 5));
    first.finish(resigned(1), Some((checkers(), lesson(100))));
    second.finish(resigned(2), Some((checkers(), lesson(20))));
    first.local.apply(&second.local.outbox.take());
    first.reset(Scope::Key(checkers()));
    first.finish(resigned(3), Some((checkers(), lesson(3))));
    first.undo().unwrap();
    let data = first.beside().knowledge(checkers());
    assert_eq!((data.trained, data.learning.tallies.get(0)), (3, 123));
    assert!(first.export().to_json().contains(r#""men":0.0123"#));
    assert!(first.local.keys().iter().all(|key| !key.starts_with("femto-matchsticks/")));
}

#[test]
fn the_six_first_bots_stay_under_the_first_prefix() {
    let mut tab = Tab::new();
    for (id, bot) in (1..).zip(BotName::all()) {
        tab.win(BotKey { bot, ..learner() }, id);
    }
    let changes =
        |prefix| tab.local.keys().into_iter().filter(|key| key.starts_with(prefix)).collect::<Vec<_>>();
    assert_eq!(changes("femto-matchsticks/change/").len(), 6);
    assert!(matches!(&changes("femto-matchsticks.2/change/")[..], [key] if key.contains("/reader/")));
}
