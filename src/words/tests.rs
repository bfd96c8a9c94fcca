use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use itertools::Itertools;

use super::testing::{ENGLISH_IDS, TestLocale};
use super::{Message, Span, Translator, html_with_notation_isolated, message};

fn ids_used_in(path: &Path, used: &mut BTreeSet<String>) {
    let name = path.file_name().unwrap().to_str().unwrap();
    if name.contains("tests") || name.starts_with("testing") {
        return;
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| ids_used_in(&entry.unwrap().path(), used));
    }
    let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    used.extend(code.split("message!(").skip(1).filter_map(|call| Some(call.split('"').nth(1)?.to_owned())));
}

#[test]
fn every_message_is_used() {
    let mut used = BTreeSet::new();
    ids_used_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let scripts = concat!(
        include_str!("../../index.html"),
        include_str!("../../page/language.js"),
        include_str!("../../page/failure.js"),
        include_str!("../../page/words.js"),
        include_str!("../../page/boot.js")
    );
    used.extend(scripts.split('"').map(str::to_owned));
    assert_eq!(ENGLISH_IDS.iter().filter(|&id| !used.contains(id)).collect_vec(), [""; 0]);
}

#[test]
fn values_read_as_expected() {
    for (message, english) in [
        (Message::count(1_234_567), "1,234,567"),
        (Message::count(u64::MAX), "18,446,744,073,709,551,615"),
        (Message::decimal(0.0625, 3), "0.063"),
        (Message::decimal(-1e-17, 2), "0.00"),
        (Message::decimal(2.0 / 3.0, 12), "0.666666666667"),
        (Message::commas([0.0, 0.001, 0.125, 0.999, 1.0].map(Message::percent)), "0%, <1%, 13%, >99%, 100%"),
        (Message::percent_to(0.125, 1), "12.5%"),
        (Message::and([-3, 0, 15].map(Message::signed)), "−3, 0 and +15"),
        (Message::or([2]), "2"),
        (Message::sentences([Message::text("A."), Message::EMPTY, Message::text("B.")]), "A. B."),
    ] {
        assert_eq!(message.english(), english);
    }
}

#[test]
fn a_message_survives_the_trip_to_the_worker() {
    let message = Message::and([Message::commas(["a", "b"]), Message::percent(0.5)]);
    let bytes = postcard::to_allocvec(&message).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(message));
}

fn translator(tag: &str, source: &'static str) -> Translator<TestLocale> {
    Translator::new(TestLocale(source), tag, tag == "ar")
}

#[test]
fn a_count_takes_the_plural_of_its_language() {
    let ukrainian = translator("uk", "words-plus = { $number ->\n [one] гра\n [few] гри\n *[many] ігор\n}");
    let forms = [21, 3, 11].map(|number| ukrainian.text(&message!("words-plus", number)));
    assert_eq!(forms, ["гра", "гри", "ігор"]);
}

#[test]
fn a_sentence_can_ask_for_a_form_of_a_value_and_for_the_length_of_a_list() {
    let ukrainian = translator(
        "uk",
        "setup-learner = { $form ->\n [genitive] учня\n *[plain] учень\n}
words-between-items = { \", \" }
page-title = { $screen-count ->\n [one] Хід\n *[other] Ходи\n} { $screen-genitive }; { CAPITAL($product-genitive) }, { $product }",
    );
    let learner = message!("setup-learner");
    let title = |screen: Message| ukrainian.text(&message!("page-title", screen, product = learner));
    assert_eq!(title(learner.clone()), "Хід учня; Учня, учень");
    assert_eq!(title(Message::commas([&learner, &Message::text("Ada")])), "Ходи учня, Ada; Учня, учень");
}

#[test]
fn a_value_cannot_open_a_tag() {
    let english = translator("en", "page-title = { $screen } <a>{ CAPITAL($product) }</a>");
    let spans = english.spans(&message!("page-title", screen = "<b>x</b>", product = "y</a>"));
    let span = |tag: Option<&str>, text: &str| Span { tag: tag.map(String::from), text: text.to_owned() };
    assert_eq!(spans, [span(None, "<b>x</b> "), span(Some("a"), "Y</a>")]);
}

/// With brackets for the invisible marks.
fn visible(text: &str) -> String {
    text.replace('\u{2066}', "[").replace('\u{2069}', "]")
}

#[test]
fn names_and_notation_keep_their_order_in_arabic() {
    let arabic = translator(
        "ar",
        "words-minus = −{ $number }
words-between-items = { \"، \" }
page-title = لعب { $screen } ثم { $product }.
status-result-with-totals = { $result ->\n [won] فزت\n *[lost] خسرت\n} ({ $mine }–{ $theirs }).",
    );
    let title = |screen: Message, product: Message| message!("page-title", screen, product);
    let text = |text: &str| Message::text(text);
    for (message, expected) in [
        (message!("status-result-with-totals", result = "won", mine = 23, theirs = 17), "فزت ([23–17])."),
        (title(text("Ada"), text("11-15")), "لعب [Ada] ثم [11-15]."),
        (title(text("علي"), Message::signed(-3)), "لعب علي ثم [−3]."),
        (title(Message::count(1_000), Message::commas(["Bo", "9x18"])), "لعب 1,000 ثم [Bo]، [9x18]."),
        (title(text(" 2–1"), text("")), "لعب  [2–1] ثم ."),
        (Message::signed(-3), "[−3]"),
        (text("7-B"), "7-B"),
        (Message::commas(["✅\n#/puzzles?day=2026-12-25", "a"]), "✅\n#/puzzles?day=2026-12-25، [a]"),
    ] {
        assert_eq!(visible(&arabic.text(&message)), expected);
    }
}

#[test]
fn a_lesson_has_its_notation_isolated_and_its_tags_left_alone() {
    let html = html_with_notation_isolated(r#"<td colspan="2">العب 11-15، أو <b>58.1%</b></td>"#);
    assert_eq!(visible(&html), r#"<td colspan="2">العب [11-15]، أو <b>[58.1%]</b></td>"#);
}
