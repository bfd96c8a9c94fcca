use proptest::prelude::*;

use super::record::GameRecord;
use super::setup::Setup;
use super::state::{Awaiting, Help, Session};
use crate::catalogue::{AnyGame, AnyMove};
use crate::game::{Game, Move, Side};
use crate::teaching::{Playable, Start};
use crate::util::Query;
use crate::util::testing::seeded;
use crate::words::message;

fn setup(link: &str) -> Setup {
    Setup::from_query(Query::parse(link).unwrap(), 0).unwrap()
}

fn sit(link: &str) -> Session {
    Session::new(setup(link))
}

fn choose(session: &mut Session, name: &str) {
    let Awaiting::Choice(side) = session.awaiting() else { panic!("nobody can {name}") };
    let named = |&chosen: &AnyMove| {
        session.history.game.notation(session.history.view(side), chosen).unwrap() == name
    };
    let chosen = session.moves(side).into_iter().find(named).unwrap();
    assert!(session.choose(chosen, None));
}

fn bots_move(session: &Session) -> Option<AnyMove> {
    session.setup.bot().map(|_| session.moves(Side::Them)[0])
}

fn finish_with_lowest_moves(mut session: Session) -> Session {
    loop {
        assert!(match session.awaiting() {
            Awaiting::Choice(side) => session.choose(session.moves(side)[0], bots_move(&session)),
            Awaiting::Handover => session.hand_over(),
            Awaiting::Bot => session.move_bot(bots_move(&session).unwrap()),
            Awaiting::Nothing => return session,
        });
    }
}

#[test]
fn a_round_is_told_with_its_reason_to_whoever_is_to_move() {
    let mut session = sit("femto?bot=human&hand=2,3,7,10&name1=Ada&name2=Bo");
    choose(&mut session, "Play 3");
    let hidden = format!("{:?}", session.status());
    assert!(!hidden.contains('3'), "{hidden}");
    assert!(session.hand_over());
    assert_eq!(session.status().prompt.english(), "Bo, choose a card.");
    choose(&mut session, "Play 8");
    assert_eq!(
        session.status().events.english(),
        "Ada played 3. Bo played 8. Ada won the round. 3 beats 8: 8 is more than twice 3."
    );
    choose(&mut session, "Keep 8");
    assert_eq!(session.status().events.english(), "Ada kept 8 and gave Bo the 3. Points: Ada 8, Bo 0.");
    assert_eq!(session.status().scene.english(), "Hands: Ada 2, 7, 10; Bo 3, 4, 5, 6.");
    choose(&mut session, "Play 10");
    session.hand_over();
    choose(&mut session, "Play 5");
    assert!(session.status().events.english().contains("10 beats 5: exactly double still wins"));
}

#[test]
fn friends_see_the_winner_named_and_nameless_ones_keep_the_promised_ending() {
    let ending = |link| {
        let status = finish_with_lowest_moves(sit(link)).status();
        [status.prompt.english(), status.ending.english()]
    };
    assert_eq!(ending("matchsticks?bot=human&pile=2"), ["Player 2 wins", ". Player 1: You lose"]);
    assert_eq!(ending("matchsticks?bot=human&pile=3&name1=Zo%C3%AB+%26+co"), ["Zoë & co wins", ""]);
    assert_eq!(ending("matchsticks?bot=random&pile=2"), ["You lose", ""]);
}

#[test]
fn a_player_who_is_named_you_is_not_taken_for_you() {
    let session = finish_with_lowest_moves(sit("matchsticks?bot=human&pile=2&name1=You&name2=Bo"));
    assert_eq!(session.status().prompt, message!("status-win", is_you = false, name = "Bo"));
    assert!(!session.setup.names().is_you(Side::Me));
}

#[test]
fn swapping_hands_replays_the_deal_totals_both_games_and_keeps_the_practice_mark() {
    let mut first = finish_with_lowest_moves(sit("femto?bot=human&hand=2,3,7,10"));
    let second = finish_with_lowest_moves(first.swapped());
    assert_eq!((&second.setup.start, second.help), (&Start::Given("hand=4,5,6,8".to_owned()), Help::None));
    let totals = first.setup.rules.score_line(first.history.position()).unwrap();
    assert!(
        second
            .status()
            .events
            .english()
            .ends_with(&format!("Both games together: Player 1 {0}, Player 2 {0}.", totals.me + totals.them))
    );
    first.accept(Help::Practice);
    assert_eq!(first.swapped().help, Help::Practice);
}

#[test]
fn the_end_of_a_game_gives_its_rounds_and_its_deal() {
    let summary = |link| finish_with_lowest_moves(sit(link)).summary().english();
    assert_eq!(summary("femto?bot=random&pack=2,3,4,5&hand=4,5"), "2 rounds. Hands: you 4, 5; Random 2, 3.");
    assert!(
        summary("femto?bot=human&deal=draft").ends_with("Hands: Player 1 2, 4, 6, 8; Player 2 3, 5, 7, 10.")
    );
    assert_eq!(summary("matchsticks?bot=human&pile=4"), "4 moves.");
}

#[test]
fn a_short_link_holds_only_what_is_unusual() {
    for link in [
        "femto?seed=7",
        "femto?bot=perfect&hand=2,3,4,10&reveal=face-up&first=bot&seed=7",
        "femto?bot=human&deal=draft&seed=1",
        "matchsticks?pile=9&last=loses&seed=2",
    ] {
        assert_eq!(sit(link).setup.short_link(), link);
    }
    assert_eq!(sit("femto?bot=human&name1=Ada&seed=1").setup.short_link(), "femto?bot=human&seed=1");
}

const LINKS: &str = "(femto\\?|femto\\?reveal=face-up&|femto\\?deal=draft&|matchsticks\\?)bot=(human|random)&first=(you|bot)&seed=[0-9]{1,9}";

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_presses_reach_an_illegal_state(link in LINKS, presses in prop::collection::vec((0..30, 0..12_usize), 0..200)) {
        let mut session = sit(&link);
        for (kind, index) in presses {
            let (before, bots) = (session.clone(), (!session.is_over()).then(|| bots_move(&session)).flatten());
            let made_sense = match kind {
                0 => session.retry(index),
                1 => session.choose(AnyGame::WAIT, bots),
                2..6 => session.hand_over(),
                6..10 => bots.is_some_and(|chosen| session.move_bot(chosen)),
                _ => session.choose(Move::new(index).into(), bots),
            };
            prop_assert!(made_sense || session == before);
            prop_assert!(session.help == Help::Practice || session.history.turns().starts_with(before.history.turns()));
            let mut restored = GameRecord::of(&session, 1).restore();
            session.hidden_move().into_iter().for_each(|hidden_move| restored.restore_hidden_move(hidden_move));
            prop_assert_eq!((restored.status(), restored.history), (session.status(), session.history.clone()));
        }
    }
}
