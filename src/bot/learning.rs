use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::neural::Networks;
use super::tallies::Tallies;

/// What a bot has learned under one set of rules: sums that any tab can add to, and a whole that
/// can only be replaced. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Learning {
    pub tallies: Rc<Tallies>,
    pub networks: Option<Rc<Networks>>,
}

impl Learning {
    pub fn of_tallies(tallies: Tallies) -> Self {
        Self { tallies: Rc::new(tallies), networks: None }
    }

    pub fn is_blank(&self) -> bool {
        self.tallies.is_empty() && self.networks.is_none()
    }

    /// Tallies add up; newer networks replace older ones.
    pub fn absorb(&mut self, gained: &Self) {
        if !gained.tallies.is_empty() {
            Rc::make_mut(&mut self.tallies).add_all(&gained.tallies);
        }
        if gained.networks.is_some() {
            self.networks.clone_from(&gained.networks);
        }
    }
}
