use super::requests::CoachHost;
use super::screen::{ReviewScreen, ReviewStep};
use crate::game::{Declaration, Game, Side};
use crate::session::GameRecord;
use crate::teaching::coach::{MarkKind, MistakeSize};
use crate::words::{Message, message};

fn change(before: f64, after: f64) -> Message {
    message!("review-change", before = Message::percent(before), after = Message::percent(after))
}

const LOST_PILE: &[(u8, u8)] = &[(3, 0), (0, 1), (1, 0), (0, 2), (1, 0), (0, 3)];

fn hear_the_coach(screen: &mut ReviewScreen) {
    CoachHost::default().answer(&screen.request(), &mut |reply| screen.hear(reply));
}

fn review(link: &str, turns: &[(u8, u8)]) -> ReviewScreen {
    let game = GameRecord::example(1, link, turns);
    let mut screen = ReviewScreen::new(&game, None);
    hear_the_coach(&mut screen);
    screen
}

fn marks(screen: &ReviewScreen) -> Vec<(String, MarkKind)> {
    let shown = screen.shown();
    let notation = |side, chosen| shown.game.notation(shown.view(side), chosen).unwrap();
    screen.marks().into_iter().map(|mark| (notation(mark.side, mark.chosen), mark.kind)).collect()
}

#[test]
fn it_opens_on_the_mistake_shows_the_win_and_retries_from_there() {
    let mut screen = review("matchsticks?bot=perfect&pile=11", LOST_PILE);
    assert_eq!(
        (screen.turn(), screen.caption()),
        (
            2,
            message!(
                "coach-advice",
                reason = message!("ideas-matchsticks-multiple"),
                verb = "take",
                number = 3
            )
        )
    );
    assert!(screen.grade(screen.mistake().unwrap()).has("review-big-mistake"));
    assert_eq!(screen.chances(), change(1.0, 0.0));
    assert_eq!(
        marks(&screen),
        [("Take 1".to_owned(), MarkKind::Wrong), ("Take 3".to_owned(), MarkKind::Right)]
    );
    screen.step(ReviewStep::ShowMe);
    assert_eq!(
        (screen.mistake(), &*screen.description().english()),
        (None, "The pile has 7. You took 3, leaving 4.")
    );
    (0..20).for_each(|_| screen.step(ReviewStep::Forward));
    assert_eq!((screen.shown().winner(), screen.retry_target()), (Some(Side::Me), Some(2)));
    assert!(screen.caption().has("coach-ends-in-win") && marks(&screen).is_empty());
    screen.step(ReviewStep::To(5));
    assert_eq!(screen.retry_target(), Some(4));
    (0..20).for_each(|_| screen.step(ReviewStep::Forward));
    assert_eq!(
        (&*screen.heading().english(), screen.place(), screen.chances()),
        ("You lose", message!("review-end"), Message::percent(0.0))
    );
}

#[test]
fn a_step_taken_while_the_coach_thinks_is_kept() {
    let game = GameRecord::example(1, "matchsticks?bot=perfect&pile=11", LOST_PILE);
    let mut screen = ReviewScreen::new(&game, None);
    screen.step(ReviewStep::Back);
    assert_eq!(
        (screen.caption(), marks(&screen)),
        (message!("review-thinking"), vec![("Take 3".to_owned(), MarkKind::Played)])
    );
    hear_the_coach(&mut screen);
    assert_eq!(screen.turn(), 5);
}

#[test]
fn a_sure_win_that_is_given_up_is_put_down_to_that_and_not_to_the_opponent() {
    let review = |declared| {
        let game = GameRecord::example(1, "matchsticks?bot=link&pile=21", &[(1, 0), (0, 2)]);
        let mut screen = ReviewScreen::new(&GameRecord { declared: Some(declared), ..game }, None);
        hear_the_coach(&mut screen);
        screen
    };
    for (declared, turn, result) in [
        (Declaration::Resignation(Side::Me), 2, 0),
        (Declaration::AgreedDraw, 2, 50),
        (Declaration::Resignation(Side::Them), 0, 100),
    ] {
        let mut screen = review(declared);
        assert!(screen.ending().is_some());
        assert_eq!(screen.turn(), turn);
        assert_eq!(
            50 + screen.summary().unwrap().causes.iter().map(|cause| cause.percent).sum::<i32>(),
            result
        );
        screen.step(ReviewStep::To(0));
        assert_eq!(screen.explanation().unwrap().text.has("coach-gave-no-chance"), result == 100);
        screen.step(ReviewStep::To(2));
        assert_eq!(
            screen.chances(),
            if result == 100 { Message::percent(1.0) } else { change(1.0, f64::from(result) / 100.0) }
        );
    }
}

#[test]
fn friends_are_both_judged() {
    let screen = review("matchsticks?bot=human&pile=3&name1=Ada&name2=Bo", &[(1, 0), (0, 1), (1, 0)]);
    let grades: Vec<_> = screen.mistakes().map(|(.., mistake)| screen.grade(mistake)).collect();
    assert_eq!(grades, ["Ada", "Bo"].map(|name| message!("review-big-mistake", is_you = false, name)));
}

#[test]
fn somebody_elses_game_never_says_you() {
    let game = GameRecord::example(1, "matchsticks?bot=perfect&pile=11", LOST_PILE);
    let mut screen = ReviewScreen::new(&game, Some(message!("status-friend")));
    hear_the_coach(&mut screen);
    assert_eq!(
        (&*screen.heading().english(), &*screen.graph_title().english()),
        ("Perfect wins", "Friend’s chances")
    );
    assert!(screen.explanation().unwrap().text.english().starts_with("Taking 3 was a sure win for Friend"));
}

#[test]
fn an_unfinished_game_is_reviewed_and_can_be_played_on() {
    for played in [0, 3] {
        let mut screen = review("matchsticks?bot=perfect&pile=11", &LOST_PILE[..played]);
        assert_eq!(
            (screen.mistakes().count(), screen.heading()),
            (played / 3, message!("review-unfinished"))
        );
        screen.step(ReviewStep::To(played));
        assert_eq!(screen.retry_target(), Some(played));
    }
}

#[test]
fn a_sure_win_that_was_thrown_away_is_not_put_down_to_a_later_guess() {
    let mine = [8, 0, 7, 7, 10, 0, 2, 2, 4, 0, 6, 6, 3, 0];
    let turns: Vec<_> = mine.into_iter().zip([3, 8, 5, 0, 4, 10, 6, 0, 6, 4, 5, 0, 5, 3]).collect();
    let screen = review("femto?bot=fembot&hand=2,7,8,10&seed=7", &turns);
    assert_eq!(
        (screen.place(), screen.chances()),
        (message!("coach-turn-title", unit = "round", number = 2), change(1.0, 0.75))
    );
    assert_eq!(screen.mistake().map(|mistake| mistake.size), Some(MistakeSize::Big));
    assert_eq!(
        screen.caption(),
        message!("coach-advice", reason = message!("ideas-femto-lose"), verb = "play", number = 3)
    );
}
