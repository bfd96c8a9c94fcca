//! What every bot must do, checked on a Reader that has something to go on.

use super::players::Player;
use super::{Series, priors};
use crate::analysis::{Strategy, TOLERANCE};
use crate::bot::evidence::{Bot, Evidence};
use crate::bot::reader::habit::{Habitual, Priors};
use crate::bot::reader::strategy::Reader;
use crate::bot::reader::tells::WATCHED_GAMES;
use crate::bot::{Fembot, Minimax, Perfect, Random};
use crate::game::{BySide, Femto, Game, History, LastMatch, Matchsticks, Reveal, Side, Solvable};
use crate::util::Keyword;
use crate::util::testing::assert_near;

/// Plays several bots in turn, having watched all the games so far.
fn conform<G: Habitual>(game: G, starts: &[G::Position]) {
    let mut series = Series::new(&priors(game), 1);
    let people: [&dyn Strategy<G>; 4] =
        [&Random::new(game), &Fembot::new(game), &Minimax::new(game), &Perfect::new(game)];
    for person in people.repeat(2) {
        let deal = series.dice.choose(starts);
        let reader = series.reader(deal);
        series.play_deal(deal, person);
        let history = series.watched.last().unwrap();
        assert!(history.turns().len() <= 100);
        assert!(reader.gift(history) > -reader.report().risk - TOLERANCE);
        for (position, _) in history.moves_of(Side::Them) {
            let odds = reader.odds(position);
            assert_near(odds.iter().map(|(_, share)| share).sum(), 1.0, 1e-12);
            assert!(odds.iter().all(|(mine, share)| share > 0.0 && game.moves(position).contains(mine)));
            assert!(reader.guess(position).is_none_or(|guess| game.replies(position).contains(guess)));
            let Evidence::Payoffs(payoffs) = reader.evidence(position) else { panic!("it solves a matrix") };
            assert_eq!((payoffs.rows(), payoffs.columns()), (game.moves(position), game.replies(position)));
        }
    }
}

#[test]
fn it_plays_femto_under_any_rules() {
    for pack in ["2 3 4 5 6 7 8 10", "1 2 50 99", "1 2 4 8 16 32", "2 3 4 5 6 7 8 10 12 13"] {
        for reveal in Reveal::all() {
            let game = Femto::new(pack.parse().unwrap(), reveal);
            conform(game, &game.openings());
        }
    }
    let game = Femto::default();
    conform(game, &[game.draft(), game.flip(game.draft())]);
}

#[test]
fn it_plays_matchsticks_under_any_rules() {
    for (pile, take) in [(20, 3), (2, 9), (100, 2), (100, 9)] {
        for last in LastMatch::all() {
            let game = Matchsticks::new(pile, take, last).unwrap();
            conform(game, &game.openings());
        }
    }
}

/// A position holds no face-down card, so the only way to see one would be to remember what it is
/// shown. Here one Reader is shown every card that the person might put down before it is asked, and
/// its twin, built afresh from only the latest games, is shown none.
#[test]
fn nothing_that_it_is_shown_during_a_game_changes_its_odds_or_its_guess() {
    let (game, person) = (Femto::default(), Player::best_average(Femto::default()).sloppy());
    let mut series = Series::new(&priors(game), 2);
    for _ in 0..WATCHED_GAMES + 5 {
        series.watch(&person);
    }
    let deal = game.deal(&[3, 5, 6, 8]).unwrap();
    let shown = Reader::new(game, &series.watched, 0.3, Some(deal));
    let twin = Reader::new(game, &series.watched[5..], 0.3, Some(deal));
    assert!(shown.plan.trust > 0.0);
    let mut history = History::new(game, game.flip(deal));
    while history.margin().is_none() {
        let position = history.view(Side::Them);
        let (odds, guess) = (twin.odds(position), twin.guess(position));
        let them = odds.pick(series.dice.roll());
        for me in game.replies(position) {
            let mut peek = history.clone();
            assert!(peek.push(BySide { me, them }));
            assert!(shown.gift(&peek) > -shown.risk - TOLERANCE);
            let hit = shown.guesses(&peek).hits - shown.guesses(&history).hits;
            assert_eq!(hit, u32::from(guess == Some(me)));
            assert_eq!((shown.odds(position), shown.guess(position)), (odds, guess));
        }
        assert!(history.push(BySide { me: person.odds(history.position()).pick(series.dice.roll()), them }));
    }
    assert_eq!(shown.report(), twin.report());
}

#[test]
fn with_no_games_watched_it_is_perfect() {
    let game = Femto::default();
    let (reader, priors) = (Reader::new(game, &[], 0.5, None), Priors::new(game));
    assert!(game.openings().into_iter().all(|deal| reader.odds(deal) == priors.perfect.odds(deal)));
    assert_eq!((reader.report().trust, reader.report().risk), (0.0, 0.0));
}
