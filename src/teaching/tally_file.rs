use crate::bot::Tallies;

/// A game's own file for one table of tallies.
pub(crate) struct TallyFile<G> {
    /// What to download it as.
    pub name: &'static str,
    pub write: fn(G, &Tallies) -> String,
    /// The given rules stand in for any that the text does not state. An error names its cause and place.
    pub read: fn(G, &str) -> Result<(G, Tallies), String>,
}
