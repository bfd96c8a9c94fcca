//! Reader at a game with no secrets.

use super::{Series, priors};
use crate::analysis::{Odds, Strategy, TOLERANCE, decisions};
use crate::bot::random::Random;
use crate::bot::reader::reading::LandmarkSlips;
use crate::bot::reader::strategy::Reader;
use crate::game::{Game, History, LastMatch, Matchsticks, Move, Side, Solvable};
use crate::util::Keyword;
use crate::words::message;

/// A game from the standard pile, Reader first.
fn game_of(takes: &[usize]) -> History<Matchsticks> {
    let game = Matchsticks::default();
    let mut history = History::new(game, game.flip(game.facing(20)));
    for (take, side) in takes.iter().zip([Side::Them, Side::Me].iter().cycle()) {
        assert!(history.push(side.assign(Move::new(take - 1), Move::WAIT)));
    }
    assert!(history.margin().is_some());
    history
}

#[test]
fn it_leaves_the_pile_where_you_slipped_and_says_so() {
    let game = Matchsticks::default();
    // Twice the person takes 2 from 10, as they should, and once only 1.
    let sound = game_of(&[1, 3, 1, 3, 2, 2, 1, 3, 1, 3]);
    let slip = game_of(&[1, 3, 1, 3, 2, 1, 1, 1, 3, 1, 3]);
    let reader = Reader::new(game, &[sound.clone(), slip.clone(), sound.clone()], 0.0, Some(game.facing(20)));
    assert_eq!(reader.odds(game.facing(12)), Odds::certain(Move::new(1)));
    assert_eq!(
        reader.remark(game.facing(12), Move::new(1)).unwrap(),
        message!(
            "reader-slipped-there",
            position = message!("reader-pile", left = 10),
            slips = 1,
            visits = 3
        )
    );
    assert_eq!(
        reader.report().summary.slips,
        [LandmarkSlips { name: message!("reader-pile", left = 10), slips: 1, visits: 3 }]
    );
    assert_eq!([reader.gift(&sound), reader.gift(&slip)], [0.0, 1.0]);
}

#[test]
fn it_wins_when_it_can_and_otherwise_steers_for_a_slip() {
    let settings = [(20, 3), (2, 9), (100, 2), (100, 9)];
    let mut steered = 0;
    for ((pile, take), last) in
        settings.into_iter().flat_map(|rules| LastMatch::all().map(move |last| (rules, last)))
    {
        let game = Matchsticks::new(pile, take, last).unwrap();
        let priors = priors(game);
        let mut series = Series::new(&priors, 0);
        for games in 0..8 {
            // From a pile that the person can win, so that there is something to slip on.
            let winnable = game.openings().into_iter().find(|&deal| priors.value(deal) == 0.0).unwrap();
            series.play_deal(winnable, &Random::new(game));
            let theirs: Vec<_> =
                series.watched.iter().flat_map(|history| history.moves_of(Side::Me)).collect();
            let has_slipped = |left| {
                let loses = |&(at, chosen): &(_, Move)| {
                    at == left && priors.value(game.after(at, chosen, Move::WAIT)) < priors.value(at)
                };
                theirs.iter().any(loses)
            };
            let reader = Reader::new(game, &series.watched, 0.0, None);
            assert!(reader.risk < TOLERANCE && reader.plan.trust > 0.0);
            decisions(game, &mut |position| {
                let leaves = |mine| game.flip(game.after(position, mine, Move::WAIT));
                let chosen = reader.odds(position).pick(0.5);
                assert_eq!(1.0 - priors.value(leaves(chosen)), priors.value(position));
                if priors.value(position) == 0.0 && game.moves(position).any(|mine| has_slipped(leaves(mine)))
                {
                    assert!(has_slipped(leaves(chosen)), "{game:?} {position:?} after {games}");
                    assert!(reader.remark(position, chosen).unwrap().has("reader-slipped-there"));
                    steered += 1;
                }
            });
        }
    }
    assert!(steered > 50, "{steered}");
}

#[test]
fn it_guesses_and_names_a_greedy_player() {
    struct Greedy(Matchsticks);
    impl Strategy<Matchsticks> for Greedy {
        fn odds(&self, position: <Matchsticks as Game>::Position) -> Odds {
            Odds::certain(self.0.moves(position).highest())
        }
    }
    let game = Matchsticks::default();
    let mut series = Series::new(&priors(game), 0);
    (0..4).for_each(|_| series.play(&Greedy(game)));
    let reader = Reader::new(game, &series.watched, 0.5, None);
    assert_eq!(reader.report().summary.tells[0].words, message!("reader-take-most"));
    assert!((3..=20).all(|left| reader.guess(game.flip(game.facing(left))) == Some(Move::new(2))));
    assert_eq!(reader.guess(game.facing(20)), None);
}
