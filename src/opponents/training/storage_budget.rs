//! Whether what a run has gained will still fit in storage.

use std::rc::Rc;

use crate::bot::{Learning, Tallies};

/// The most characters that one change to a tally can add.
const CHANGE_SIZE: usize = 12;

/// The most changes in one game: a pile of 100, taken a match at a time by a student playing itself.
const LONGEST_GAME: usize = 100;

pub(super) struct StorageBudget {
    characters: usize,
    /// What the student knew already, which the run does not store again.
    known: Rc<Tallies>,
    /// The packed size when it was last measured, plus the most that it can have grown since.
    taken: usize,
}

impl StorageBudget {
    pub fn new(characters: usize, student: &Learning) -> Self {
        let mut space = Self { characters, known: student.tallies.clone(), taken: 0 };
        space.measure(student);
        space
    }

    /// Packing is slow, so it is left until the room might be full.
    pub fn note(&mut self, changes: usize, student: &Learning) {
        self.taken += CHANGE_SIZE * changes;
        if self.is_full() {
            self.measure(student);
        }
    }

    /// Whether another game might not fit.
    pub fn is_full(&self) -> bool {
        self.taken + CHANGE_SIZE * LONGEST_GAME > self.characters
    }

    fn measure(&mut self, student: &Learning) {
        let gained = Learning {
            tallies: Rc::new(student.tallies.since(&self.known)),
            networks: student.networks.clone(),
        };
        self.taken = serde_json::to_string(&gained).expect("learning has only string keys").len();
    }
}
