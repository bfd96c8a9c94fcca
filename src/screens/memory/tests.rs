use std::rc::Rc;

use super::games::{GameSummary, games_csv};
use super::manage::{BotFile, ManageState};
use super::pages::Pages;
use super::progress::{Improvement, measure_improvement};
use crate::catalogue::AnyGame;
use crate::catalogue::SolvableGame;
use crate::game::{Declaration, Game, Side};
use crate::session::{BotName, Figures, FinishedGame, GameRecord, Help};
use crate::session::{Session, Setup};
use crate::storage::{BotKey, Change, Device, MemoryStorage, Scope, Store, UndoDirection};
use crate::util::Query;
use crate::util::testing::assert_near;
use crate::words::{Message, message};

fn game(link: &str, turns: &[(u8, u8)]) -> GameRecord {
    GameRecord::example(1, link, turns)
}

/// From 5, taking 1 wins by force. This takes `first`, and the opponent then takes 1.
fn from_five(bot: &str, first: u8) -> GameRecord {
    game(&format!("matchsticks?pile=5&bot={bot}"), &[(first, 0), (0, 1), (4 - first, 0)])
}

fn progress(costs: &[f64]) -> Improvement {
    Improvement { rules: SolvableGame::home(), costs: costs.to_vec() }
}

#[test]
fn the_csv_has_the_promised_columns() {
    // 4 beats 3 and keeps 4; then 2 beats 5, which is more than twice it, and keeps 5; then 3 beats 2.
    let femto = game(
        "femto?bot=human&name1=%3D%22A&pack=2,3,4,5&hand=4,5&seed=1",
        &[(4, 3), (4, 0), (5, 2), (0, 5), (2, 3), (0, 3)],
    );
    let games = [from_five("learner", 1), GameRecord { help: Help::Practice, ..femto }];
    let journal = games.map(|game| Rc::new(FinishedGame { finished: 7, game, figures: Figures::default() }));
    let csv = games_csv(&journal, &|time| (time.to_string(), "2026-12-25".parse().unwrap()));
    assert_eq!(
        csv.lines().collect::<Vec<_>>(),
        [
            "game,opponent,result,your_total,their_total,rounds,help,finished,link,day,ending",
            "matchsticks,learner,win,,,3,none,7,matchsticks?bot=learner&pile=5&take=3&last=wins&first=you&seed=0,2026-12-25,played-out",
            "femto,human,loss,4,8,3,practice,7,\"femto?bot=human&name1=%3D%22A&hand=4,5&pack=2,3,4,5&reveal=together&seed=1\",2026-12-25,played-out",
        ]
    );
}

/// Two kings that go round and round these squares until the game is drawn.
fn touring_kings(black: &[u8], white: &[u8]) -> GameRecord {
    let link = format!("checkers?bot=human&fen=B:WK{}:BK{}", white[0], black[0]);
    let mut session = Session::new(Setup::from_query(Query::parse(&link).unwrap(), 0).unwrap());
    while !session.is_over() {
        let played = session.history.turns().len();
        let (side, tour) = [(Side::Me, black), (Side::Them, white)][played % 2];
        let step = format!("{}-{}", tour[played / 2 % tour.len()], tour[(played / 2 + 1) % tour.len()]);
        let (rules, view) = (session.history.game, session.history.view(side));
        let chosen =
            rules.moves(view).into_iter().find(|&legal| rules.notation(view, legal) == Some(step.clone()));
        assert!(session.history.push(side.assign(chosen.unwrap(), AnyGame::WAIT)));
    }
    GameRecord::of(&session, 1)
}

#[test]
fn the_list_and_the_csv_say_how_a_game_ended() {
    let declared =
        |declared| GameRecord { declared: Some(declared), ..game("matchsticks?pile=21", &[(1, 0)]) };
    for (game, word) in [
        (from_five("learner", 1), "played-out"),
        (declared(Declaration::Resignation(Side::Me)), "resigned"),
        (declared(Declaration::AgreedDraw), "agreed"),
        (touring_kings(&[1, 5], &[32, 28]), "repeated"),
        (touring_kings(&[1, 5, 9, 14, 10, 7, 2, 6], &[26, 31, 27, 24, 19, 23]), "40-moves"),
    ] {
        assert_eq!(GameSummary::of(&game).ending().is_none(), word == "played-out");
        let journal = [Rc::new(FinishedGame { finished: 7, game, figures: Figures::default() })];
        let csv = games_csv(&journal, &|time| (time.to_string(), "2026-12-25".parse().unwrap()));
        assert_eq!(csv.trim_end().rsplit(',').next(), Some(word));
    }
}

#[test]
fn progress_goes_by_decisions_and_not_by_results() {
    let practice = GameRecord { help: Help::Practice, ..from_five("random", 2) };
    let latest = game("matchsticks?pile=3", &[(3, 0)]);
    let journal = [from_five("random", 2), practice, from_five("human", 2), from_five("random", 1), latest];
    let costs: Vec<_> = measure_improvement(&journal).into_iter().map(|progress| progress.costs).collect();
    assert_eq!(costs.iter().map(Vec::len).collect::<Vec<_>>(), [1, 2]);
    for (cost, expected) in costs.concat().into_iter().zip([0.0, 1.0, 0.0]) {
        assert_near(cost, expected, 1e-9);
    }
}

#[test]
fn a_game_that_could_never_be_won_is_no_proof_of_good_play() {
    assert_eq!(measure_improvement(&[game("matchsticks?bot=perfect&pile=4", &[(1, 0), (0, 3)])]), []);
    assert_eq!(
        measure_improvement(&[game("matchsticks?bot=random&pile=4", &[(1, 0), (0, 1), (2, 0)])]).len(),
        1
    );
}

#[test]
fn a_change_is_claimed_only_when_chance_could_not_explain_it() {
    let verdict = |earlier: [f64; 5], later: [f64; 5]| progress(&[earlier, later].concat()).verdict();
    let (poor, good) = ([0.5, 0.6, 0.4, 0.5, 0.5], [0.1, 0.0, 0.2, 0.1, 0.1]);
    let [now, then] = [0.1, 0.5].map(|cost| Message::decimal(cost, 2));
    let trend = message!("memory-trend", games = 5, now, then);
    assert_eq!(verdict(poor, good), Message::sentences([message!("memory-improving"), trend]));
    assert!(verdict(good, poor).has("memory-slipping"));
    assert!(verdict([1.0, 0.0, 1.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0, 0.0]).has("memory-no-trend"));
    assert_eq!(progress(&[0.5; 9]).verdict(), message!("memory-play-more", games = 1));
    assert_eq!(progress(&[0.0]).verdict(), message!("memory-flawless", games = 1));
}

#[test]
fn batches_and_pages_leave_nothing_out() {
    for total in [1, 8, 9, 10, 11, 101, 1_000] {
        let batches = progress(&vec![0.5; total]).batches();
        let games: Vec<_> = batches.iter().flat_map(|batch| batch.first - 1..batch.last).collect();
        assert!(batches.len() <= 8 && batches.iter().all(|batch| batch.cost == 0.5));

        let pages = std::iter::successors(Some(Pages::new(total, 10, 0)), |pages| {
            Some(Pages::new(total, 10, pages.next()?))
        });
        assert_eq!(pages.flat_map(Pages::shown).collect::<Vec<_>>(), games);
        assert_eq!(games, (0..total).collect::<Vec<_>>());
    }
    assert_eq!(
        Pages::new(1_001, 10, 999).caption(),
        message!("memory-page", first = 1_001, last = 1_001, total = 1_001)
    );
}

#[test]
fn a_bots_own_tools_take_back_its_file_and_no_other_bots() {
    let mut store = Store::on(Device::for_tests(Rc::new(MemoryStorage::default()), 1));
    let key = BotKey { bot: BotName::Learner, rules: "matchsticks?pile=3&last=loses".parse().unwrap() };
    let mut tools = ManageState { bot: Some(key), ..ManageState::default() };
    let tallies = |store: &Store| store.brain(key).learning.tallies.to_array(3);
    tools.read(&store, "1 2 3 4");
    assert!(tools.notice.take().unwrap().text.has("import-other-bot"));

    tools.read(&store, "4 -5 6");
    assert_eq!(tallies(&store), [0, 0, 0]);
    tools.confirm(&mut store, false);
    let file = BotFile::of(&store, key);
    assert_eq!((&*file.stem, file.extension), ("learner-matchsticks-pile-3-take-3-last-loses", "csv"));
    tools.propose(&store, Change::Reset(Scope::Key(key)));
    tools.confirm(&mut store, false);
    tools.read(&store, &file.text);
    tools.confirm(&mut store, true);
    assert_eq!(tallies(&store), [4, -5, 6]);
    assert_eq!(tools.notice.take().unwrap().text, message!("memory-was-imported-unsaved"));
    tools.reverse(&mut store, UndoDirection::Undo);
    assert_eq!(tallies(&store), [0, 0, 0]);
}

#[test]
fn a_learners_own_file_keeps_its_age() {
    let mut store = Store::on(Device::for_tests(Rc::new(MemoryStorage::default()), 1));
    let key = BotKey { bot: BotName::Learner, rules: "matchsticks?pile=3".parse().unwrap() };
    let mut tools = ManageState { bot: Some(key), ..ManageState::default() };
    tools.read(&store, "Matches left;Tally;Games\n0;4;24\n1;-5;24\n2;6;24");
    tools.confirm(&mut store, false);
    let (brain, file) = (store.brain(key), BotFile::of(&store, key));
    tools.carry_out(&mut store, &Change::Reset(Scope::All), false);
    tools.read(&store, &file.text);
    tools.confirm(&mut store, false);
    assert_eq!((brain.trained, store.brain(key)), (24, brain));
}
