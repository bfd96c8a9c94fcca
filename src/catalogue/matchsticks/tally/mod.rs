//! A learner's tallies as a file of their own: a CSV for spreadsheets, or the bare list of 1998.

mod cells;
mod list;
mod number;
mod sheet;

use crate::bot::Tallies;
use crate::catalogue::{Listed, Rules, TallyFile};
use crate::game::Matchsticks;

impl TallyFile for Matchsticks {
    fn name(&self) -> &'static str {
        "matchsticks-tally.csv"
    }

    fn write(&self, tallies: &Tallies) -> String {
        sheet::write(*self, tallies)
    }

    fn read(&self, text: &str) -> Result<(Rules, Tallies), String> {
        let (game, values) = sheet::read(text, *self).unwrap_or_else(|| {
            let values = list::read(text)?;
            let game = Self::new(values.len() as u32, self.largest_take().into(), self.last_match());
            Ok((game.map_err(|error| format!("The list’s length is the pile. {error}"))?, values))
        })?;
        Ok((game.rules(), Tallies::from_array(&values)))
    }
}
