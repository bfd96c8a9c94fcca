use std::rc::Rc;

use super::form::{Edit, Form};
use super::outcome::Storing;
use super::requests::Awaited;
use super::run_client::{Order, Phase};
use super::screen::{Place, Press, Room, Sheet};
use crate::app::{Jobs, Reply, Request};
use crate::catalogue::GameName;
use crate::game::Side;
use crate::opponents::training::{Advance, Plan, students};
use crate::opponents::{Exhibit, Minds};
use crate::screens::play;
use crate::screens::play::Table;
use crate::session::{BotName, Setup};
use crate::storage::{Device, Direction, Storage, Vault, Volatile};
use crate::util::{Dice, Keyword, Query, percent};

/// A tab on the room, with a worker that answers at once.
struct Tab {
    vault: Vault,
    room: Room,
    jobs: Jobs,
}

fn plan(settings: &str) -> Plan {
    Plan::from_query(Query::parse(&format!("train?{settings}")).unwrap()).unwrap()
}

impl Tab {
    fn on(local: Rc<dyn Storage>, seed: u64, asked: Option<Plan>) -> Self {
        let vault = Vault::on(Device::for_tests(local, seed));
        let mut tab = Self { room: Room::open(&vault, asked), vault, jobs: Jobs::default() };
        tab.work();
        tab
    }

    fn new(settings: &str) -> Self {
        Self::on(Rc::new(Volatile::default()), 1, Some(plan(settings)))
    }

    fn work(&mut self) {
        for order in self.room.orders() {
            let request = match order {
                Order::Begin(start) => Request::Begin(*start),
                Order::Advance(advance) => Request::Advance(advance),
                Order::Dismiss => continue,
            };
            self.jobs.handle(request, &mut |reply| {
                let Reply::Report(report) = reply else { panic!("a run only reports") };
                if let Some(ending) = self.room.hear(report) {
                    self.room.finish(&mut self.vault, ending);
                }
            });
        }
        if let Some(errand) = self.room.errand() {
            Jobs::default().handle(errand, &mut |reply| self.room.hear_errand(&self.vault, Some(reply)));
        }
        self.room.refresh(&self.vault);
    }

    fn press(&mut self, press: Press) {
        self.room.press(&mut self.vault, press);
        self.work();
    }

    fn wait(&mut self) {
        while self.room.pause().is_some() {
            self.room.carry_on();
            self.work();
        }
    }

    fn run(&mut self) {
        self.press(Press::Run);
        self.wait();
    }

    fn step(&mut self) {
        self.press(Press::Step(Advance::Games(1)));
    }

    fn go_to(&mut self, asked: Option<Plan>) {
        self.room.shelter(&mut self.vault);
        self.room = Room::open(&self.vault, asked);
        self.work();
    }

    fn status(&self) -> String {
        self.room.status(Storing::Lasting)
    }

    fn trained(&self) -> u32 {
        self.vault.knowledge(self.room.session.part()).trained
    }

    fn form(&self) -> &Form {
        let Some(Sheet::Settings(form)) = self.room.sheet() else { panic!("the settings are closed") };
        form
    }
}

#[test]
fn undo_and_redo_name_the_run_and_touch_only_the_student_on_show() {
    let mut tab = Tab::new("game=matchsticks&seed=1");
    tab.run();
    assert_eq!(tab.status(), "Finished after 24 games. What it learned is saved. Done");
    assert!(tab.room.milestone().unwrap().starts_with("Unbeatable after"));
    tab.go_to(Some(plan("game=matchsticks&pile=9&games=3")));
    assert_eq!(tab.room.reversal(&tab.vault, Direction::Undo), None);
    tab.press(Press::Reverse(Direction::Undo));
    tab.run();
    tab.go_to(Some(plan("game=matchsticks")));
    assert_eq!(tab.room.reversal(&tab.vault, Direction::Undo).unwrap(), "Undo the run of 24 games");
    tab.press(Press::Reverse(Direction::Undo));
    assert!(tab.status().starts_with("You have undone the training run of 24 games for Learner"));
    assert!(tab.room.session.learning.is_blank() && tab.room.milestone().is_none());
    assert_eq!(tab.room.reversal(&tab.vault, Direction::Redo).unwrap(), "Redo the run of 24 games");
    tab.press(Press::Reverse(Direction::Redo));
    assert_eq!(tab.trained(), 24);
    tab.go_to(Some(plan("game=matchsticks&pile=9")));
    assert_eq!(tab.trained(), 3);
}

#[test]
fn a_run_never_silently_replaces_a_newer_network() {
    let (local, asked) =
        (Rc::new(Volatile::default()), Some(plan("game=matchsticks&student=neural&games=30")));
    let (mut slow, mut quick) = (Tab::on(local.clone(), 1, asked), Tab::on(local, 2, asked));
    slow.step();
    quick.run();
    slow.press(Press::Stop);
    assert!(slow.room.was_refused() && slow.status().ends_with("this run is not saved. Done"));
    assert_eq!(slow.trained(), 30);
    slow.press(Press::KeepAnyway);
    assert!(slow.status().ends_with("is saved. Done"));
    assert_eq!(slow.trained(), 1);
    slow.press(Press::Reverse(Direction::Undo));
    assert_eq!(slow.trained(), 30);
}

#[test]
fn hiding_the_page_saves_a_run_without_stopping_it_or_counting_it_twice() {
    let (mut tab, mut undisturbed) =
        (Tab::new("game=matchsticks&seed=1"), Tab::new("game=matchsticks&seed=1"));
    tab.step();
    tab.room.shelter(&mut tab.vault);
    tab.room.refresh(&tab.vault);
    assert_eq!((tab.trained(), tab.room.session.phase), (1, Phase::Paused));
    tab.run();
    undisturbed.run();
    let part = tab.room.session.part();
    assert_eq!(tab.vault.knowledge(part), undisturbed.vault.knowledge(part));
    tab.go_to(None);
    assert!(tab.status().starts_with("Ready"));
}

#[test]
fn leaving_keeps_what_was_learned_and_the_room_says_so_once() {
    let mut tab = Tab::new("game=matchsticks");
    tab.step();
    tab.go_to(None);
    let words = "You left the room, so Learner’s Matchsticks run stopped after 1 game. What it had learned was saved.";
    assert_eq!((tab.room.place(), &*tab.status()), (Place::Lobby, words));
    tab.go_to(tab.room.interrupted());
    assert!(tab.status().starts_with("Ready") && tab.trained() == 1);
}

#[test]
fn a_step_after_the_last_game_starts_nothing() {
    let mut tab = Tab::new("game=matchsticks&games=2");
    (0..4).for_each(|_| tab.step());
    assert_eq!((tab.trained(), tab.room.can_step()), (2, false));
}

#[test]
fn a_step_is_explained_by_the_tallies_that_it_was_made_with() {
    let mut tab = Tab::new("game=matchsticks&seed=1");
    tab.step();
    let Exhibit::Bars(bars) = &tab.room.reasons()[1] else { panic!("no tallies") };
    assert!(bars.iter().all(|bar| bar.value == 0.0) && !tab.room.session.learning.is_blank());
}

#[test]
fn the_way_to_beat_it_is_offered_only_at_rest_and_wins_at_the_table() {
    let mut tab = Tab::new("game=matchsticks&teacher=random&seed=1");
    tab.step();
    tab.press(Press::Beat);
    assert!(tab.room.sheet().is_none());
    tab.press(Press::Stop);
    tab.press(Press::Beat);
    let Some(Sheet::WayToBeat(Awaited::Found(Some(line)))) = tab.room.sheet() else { panic!("no line") };
    let setup = Setup::from_query(Query::parse(&line.link).unwrap(), 0).unwrap();
    let (vault, mut minds) = (&mut tab.vault, Minds::default());
    let mut table = Table::open(vault, setup.rules.name(), Some(setup));
    while !table.sitting().is_over() {
        while let Some(asking) = table.question() {
            table.hear(vault, minds.answer(asking.seat, &asking.game, &asking.question));
        }
        let shown = table.suggestion().and_then(|(shown, _)| shown);
        assert_eq!(shown.is_some(), table.chooser().is_some());
        table.press(vault, shown.map_or(play::Press::LetBotMove, play::Press::Choose));
    }
    assert_eq!(table.sitting().history.winner(), Some(Side::Me));
    assert_eq!(table.flag().unwrap(), "Practice: does not count");
    assert_eq!(vault.knowledge(table.part().unwrap()).record.games(), 0);
}

#[test]
fn a_story_asks_only_before_it_replaces_something_that_no_story_taught() {
    let mut tab = Tab::new("game=matchsticks&games=7");
    tab.run();
    tab.press(Press::Story(0));
    assert!(matches!(tab.room.sheet(), Some(Sheet::Warning(_))));
    tab.press(Press::Confirm);
    assert_eq!(tab.room.moral(), None);
    tab.wait();
    assert!(tab.trained() == 24 && tab.room.moral().is_some());
    tab.press(Press::Story(1));
    tab.wait();
    assert!(tab.trained() == 500 && tab.room.moral().is_some());
    (0..2).for_each(|_| tab.press(Press::Reverse(Direction::Undo)));
    assert_eq!(tab.trained(), 7);
}

#[test]
fn students_are_compared_by_the_scores_of_their_curves() {
    let mut tab = Tab::new("pack=2,3,4,5,7,9&games=200");
    tab.run();
    tab.press(Press::Compare);
    let Some(Sheet::Comparison(Awaited::Found(Exhibit::Grid { headings, rows, .. }))) = tab.room.sheet()
    else {
        panic!("no comparison")
    };
    assert_eq!(headings[1..], ["Learner", "Neural"]);
    for curve in tab.room.curves() {
        let row = rows.iter().find(|row| row[0] == curve.name).unwrap();
        assert_eq!(row[1], percent(curve.points.last().unwrap().1));
    }
}

#[test]
fn settings_keep_a_typed_length_and_drop_an_error_once_it_is_edited() {
    let mut tab = Tab::new("");
    tab.press(Press::OpenSettings);
    tab.press(Press::Edit(Edit::Game(GameName::Matchsticks)));
    assert_eq!(tab.form().length, "24");
    tab.press(Press::Edit(Edit::Length("lots".to_owned())));
    tab.press(Press::UseSettings);
    assert!(tab.form().error.is_some());
    tab.press(Press::Edit(Edit::Length("77".to_owned())));
    assert_eq!(tab.form().error, None);
    tab.press(Press::Edit(Edit::Student(BotName::Neural)));
    tab.press(Press::Edit(Edit::Rules(tab.form().rules.with("pile", "9"))));
    tab.press(Press::UseSettings);
    assert_eq!(tab.room.plan(), plan("game=matchsticks&student=neural&pile=9&games=77"));
}

#[test]
fn a_quick_lesson_stops_once_the_student_is_unbeatable_and_can_be_taken_back() {
    let mut tab = Tab::new("");
    tab.room = Room::quick_lesson(&tab.vault, plan("game=matchsticks&games=500"));
    tab.work();
    tab.wait();
    assert!((1..=24).contains(&tab.trained()));
    assert_eq!(tab.room.milestone().unwrap(), format!("Unbeatable after {} games!", tab.trained()));
    assert!(tab.room.reversal(&tab.vault, Direction::Undo).is_some());
    tab.press(Press::Reverse(Direction::Undo));
    assert_eq!((tab.trained(), tab.room.reversal(&tab.vault, Direction::Undo)), (0, None));
}

#[test]
fn whatever_is_pressed_the_student_on_show_is_the_one_that_is_saved() {
    for seed in 0..20 {
        let (mut tab, mut dice) = (Tab::new("game=matchsticks&games=5"), Dice::new(seed));
        let (students, bots): (Vec<_>, Vec<_>) = (students().collect(), BotName::all().collect());
        for _ in 0..150 {
            let teacher = Some(dice.choose(&bots)).filter(|bot| !students.contains(bot));
            let presses = [
                Press::Run,
                Press::Pause,
                Press::Stop,
                Press::Step(dice.choose(&[Advance::Move, Advance::Games(1)])),
                Press::Reverse(dice.choose(&[Direction::Undo, Direction::Redo])),
                Press::Story(dice.below(2)),
                Press::Confirm,
                Press::OpenSettings,
                Press::Edit(Edit::Student(dice.choose(&students))),
                Press::Edit(Edit::Teacher(teacher)),
                Press::UseSettings,
                Press::Compare,
            ];
            tab.press(presses[dice.below(presses.len())].clone());
            tab.room.carry_on();
            tab.work();
            if dice.below(10) == 0 {
                tab.room.shelter(&mut tab.vault);
            }
            let session = &tab.room.session;
            assert_eq!(plan(session.plan.to_string().trim_start_matches("train?")), session.plan);
            if !session.is_live() && session.done() > 0 {
                let saved = tab.vault.knowledge(session.part()).learning;
                assert_eq!(saved, session.learning, "seed {seed}: {}", tab.status());
            }
        }
    }
}
