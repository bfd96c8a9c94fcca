use super::support::{Phone, read};
use crate::screens::friends::{Challenge, ReceivedGame, link_to_review};
use crate::session::{BotName, GameRecord};

const DEAL: &str = "matchsticks?pile=5&bot=learner&seed=3";
const LOSS: &[(u8, u8)] = &[(3, 0), (0, 2)];
const WIN: &[(u8, u8)] = &[(1, 0), (0, 1), (3, 0)];

fn sent(game: &GameRecord) -> Challenge {
    let Ok(ReceivedGame::Review(game)) = read(&link_to_review(game, "")) else { panic!("it is a review") };
    Challenge(game)
}

fn finish(phone: &mut Phone, id: u64, link: &str, turns: &[(u8, u8)]) -> GameRecord {
    let game = GameRecord::example(id, link, turns);
    phone.store.finish(game.clone(), None);
    game
}

#[test]
fn both_results_outlast_the_tab_and_reach_the_sender() {
    let (mut ada, mut bo) = (Phone::new(), Phone::new());
    let adas = finish(&mut ada, 1, DEAL, LOSS);
    let challenge = sent(&adas);
    assert!(challenge.answer(&bo.store).is_none() && challenge.caveat().is_some());
    challenge.remember(&mut bo.store);
    let bos = finish(&mut bo, 2, &challenge.setup().short_link(), WIN);
    sent(&GameRecord::example(3, "matchsticks?pile=5&seed=4", WIN)).remember(&mut bo.store);

    bo.reload();
    let answers: Vec<_> = Challenge::all(&bo.store).map(|listed| listed.answer(&bo.store)).collect();
    assert_eq!(answers, [None, Some(bos.clone())]);
    assert_eq!(Challenge::answered_by(&bo.store, &bos).as_ref(), Some(&challenge));
    let results = challenge.compare(&bos);
    assert_eq!([results.me.is_better, results.them.is_better], [true, false]);

    assert_eq!(sent(&bos).answer(&ada.store), Some(adas));
    challenge.discard(&mut bo.store);
    assert_eq!(Challenge::all(&bo.store).count(), 1);
}

#[test]
fn only_the_same_start_opponent_and_dice_answer_a_challenge() {
    let (challenge, mut bo) = (sent(&GameRecord::example(1, DEAL, LOSS)), Phone::new());
    challenge.remember(&mut bo.store);
    for (id, other) in (2..).zip(["pile=5&bot=random&seed=3", "pile=5&seed=4", "pile=5&take=4&seed=3"]) {
        let game = finish(&mut bo, id, &format!("matchsticks?{other}"), WIN);
        assert_eq!((Challenge::answered_by(&bo.store, &game), challenge.answer(&bo.store)), (None, None));
    }
}

#[test]
fn my_own_link_is_no_challenge_but_the_same_moves_from_a_friend_are() {
    let mut ada = Phone::new();
    let own = sent(&finish(&mut ada, 1, DEAL, WIN));
    own.remember(&mut ada.store);
    assert_eq!((own.answer(&ada.store), Challenge::all(&ada.store).count()), (None, 0));
    assert!(sent(&GameRecord::example(2, DEAL, WIN)).answer(&ada.store).is_some());
}

#[test]
fn two_peoples_game_is_tried_against_a_bot_and_compared_with_nothing() {
    for opponent in ["human&name1=Ada&name2=Bo", "link"] {
        let shared =
            sent(&GameRecord::example(1, &format!("matchsticks?pile=5&seed=3&bot={opponent}"), LOSS));
        let mut cy = Phone::new();
        shared.remember(&mut cy.store);
        assert_eq!(
            (shared.setup().bot(), shared.setup().opening()),
            (Some(BotName::Learner), shared.0.setup.opening())
        );
        let game = finish(&mut cy, 2, &shared.setup().short_link(), WIN);
        assert_eq!((Challenge::answered_by(&cy.store, &game), shared.answer(&cy.store)), (None, None));
    }
}
