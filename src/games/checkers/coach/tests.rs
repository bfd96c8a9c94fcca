use std::ops::RangeInclusive;

use itertools::Itertools;

use super::referee::ReviewAudit;
use super::search_coach::SearchCoach;
use crate::game::checkers::{
    Checkers, CheckersBoard, CheckersColour, CheckersMove, CheckersPosition, CheckersRecord,
};
use crate::game::{Game, History, Side};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{Coach, MarkKind, Mistake, MistakeSize, MoveMark, TurnReview};
use crate::util::Dice;
use crate::words::message;

fn play(history: &mut History<Checkers>, chosen: CheckersMove) {
    let mover = if history.is_legal(Side::Me, Checkers::WAIT) { Side::Them } else { Side::Me };
    assert!(history.push(mover.assign(chosen, Checkers::WAIT)));
}

/// I have the first move.
fn game(fen: &str, moves: &str) -> History<Checkers> {
    let board: CheckersBoard = fen.parse().unwrap();
    let mut history = History::new(Checkers, CheckersPosition::new(board, board.turn()));
    moves.split_whitespace().for_each(|text| play(&mut history, text.parse().unwrap()));
    history
}

fn reviewed(history: &History<Checkers>) -> (Vec<TurnReview<CheckersMove>>, usize) {
    let mut turns = Vec::new();
    let summary = SearchCoach.review(history, PlayerNames::you_and("Minimax"), &mut |turn, review| {
        assert_eq!(turn, turns.len());
        turns.push(review);
    });
    (turns, summary.turning_point)
}

const START: &str = "B:W21-32:B1-12";

#[test]
fn it_finds_the_move_that_gave_a_man_away() {
    // One of the two-move openings that are barred, since White's reply loses a man.
    let (turns, turning_point) = reviewed(&game(START, "9-14 21-17 14x21"));
    assert_eq!(turning_point, 1);
    assert_eq!(turns[1].mistake.map(|mistake| mistake.side), Some(Side::Them));
    assert!(turns[1].caption.has("coach-checkers-loses-pieces"), "{:?}", turns[1].caption);
    assert_eq!(turns[1].marks[0], MoveMark::new(Side::Them, "21-17".parse().unwrap(), MarkKind::Wrong));
    assert_eq!((turns[0].mistake, turns[2].mistake), (None, None));
}

#[test]
fn it_finds_the_move_that_lost_the_game() {
    let (turns, turning_point) = reviewed(&game("B:WK23:BK14", "14-18 23x14"));
    assert_eq!(
        (turning_point, turns[0].mistake),
        (0, Some(Mistake { side: Side::Me, size: MistakeSize::Big }))
    );
    assert!(turns[0].caption.has("coach-checkers-loses-game"));
    assert_eq!(turns[1].after, 0.0);
}

#[test]
fn a_man_that_is_lost_for_a_few_moves_is_not_won_and_one_that_stays_lost_is_noticed() {
    let moves = "11-15 21-17 9-14 17-13 15-18 22x15 10x19 23x16 12x19 24x15 5-9 28-24 7-10 24-19 14-17 25-21 9-14 26-23";
    let (turns, _) = reviewed(&game(START, moves));
    // 3. 15-19 only exchanges two for two.
    assert_eq!(turns[4].caption, message!("coach-checkers-weak", better = "15-19".to_owned()));
    assert!(turns[4].better_line.as_ref().unwrap().ending.has("coach-checkers-level"));
    // 6. 7-11 gets the man back.
    assert_eq!(turns[10].mistake.map(|mistake| mistake.side), Some(Side::Me));
    assert_eq!(turns[10].marks[1].chosen.to_string(), "7-11");
    assert!(turns[10].better_line.as_ref().unwrap().ending.has("coach-checkers-level"));
}

#[test]
fn a_man_given_away_is_a_mistake_however_far_ahead_the_giver_is() {
    let (turns, _) = reviewed(&game("B:W21,23,25,30:B1,4,6,8,14,20,K32", "14-18 23x14"));
    assert!(turns[0].before > 0.98 && turns[0].caption.has("coach-checkers-loses-pieces"), "{:?}", turns[0]);
}

#[test]
fn past_a_repetition_no_move_is_blamed_or_offered_in_place_of_itself() {
    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(4);
    for fen in ["B:WK30,K31,K32:BK1", "B:WK29,K30,K31,K32:BK1,K2"] {
        let moves = shuffle.split_whitespace().map(|text| text.parse().unwrap());
        let record = CheckersRecord::replay(fen.parse().unwrap(), moves).unwrap();
        let (turns, _) = reviewed(&record.history(CheckersColour::Black));
        assert_eq!(turns.len(), 16);
        assert!(turns.iter().all(|turn| turn.marks.iter().map(|mark| mark.chosen).all_unique()), "{fen}");
        // The eighth move drew by rule, as did each after it. Only the last was left to stand.
        assert!(turns[7..15].iter().all(|turn| turn.mistake.is_none()), "{fen}");
    }
}

fn assert_borne_out(seeds: RangeInclusive<u64>) {
    let audit = ReviewAudit::of_games(seeds);
    println!("{audit:#?}");
    assert!(audit.claims >= 10 && 100 * audit.wrong.len() <= 2 * audit.claims);
    assert!(audit.gifts >= 3 && 100 * audit.missed.len() <= 5 * audit.gifts);
}

#[test]
fn a_search_ten_times_as_large_bears_out_two_reviews() {
    assert_borne_out(1..=2);
}

/// The coach's thresholds were chosen on seeds 1 to 110.
#[test]
#[ignore = "takes minutes"]
fn a_search_ten_times_as_large_bears_out_a_hundred_reviews() {
    assert_borne_out(7001..=7100);
}

#[test]
fn a_hint_takes_two_men_rather_than_one() {
    let win = SearchCoach.hint(&game("B:W14,15,23,32:B1,10", ""), Side::Me);
    assert_eq!(win.marks[0].chosen.to_string(), "10x19x26");
    assert!(win.explanation.text.has("coach-checkers-expected"));
}

#[test]
fn with_four_pieces_hints_and_reviews_are_exact_and_say_so() {
    for (fen, caption) in [
        ("W:W5,K23:B12,24", "coach-checkers-hint-wins"),
        ("W:W9,K23:BK7,K13", "coach-checkers-hint-draws"),
        ("W:WK32:BK1,K4", "coach-checkers-hint-resists"),
    ] {
        let hint = SearchCoach.hint(&game(fen, ""), Side::Me);
        assert!(hint.caption.has(caption) && hint.explanation.text.has("coach-checkers-exact"), "{fen}");
    }
    let (turns, _) = reviewed(&game("B:WK32,K28:BK1,K4", "1-6"));
    assert_eq!((turns[0].is_estimate, turns[0].before, turns[0].after), (false, 0.5, 0.5));
    assert!(turns[0].explanation.text.has("coach-checkers-exact"));
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    assert_eq!(reviewed(&game(START, "")), (Vec::new(), 0));
}

#[test]
fn every_mark_and_line_in_random_games_is_legal_and_every_caption_about_pieces_is_true() {
    assert!((4..6).map(checked_mistakes).sum::<usize>() > 8);
}

/// Checks the review of a random game, and counts its mistakes.
fn checked_mistakes(seed: u64) -> usize {
    let (mut history, mut dice) = (game(START, ""), Dice::new(seed));
    while history.margin().is_none() {
        let chosen = dice.choose(&history.position().board().moves());
        play(&mut history, chosen);
    }
    let (turns, turning_point) = reviewed(&history);
    assert!(turns[turning_point].mistake.is_some());
    assert!(turns.windows(2).all(|pair| pair[0].after == pair[1].before));
    let mut mistakes = 0;
    for (turn, review) in turns.iter().enumerate() {
        let mut line = history.up_to(turn);
        assert_eq!(review.is_estimate, line.position().board().piece_count() > 4);
        assert!(review.marks.iter().all(|mark| line.is_legal(mark.side, mark.chosen)));
        let Some(Mistake { side, .. }) = review.mistake else { continue };
        assert!(review.marks[0].chosen != review.marks[1].chosen);
        // A piece can be given away when the chances have no further to fall.
        assert!(review.fall(side) >= 0.1 || review.mistake.unwrap().size == MistakeSize::Small);
        let lead = |line: &History<Checkers>| line.position().board().lead(line.view(side).me());
        let (lead_before, better) = (lead(&line), review.better_line.as_ref().unwrap());
        assert!(better.turns.iter().all(|&turn| line.push(turn)));
        if !better.ending.has("coach-checkers-forced-win") && !better.ending.has("coach-checkers-drawn") {
            assert_eq!(better.ending.has("coach-checkers-up"), lead(&line) > 0, "{:?}", better.ending);
            assert_eq!(better.ending.has("coach-checkers-down"), lead(&line) < 0, "{:?}", better.ending);
        }
        assert!(!review.caption.has("coach-checkers-misses-pieces") || lead(&line) > lead_before);
        mistakes += 1;
    }
    mistakes
}
