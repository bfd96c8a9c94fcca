use std::rc::Rc;

use itertools::Itertools;

use super::AnalysisAction::{Delete, Flip, Play, Promote, ShowMe, Step};
use super::AnalysisStep::{Back, End, Forward, InGame, NextMistake, WhatHappened};
use super::set_up::read_position;
use super::{AnalysisScreen, ListedMove, PositionEdit, PositionEditor, games_from, move_list};
use crate::bot::checkers::{CheckersEngine, SearchLimit, ZeroPondering};
use crate::game::Side;
use crate::game::checkers::CheckersColour::{Black, White};
use crate::game::checkers::{
    Checkers, CheckersBoard, CheckersPiece, CheckersRecord, CheckersSquare, PdnNode, PdnReader, PdnTree,
};
use crate::games::checkers::pdn::record_of_pdn;
use crate::screens::job::Job;
use crate::screens::review::CoachHost;
use crate::session::{Session, Setup};
use crate::storage::{Device, MemoryStorage, Store};
use crate::util::{Dice, Query};
use crate::words::{Message, message};

/// White's first move gives a man away.
const BLUNDER: &str = r#"[Black "Ada"] [White "Bo"] 1. 9-14 21-17 2. 14x21 24-19 1-0"#;

fn new_store() -> Store {
    Store::on(Device::for_tests(Rc::new(MemoryStorage::default()), 0))
}

fn open_in(store: &Store, text: &str) -> AnalysisScreen {
    visit(store, text, None)
}

fn visit(store: &Store, text: &str, visit: Option<u64>) -> AnalysisScreen {
    let pdn = PdnReader::new(text.as_bytes()).unwrap().next().unwrap().unwrap();
    AnalysisScreen::open(store, &record_of_pdn(&pdn, Message::english), &pdn, None, visit)
}

fn open(text: &str) -> AnalysisScreen {
    open_in(&new_store(), text)
}

fn position(fen: &str) -> AnalysisScreen {
    let mut screen = open(&format!("[FEN \"{fen}\"] *"));
    screen.is_analysing = true;
    screen
}

fn reviewed(text: &str) -> AnalysisScreen {
    let mut screen = open(text);
    CoachHost::default().answer(&screen.review.request(), &mut |reply| screen.review.hear(reply));
    screen
}

fn play(screen: &mut AnalysisScreen, moves: &str) {
    moves.split(' ').for_each(|text| screen.act(Play(text.parse().unwrap())));
}

fn one_slice(screen: &mut AnalysisScreen, zero: &mut ZeroPondering) {
    screen
        .zero_request()
        .into_iter()
        .for_each(|job| job.run(zero, &mut |reply| screen.hear_zero(Some(reply))));
}

fn movetext(screen: &AnalysisScreen) -> String {
    screen.pdn().to_string().split_once("\n\n").unwrap().1.split_whitespace().join(" ")
}

fn printed(moves: &[ListedMove]) -> String {
    let print = |listed: &ListedMove| match listed {
        ListedMove::Move { number, text, marks, .. } => {
            format!("{}{text}{marks}", number.as_deref().unwrap_or(""))
        }
        ListedMove::Comment(comment) => format!("<{}>", comment.english()),
        ListedMove::Variation(moves) => format!("({})", printed(moves)),
    };
    moves.iter().map(print).join(" ")
}

#[test]
fn a_file_is_listed_with_its_marks_comments_and_variations() {
    let screen = open("{Quiet.} 1. 11-15 22-18 $5 {A swap.} ({Or} 23-19 ± (24-20) 8-11) 2. 15x22! 25x18 *");
    assert_eq!(
        printed(&move_list(&screen)),
        "<Quiet.> 1.11-15 22-18!? <A swap.> (<Or> 1…23-19± 2.8-11) (1…24-20) 2.15x22! 25x18"
    );
}

#[test]
fn a_review_opens_on_the_mistake_and_show_me_adds_the_better_line() {
    let mut screen = reviewed(BLUNDER);
    assert_eq!((screen.record().moves().len(), screen.mistake().unwrap().side), (2, Side::Them));
    assert_eq!((screen.marks().moves.len(), screen.way_on().1), (2, ShowMe));
    assert!(screen.zero_request().is_none());

    screen.act(ShowMe);
    assert_eq!((screen.status()[1].clone(), screen.retry_target()), (message!("review-could-have"), Some(1)));
    screen.act(Step(End));
    assert_eq!(screen.status()[1], screen.better_line().unwrap().0.ending);
    let once = movetext(&screen);
    assert!(once.starts_with("1. 9-14 21-17 (1... "));
    screen.act(Step(WhatHappened));
    screen.act(ShowMe);
    assert_eq!(movetext(&screen), once);

    screen.act(Step(InGame(4)));
    screen.act(Step(NextMistake));
    assert_eq!(screen.record().moves().len(), 2);
}

#[test]
fn the_list_marks_a_mistake_but_gives_its_better_move_only_when_asked() {
    let mut screen = reviewed(BLUNDER);
    assert!(printed(&move_list(&screen)).starts_with("1.9-14 21-17?? 2.14x21"));
    screen.is_analysing = true;
    assert!(printed(&move_list(&screen)).starts_with("1.9-14 21-17?? <Loses a piece. Better: "));
}

#[test]
fn with_no_mistake_to_show_the_main_button_goes_through_the_game() {
    // The coach has yet to answer in the first, and has found nothing in the second.
    for mut screen in [open("1. 11-15 23-19 *"), reviewed("1. 11-15 23-19 *")] {
        for (label, ply) in [("To the start", 0), ("Next move", 1), ("Next move", 2)] {
            let (said, action) = screen.way_on();
            screen.act(action);
            assert_eq!((&*said.english(), screen.record().moves().len()), (label, ply));
        }
    }
}

#[test]
fn the_better_move_made_by_hand_is_judged_by_zero_like_any_other() {
    let mut screen = reviewed(BLUNDER);
    let better = screen.reviewed().unwrap().better_line.as_ref().unwrap().turns[0].them.checkers().unwrap();
    screen.act(Step(Back));
    screen.act(Play(better));
    assert!(screen.better_line().is_none() && screen.zero_request().is_some());
}

#[test]
fn a_move_becomes_a_variation_even_after_the_last_and_the_game_stays_as_it_was() {
    let mut screen = open(r#"[Result "1-0"] [Ending "resignation"] 1. 11-15 23-19 *"#);
    let game = screen.pdn().record();
    play(&mut screen, "8-11");
    screen.act(Step(InGame(0)));
    play(&mut screen, "11-15 22-18 15x22");
    assert_eq!(movetext(&screen), "1. 11-15 23-19 (1... 23-19 2. 8-11) (1... 22-18 2. 15x22) *");
    assert!(!screen.can(Promote) && screen.pdn().record() == game);
    screen.act(Step(Back));
    screen.act(Delete);
    assert_eq!(movetext(&screen), "1. 11-15 23-19 (1... 23-19 2. 8-11) *");
    assert!(!screen.can(Delete));
}

#[test]
fn from_a_position_the_main_line_is_your_own() {
    let mut screen = position("W:W21-32:B1-12");
    assert_eq!(screen.status()[1].english(), "White to move.");
    play(&mut screen, "22-18 9-13");
    screen.act(Step(InGame(0)));
    play(&mut screen, "24-20 11-15");
    screen.act(Promote);
    assert_eq!(movetext(&screen), "1... 24-20 (1... 22-18 2. 9-13) 2. 11-15 *");
}

#[test]
fn whatever_is_done_a_reload_finds_the_same_analysis() {
    let mut dice = Dice::new(1);
    for text in
        [BLUNDER, "[FEN \"W:WK14,30:B5,K18,9\"] *", "1. 11-15 {a} 22-18! (23-19 (24-20 {b}) 8-11) 15x22 *"]
    {
        let store = new_store();
        let mut screen = open_in(&store, text);
        let game = screen.review.session.history.checkers_record().unwrap();
        for _ in 0..300 {
            let mut actions =
                vec![Step(Back), Step(Back), Step(Forward), Step(InGame(2)), Delete, Promote, Flip];
            actions.extend(screen.record().board().moves().into_iter().map(Play));
            screen.act(dice.choose(&actions));
            screen.keep(&store);
            let again = open_in(&store, text);
            assert_eq!((again.record(), again.near()), (screen.record(), screen.near()));
            assert_eq!(movetext(&again), movetext(&screen));
            assert!(!screen.has_game() || screen.pdn().record() == game);
        }
        assert_eq!(movetext(&open_in(&store, "1. 12-16 *")), "1. 12-16 *");
    }
}

#[test]
fn a_position_that_is_asked_for_again_opens_at_its_start_with_its_variations() {
    let (store, text) = (new_store(), "[FEN \"W:W21-32:B1-12\"] *");
    let mut first = visit(&store, text, Some(1));
    play(&mut first, "22-18 9-13");
    first.keep(&store);
    assert_eq!(visit(&store, text, Some(1)).record(), first.record());
    let second = visit(&store, text, Some(2));
    assert_eq!((second.node(), movetext(&second)), (PdnNode::START, movetext(&first)));
}

#[test]
fn a_variation_too_deep_to_read_back_is_refused() {
    let (store, text) = (new_store(), "[FEN \"B:WK32:BK1\"] *");
    let mut screen = open_in(&store, text);
    for depth in 0..=PdnTree::DEEPEST_VARIATION {
        let [usual, other] =
            [["1-6", "1-5"], ["32-27", "32-28"], ["5-9", "5-1"], ["28-24", "28-32"]][depth % 4];
        play(&mut screen, usual);
        screen.act(Step(Back));
        play(&mut screen, other);
        assert_eq!(screen.status()[1].has("analysis-full"), depth == PdnTree::DEEPEST_VARIATION);
    }
    screen.keep(&store);
    assert_eq!(open_in(&store, text).record(), screen.record());
}

#[test]
fn with_four_pieces_the_status_line_says_who_wins_and_when() {
    let zero = &mut ZeroPondering::default();
    for (fen, said) in [
        ("B:W14,K16:B9,20", "Black to move. Black wins in 24 moves (47 counting both sides)."),
        ("W:W5,K23:B12,24", "White to move. White wins in 38 moves (75 counting both sides)."),
        ("W:W9,K23:BK7,K13", "White to move. Drawn with best play."),
        ("B:W14,23:B9", "Black to move. Black wins in 1 move."),
        ("B:W:B1-4", "Black to move. Black wins in 1 move."),
        ("W:W:B1-4", "White’s pieces are all gone. Black wins."),
    ] {
        let mut screen = position(fen);
        one_slice(&mut screen, zero);
        assert_eq!((screen.status()[1].english(), screen.zero_request().is_some()), (said.to_owned(), false));
    }
    // As in a review, where nobody has asked for Zero's lines.
    let mut screen = open("[FEN \"B:W14,K16:B9,20\"] *");
    for _ in 0..47 {
        one_slice(&mut screen, zero);
        assert!(screen.status()[1].english().contains("Black wins in"));
        screen.act(Play(screen.zero_lines()[0].first));
    }
    assert!(screen.status()[1].english().ends_with("Black wins."));
}

#[test]
fn zeros_lines_deepen_and_are_never_shown_for_another_position() {
    let (mut screen, zero) = (position("B:W21-32:B1-12"), &mut ZeroPondering::default());
    let depths = (0..8).map(|_| {
        one_slice(&mut screen, zero);
        screen.zero_report().unwrap().depth
    });
    let depths = depths.collect_vec();
    assert!(depths.is_sorted() && depths[0] >= 4 && depths[7] >= depths[0] + 4, "{depths:?}");
    assert_eq!(screen.zero_lines().iter().map(|line| line.first).unique().count(), 3);

    let late = screen.zero_request().unwrap();
    play(&mut screen, "11-15");
    assert!(screen.zero_request().is_none());
    late.run(zero, &mut |reply| screen.hear_zero(Some(reply)));
    assert!(screen.zero_lines().is_empty());
    // With no worker, one short look is all.
    screen.zero_request().unwrap();
    screen.hear_zero(None);
    assert!(screen.can(Play(screen.zero_lines()[0].first)) && screen.zero_request().is_none());
}

#[test]
fn the_best_of_zeros_lines_is_as_good_as_a_whole_search_finds() {
    let (mut dice, zero) = (Dice::new(2), &mut ZeroPondering::default());
    for _ in 0..6 {
        let mut record = CheckersRecord::default();
        (0..12).for_each(|_| record.push(dice.choose(&record.board().moves())));
        let lines = (0..6).map(|_| zero.think(&record).0.lines).last().unwrap();
        let whole = CheckersEngine::zero_for(&record, SearchLimit::Positions(1_000_000)).every_move(&record);
        let whole = whole.unwrap().lines;
        let same = whole.iter().find(|line| line.moves[0] == lines[0].moves[0]).unwrap();
        assert!(whole[0].score.chances() - same.score.chances() < 0.05, "{}", record.board());
        for line in lines {
            CheckersRecord::replay(record.board(), line.moves).unwrap();
        }
    }
}

#[test]
fn a_problem_opens_before_its_answer_and_says_whose_move_it_is() {
    let mut screen = open("[FEN \"W:W18,27,32:B14,1,2\"] {Win a man.} 18x9 *");
    screen.pose_as_problem();
    assert_eq!((screen.node(), screen.near_colour()), (PdnNode::START, White));
    assert_eq!(
        (screen.status()[1].english(), screen.comment()),
        ("White to move.".into(), "Win a man.".into())
    );
}

#[test]
fn every_opponent_is_met_on_the_same_board_with_either_colour() {
    for (fen, me) in ["W:W18,K27:B10,K1", "B:W21-32:B1-12"].into_iter().cartesian_product([Black, White]) {
        let board: CheckersBoard = fen.parse().unwrap();
        let links = games_from(board, me, 1).iter().map(Setup::to_string).collect_vec();
        assert!(
            ["bot=zero", "bot=learner", "level=5", "bot=human"].iter().all(|it| links.concat().contains(it))
        );
        for link in links {
            let session = Session::new(Setup::from_query(Query::parse(&link).unwrap(), 0).unwrap());
            let start = session.history.as_game(Checkers).at(0);
            assert_eq!((start.board(), start.me()), (board, me), "{link}");
        }
    }
}

#[test]
fn pieces_are_tapped_on_and_off_and_a_board_that_cannot_be_says_why() {
    let tap = |number| PositionEdit::Tap(CheckersSquare::new(number).unwrap());
    let mut editor = PositionEditor::new(CheckersBoard::default());
    editor.edit(tap(15));
    assert!(editor.read().unwrap_err().has("pdn-too-many-pieces"));
    editor.edit(PositionEdit::Clear);
    assert!(editor.read().unwrap_err().has("pdn-empty-board"));
    let white_king = PositionEdit::Choose(CheckersPiece { colour: White, is_king: true });
    for edit in [tap(9), tap(10), tap(30), tap(31), tap(31), PositionEdit::Turn(White), white_king, tap(10)] {
        editor.edit(edit);
    }
    assert_eq!(editor.text, "W:WK10:B9,K30");
    editor.edit(PositionEdit::Type("W:W33:B1".into()));
    assert!(
        editor.read().unwrap_err().has("pdn-not-a-square") && editor.board.to_string() == "W:WK10:B9,K30"
    );
}

#[test]
fn a_fen_is_read_bare_or_from_its_tag() {
    for text in ["W:W18:B14", " w:w18:b14.\n", "[FEN \"W:W18:B14\"]", "[Event \"x\"] [FEN “W:W18:B14”]"] {
        assert_eq!(read_position(text).unwrap().to_string(), "W:W18:B14");
    }
    for dash in ['–', '—', '‒'] {
        assert_eq!(read_position(&format!("B:W21{dash}32:B1{dash}12")), Ok(CheckersBoard::default()));
    }
    assert!(read_position("[FEN \"W:W18:B14\"] [FEN \"W:W19:B14\"]").unwrap_err().has("pdn-not-fen"));
    assert!(read_position(&" ".repeat(1_001)).unwrap_err().has("analysis-fen-too-long"));
}

#[test]
fn nobody_is_said_to_have_played_a_variation() {
    let mut screen = open(BLUNDER);
    screen.act(Step(End));
    let tried = screen.record().board().moves().into_iter().next().unwrap();
    screen.act(Play(tried));
    let [unseen, caption] = screen.status();
    assert_eq!(caption, message!("analysis-in-variation", played = tried.to_string()));
    assert!(!unseen.has("checkers-played"));
}
