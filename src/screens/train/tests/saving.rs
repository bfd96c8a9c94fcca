//! What reaches saved data, and what is said about it.

use std::rc::Rc;

use super::{Tab, plan};
use crate::game::Side;
use crate::opponents::training::{Advance, StudentMemory};
use crate::opponents::{PanelItem, PlayerHost};
use crate::screens::play::{PlayAction, PlayScreen};
use crate::screens::train::{Awaited, PlanEdit, RunPhase, TrainAction, TrainDialog, TrainEdit, TrainScreen};
use crate::session::{BotName, Setup};
use crate::storage::{MemoryStorage, UndoDirection};
use crate::util::{Dice, Keyword, Query};

use crate::words::{Message, message};

#[test]
fn undo_and_redo_name_the_run_and_touch_only_the_student_on_show() {
    let mut tab = Tab::new("game=matchsticks&seed=1");
    tab.run();
    // Scripts wait for its last word.
    assert_eq!(tab.status().english(), "Finished after 24 games. What it learned is saved. Done");
    assert!(tab.screen.milestone().unwrap().has("train-unbeatable"));
    tab.go_to(Some(plan("game=matchsticks&pile=9&games=3")));
    assert_eq!(tab.screen.reversal(&tab.store, UndoDirection::Undo), None);
    tab.press(TrainAction::Reverse(UndoDirection::Undo));
    tab.run();
    tab.go_to(Some(plan("game=matchsticks")));
    assert_eq!(
        tab.screen.reversal(&tab.store, UndoDirection::Undo).unwrap(),
        message!("train-undo", length = tab.screen.plan().counted(24))
    );
    tab.press(TrainAction::Reverse(UndoDirection::Undo));
    assert!(tab.status().english().starts_with("You have undone the training run of 24 games for Learner"));
    assert!(tab.screen.run.known.learning.is_blank() && tab.screen.milestone().is_none());
    assert_eq!(
        tab.screen.reversal(&tab.store, UndoDirection::Redo).unwrap(),
        message!("train-redo", length = tab.screen.plan().counted(24))
    );
    tab.press(TrainAction::Reverse(UndoDirection::Redo));
    assert_eq!(tab.trained(), 24);
    tab.go_to(Some(plan("game=matchsticks&pile=9")));
    assert_eq!(tab.trained(), 3);
}

#[test]
fn a_run_never_silently_replaces_a_newer_network() {
    let (local, asked) = (Rc::new(MemoryStorage::default()), "game=matchsticks&student=neural&games=30");
    let (mut slow, mut quick) = (Tab::on(local.clone(), 1, asked), Tab::on(local, 2, asked));
    slow.step();
    quick.run();
    slow.press(TrainAction::Stop);
    assert!(slow.screen.can_keep() && slow.status().has("train-refused"));
    assert_eq!(slow.trained(), 30);
    slow.press(TrainAction::Keep);
    slow.press(TrainAction::Confirm);
    assert!(slow.status().has("train-saved"));
    assert_eq!(slow.trained(), 1);
    slow.press(TrainAction::Reverse(UndoDirection::Undo));
    assert_eq!(slow.trained(), 30);
}

#[test]
fn hiding_the_page_saves_a_run_without_stopping_it_or_counting_it_twice() {
    let (mut tab, mut undisturbed) =
        (Tab::new("game=matchsticks&seed=1"), Tab::new("game=matchsticks&seed=1"));
    tab.step();
    tab.screen.save_progress(&mut tab.store);
    tab.screen.refresh(&tab.store);
    assert_eq!((tab.trained(), tab.screen.run.phase), (1, RunPhase::Paused));
    tab.run();
    undisturbed.run();
    let part = tab.screen.run.key();
    assert_eq!(tab.store.brain(part), undisturbed.store.brain(part));
    tab.go_to(None);
    assert!(tab.status().has("train-ready"));
}

#[test]
fn leaving_keeps_what_was_learned_and_the_room_says_so_once() {
    let mut tab = Tab::new("game=matchsticks");
    tab.step();
    tab.go_to(None);
    let left = message!(
        "train-left",
        student = BotName::Learner.title(),
        game = tab.screen.interrupted().unwrap().rules.name().title(),
        length = tab.screen.plan().counted(1)
    );
    assert_eq!(tab.status(), Message::sentences([left, message!("train-was-saved")]));
    tab.go_to(tab.screen.interrupted());
    assert!(tab.status().has("train-ready") && tab.trained() == 1);
}

#[test]
fn a_step_after_the_last_game_starts_nothing() {
    let mut tab = Tab::new("game=matchsticks&games=2");
    (0..4).for_each(|_| tab.step());
    assert_eq!((tab.trained(), tab.screen.can_step()), (2, false));
}

#[test]
fn a_step_is_explained_by_the_tallies_that_it_was_made_with() {
    let mut tab = Tab::new("game=matchsticks&seed=1");
    tab.step();
    let PanelItem::Bars(bars) = &tab.screen.reasons()[1] else { panic!("no tallies") };
    assert!(bars.iter().all(|bar| bar.value == 0.0) && !tab.screen.run.known.learning.is_blank());
}

#[test]
fn the_way_to_beat_it_is_offered_only_at_rest_and_wins_at_the_table() {
    let mut tab = Tab::new("game=matchsticks&teacher=random&seed=1");
    tab.step();
    tab.press(TrainAction::Beat);
    assert!(tab.screen.dialog().is_none());
    tab.press(TrainAction::Stop);
    tab.press(TrainAction::Beat);
    let Some(TrainDialog::WayToBeat(Awaited::Found(Some(line)))) = tab.screen.dialog() else {
        panic!("no line")
    };
    let setup = Setup::from_query(Query::parse(&line.link).unwrap(), 0).unwrap();
    let (store, mut players) = (&mut tab.store, PlayerHost::default());
    let mut table = PlayScreen::open(store, setup.rules.name(), Some(setup));
    while !table.session().is_over() {
        while let Some(asking) = table.question() {
            table.hear(store, players.answer(asking.seat, &asking.game, &asking.question));
        }
        let shown = table.suggestion().and_then(|(shown, _)| shown);
        assert_eq!(shown.is_some(), table.chooser().is_some());
        table.press(store, shown.map_or(PlayAction::LetBotMove, PlayAction::Choose));
    }
    assert_eq!(table.session().history.winner(), Some(Side::Me));
    assert_eq!(table.practice_mark(), Some(message!("play-practice")));
    assert_eq!(store.record(table.bot_key().unwrap()).games(), 0);
}

#[test]
fn a_blank_student_leaves_the_saved_student_alone_unless_it_is_kept_and_that_asks_first() {
    let mut tab = Tab::new("game=matchsticks&games=7");
    tab.run();
    tab.go_to(Some(plan("game=matchsticks&memory=blank")));
    tab.step();
    tab.screen.save_progress(&mut tab.store);
    tab.run();
    assert!(tab.status().has("train-untouched"));
    assert!(!tab.screen.shows_saved_student());
    tab.press(TrainAction::Keep);
    assert!(matches!(tab.screen.dialog(), Some(TrainDialog::ConfirmKeep)) && tab.trained() == 7);
    tab.press(TrainAction::Confirm);
    assert_eq!(
        (tab.trained(), tab.store.brain(tab.screen.run.key()).learning),
        (24, tab.screen.run.known.learning.clone())
    );
    tab.press(TrainAction::Reverse(UndoDirection::Undo));
    assert_eq!(tab.trained(), 7);
}

#[test]
fn a_frozen_student_is_copied_and_not_taught() {
    let mut tab = Tab::new("game=matchsticks&games=7");
    tab.run();
    tab.go_to(Some(tab.screen.plan()));
    tab.store.freeze(tab.screen.run.key(), true);
    tab.work();
    assert!(tab.status().has("train-ready-frozen"));
    tab.run();
    assert_eq!((tab.trained(), tab.screen.run.known.trained), (7, 14));
}

#[test]
fn a_tab_stops_saying_saved_once_another_has_replaced_its_network() {
    let (local, settings) = (Rc::new(MemoryStorage::default()), "game=matchsticks&student=neural&games=3");
    let mut first = Tab::on(local.clone(), 1, settings);
    first.run();
    let mut second = Tab::on(local, 2, settings);
    second.run();
    first.store.reload();
    first.work();
    assert!(first.status().has("train-replaced"));
    assert_eq!(first.screen.run.known.learning, second.screen.run.known.learning);
}

#[test]
fn a_crash_loses_nothing_that_was_saved_on_the_way() {
    let local = Rc::new(MemoryStorage::default());
    let mut crashed = Tab::on(local.clone(), 1, "game=matchsticks");
    for _ in 0..3 {
        crashed.step();
        crashed.screen.save_progress(&mut crashed.store);
    }
    assert_eq!(Tab::on(local, 2, "game=matchsticks").screen.run.known, crashed.screen.run.known);
}

#[test]
fn a_quick_lesson_stops_once_the_student_is_unbeatable_and_can_be_taken_back() {
    let mut tab = Tab::new("");
    tab.screen = TrainScreen::quick_lesson(&tab.store, plan("game=matchsticks&games=500"));
    tab.work();
    tab.wait();
    assert!((1..=24).contains(&tab.trained()));
    assert_eq!(
        tab.screen.milestone().unwrap(),
        message!("train-unbeatable", length = tab.screen.plan().counted(tab.trained()))
    );
    assert!(tab.screen.reversal(&tab.store, UndoDirection::Undo).is_some());
    tab.press(TrainAction::Reverse(UndoDirection::Undo));
    assert_eq!((tab.trained(), tab.screen.reversal(&tab.store, UndoDirection::Undo)), (0, None));
}

#[test]
fn whatever_is_pressed_the_student_on_show_is_the_one_that_is_saved() {
    for seed in 0..8 {
        let (mut tab, mut dice) = (Tab::new("game=matchsticks&games=5"), Dice::new(seed));
        let (students, bots): (_, Vec<_>) =
            ([BotName::Learner, BotName::Neural], BotName::general().collect());
        for _ in 0..150 {
            let teacher = Some(dice.choose(&bots)).filter(|bot| !students.contains(bot));
            let presses = [
                TrainAction::Run,
                TrainAction::Pause,
                TrainAction::Stop,
                TrainAction::Step(dice.choose(&[Advance::Move, Advance::Games(1)])),
                TrainAction::Reverse(dice.choose(&[UndoDirection::Undo, UndoDirection::Redo])),
                TrainAction::Confirm,
                TrainAction::OpenSettings,
                TrainAction::Edit(TrainEdit::Student(dice.choose(&students))),
                TrainAction::Adjust(PlanEdit::Teacher(teacher)),
                TrainAction::Adjust(PlanEdit::Memory(dice.choose(&[
                    StudentMemory::Saved,
                    StudentMemory::Copy,
                    StudentMemory::Blank,
                ]))),
                TrainAction::UseSettings,
                TrainAction::Keep,
                TrainAction::Remove(dice.below(2)),
            ];
            tab.press(presses[dice.below(presses.len())].clone());
            tab.screen.carry_on();
            tab.work();
            if dice.below(10) == 0 {
                tab.screen.save_progress(&mut tab.store);
            }
            let run = &tab.screen.run;
            assert_eq!(plan(&run.plan().to_string()), run.plan());
            assert!(
                tab.screen
                    .chart()
                    .lines
                    .iter()
                    .flat_map(|line| &line.points)
                    .all(|point| point.0 <= tab.screen.chart().span)
            );
            if tab.screen.shows_saved_student() {
                let saved = tab.store.brain(run.key()).learning;
                assert_eq!(saved, run.known.learning, "seed {seed}: {:?}", tab.status());
            }
        }
    }
}
