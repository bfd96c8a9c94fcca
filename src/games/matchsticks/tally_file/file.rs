use super::{list, table};
use crate::bot::Tallies;
use crate::game::Matchsticks;
use crate::teaching::TallyFile;
use crate::words::{Message, message};

pub(crate) const TALLY_FILE: TallyFile<Matchsticks> = TallyFile { write: table::write, read };

fn read(assumed: Matchsticks, text: &str) -> Result<(Matchsticks, (Tallies, u32)), Message> {
    let (game, values, games) = table::read(text, assumed).unwrap_or_else(|| {
        let values = list::read(text)?;
        let game = Matchsticks::new(values.len() as u32, assumed.largest_take().into(), assumed.last_match());
        Ok((
            game.map_err(|error| Message::sentences([message!("tallies-length-is-pile"), error.into()]))?,
            values,
            0,
        ))
    })?;
    Ok((game, (Tallies::from_array(&values), games)))
}
