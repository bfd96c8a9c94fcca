use super::host::{BotRequest, BotResponse, PlayerHost};
use super::memory::BotState;
use super::player::Seat;
use crate::catalogue::AnyMove;
use crate::session::{Awaiting, GameRecord, Session, Setup};
use crate::util::Query;
use crate::util::testing::rows;

fn bots_move(session: &Session) -> Option<AnyMove> {
    let seat = Seat { bot: session.setup.bot()?, rules: session.setup.rules, known: BotState::default() };
    let question = BotRequest::Think(session.history.turns().len() as u32);
    let answer = PlayerHost::default().answer(Some(seat), &GameRecord::of(session, 0), &question);
    let BotResponse::Thought(thought) = answer else { panic!("{answer:?}") };
    Some(thought.chosen)
}

fn played_with_lowest_moves(link: &str) -> Session {
    let mut session = Session::new(Setup::from_query(Query::parse(link).unwrap(), 0).unwrap());
    loop {
        assert!(match session.awaiting() {
            Awaiting::Choice(side) => session.choose(session.moves(side)[0], bots_move(&session)),
            Awaiting::Handover => session.hand_over(),
            Awaiting::Bot => session.move_bot(bots_move(&session).unwrap()),
            Awaiting::Nothing => return session,
        });
    }
}

/// The browser tests play these same games, which shows that a seed means the same everywhere.
#[test]
fn seeds_give_the_recorded_games() {
    let recorded = rows(include_str!("../../tests/fixtures/seeded-games.csv"));
    assert!(!recorded.is_empty());
    for row in recorded {
        let session = played_with_lowest_moves(row[0]);
        let turns: Vec<_> = session
            .solvable_history()
            .unwrap()
            .numbers()
            .iter()
            .map(|(me, them)| format!("{me}:{them}"))
            .collect();
        assert_eq!([turns.join(" "), session.status().prompt.english()], row[1..]);
    }
}
