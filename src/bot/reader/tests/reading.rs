//! Reader's guesses, and what it says.

use super::players::Player;
use super::{Series, priors};
use crate::analysis::{Strategy, decisions};
use crate::bot::evidence::{Bot, Evidence};
use crate::bot::random::Random;
use crate::bot::reader::habit::{Habitual, Priors};
use crate::bot::reader::reading::HabitSummary;
use crate::bot::reader::strategy::{Guesses, Reader};
use crate::game::{Femto, Game, Matchsticks, Move, Reveal, Side, Solvable, Verb};
use crate::words::message;

/// Watches one more game, and adds how the guesses that were sealed before it fared.
fn watch_guessing(series: &mut Series<Femto>, person: &Player, total: &mut Guesses) {
    // Guesses do not depend on trust, and a finished game needs no solving to choose one.
    let reader = Reader::with_plans(series.plans.clone(), 0.0, Some(series.watched[0].position()));
    let guesses = reader.guesses(&series.watch(person));
    total.hits += guesses.hits;
    total.tries += guesses.tries;
}

#[test]
fn it_guesses_a_steady_player_from_the_third_game_and_follows_a_switch() {
    let game = Femto::default();
    let (priors, highest, lowest) = (priors(game), Player::highest(game), Player::lowest(game));
    for (name, before, after) in [("highest first", &highest, &lowest), ("lowest first", &lowest, &highest)] {
        let mut games = [Guesses::default(); 40];
        for seed in 0..20 {
            let mut series = Series::new(&priors, seed);
            series.watch(before);
            for (index, total) in games.iter_mut().enumerate().skip(1) {
                watch_guessing(&mut series, if index < 30 { before } else { after }, total);
            }
        }
        let rates = games.map(|total| f64::from(total.hits) / f64::from(total.tries));
        println!("{name}: games 2 to 4 {:.2?}, after the switch {:.2?}", &rates[1..4], &rates[30..35]);
        assert!(rates[2..30].iter().chain(&rates[34..]).all(|&rate| rate >= 0.9));
        assert!(rates[30] < 0.1, "the guess is sealed before the new style is seen");
    }
}

/// Of 200 runs of 60 games, those in which a tell is claimed after any game.
fn false_alarms<G: Habitual>(game: G) -> usize {
    let (priors, random) = (priors(game), Random::new(game));
    let accused = |&seed: &u64| {
        let mut series = Series::new(&priors, seed);
        (0..60).any(|_| {
            series.watch(&random);
            !series.plans.reading.tells.is_empty()
        })
    };
    (0..200).filter(accused).count()
}

#[test]
fn someone_who_moves_at_random_is_seldom_accused() {
    let alarms = [false_alarms(Femto::default()), false_alarms(Matchsticks::default())];
    println!("runs in 200 with a false tell, in Femto and Matchsticks: {alarms:?}");
    assert!(alarms.iter().all(|&runs| runs <= 10));
}

#[test]
fn a_tell_has_real_counts_and_follows_a_change_of_style() {
    let game = Femto::default();
    let mut series = Series::new(&priors(game), 3);
    for _ in 0..12 {
        series.watch(&Player::highest(game).sloppy());
    }
    let (mut hits, mut tries, mut chance) = (0, 0, 0.0);
    for (position, chosen) in series.watched.iter().flat_map(|history| history.moves_of(Side::Me)) {
        let hand = game.hand(position);
        if let Some(action) = game.action(position, chosen).filter(|action| action.verb == Verb::Play)
            && hand.len() > 1
        {
            hits += u32::from(Some(&action.number) == hand.last());
            tries += 1;
            chance += 1.0 / hand.len() as f64;
        }
    }
    let summary = HabitSummary::new(game, &series.watched);
    let tell = summary.tells.iter().find(|tell| tell.words == message!("reader-play-highest")).unwrap();
    assert!(hits < tries && (tell.chance - chance).abs() < 1e-9);
    assert_eq!((tell.hits, tell.tries, tell.games), (hits, tries, 12));

    for _ in 0..5 {
        series.watch(&Player::lowest(game));
    }
    let tells = HabitSummary::new(game, &series.watched).tells;
    let finds = |id| tells.iter().any(|tell| tell.words.has(id));
    assert!(finds("reader-play-lowest") && !finds("reader-play-highest"), "{tells:?}");
}

#[test]
fn it_finds_no_tell_in_random_play() {
    let game = Femto::default();
    let mut series = Series::new(&priors(game), 0);
    for _ in 0..50 {
        series.watch(&Random::new(game));
    }
    for (played, watched) in [(0, 0), (1, 1), (50, 40)] {
        let summary = HabitSummary::new(game, &series.watched[..played]);
        assert_eq!((summary.games, summary.tells.len()), (watched, 0));
    }
}

#[test]
fn femtos_habits_favour_the_cards_that_their_words_say() {
    let favoured = |game: Femto, words: &str, position| {
        let priors = Priors::new(game);
        let habit = priors.habits.iter().position(|habit| habit.words.english().ends_with(words)).unwrap();
        let cards = priors.favoured(habit, position);
        cards.map(|card| game.action(position, card).unwrap().number).collect::<Vec<_>>()
    };
    let card =
        |value| Move::new(Femto::default().pack().cards().iter().position(|&card| card == value).unwrap());
    let (hidden_move, face_up) = (Femto::default(), Femto::new(*Femto::default().pack(), Reveal::FaceUp));
    // Of 3 4 6 10, the 3 and the 10 each beat three of these cards. The 5 beats the 3, and the 2 the 10.
    assert_eq!(favoured(hidden_move, "beats my strongest", hidden_move.deal(&[2, 5, 7, 8]).unwrap()), [2, 5]);
    for game in [hidden_move, face_up] {
        assert_eq!(favoured(game, "most of mine", game.deal(&[2, 3, 4, 5]).unwrap()), [2]);
    }
    let led = face_up.after(face_up.deal(&[2, 3, 4, 5]).unwrap(), card(4), Move::WAIT);
    assert_eq!(favoured(face_up, "most of mine", face_up.flip(led)), [6, 7, 8]);
    let keep = hidden_move.after(hidden_move.deal(&[2, 3, 4, 5]).unwrap(), card(3), card(10));
    assert_eq!(favoured(hidden_move, "that you played", keep), [3]);
    assert_eq!(favoured(hidden_move, "that I played", keep), [10]);
}

#[test]
fn its_remarks_and_its_matrix_fit_its_moves() {
    let game = Femto::default();
    let mut series = Series::new(&priors(game), 0);
    for _ in 0..10 {
        series.watch(&Player::best_average(game));
    }
    let reader = Reader::new(game, &series.watched, 0.3, None);
    let (mut answers, mut mixes) = (0, 0);
    decisions(game, &mut |position| {
        let (odds, Evidence::Payoffs(payoffs)) = (reader.odds(position), reader.evidence(position)) else {
            panic!("Reader's evidence is a matrix");
        };
        let against = |reply| odds.iter().map(|(mine, share)| share * payoffs.get(mine, reply)).sum::<f64>();
        assert!(payoffs.columns().all(|reply| against(reply) > payoffs.clone().solve().value - 1e-9));
        for mine in payoffs.rows() {
            let Some(remark) = reader.remark(position, mine) else { continue };
            assert!(odds.of(mine) > 0.0);
            assert_eq!(remark.has("reader-sure-win"), series.priors.value(position) > 1.0 - 1e-9);
            if remark.has("reader-best-answer") {
                let guess = reader.guess(position).unwrap();
                let worth = |mine| reader.plan.solver.value(game.after(position, mine, guess));
                assert!(payoffs.rows().all(|other| worth(other) < worth(mine) + 1e-8));
                answers += 1;
            }
            if remark.has("reader-mixes") {
                assert!(odds.support().len() > 1);
                mixes += 1;
            }
        }
    });
    assert!(answers > 0 && mixes > 0);
}
