use proptest::prelude::*;

use super::address::Address;
use super::route::Route;
use crate::game::Pack;
use crate::game::Side;
use crate::screens::lessons::Lesson;
use crate::util::Keyword;
use crate::util::testing::seeded;
use crate::words::Message;

fn follow(href: &str) -> Result<Route, String> {
    Route::parse(&Address::read(href).link, 1).map_err(|error| Message::from(error).english())
}

#[test]
fn a_link_survives_chat_and_mail() {
    let meant = follow("#/matchsticks?pile=9&take=4").unwrap();
    for href in [
        "#/matchsticks?pile=9&take=4.",
        "#/matchsticks?pile=9&take=4).",
        "#/matchsticks?pile=9&take=4%E3%80%82",
        "#/matchsticks?pile=9&take=4&fbclid=x",
        "#/matchsticks?pile=9&take=4?utm_source=x&utm_medium=y",
        "#/matchsticks?pile=9&amp;take=4",
        "#/matchsticks?pile=%EF%BC%99&amp;amp;take=4",
        "?pile=9&gclid=1#/matchsticks?take=4",
    ] {
        assert_eq!(follow(href).as_ref(), Ok(&meant), "{href}");
    }
    assert_eq!([follow("#/memory."), follow("#/femto&fbclid=x")], [Ok(Route::Memory(None)), Ok(Route::HOME)]);
    assert_eq!(
        Address::read("https://a.example/g/?v=2&pile=9&fbclid=x#/lab").page,
        "https://a.example/g/?v=2"
    );
}

#[test]
fn a_name_keeps_its_punctuation_in_mid_link() {
    let Ok(Route::Play(_, Some(setup))) = follow("#/femto?bot=human&name1=Ada!&name2=J.R.&seed=7.") else {
        panic!("it is a game's link")
    };
    assert_eq!(
        (setup.names().name(Side::Me), setup.names().name(Side::Them), setup.seed),
        (Message::text("Ada!"), Message::text("J.R."), 7)
    );
}

fn link_of(route: &Route) -> String {
    match route {
        Route::Play(_, Some(setup)) => setup.to_string(),
        Route::Train(Some(plan)) => plan.to_string(),
        Route::Lab(Some(inquiry)) => inquiry.to_string(),
        bare => bare.name().to_owned(),
    }
}

#[test]
fn published_links_keep_their_meaning() {
    for (link, meaning) in [
        ("", "femto"),
        ("#/Matchsticks/", "matchsticks"),
        (
            "#/femto?bot=fembot&hand=2,3,7,10&pack=2,3,4,5,6,7,8,10&seed=7",
            "femto?bot=fembot&hand=2,3,7,10&pack=2,3,4,5,6,7,8,10&reveal=together&seed=7",
        ),
        (
            "#/femto?pack=9%2C2+5;3&reveal=face-up&first=bot&bot=human",
            "femto?bot=human&pack=2,3,5,9&reveal=face-up&first=bot&seed=1",
        ),
        (
            "#/matchsticks?bot=learner&pile=20&take=3&first=you&last=wins&seed=7",
            "matchsticks?bot=learner&pile=20&take=3&last=wins&first=you&seed=7",
        ),
        (
            "#/train?game=femto&student=learner&teacher=fembot&games=3000",
            "train?game=femto&student=learner&teacher=fembot&games=3000",
        ),
        (
            "#/train?student=neural&teacher=neural",
            "train?game=femto&student=neural&teacher=itself&games=10000",
        ),
        ("#/lab?pack=2,3,4,5,6,7,8,10", "lab?game=femto"),
        ("#/memory", "memory"),
        ("#/lessons", "teach"),
    ] {
        assert_eq!(link_of(&follow(link).unwrap()), meaning);
    }
}

#[test]
fn the_runs_that_an_earlier_release_offered_as_cards_open_in_the_workshop() {
    for run in [
        "game=matchsticks&student=learner&teacher=perfect&games=24",
        "game=matchsticks&student=learner&teacher=random&games=500&seed=1",
        "game=femto&student=learner&teacher=fembot&games=3000",
        "game=femto&student=neural&teacher=perfect&games=10000",
        "game=femto&student=neural&teacher=itself&games=10000&copy=lookahead",
        "game=checkers&student=learner&teacher=itself&games=100",
    ] {
        let link = link_of(&follow(&format!("#/train?{run}&memory=blank")).unwrap());
        assert!(run.split('&').chain(["memory=blank"]).all(|setting| link.contains(setting)), "{link}");
    }
}

#[test]
fn a_bad_link_names_its_fault_and_falls_back_to_its_screen() {
    for (link, screen, fault) in [
        ("#/femto?bot=robby", "femto", "“bot” is wrong. “robby” is not one of: random"),
        ("#/femto?hand=2,3,7,9", "femto", "“hand” is wrong. The card 9 is not in the pack"),
        ("#/femto?hand=2,3", "femto", "needs 4 cards"),
        ("#/femto?seed=-1", "femto", "“seed” is wrong"),
        ("#/femto?pack=1,2,3,4,5,6,7,8,9,10,11,12&bot=reader", "femto", "Reader cannot play"),
        ("#/matchsticks?pile=101", "matchsticks", "“pile” is wrong. A pile has 2 to 100"),
        ("#/matchsticks?take=1", "matchsticks", "“take” is wrong"),
        ("#/matchsticks?pile=5&pile=6", "matchsticks", "“pile” is given twice"),
        ("#/matchsticks?piel=5", "matchsticks", "no setting “piel”"),
        ("#/train?student=fembot", "train", "“student” is wrong"),
        ("#/train?games=0", "train", "“games” is wrong"),
        ("#/lab?pack=2,3,3,4", "lab", "3 is repeated"),
        ("#/lab?pack=0,1,2,3", "lab", "“0” is not a card: cards are whole numbers from 1 to 99"),
        ("#/lab?pack=1,2,3,four", "lab", "“four” is not a card"),
        ("#/lab?pack=1,2,3,4,5", "lab", "from 4 to 12, and this has 5"),
        ("#/lab?pack=1,2,3,4,5,6,7,8,9,10,11,12,13,14", "lab", "this has 14"),
        ("#/game/aeaayztf", "friends", "cut short"),
        ("#/game", "friends", "cut short"),
        ("#main", "femto", "no page called “main”"),
    ] {
        let bad = follow(link).unwrap_err();
        assert!(bad.contains(fault), "{link}: {}", bad);
        assert_eq!(Route::nearest(&Address::read(link).link).name(), screen);
    }
}

const LINKS: &str = "#/(femto|matchsticks|train|lab)\\?((bot|hand|pack|seed|pile|take|first|last|reveal|game|games|student|teacher|copy|play)=(human|neural|bot|loses|face-up|matchsticks|winners|[0-9]{1,3}|[1-9](,[0-9]{1,2}){3}|%[0-9a-fé]{0,2}|\\PC{0,4})&){0,3}";

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_link_is_refused_or_survives_a_round_trip(link in prop_oneof![LINKS, "\\PC*"]) {
        match follow(&link) {
            Ok(route) => {
                let written = link_of(&route);
                prop_assert_eq!(link_of(&Route::parse(&written, 2).unwrap()), written);
            }
            Err(bad) => prop_assert!(bad.ends_with('.')),
        }
    }

    #[test]
    fn any_pack_is_refused_or_survives_a_round_trip(text in "([0-9]{1,2}[ ,;]{1,2}){0,14}|\\PC*") {
        match text.parse::<Pack>() {
            Ok(pack) => prop_assert_eq!(pack.to_string().parse(), Ok(pack)),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}

#[test]
fn a_lesson_has_a_link_of_its_own() {
    for lesson in Lesson::all() {
        assert_eq!(follow(&format!("#/{}", lesson.link())), Ok(Route::Lesson(lesson)));
    }
    assert_eq!(follow("?lesson=maths#/lessons"), Ok(Route::Lesson(Lesson::Maths)));
    assert_eq!(follow("#/lessons"), Ok(Route::Teach));
    assert!(follow("#/lessons?lesson=art").unwrap_err().contains("not one of: maths, computing"));
    assert!(follow("#/lessons?page=2").unwrap_err().contains("no setting “page”"));
}

#[test]
fn every_link_in_a_lesson_can_be_followed() {
    let sections =
        Lesson::all().map(Lesson::english).flat_map(|text| [text.opening].into_iter().chain(text.sections));
    let links: Vec<_> = sections.flat_map(|section| section.links).map(|live| live.link).collect();
    assert!(links.len() > 20);
    for link in links {
        assert_eq!(follow(&format!("#/{link}")).err(), None, "{link}");
    }
}
