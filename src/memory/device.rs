use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Change, Knowledge, Part, Storage, Vault};
use crate::catalogue::GameName;
use crate::play::{Figures, Played, SavedGame};
use crate::roster::Known;

/// All that the vault needs from the browser.
#[derive(Clone)]
pub(crate) struct Device {
    /// Shared by every tab.
    pub local: Rc<dyn Storage>,
    /// This tab's own. It outlives a reload, and a duplicated tab starts with a copy.
    pub session: Rc<dyn Storage>,
    /// Milliseconds since 1970.
    pub clock: Rc<dyn Fn() -> u64>,
    /// Below 2⁵³, so that JavaScript can hold it exactly.
    pub random: Rc<dyn Fn() -> u64>,
}

impl Vault {
    pub fn on(device: Device) -> Self {
        let mut vault = Self::open(device.local.clone(), 1, (device.clock)());
        vault.device = Some(device);
        vault
    }

    pub fn now(&self) -> u64 {
        (self.device.as_ref().unwrap().clock)()
    }

    pub fn random_id(&self) -> u64 {
        (self.device.as_ref().unwrap().random)()
    }

    /// Short enough to copy from a whiteboard.
    pub fn random_seed(&self) -> u64 {
        self.random_id() % 1_000_000_000
    }

    /// Keeps something for this tab, through a reload.
    pub fn keep(&self, name: &str, value: &impl Serialize) {
        let _ = self.device.as_ref().unwrap().session.set(name, &serde_json::to_string(value).unwrap());
    }

    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.device.as_ref().unwrap().session.get(name)?).ok()
    }

    pub fn knowledge(&self, part: Part) -> Knowledge {
        self.memories().get(part)
    }

    /// All that a bot has to go on: its learning, and the games that it recalls since it was last reset.
    pub fn known(&self, part: Part) -> Known {
        let Knowledge { learning, trained, .. } = self.knowledge(part);
        let recalls = |played: &&Rc<Played>| {
            played.game.setup().is_ok_and(|setup| {
                setup.rules == part.rules && part.bot.character().recalls(&setup, played.game.help())
            })
        };
        let mut games: Vec<_> =
            self.journal.iter().rev().filter(recalls).take(Known::MOST_GAMES).cloned().collect();
        games.reverse();
        Known { learning, trained, games }
    }

    /// Oldest first.
    pub fn journal(&self) -> &[Rc<Played>] {
        &self.journal
    }

    pub fn save_game(&mut self, game: GameName, saved: SavedGame) {
        self.shelve(game, saved, self.now());
    }

    /// Enters a finished game in the journal, and adds what it changes for a bot. It does neither, and
    /// says so, if a game with this id has been entered already.
    pub fn finish(&mut self, game: SavedGame, change: Option<(Part, Change)>) -> bool {
        if self.journal.iter().any(|played| played.game.id == game.id) {
            return false;
        }
        if let Some((part, change)) = change {
            self.add(part, Change { epoch: self.epoch(part), games: vec![game.id], ..change }, self.now());
        }
        self.journal.push(Rc::new(Played { finished: self.now(), game, figures: Figures::new() }));
        true
    }

    /// Notes a bot's figures beside a game in the journal, if it is still there.
    pub fn annotate(&mut self, id: u64, figures: Figures) {
        if let Some(played) = self.journal.iter_mut().find(|played| played.game.id == id) {
            Rc::make_mut(played).figures = figures;
        }
    }

    pub fn freeze(&mut self, part: Part, frozen: bool) {
        self.add(
            part,
            Change { epoch: self.epoch(part), frozen: Some(frozen), ..Change::default() },
            self.now(),
        );
    }
}

#[cfg(test)]
impl Device {
    /// A new tab on this storage, with a clock that ticks once for each look and seeded dice.
    pub fn for_tests(local: Rc<dyn Storage>, seed: u64) -> Self {
        let (time, dice) =
            (std::cell::Cell::new(1_800_000_000_000), std::cell::RefCell::new(crate::dice::Dice::new(seed)));
        Self {
            local,
            session: Rc::new(super::Volatile::default()),
            clock: Rc::new(move || time.replace(time.get() + 1)),
            random: Rc::new(move || (dice.borrow_mut().roll() * (1_u64 << 53) as f64) as u64),
        }
    }
}

pub(crate) struct Solved {
    pub puzzle: String,
}
impl Vault {
    pub fn solved(&self) -> Vec<Solved> {
        self.recall::<Vec<String>>("s")
            .unwrap_or_default()
            .into_iter()
            .map(|puzzle| Solved { puzzle })
            .collect()
    }
    pub fn note_solved(&mut self, puzzle: &str) {
        let mut all = self.recall::<Vec<String>>("s").unwrap_or_default();
        all.push(puzzle.to_owned());
        self.keep("s", &all);
    }
}
