use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use crate::catalogue::AnyGame;
use crate::game::{BySide, Game};
use crate::screens::lab::{
    AnswerState, ClassAction, ColumnChart, HandInChoice, LabAction, LabChart, LabLink, LabNotes, LabScreen,
    LabStatus, ResultCache, ResultsAction, Slide, SlidePart, TaskKind,
};
use crate::session::{GameRecord, Session, Setup};
use crate::storage::{Device, MemoryStorage, Store};
use crate::teaching::lab::LabAnswer;
use crate::util::{Dice, Query, random_id};
use crate::words::Message;

pub fn link(settings: &str) -> Result<LabLink, String> {
    Query::parse(&format!("lab?{settings}"))
        .and_then(LabLink::from_query)
        .map_err(|error| Message::from(error).english())
}

pub fn new_store() -> Store {
    Store::on(Device::for_tests(Rc::new(MemoryStorage::default()), 1))
}

/// Plays a game at random, and enters it in the journal.
pub fn play(store: &mut Store, link: &str, seed: u64) -> Session {
    let mut session = Session::new(Setup::from_query(Query::parse(link).unwrap(), seed).unwrap());
    let (rules, mut dice): (AnyGame, _) = (session.setup.rules, Dice::new(seed));
    while !session.is_over() {
        let turn = BySide::from_fn(|side| dice.choose(&rules.moves(session.history.view(side))));
        session.history.push(turn);
    }
    assert!(store.finish(GameRecord::of(&session, random_id()), None).is_some());
    session
}

pub fn code_of(store: &Store) -> String {
    HandInChoice::gather(store).codes().join("\n")
}

/// The lab on a device of its own.
pub(super) struct TestLab {
    pub screen: LabScreen,
    pub store: Store,
    pub cache: ResultCache,
}

impl Deref for TestLab {
    type Target = LabScreen;

    fn deref(&self) -> &LabScreen {
        &self.screen
    }
}

impl DerefMut for TestLab {
    fn deref_mut(&mut self) -> &mut LabScreen {
        &mut self.screen
    }
}

impl TestLab {
    pub fn open(settings: &str) -> Self {
        let (store, cache) = (new_store(), ResultCache::default());
        Self {
            screen: LabScreen::new(link(settings).unwrap(), LabNotes::default(), &store, &cache),
            store,
            cache,
        }
    }

    pub fn solved(settings: &str) -> Self {
        let mut lab = Self::open(settings);
        lab.work();
        assert_eq!(lab.status(), LabStatus::Solved);
        lab.press(LabAction::RevealAll);
        lab
    }

    /// Follows a link in the same tab, whose notes pass through their saved form.
    pub fn follow(&mut self, settings: &str) {
        let notes = serde_json::from_str(&serde_json::to_string(&self.notes).unwrap()).unwrap();
        self.screen = LabScreen::new(link(settings).unwrap(), notes, &self.store, &self.cache);
    }

    pub fn follow_in_new_tab(&mut self, settings: &str) {
        self.notes = LabNotes::default();
        self.follow(settings);
    }

    pub fn refresh(&mut self) {
        self.screen.refresh(&self.store);
    }

    pub fn work(&mut self) {
        while self.work_once() {}
    }

    /// Does the most wanted task, and says whether there was one.
    pub fn work_once(&mut self) -> bool {
        let Some(task) = self.next_task(1) else { return false };
        task.investigate(&mut |finding| self.screen.receive(&task.kind, finding, &mut self.cache));
        true
    }

    pub fn started(&mut self, workers: usize) -> Vec<TaskKind> {
        std::iter::from_fn(|| self.next_task(workers)).map(|task| task.kind).collect()
    }

    pub fn change(&mut self, action: ClassAction) {
        self.screen.change_class(action, &mut self.store);
    }

    pub fn press(&mut self, action: LabAction) {
        self.screen.press(action, &mut self.store);
    }

    pub fn results(&mut self, action: ResultsAction) {
        self.screen.change_results(action, &mut self.store);
    }

    pub fn paste(&mut self, text: &str) {
        self.results(ResultsAction::Edit(text.to_owned()));
    }

    /// Key by key, after whatever is in the box.
    pub fn type_in(&mut self, text: &str) {
        for key in text.chars() {
            self.paste(&format!("{}{key}", self.notes.draft));
        }
    }

    pub fn add(&mut self, text: &str) {
        self.paste(text);
        self.results(ResultsAction::Add);
    }

    /// How many games the latest paste added, joined, found counted already, and kept apart.
    pub fn receipt(&self) -> [u32; 4] {
        let batch = self.class.batches.last().unwrap();
        assert_eq!(self.results_panel().unwrap().receipt, Some((batch.summary(), Some(batch.id))));
        [batch.added, batch.joined, batch.repeated, batch.kept_apart]
    }

    pub fn games(&self) -> u32 {
        self.results_panel().unwrap().games
    }

    pub fn slide_with(&self, part: &str) -> Slide {
        self.slide(
            self.questions.iter().find(|question| question.parts.iter().any(|one| one.id == part)).unwrap(),
        )
    }

    pub fn part(&self, id: &str) -> SlidePart {
        let slide = self.slide_with(id);
        let label = slide.question.parts.iter().find(|part| part.id == id).unwrap().label.clone();
        slide
            .parts
            .into_iter()
            .find(|part| part.label == label)
            .unwrap_or_else(|| panic!("{id} is not on show"))
    }

    pub fn answer(&self, id: &str) -> LabAnswer {
        let AnswerState::Answer(answer) = self.part(id).state else { panic!("{id} has no answer") };
        LabAnswer::clone(&answer)
    }

    pub fn chart(&self, id: &str) -> ColumnChart {
        let Some(LabChart::Columns(chart)) = self.part(id).chart else { panic!("{id} has no columns") };
        chart
    }

    /// The sample on a chart, as its legend has it.
    pub fn legend(&self, id: &str) -> String {
        let series = self.chart(id).observed.unwrap();
        format!("{}: {:.3}", series.caption.english(), series.mean.unwrap().0)
    }
}
