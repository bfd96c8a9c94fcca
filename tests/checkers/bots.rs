use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

fn minimax(level: u8) -> CheckersBot {
    CheckersBot::Minimax(level.try_into().unwrap())
}

fn choices(bot: CheckersBot, record: &CheckersRecord, seeds: u64) -> Vec<CheckersMove> {
    (0..seeds).map(|seed| bot.choose(record, seed).unwrap().chosen).collect()
}

#[test]
fn every_bot_plays_legally_and_follows_its_seed() {
    let blank = CheckersBot::Learner(CheckersWeights::default());
    let mut chance = Chance::new(8);
    for bot in [CheckersBot::Random, CheckersBot::Fembot, blank, minimax(2), CheckersBot::PieceCounter(2)] {
        assert_eq!(bot.choose(&game("B:W18:B", ""), 1), None);
        for seed in 0..10 {
            let record = chance.game(board(START), 3 * seed as usize);
            let choice = bot.choose(&record, seed).unwrap();
            assert!(record.board().moves().contains(&choice.chosen));
            assert_eq!(bot.choose(&record, seed).as_ref(), Some(&choice));
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&choice).unwrap()), Ok(choice));
        }
    }
}

#[test]
fn random_and_the_blank_learner_pick_evenly() {
    for bot in [CheckersBot::Random, CheckersBot::Learner(CheckersWeights::default())] {
        let counts = choices(bot, &game(START, ""), 1400).into_iter().counts();
        assert!(counts.len() == 7 && counts.values().all(|count| (150..250).contains(count)), "{counts:?}");
    }
}

#[test]
fn fembot_picks_the_move_that_won_most() {
    // A king on 1 leaves White no move.
    let choice = CheckersBot::Fembot.choose(&game("B:W5:BK6", ""), 1).unwrap();
    let CheckersEvidence::Samples(samples) = choice.evidence else { panic!("{choice:?}") };
    let always_won = samples.iter().filter(|sample| sample.wins == sample.games).map(|sample| sample.first);
    assert_eq!((samples.len(), written(&always_won.collect_vec())), (4, "6-1".to_owned()));
    assert_eq!(choice.chosen.to_string(), "6-1");
    let against_random = CheckersMatch::new(CheckersBot::Fembot, CheckersBot::Random, 1);
    assert_eq!([0, 1].map(|index| against_random.play(index).1), [1.0; 2]);
}

#[test]
fn a_bot_sees_who_is_ahead_whoever_is_to_move() {
    for fen in ["B:W30:B1-4,K18", "W:W30:B1-4,K18"] {
        let chances = |bot: CheckersBot, colour| bot.chances(&game(fen, ""), colour, 1);
        for bot in [CheckersBot::Fembot, minimax(2), CheckersBot::PieceCounter(1)] {
            assert!(chances(bot, CheckersColour::Black) > 0.8, "{bot:?}");
            assert!(chances(bot, CheckersColour::White) < 0.2, "{bot:?}");
        }
        assert_eq!(chances(CheckersBot::Random, CheckersColour::Black), 0.5);
    }
}

#[test]
fn minimax_varies_its_first_move() {
    assert!(choices(minimax(3), &game(START, ""), 20).into_iter().unique().count() > 2);
}

#[test]
fn level_1_gives_no_man_away_for_nothing_but_falls_for_a_shot() {
    let pieces = CheckersSearch { weights: CheckersWeights::piece_counter(), limit: SearchLimit::Depth(1) };
    let deeper = CheckersSearch { limit: SearchLimit::Depth(4), ..pieces };
    let (mut moves, mut gifts, mut oversights) = (0, 0, 0);
    for index in (0..CheckersMatch::GAMES).step_by(5) {
        let (record, _) = CheckersMatch::new(minimax(1), minimax(1), 1).play(index);
        for (before, &played) in record.moves().iter().enumerate().take(40).skip(2) {
            let loses_a_man = |search: CheckersSearch| {
                let lines = search.every_move(&record.until(before)).unwrap().lines;
                let own = lines.iter().find(|line| line.moves[0] == played).unwrap();
                lines[0].score.chances() - own.score.chances() > 0.2
            };
            moves += 1;
            gifts += usize::from(loses_a_man(pieces));
            oversights += usize::from(loses_a_man(deeper));
        }
    }
    assert!(100 * gifts < moves && 50 * oversights > moves, "{gifts} and {oversights} in {moves}");
}

/// The benchmark plays the higher levels.
#[test]
fn each_low_level_beats_the_one_below() {
    for (stronger, weaker) in
        [CheckersBot::Random, minimax(1), minimax(2), minimax(3)].into_iter().rev().tuple_windows()
    {
        assert!(CheckersMatch::new(stronger, weaker, 1).score() >= 0.7, "{stronger:?}");
    }
    assert_eq!(CheckersLevel::try_from(6), Err("A level is 1 to 5, not 6.".to_owned()));
}

#[test]
fn two_kings_beat_one_in_the_double_corner() {
    let mut record = game("B:WK32:BK1,K4", "");
    while record.ending().is_none() {
        record.play(minimax(4).choose(&record, 1).unwrap().chosen).unwrap();
    }
    assert_eq!(record.ending().unwrap().winner(), Some(CheckersColour::Black));
}

#[test]
fn a_match_has_each_opening_from_both_sides() {
    let openings = (0..CheckersMatch::GAMES).map(CheckersMatch::opening);
    assert_eq!(openings.map(|(record, colour)| (written(record.moves()), colour)).unique().count(), 2 * 49);
}
