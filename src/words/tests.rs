use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use itertools::Itertools;

use super::testing::ENGLISH_IDS;
use super::{Message, Span, Translator, message};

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
    let failure_screen = concat!(
        include_str!("../../index.html"),
        include_str!("../../page/failure.js"),
        include_str!("../../page/boot.js")
    );
    used.extend(failure_screen.split('"').filter(|id| id.starts_with("failure-")).map(str::to_owned));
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
    let message = message!("words-and", others = Message::commas(["a", "b"]), last = Message::percent(0.5));
    let bytes = postcard::to_allocvec(&message).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(message));
}

fn translator(tag: &str, source: &'static str) -> Translator {
    Translator::new(tag, Box::new(|name| (name == "words").then(|| source.to_owned())))
}

#[test]
fn a_count_takes_the_plural_of_its_language() {
    let ukrainian = translator("uk", "words-plus = { $number ->\n [one] гра\n [few] гри\n *[many] ігор\n}");
    let forms = [21, 3, 11].map(|number| ukrainian.text(&message!("words-plus", number)));
    assert_eq!(forms, ["гра", "гри", "ігор"]);
}

#[test]
fn a_value_cannot_open_a_tag() {
    let spans = translator("en", "words-and = { $others } <a>{ CAPITAL($last) }</a>").spans(&message!(
        "words-and",
        others = "<b>x</b>",
        last = "y</a>"
    ));
    let span = |tag: Option<&str>, text: &str| Span { tag: tag.map(String::from), text: text.to_owned() };
    assert_eq!(spans, [span(None, "<b>x</b> "), span(Some("a"), "Y</a>")]);
}

#[test]
fn a_file_is_read_once_and_only_when_wanted() {
    let asked = Rc::new(RefCell::new(Vec::new()));
    let log = asked.clone();
    let read = move |name: &str| {
        log.borrow_mut().push(name.to_owned());
        Some("words-plus = +{ $number }\nwords-minus = -{ $number }".to_owned())
    };
    let translator = Translator::new("en", Box::new(read));
    assert!(asked.borrow().is_empty());
    assert_eq!([1, -2].map(|number| translator.text(&Message::signed(number))), ["+1", "-2"]);
    assert_eq!(*asked.borrow(), ["words"]);
}
