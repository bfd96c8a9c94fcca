mod saving;
mod workshop;

use std::collections::HashMap;
use std::rc::Rc;

use super::requests::TrainWorker;
use super::{Persistence, PlanEdit, TrainAction, TrainLink, TrainScreen, WorkerCommand, WorkerRole};
use crate::opponents::training::{Advance, TrainingPlan};
use crate::storage::{Device, MemoryStorage, Storage, Store};
use crate::util::Query;
use crate::words::Message;

/// A tab on the workshop, with workers that answer at once.
struct Tab {
    store: Store,
    screen: TrainScreen,
    workers: HashMap<WorkerRole, TrainWorker>,
}

fn link(settings: &str) -> TrainLink {
    TrainLink::from_query(Query::parse(&format!("train?{}", settings.trim_start_matches("train?"))).unwrap())
        .unwrap()
}

fn plan(settings: &str) -> TrainingPlan {
    link(settings).plan
}

impl Tab {
    fn on(local: Rc<dyn Storage>, seed: u64, settings: &str) -> Self {
        let store = Store::on(Device::for_tests(local, seed));
        let mut tab =
            Self { screen: TrainScreen::open(&store, Some(link(settings))), store, workers: HashMap::new() };
        tab.work();
        tab
    }

    fn new(settings: &str) -> Self {
        Self::on(Rc::new(MemoryStorage::default()), 1, settings)
    }

    /// Answers every request so far, but none that the answers lead to.
    fn answer(&mut self) -> bool {
        let commands = self.screen.take_commands();
        let had_work = !commands.is_empty();
        for command in commands {
            match command {
                WorkerCommand::Dismiss(role) => _ = self.workers.remove(&role),
                WorkerCommand::Send(role, request) => {
                    let reply = self.workers.entry(role).or_default().answer(request);
                    if let Some(ending) = self.screen.receive(&self.store, reply) {
                        self.screen.finish(&mut self.store, ending);
                    }
                }
            }
        }
        had_work
    }

    fn work(&mut self) {
        self.screen.refresh(&self.store);
        while self.answer() {
            self.screen.refresh(&self.store);
        }
    }

    fn press(&mut self, action: TrainAction) {
        self.screen.press(&mut self.store, action);
        self.work();
    }

    fn adjust(&mut self, edit: PlanEdit) {
        self.press(TrainAction::Adjust(edit));
    }

    fn wait(&mut self) {
        while self.screen.delay().is_some() {
            self.screen.carry_on();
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

    fn go_to(&mut self, plan: Option<TrainingPlan>) {
        self.screen.save_progress(&mut self.store);
        self.screen = TrainScreen::open(&self.store, plan.map(TrainLink::from));
        self.work();
    }

    fn reload(&mut self) {
        self.screen.remember_workshop(&self.store);
        let address = link(&self.screen.address.as_ref().unwrap().to_string());
        self.screen = TrainScreen::open(&self.store, Some(address));
        self.work();
    }

    fn status(&self) -> Message {
        self.screen.status(Persistence::Lasting)
    }

    /// How many games the saved student has had.
    fn trained(&self) -> u32 {
        self.store.brain(self.screen.run.key()).trained
    }
}
