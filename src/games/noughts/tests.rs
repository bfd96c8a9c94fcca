use std::rc::Rc;

use super::entry::CROSS;
use super::rules::{Noughts, NoughtsCell};
use crate::catalogue::Listed;
use crate::game::Side;
use crate::opponents::training::TrainingPlan;
use crate::screens::friends::{GAME_ROUTE, ReceivedGame, link_to_review};
use crate::screens::play::PlayAction;
use crate::screens::play::tests::Tab;
use crate::screens::review::{CoachHost, ReviewScreen};
use crate::session::{GameRecord, Setup};
use crate::storage::transfer::Import;
use crate::storage::{BotKey, Change, Device, MemoryStorage, Store};
use crate::util::Query;
use crate::words::Message;

/// The answer to a corner must be the centre. After 1, 5, 2 and the forced 3, only 7 holds, and 4 loses to it.
fn lost_game() -> (Tab, GameRecord) {
    let mut tab = Tab::new("noughts?seed=1");
    for cell in [1, 2, 4] {
        tab.press(PlayAction::Choose(Noughts.widen_move(NoughtsCell(cell))));
    }
    let game = tab.store.journal()[0].game.clone();
    (tab, game)
}

#[test]
fn it_is_played_against_its_own_bot_and_goes_into_the_journal() {
    let (tab, game) = lost_game();
    let replies: Vec<_> =
        game.turns.iter().skip(1).step_by(2).map(|turn| Noughts.narrow_move(turn.them).0).collect();
    assert_eq!(replies, [5, 3, 7]);
    assert!(tab.table.status().events.contains(&Message::text("c7")));
    assert_eq!(tab.store.record(BotKey { bot: CROSS, rules: Noughts.any() }).lost, 1);
}

#[test]
fn its_review_finds_the_losing_move() {
    let mut review = ReviewScreen::new(&lost_game().1, None);
    CoachHost::default().answer(&review.request(), &mut |reply| review.hear(reply));
    let mistakes: Vec<_> = review.mistakes().map(|(turn, _, mistake)| (turn, mistake.side)).collect();
    assert_eq!((mistakes, review.turn()), (vec![(4, Side::Me)], 4));
}

#[test]
fn it_has_links_to_its_set_up_and_to_a_whole_game() {
    let (_, game) = lost_game();
    let link = game.setup.to_string();
    assert_eq!(link, "noughts?bot=cross&first=you&seed=1");
    assert_eq!(Setup::from_query(Query::parse(&link).unwrap(), 0), Ok(game.setup.clone()));
    let shared = link_to_review(&game, "");
    let received = ReceivedGame::read(shared.strip_prefix(GAME_ROUTE).unwrap());
    let Ok(ReceivedGame::Review(received)) = received else { panic!("{received:?}") };
    assert_eq!((received.setup, received.turns), (game.setup, game.turns));
}

#[test]
fn an_export_carries_it_to_another_device() {
    let (tab, game) = lost_game();
    let json = tab.store.export().to_json();
    assert!(json.contains("c1 c5 c2 c3 c4 c7"), "{json}");
    let mut other = Store::on(Device::for_tests(Rc::new(MemoryStorage::default()), 2));
    other.carry_out(&Change::Import(Import::read(&json, &[]).unwrap())).unwrap();
    assert_eq!(other.journal()[0].game, game);
}

#[test]
fn a_link_to_what_it_lacks_is_refused() {
    let query = |link| Query::parse(link).unwrap();
    for link in ["noughts?bot=learner", "femto?bot=cross"] {
        assert!(Setup::from_query(query(link), 0).is_err(), "{link}");
    }
    let refusal = TrainingPlan::from_query(query("train?game=noughts")).unwrap_err();
    assert!(Message::from(refusal).has("catalogue-no-student"));
}
