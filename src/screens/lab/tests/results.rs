//! The results box: what is counted stays counted, and what is refused stays in view.

use itertools::Itertools;

use super::support::{TestLab, code_of, new_store, play};
use crate::screens::lab::{ClassAction, ColumnRole, LabAction, LabDownload, ResultsAction};
use crate::storage::StoredClassEntry;

fn pupils_codes(pupils: u64) -> Vec<String> {
    let code = |seed| {
        let mut store = new_store();
        play(&mut store, "femto", seed);
        code_of(&store)
    };
    (0..pupils).map(code).collect()
}

fn mistyped(code: &str) -> String {
    format!("{}{}{}", &code[..6], if &code[6..7] == "M" { "N" } else { "M" }, &code[7..])
}

fn refused(lab: &TestLab) -> Vec<String> {
    lab.results_panel().unwrap().refused.iter().map(|refusal| refusal.line.clone()).collect()
}

#[test]
fn typing_a_corrected_code_keeps_the_good_ones_and_clears_only_its_own_refusal() {
    let (mut lab, codes) = (TestLab::open(""), pupils_codes(6));
    let wrong = [format!("Ada {}", mistyped(&codes[4])), format!("Bo {}", mistyped(&codes[5]))];
    lab.paste(&codes[..4].iter().chain(&wrong).join("\n"));
    lab.paste("");
    lab.results(ResultsAction::Enter);
    assert_eq!(lab.receipt(), [4, 0, 0, 0]);
    let stored = lab.store.all::<StoredClassEntry>();
    assert_eq!((lab.games(), refused(&lab)), (4, wrong.to_vec()));

    lab.type_in(&codes[4]);
    lab.results(ResultsAction::Enter);
    lab.press(LabAction::Step(1));
    lab.follow("");
    assert_eq!((lab.games(), refused(&lab)), (5, wrong[1..].to_vec()));
    assert!(lab.store.all::<StoredClassEntry>().starts_with(&stored) && !lab.slide_with("hands").is_revealed);

    lab.results(ResultsAction::Fix(0));
    assert_eq!((lab.notes.draft.clone(), refused(&lab)), (mistyped(&codes[5]), vec![]));
    lab.paste(&codes[5]);
    assert_eq!((lab.games(), &*lab.notes.draft), (6, ""));
}

#[test]
fn a_refused_number_keeps_its_meaning_when_it_is_fixed_under_another_question() {
    let mut lab = TestLab::open("question=length");
    lab.paste("5 6 77 8");
    lab.press(LabAction::Step(1));
    lab.results(ResultsAction::Dismiss(1));
    assert_eq!((lab.games(), refused(&lab)), (2, vec!["77".to_owned()]));
    lab.results(ResultsAction::Fix(0));
    lab.add(&lab.notes.draft.replace("77", "7"));
    assert_eq!((lab.chart("length").observed.unwrap().mean.unwrap().0, refused(&lab)), (6.0, vec![]));
}

#[test]
fn typed_numbers_are_stored_once_on_any_way_out_and_not_at_each_key() {
    let ways_out: [fn(&mut TestLab); 5] = [
        |lab| lab.results(ResultsAction::Add),
        |lab| lab.results(ResultsAction::Hide),
        |lab| lab.results(ResultsAction::Leave),
        |lab| lab.press(LabAction::Step(1)),
        |lab| lab.change(ClassAction::Rename("9B".to_owned())),
    ];
    for leave in ways_out {
        let mut lab = TestLab::open("question=total");
        lab.type_in("22 25");
        assert_eq!((lab.games(), lab.store.all::<StoredClassEntry>().len()), (2, 0));
        leave(&mut lab);
        leave(&mut lab);
        lab.follow_in_new_tab("");
        assert_eq!((lab.games(), lab.class.batches.len()), (2, 1));
    }
}

#[test]
fn a_table_in_doubt_counts_only_when_the_teacher_agrees() {
    let (mut lab, table) = (TestLab::open("question=length"), "4\t6\n5\t14\n6\t19\n7\t17");
    lab.paste(table);
    lab.results(ResultsAction::Assign(0, Some(ColumnRole::Quantity(0))));
    lab.results(ResultsAction::CountGrid);
    assert_eq!((lab.games(), lab.column_grid().unwrap().outcome), (0, None));
    lab.results(ResultsAction::CloseGrid);
    lab.press(LabAction::Step(1));
    assert!(lab.column_grid().is_none() && lab.notes.draft == table);

    lab.results(ResultsAction::Add);
    lab.results(ResultsAction::Assign(1, Some(ColumnRole::HowMany)));
    assert_eq!((lab.games(), lab.column_grid().unwrap().outcome), (0, Some((56, 0))));
    lab.results(ResultsAction::CountGrid);
    lab.results(ResultsAction::CountGrid);
    assert_eq!((lab.receipt(), lab.games(), &*lab.notes.draft), ([56, 0, 0, 0], 56, ""));
    assert!((lab.chart("length").observed.unwrap().mean.unwrap().0 - 327.0 / 56.0).abs() < 1e-12);
}

#[test]
fn rounds_and_totals_in_two_lists_are_the_same_games() {
    let mut lab = TestLab::open("question=length");
    lab.paste("5 6 7 6");
    lab.press(LabAction::Step(1));
    lab.paste("22 25 draw 21");
    assert_eq!((lab.games(), lab.receipt()), (4, [0, 3, 0, 0]));
    let mut other = TestLab::open("");
    other.paste(&lab.file(LabDownload::Results).unwrap().1);
    assert_eq!((other.games(), other.chart("total")), (4, lab.chart("total")));
}

#[test]
fn catching_up_gives_what_a_new_tab_reads() {
    let (mut lab, codes) = (TestLab::open("question=length"), pupils_codes(3));
    for text in [&codes[0], "5 6", &codes[1], &codes[0], &codes[2]] {
        lab.paste(text);
        lab.change(ClassAction::Guess("length", text.to_owned()));
        lab.refresh();
    }
    lab.change(ClassAction::RemoveBatch(lab.class.batches[0].id));
    let state =
        |lab: &TestLab| (lab.class.sample.clone(), lab.class.batches.clone(), lab.slide_with("length").guess);
    let before = state(&lab);
    lab.follow_in_new_tab("");
    assert_eq!((state(&lab), lab.games()), (before, 5));
}
