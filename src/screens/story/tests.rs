use std::rc::Rc;

use super::testing::play_through;
use super::{
    Cast, Farewell, SceneAct, SceneNumber, SceneStep, StoryAction, StoryScreen, StoryTable, home_link,
};
use crate::catalogue::GameName;
use crate::game::Move;
use crate::session::{Session, Setup};
use crate::storage::{Device, MemoryStorage, Store, TableExtras};
use crate::util::{Dice, Keyword, Query};

fn store() -> Store {
    Store::on(Device::for_tests(Rc::new(MemoryStorage::default()), 1))
}

fn shown(store: &mut Store, number: Option<SceneNumber>) -> StoryScreen {
    let mut screen = StoryScreen::open(store, number);
    screen.update(store, StoryAction::ShowMe);
    while !screen.is_done() {
        assert!(screen.pause().is_some(), "nobody is stuck in {}", screen.number);
        screen.update(store, StoryAction::Proceed);
    }
    screen
}

#[test]
fn every_scene_opens_cold_and_keeps_its_captions_short() {
    for number in SceneNumber::all() {
        let mut cast = Cast::new(7);
        for telling in play_through(&mut *(number.find().2.open)(&cast), &mut cast) {
            let caption = telling.caption.english();
            let words = caption.split(' ').filter(|word| word.contains(char::is_alphabetic)).count();
            assert!((1..=30).contains(&words), "{number}: {caption}");
        }
    }
}

#[test]
fn the_whole_story_stores_only_the_place_and_keeps_a_learner_only_when_asked() {
    let mut store = store();
    let last = SceneNumber::all().map(|number| shown(&mut store, Some(number))).last().unwrap();
    assert!(!store.has_work());
    assert_eq!(StoryScreen::open(&mut store, None).number, last.number);
    let Farewell { raised } = last.telling.picture.as_ref().unwrap().downcast_ref().unwrap();
    assert!(!raised.is_empty());
    for raised in raised {
        assert!(!raised.is_kept(&store) && !raised.would_displace(&store));
        store.carry_out(&raised.keeping()).unwrap();
        assert!(raised.is_kept(&store));
        assert_eq!(Setup::from_query(Query::parse(&raised.link()).unwrap(), 1).unwrap().rules, raised.rules);
    }
}

#[test]
fn show_me_begins_a_finished_scene_again() {
    let mut store = store();
    let mut screen = shown(&mut store, None);
    assert!(!screen.is_showing && screen.pause().is_none());
    screen.update(&store, StoryAction::ShowMe);
    assert!(screen.is_showing && !screen.is_done());
}

#[test]
fn show_me_and_a_bots_reply_are_not_the_persons_acts() {
    let mut store = store();
    assert!(SceneNumber::all().all(|number| !shown(&mut store, Some(number)).has_person_acted));
    let mut screen = StoryScreen::open(&mut store, Some(SceneNumber::FIRST));
    let SceneStep::Yours(act) = screen.telling.step else { panic!("the story begins with your move") };
    screen.update(&store, StoryAction::ShowMe);
    assert!(matches!(screen.telling.step, SceneStep::Wait(_)));
    screen.update(&store, StoryAction::Act(SceneAct::Tick));
    assert!(!screen.has_person_acted);

    let mut screen = StoryScreen::open(&mut store, Some(SceneNumber::FIRST));
    screen.update(&store, StoryAction::Act(act));
    assert!(screen.has_person_acted);
}

#[test]
fn show_me_never_throws_away_a_game_that_is_being_played() {
    let mut store = store();
    let is_in_play = |screen: &StoryScreen| screen.telling.table.as_ref().is_some_and(StoryTable::is_in_play);
    let screens: Vec<_> =
        SceneNumber::all().map(|number| shown(&mut store, Some(number))).filter(is_in_play).collect();
    assert!(!screens.is_empty());
    for mut screen in screens {
        let turns = |screen: &StoryScreen| screen.telling.table.as_ref().unwrap().history.turns().len();
        let before = turns(&screen);
        screen.update(&store, StoryAction::ShowMe);
        assert!(before > 0 && turns(&screen) == before, "{}", screen.number);
    }
}

#[test]
fn no_order_of_acts_breaks_a_scene() {
    for (number, seed) in SceneNumber::all().flat_map(|number| (0..4).map(move |seed| (number, seed))) {
        let (mut cast, mut dice) = (Cast::new(seed), Dice::new(seed));
        let mut scene = (number.find().2.open)(&cast);
        for _ in 0..40 {
            let index = dice.below(3);
            let acts = [
                SceneAct::Move(Move::new(index).into()),
                SceneAct::Choose(index),
                SceneAct::Touch(index),
                SceneAct::Tick,
            ];
            scene.act(dice.choose(&acts));
        }
        assert_eq!(play_through(&mut *scene, &mut cast).pop().unwrap().step, SceneStep::Done, "{number}");
    }
}

#[test]
fn the_bare_address_leads_to_the_story_or_a_game_whichever_came_last() {
    let mut store = store();
    StoryScreen::open(&mut store, None);
    assert_eq!((&*home_link(&store), store.key_count()), ("story?scene=1", 0));
    for (id, game) in (1..).zip(GameName::all()) {
        StoryScreen::open(&mut store, SceneNumber::new(4));
        assert_eq!(home_link(&store), "story?scene=4");
        store.save_game(&Session::new(Setup::usual(game.standard_rules(), id)), id, TableExtras::default());
        assert_eq!(home_link(&store), game.word());
    }
}

#[test]
fn a_scene_that_does_not_exist_is_refused() {
    let follow = |link: &str| SceneNumber::from_query(Query::parse(link).unwrap());
    assert_eq!([follow("story"), follow("story?scene=3")], [Ok(None), Ok(SceneNumber::new(3))]);
    for scene in ["0", "x", "-1", &(SceneNumber::count() + 1).to_string()] {
        assert!(follow(&format!("story?scene={scene}")).is_err(), "{scene}");
    }
}
