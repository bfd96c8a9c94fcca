use super::{list, table};
use crate::bot::Tallies;
use crate::game::Matchsticks;
use crate::teaching::TallyFile;

pub(crate) const TALLY_FILE: TallyFile<Matchsticks> = TallyFile { write: table::write, read };

fn read(assumed: Matchsticks, text: &str) -> Result<(Matchsticks, Tallies), String> {
    let (game, values) = table::read(text, assumed).unwrap_or_else(|| {
        let values = list::read(text)?;
        let game = Matchsticks::new(values.len() as u32, assumed.largest_take().into(), assumed.last_match());
        Ok((game.map_err(|error| format!("The list’s length is the pile. {error}"))?, values))
    })?;
    Ok((game, Tallies::from_array(&values)))
}
