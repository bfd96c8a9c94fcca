//! What is kept for a class: its name, results and guesses.

use itertools::Itertools;

use super::support::TestLab;
use crate::screens::lab::{ClassAction, LabAction};
use crate::storage::{KeyedRecord, StoredClassEntry};
use crate::teaching::lab::AssumedPlay;

fn guess(lab: &mut TestLab, question: &'static str, text: &str) {
    lab.change(ClassAction::Guess(question, text.to_owned()));
}

#[test]
fn each_class_keeps_its_own_results_and_guesses_beyond_the_tab() {
    let mut lab = TestLab::open("question=length");
    lab.paste("5 6");
    guess(&mut lab, "hands", "60");
    lab.press(LabAction::Reveal("hands"));
    lab.change(ClassAction::Rename(" 9 Blue ".to_owned()));
    lab.change(ClassAction::Create("=9/Red".to_owned()));
    assert_eq!(
        (lab.games(), &*lab.slide_with("hands").guess, lab.slide_with("hands").is_revealed),
        (0, "", false)
    );
    lab.add("7");

    lab.follow_in_new_tab("");
    assert_eq!((&*lab.class.name, lab.games()), ("=9/Red", 1));
    assert_eq!(lab.class.all_names.iter().collect_vec(), ["9 Blue", "=9/Red"]);
    lab.change(ClassAction::Open("9 Blue".to_owned()));
    assert_eq!((lab.games(), &*lab.slide_with("hands").guess), (2, "60"));
}

#[test]
fn a_name_that_will_not_do_is_refused() {
    let mut lab = TestLab::open("");
    lab.change(ClassAction::Create("A".to_owned()));
    lab.change(ClassAction::Create("B".to_owned()));
    for (name, cause) in [(" ", "needs a name"), (&"x".repeat(41), "40 characters"), ("A", "already a class")]
    {
        lab.change(ClassAction::Rename(name.to_owned()));
        assert!(
            lab.name_error.as_ref().unwrap().english().contains(cause) && lab.class.name == "B",
            "{name}"
        );
    }
}

#[test]
fn a_removal_can_be_undone() {
    let mut lab = TestLab::open("question=length");
    lab.change(ClassAction::Create("9B".to_owned()));
    lab.add("5 6");
    lab.add("7");
    lab.change(ClassAction::RemoveBatch(lab.class.batches[1].id));
    assert_eq!((lab.games(), lab.results_panel().unwrap().text), (2, ""));
    lab.change(ClassAction::UndoRemoval);
    lab.change(ClassAction::Delete);
    assert_eq!((&*lab.class.name, lab.games()), ("My class", 0));
    lab.change(ClassAction::UndoRemoval);
    assert_eq!((&*lab.class.name, lab.games()), ("9B", 3));
}

#[test]
fn names_in_a_paste_are_not_stored() {
    let mut lab = TestLab::open("");
    lab.paste("Name,Rounds\nAda,5");
    let stored = serde_json::to_string(&lab.store.all::<StoredClassEntry>()).unwrap();
    assert!(stored.contains(r#"{"rounds":5}"#) && !stored.contains("Ada"), "{stored}");
}

#[test]
fn too_much_text_is_refused_and_changes_nothing_else() {
    let mut lab = TestLab::open("question=length");
    lab.type_in("5 6");
    lab.paste(&"5 ".repeat(50_001));
    let panel = lab.results_panel().unwrap();
    assert_eq!((panel.games, panel.text), (2, "5 6"));
    assert!(panel.problems[0].has("lab-results-too-long"));

    guess(&mut lab, "length", &"é".repeat(1_000_000));
    let slide = lab.slide_with("length");
    assert!(slide.guess.chars().count() == 200 && slide.guess_error.unwrap().has("lab-guess-too-long"));
}

#[test]
fn many_guesses_stay_guesses_and_are_marked_on_the_chart() {
    let mut lab = TestLab::open("question=length");
    guess(&mut lab, "length", "4 5,5 7, 99 lots");
    lab.press(LabAction::Reveal("length"));
    assert_eq!((lab.games(), &*lab.slide_with("length").guess), (0, "4 5,5 7, 99 lots"));
    lab.paste("6");
    assert_eq!(lab.chart("length").guesses, [0.125, 0.5, 0.875]);
}

#[test]
fn tapping_cards_makes_a_guess() {
    let mut lab = TestLab::open("");
    for card in ["2", "3", "4", "3", "5", "6", "10"] {
        lab.change(ClassAction::Pick("hand", card.to_owned()));
    }
    assert_eq!(lab.slide_with("hand").guess, "4 5 6 10");
}

#[test]
fn a_guess_stays_with_its_own_pack_and_its_own_kind_of_play() {
    let mut lab = TestLab::open("play=fembot");
    guess(&mut lab, "hands", "60");
    guess(&mut lab, "card", "2");
    lab.press(LabAction::RevealAll);
    lab.press(LabAction::Step(1));
    assert_eq!(lab.notes.last_link().unwrap().to_string(), "lab?play=fembot&question=length");
    let state = |lab: &TestLab, id| (lab.slide_with(id).guess, lab.slide_with(id).is_revealed);
    lab.press(LabAction::Assume(AssumedPlay::Random));
    assert_eq!([state(&lab, "hands"), state(&lab, "card")], [("60".into(), true), (String::new(), false)]);
    lab.follow("pack=2,3,4,5");
    assert_eq!(state(&lab, "hands"), (String::new(), false));
    lab.follow("play=fembot");
    assert_eq!(state(&lab, "card"), ("2".into(), true));
}

#[test]
fn an_entry_that_the_lab_could_not_have_written_is_refused() {
    let rules = "femto?pack=2,3,4,5,6,7,8,10&reveal=together";
    for (codes, rows, cause) in [
        ("[]", r#"[{"rounds":5,"winning_total":22}]"#, None),
        ("[]", r#"[{"rounds":4000000000}]"#, Some("No game has 4,000,000,000")),
        ("[]", r#"[{"age":5}]"#, Some("“age”")),
        (r#"["F4CD"]"#, "[]", Some("cut short")),
    ] {
        let content = format!(r#"{{"results":{{"rules":"{rules}","codes":{codes},"rows":{rows}}}}}"#);
        let entry: StoredClassEntry =
            serde_json::from_str(&format!(r#"{{"id":1,"class":"9B","content":{content}}}"#)).unwrap();
        match cause {
            Some(cause) => assert!(entry.check().unwrap_err().english().contains(cause), "{cause}"),
            None => assert_eq!(entry.check(), Ok(())),
        }
    }
}
