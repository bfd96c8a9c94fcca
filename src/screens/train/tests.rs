use std::rc::Rc;

use super::form::{TrainEdit, TrainForm};
use super::outcome::Persistence;
use super::requests::Awaited;
use super::run_client::{RunPhase, WorkerCommand};
use super::screen::{TrainAction, TrainDialog, TrainLayout, TrainScreen};
use crate::app::{Dispatcher, WorkerReply, WorkerRequest};
use crate::catalogue::ListedSolvable;
use crate::game::{Matchsticks, Side};
use crate::opponents::training::{Advance, TrainingPlan, students};
use crate::opponents::{PanelItem, PlayerHost};
use crate::screens::play::{PlayAction, PlayScreen};
use crate::session::{BotName, Setup};
use crate::storage::{Device, MemoryStorage, Storage, Store, UndoDirection};
use crate::util::{Dice, Keyword, Query, percent};

/// A tab on the room, with a worker that answers at once.
struct Tab {
    store: Store,
    free_space: TrainScreen,
    jobs: Dispatcher,
}

fn plan(settings: &str) -> TrainingPlan {
    TrainingPlan::from_query(Query::parse(&format!("train?{settings}")).unwrap()).unwrap()
}

impl Tab {
    fn on(local: Rc<dyn Storage>, seed: u64, asked: Option<TrainingPlan>) -> Self {
        let store = Store::on(Device::for_tests(local, seed));
        let mut tab =
            Self { free_space: TrainScreen::open(&store, asked), store, jobs: Dispatcher::default() };
        tab.work();
        tab
    }

    fn new(settings: &str) -> Self {
        Self::on(Rc::new(MemoryStorage::default()), 1, Some(plan(settings)))
    }

    fn work(&mut self) {
        for order in self.free_space.orders() {
            let request = match order {
                WorkerCommand::Begin(start) => WorkerRequest::Begin(*start),
                WorkerCommand::Advance(advance) => WorkerRequest::Advance(advance),
                WorkerCommand::Dismiss => continue,
            };
            self.jobs.handle(request, &mut |reply| {
                let WorkerReply::Report(report) = reply else { panic!("a run only reports") };
                if let Some(ending) = self.free_space.hear(report) {
                    self.free_space.finish(&mut self.store, ending);
                }
            });
        }
        if let Some(request) = self.free_space.request() {
            Dispatcher::default()
                .handle(request, &mut |reply| self.free_space.receive_response(&self.store, Some(reply)));
        }
        self.free_space.refresh(&self.store);
    }

    fn press(&mut self, press: TrainAction) {
        self.free_space.press(&mut self.store, press);
        self.work();
    }

    fn wait(&mut self) {
        while self.free_space.pause().is_some() {
            self.free_space.carry_on();
            self.work();
        }
    }

    fn run(&mut self) {
        self.press(TrainAction::Run);
        self.wait();
    }

    fn step(&mut self) {
        self.press(TrainAction::Step(Advance::Games(1)));
    }

    fn go_to(&mut self, asked: Option<TrainingPlan>) {
        self.free_space.shelter(&mut self.store);
        self.free_space = TrainScreen::open(&self.store, asked);
        self.work();
    }

    fn status(&self) -> String {
        self.free_space.status(Persistence::Lasting)
    }

    fn trained(&self) -> u32 {
        self.store.knowledge(self.free_space.run.part()).trained
    }

    fn form(&self) -> &TrainForm {
        let Some(TrainDialog::Settings(form)) = self.free_space.sheet() else {
            panic!("the settings are closed")
        };
        form
    }
}

#[test]
fn undo_and_redo_name_the_run_and_touch_only_the_student_on_show() {
    let mut tab = Tab::new("game=matchsticks&seed=1");
    tab.run();
    assert_eq!(tab.status(), "Finished after 24 games. What it learned is saved. Done");
    assert!(tab.free_space.milestone().unwrap().starts_with("Unbeatable after"));
    tab.go_to(Some(plan("game=matchsticks&pile=9&games=3")));
    assert_eq!(tab.free_space.reversal(&tab.store, UndoDirection::Undo), None);
    tab.press(TrainAction::Reverse(UndoDirection::Undo));
    tab.run();
    tab.go_to(Some(plan("game=matchsticks")));
    assert_eq!(tab.free_space.reversal(&tab.store, UndoDirection::Undo).unwrap(), "Undo the run of 24 games");
    tab.press(TrainAction::Reverse(UndoDirection::Undo));
    assert!(tab.status().starts_with("You have undone the training run of 24 games for Learner"));
    assert!(tab.free_space.run.learning.is_blank() && tab.free_space.milestone().is_none());
    assert_eq!(tab.free_space.reversal(&tab.store, UndoDirection::Redo).unwrap(), "Redo the run of 24 games");
    tab.press(TrainAction::Reverse(UndoDirection::Redo));
    assert_eq!(tab.trained(), 24);
    tab.go_to(Some(plan("game=matchsticks&pile=9")));
    assert_eq!(tab.trained(), 3);
}

#[test]
fn a_run_never_silently_replaces_a_newer_network() {
    let (local, asked) =
        (Rc::new(MemoryStorage::default()), Some(plan("game=matchsticks&student=neural&games=30")));
    let (mut slow, mut quick) = (Tab::on(local.clone(), 1, asked), Tab::on(local, 2, asked));
    slow.step();
    quick.run();
    slow.press(TrainAction::Stop);
    assert!(slow.free_space.was_refused() && slow.status().ends_with("this run is not saved. Done"));
    assert_eq!(slow.trained(), 30);
    slow.press(TrainAction::KeepAnyway);
    assert!(slow.status().ends_with("is saved. Done"));
    assert_eq!(slow.trained(), 1);
    slow.press(TrainAction::Reverse(UndoDirection::Undo));
    assert_eq!(slow.trained(), 30);
}

#[test]
fn hiding_the_page_saves_a_run_without_stopping_it_or_counting_it_twice() {
    let (mut tab, mut undisturbed) =
        (Tab::new("game=matchsticks&seed=1"), Tab::new("game=matchsticks&seed=1"));
    tab.step();
    tab.free_space.shelter(&mut tab.store);
    tab.free_space.refresh(&tab.store);
    assert_eq!((tab.trained(), tab.free_space.run.phase), (1, RunPhase::Paused));
    tab.run();
    undisturbed.run();
    let part = tab.free_space.run.part();
    assert_eq!(tab.store.knowledge(part), undisturbed.store.knowledge(part));
    tab.go_to(None);
    assert!(tab.status().starts_with("Ready"));
}

#[test]
fn leaving_keeps_what_was_learned_and_the_room_says_so_once() {
    let mut tab = Tab::new("game=matchsticks");
    tab.step();
    tab.go_to(None);
    let words = "You left the room, so Learner’s Matchsticks run stopped after 1 game. What it had learned was saved.";
    assert_eq!((tab.free_space.place(), &*tab.status()), (TrainLayout::Lobby, words));
    tab.go_to(tab.free_space.interrupted());
    assert!(tab.status().starts_with("Ready") && tab.trained() == 1);
}

#[test]
fn a_step_after_the_last_game_starts_nothing() {
    let mut tab = Tab::new("game=matchsticks&games=2");
    (0..4).for_each(|_| tab.step());
    assert_eq!((tab.trained(), tab.free_space.can_step()), (2, false));
}

#[test]
fn a_step_is_explained_by_the_tallies_that_it_was_made_with() {
    let mut tab = Tab::new("game=matchsticks&seed=1");
    tab.step();
    let PanelItem::Bars(bars) = &tab.free_space.reasons()[1] else { panic!("no tallies") };
    assert!(bars.iter().all(|bar| bar.value == 0.0) && !tab.free_space.run.learning.is_blank());
}

#[test]
fn the_way_to_beat_it_is_offered_only_at_rest_and_wins_at_the_table() {
    let mut tab = Tab::new("game=matchsticks&teacher=random&seed=1");
    tab.step();
    tab.press(TrainAction::Beat);
    assert!(tab.free_space.sheet().is_none());
    tab.press(TrainAction::Stop);
    tab.press(TrainAction::Beat);
    let Some(TrainDialog::WayToBeat(Awaited::Found(Some(line)))) = tab.free_space.sheet() else {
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
    assert_eq!(table.flag().unwrap(), "Practice: does not count");
    assert_eq!(store.knowledge(table.bot_key().unwrap()).record.games(), 0);
}

#[test]
fn a_story_asks_only_before_it_replaces_something_that_no_story_taught() {
    let mut tab = Tab::new("game=matchsticks&games=7");
    tab.run();
    tab.press(TrainAction::Story(0));
    assert!(matches!(tab.free_space.sheet(), Some(TrainDialog::Warning(_))));
    tab.press(TrainAction::Confirm);
    assert_eq!(tab.free_space.moral(), None);
    tab.wait();
    assert!(tab.trained() == 24 && tab.free_space.moral().is_some());
    tab.press(TrainAction::Story(1));
    tab.wait();
    assert!(tab.trained() == 500 && tab.free_space.moral().is_some());
    (0..2).for_each(|_| tab.press(TrainAction::Reverse(UndoDirection::Undo)));
    assert_eq!(tab.trained(), 7);
}

#[test]
fn students_are_compared_by_the_scores_of_their_curves() {
    let mut tab = Tab::new("pack=2,3,4,5,7,9&games=200");
    tab.run();
    tab.press(TrainAction::Compare);
    let Some(TrainDialog::Comparison(Awaited::Found(PanelItem::Grid { headings, rows, .. }))) =
        tab.free_space.sheet()
    else {
        panic!("no comparison")
    };
    assert_eq!(headings[1..], ["Learner", "Neural"]);
    for curve in tab.free_space.curves() {
        let row = rows.iter().find(|row| row[0] == curve.name).unwrap();
        assert_eq!(row[1], percent(curve.points.last().unwrap().1));
    }
}

#[test]
fn settings_keep_a_typed_length_and_drop_an_error_once_it_is_edited() {
    let mut tab = Tab::new("");
    tab.press(TrainAction::OpenSettings);
    tab.press(TrainAction::Edit(TrainEdit::Game(Matchsticks::default().solvable())));
    assert_eq!(tab.form().length, "24");
    tab.press(TrainAction::Edit(TrainEdit::Length("lots".to_owned())));
    tab.press(TrainAction::UseSettings);
    assert!(tab.form().error.is_some());
    tab.press(TrainAction::Edit(TrainEdit::Length("77".to_owned())));
    assert_eq!(tab.form().error, None);
    tab.press(TrainAction::Edit(TrainEdit::Student(BotName::Neural)));
    tab.press(TrainAction::Edit(TrainEdit::Rules(tab.form().rules.with("pile", "9"))));
    tab.press(TrainAction::UseSettings);
    assert_eq!(tab.free_space.plan(), plan("game=matchsticks&student=neural&pile=9&games=77"));
}

#[test]
fn a_quick_lesson_stops_once_the_student_is_unbeatable_and_can_be_taken_back() {
    let mut tab = Tab::new("");
    tab.free_space = TrainScreen::quick_lesson(&tab.store, plan("game=matchsticks&games=500"));
    tab.work();
    tab.wait();
    assert!((1..=24).contains(&tab.trained()));
    assert_eq!(tab.free_space.milestone().unwrap(), format!("Unbeatable after {} games!", tab.trained()));
    assert!(tab.free_space.reversal(&tab.store, UndoDirection::Undo).is_some());
    tab.press(TrainAction::Reverse(UndoDirection::Undo));
    assert_eq!((tab.trained(), tab.free_space.reversal(&tab.store, UndoDirection::Undo)), (0, None));
}

#[test]
fn whatever_is_pressed_the_student_on_show_is_the_one_that_is_saved() {
    for seed in 0..20 {
        let (mut tab, mut dice) = (Tab::new("game=matchsticks&games=5"), Dice::new(seed));
        let (students, bots): (Vec<_>, Vec<_>) = (students().collect(), BotName::all().collect());
        for _ in 0..150 {
            let teacher = Some(dice.choose(&bots)).filter(|bot| !students.contains(bot));
            let presses = [
                TrainAction::Run,
                TrainAction::Pause,
                TrainAction::Stop,
                TrainAction::Step(dice.choose(&[Advance::Move, Advance::Games(1)])),
                TrainAction::Reverse(dice.choose(&[UndoDirection::Undo, UndoDirection::Redo])),
                TrainAction::Story(dice.below(2)),
                TrainAction::Confirm,
                TrainAction::OpenSettings,
                TrainAction::Edit(TrainEdit::Student(dice.choose(&students))),
                TrainAction::Edit(TrainEdit::Teacher(teacher)),
                TrainAction::UseSettings,
                TrainAction::Compare,
            ];
            tab.press(presses[dice.below(presses.len())].clone());
            tab.free_space.carry_on();
            tab.work();
            if dice.below(10) == 0 {
                tab.free_space.shelter(&mut tab.store);
            }
            let run = &tab.free_space.run;
            assert_eq!(plan(run.plan.to_string().trim_start_matches("train?")), run.plan);
            if !run.is_live() && run.done() > 0 {
                let saved = tab.store.knowledge(run.part()).learning;
                assert_eq!(saved, run.learning, "seed {seed}: {}", tab.status());
            }
        }
    }
}
