use super::Rules;
use crate::bot::Tallies;

/// A game's own file for one table of tallies, under the rules that it was asked of.
pub(crate) trait TallyFile {
    /// What to download it as.
    fn name(&self) -> &'static str;

    fn write(&self, tallies: &Tallies) -> String;

    /// These rules stand in for any that the text does not state. An error names its cause and place.
    fn read(&self, text: &str) -> Result<(Rules, Tallies), String>;
}
