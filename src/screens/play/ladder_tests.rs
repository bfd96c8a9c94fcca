//! Climbing the ladder, and moving from one game to another.

use std::rc::Rc;

use itertools::Itertools;

use super::ladder::{Ladder, NextStep, StudentPlace, game_against, game_between_friends, games_at_odds};
use super::screen::PlayAction;
use super::settings::remember_friends;
use super::sound::Sound;
use super::tests::{Tab, setup};
use super::thoughts::SealedGuess;
use crate::analysis::{BestReply, Solver};
use crate::bot::checkers::CheckersBot;
use crate::catalogue::{AnyMove, Listed, with_solvable};
use crate::game::Side;
use crate::opponents::{BotState, DiagramMoves, MoveDiagram, PanelItem, Rung, rungs};
use crate::session::{BotName, GameRecord, Help};
use crate::storage::{Device, MemoryStorage, Storage};
use crate::words::message;

fn rung(bot: BotName) -> Rung {
    Rung { bot, level: None }
}

fn device() -> Device {
    Device::for_tests(Rc::new(MemoryStorage::default()), 1)
}

#[test]
fn every_rung_can_be_beaten_from_the_seat_and_deal_that_it_gives() {
    for link in [
        "femto",
        "femto?reveal=face-up",
        "matchsticks",
        "matchsticks?pile=21&first=bot",
        "matchsticks?pile=9&last=loses",
    ] {
        let current = setup(link);
        with_solvable!(current.rules.solvable().unwrap(), game => for rung in rungs(current.rules) {
            let bot = rung.bot.build(game, &BotState::default());
            let (reply, opening) = (BestReply::new(game, &*bot), game_against(&current, rung).opening());
            // More than a draw's worth on average, so some games are won.
            assert!(reply.score(game.narrow(opening)) > 0.5, "{rung:?} in {link}");
        });
    }
}

#[test]
fn a_student_is_given_the_seat_that_can_win() {
    for link in ["matchsticks?first=bot", "matchsticks?pile=21"] {
        let game = game_against(&setup(link), rung(BotName::Learner));
        assert_eq!(Solver::new(game.rules.solvable().unwrap()).value(game.opening()), 0.0);
    }
}

#[test]
fn a_win_is_marked_and_leads_up_the_ladder() {
    let mut tab = Tab::new("matchsticks?bot=random&pile=3");
    tab.choose(3);
    assert_eq!(tab.table.next_step(&tab.store), NextStep::StepUp(rung(BotName::Fembot)));
    let measured = [StudentPlace { bot: BotName::Learner, rungs_matched: 2, stage: 1 }];
    let ladder = Ladder::new(&tab.store, tab.table.session().setup.rules, &measured);
    let steps: Vec<_> =
        ladder.steps.iter().map(|step| (step.is_beaten, step.is_next, &step.beside[..])).collect();
    let with_perfect = [BotName::Minimax, BotName::Reader];
    assert_eq!(steps, [(true, false, &[][..]), (false, true, &[]), (false, false, &with_perfect)]);
    assert_eq!(ladder.below, [BotName::Neural]);
    assert_eq!(ladder.raised.unwrap().matches, Some(rung(BotName::Fembot)));
}

#[test]
fn checkers_has_a_rung_for_each_level_and_a_custom_position_beats_none() {
    let mut tab = Tab::new("checkers?bot=minimax&level=1&seed=1");
    let expert = CheckersBot::Minimax(4.try_into().unwrap());
    while !tab.table.session().is_over() {
        let record = tab.table.session().history.checkers_record().unwrap();
        tab.press(PlayAction::Choose(AnyMove::Checkers(expert.choose(&record, 1).unwrap().chosen)));
    }
    tab.press(PlayAction::Begin(setup("checkers?bot=minimax&level=5&fen=B:W14:B9")));
    tab.finish();
    assert_eq!(tab.table.session().history.winner(), Some(Side::Me));
    assert_eq!(tab.table.practice_mark(), Some(message!("play-custom-position")));
    assert_eq!(tab.store.record(tab.table.bot_key().unwrap()).games(), 1);
    let ladder = Ladder::new(&tab.store, tab.table.session().setup.rules, &[]);
    let titles = |wanted: bool| {
        ladder
            .steps
            .iter()
            .filter(|step| step.is_beaten == wanted)
            .map(|step| step.rung.title().english())
            .collect::<Vec<_>>()
    };
    assert_eq!(titles(true), ["Minimax 1"]);
    assert_eq!(
        titles(false),
        ["Random", "Fembot", "Minimax 2", "Minimax 3", "Minimax 4", "Minimax 5", "Zero"]
    );
}

#[test]
fn two_losses_in_a_row_offer_a_step_down() {
    let mut tab = Tab::new("matchsticks?bot=perfect&pile=3");
    let easier = || NextStep::StepDown(rung(BotName::Fembot));
    for (take, expected) in
        [(1, NextStep::NewGame), (3, NextStep::NewGame), (1, NextStep::NewGame), (1, easier())]
    {
        tab.choose(take);
        assert_eq!(tab.table.next_step(&tab.store), expected);
        tab.press(PlayAction::NewGame);
    }
}

#[test]
fn a_new_game_or_a_link_sets_the_game_aside_and_offers_it_back() {
    let device = device();
    let mut tab = Tab::on(device.clone(), "matchsticks?bot=random&seed=1");
    tab.choose(1);
    let unfinished = tab.table.saved();
    tab.press(PlayAction::NewGame);
    tab.press(PlayAction::NewGame);
    tab.press(PlayAction::ResumeSetAside);
    assert_eq!((tab.table.saved(), tab.table.can_resume_set_aside()), (unfinished.clone(), false));

    let mut linked = Tab::on(device, "matchsticks?pile=9");
    linked.press(PlayAction::ResumeSetAside);
    assert_eq!(linked.table.saved(), unfinished);
    linked.finish();
    assert_eq!(
        (linked.table.practice_mark(), linked.store.unfinished_games().cloned().collect::<Vec<_>>()),
        (None, vec![])
    );
}

#[test]
fn a_finished_game_outlives_a_reload_but_a_new_tab_gets_a_fresh_one() {
    let storage: Rc<dyn Storage> = Rc::new(MemoryStorage::default());
    let device = Device::for_tests(storage.clone(), 1);
    Tab::on(device.clone(), "matchsticks?bot=random&pile=3").choose(3);
    assert!(Tab::on(device, "matchsticks").table.session().is_over());
    let fresh = Tab::on(Device::for_tests(storage, 2), "matchsticks").table.saved();
    assert_eq!(
        (fresh.turns.len(), fresh.setup.bot(), fresh.setup.rules),
        (0, Some(BotName::Random), setup("matchsticks?pile=3").rules)
    );
}

#[test]
fn a_rehearsed_deal_stays_practice_until_there_is_a_new_one() {
    let mut tab = Tab::new("femto?bot=random&seed=7");
    tab.press(PlayAction::Choose(tab.table.session().moves(Side::Me)[0]));
    tab.press(PlayAction::Retry(0));
    for again in [PlayAction::Swap, PlayAction::Swap] {
        tab.finish();
        tab.press(again);
        assert_eq!(tab.table.session().help, Help::Practice);
    }
    tab.press(PlayAction::NewGame);
    assert_eq!(tab.table.session().help, Help::None);
}

#[test]
fn a_link_that_repeats_a_game_with_help_is_practice_in_any_tab() {
    for (first, again, help) in [
        ("femto?seed=7", "femto?seed=7", Help::Practice),
        ("femto?seed=7", "femto?seed=8", Help::None),
        ("femto?hand=2,3,7,10&seed=7", "femto?hand=2,3,7,10&seed=8", Help::Practice),
        ("femto?hand=2,3,7,10&seed=7", "femto?hand=2,3,7,8&seed=7", Help::None),
        ("matchsticks?bot=perfect&pile=9&seed=7", "matchsticks?seed=7&pile=9&bot=perfect", Help::Practice),
        ("matchsticks?bot=perfect&pile=9&seed=7", "matchsticks?bot=perfect&pile=9&seed=8", Help::None),
    ] {
        let storage: Rc<dyn Storage> = Rc::new(MemoryStorage::default());
        let open = |link| Tab::on(Device::for_tests(storage.clone(), 1), link);
        open(first).finish();
        let mut tab = open(first);
        assert_eq!(tab.table.session().help, Help::None);
        tab.press(PlayAction::Hint);
        tab.press(PlayAction::NewGame);
        assert_eq!(open(again).table.session().help, help, "{again} after {first}");
    }
}

#[test]
fn the_reply_that_a_bot_expects_is_shown_only_where_the_game_does_not_count() {
    let line = |tab: &Tab| {
        tab.table.reasons().into_iter().find_map(|reason| match reason {
            PanelItem::Diagram(MoveDiagram { moves: DiagramMoves::Line(moves), .. }) => Some(moves.len()),
            _ => None,
        })
    };
    for end_of_counting in [PlayAction::Resign, PlayAction::Hint] {
        let mut tab = Tab::new("checkers?bot=minimax&level=3&first=bot&seed=1");
        assert_eq!(line(&tab), Some(1));
        tab.press(end_of_counting);
        assert!(line(&tab) > Some(1));
    }
}

#[test]
fn readers_guess_stays_on_the_table_after_its_reply() {
    let mut tab = Tab::new("matchsticks?bot=reader&seed=1");
    assert_eq!(tab.table.guess(), Some(SealedGuess::Sealed));
    tab.choose(2);
    assert_eq!(tab.table.session().history.turns().len(), 2);
    assert!(
        matches!(tab.table.guess(), Some(SealedGuess::Opened { number, was_right }) if was_right == (number == 2))
    );
}

#[test]
fn a_game_by_link_is_retried_against_a_bot() {
    let device = device();
    let by_link = GameRecord::example(5, "matchsticks?bot=link&pile=9", &[(1, 0)]);
    let mut store = Tab::on(device.clone(), "matchsticks").store;
    store.resume(&by_link);
    store.leave();
    let tab = Tab::on(device, "matchsticks");
    let session = tab.table.session();
    assert_eq!((session.setup.bot(), session.help), (Some(BotName::Learner), Help::Practice));
    assert_eq!((session.history.turns().len(), tab.table.chooser()), (2, Some(Side::Me)));
}

#[test]
fn every_move_of_the_bot_can_be_inspected_even_after_a_reload() {
    let device = device();
    let mut tab = Tab::on(device.clone(), "matchsticks?pile=12&seed=7");
    let mut at_the_time = Vec::new();
    while tab.table.chooser().is_some() {
        tab.choose(1);
        at_the_time.push(tab.table.reasons());
    }
    let mut reloaded = Tab::on(device, "matchsticks");
    let exchanges = reloaded.table.exchanges();
    assert_eq!(exchanges.len(), 5);
    for (exchange, reasons) in exchanges.iter().zip(at_the_time) {
        reloaded.press(PlayAction::Inspect(exchange.turns.start));
        assert!(!reasons.is_empty() && reloaded.table.reasons() == reasons);
    }
}

#[test]
fn friends_are_met_again_under_the_names_that_they_gave() {
    let mut tab = Tab::new("femto");
    let named = setup("matchsticks?bot=human&name1=Ada&name2=Bo").opponent;
    remember_friends(&mut tab.store, &named);
    assert_eq!(game_between_friends(&tab.store, &tab.table.session().setup).opponent, named);
}

#[test]
fn a_win_and_a_loss_sound_different_and_only_your_points_chime() {
    let after = |link, numbers: &[u8]| {
        let mut tab = Tab::new(link);
        numbers.iter().for_each(|&number| tab.choose(number));
        Sound::of(tab.table.session())
    };
    assert_eq!(after("matchsticks?bot=perfect&pile=3", &[3]), Sound::Win);
    assert_eq!(after("matchsticks?bot=perfect&pile=3", &[1]), Sound::Loss);
    assert_eq!(after("femto?hand=2,3,7,10", &[7, 7]), Sound::Score);
    assert_eq!(after("femto?hand=6,7,8,10", &[10]), Sound::Move);
}

#[test]
fn a_game_that_was_set_aside_is_offered_only_while_it_is_unfinished() {
    let mut tab = Tab::new("femto?bot=random&seed=2");
    tab.press(PlayAction::Choose(tab.table.session().moves(Side::Me)[0]));
    let game = tab.table.saved();
    tab.press(PlayAction::NewGame);
    tab.table.refresh(&tab.store);
    assert!(tab.table.can_resume_set_aside());
    tab.store.carry_out(&crate::storage::Change::discarding_game(&game)).unwrap();
    tab.table.refresh(&tab.store);
    assert!(!tab.table.can_resume_set_aside());
}

#[test]
fn a_new_opponent_keeps_a_position_that_was_set_up_but_gives_no_odds() {
    let start = |link| game_against(&setup(link), rung(BotName::Fembot)).start;
    assert_eq!(start("checkers?fen=B:W14:B9"), setup("checkers?fen=B:W14:B9").start);
    assert_eq!(start("checkers?bot=zero&odds=4"), setup("checkers").start);
    assert_eq!(start("femto?deal=draft"), setup("femto?deal=draft").start);
    let offered = |link| games_at_odds(&setup(link), rung(BotName::Fembot)).len();
    assert_eq!(["checkers", "femto", "matchsticks"].map(offered), [5, 0, 0]);
}

#[test]
fn each_rung_has_a_look_and_a_line_of_its_own() {
    for rules in ["femto", "matchsticks", "checkers"].map(|link| setup(link).rules) {
        let rungs = rungs(rules);
        assert!(rungs.iter().map(|rung| rung.line(rules)).all_unique());
        assert!(
            rungs.iter().map(|rung| rung.bot.profile().faces[rung.look() as usize].features).all_unique()
        );
    }
}
