//! Reads whatever people bring: our JSON, our CSV, or a bare Matchsticks array.
//!
//! Nothing here touches storage. An error is a sentence that names the cause and the place.

mod array;
mod number;
pub(crate) mod sheet;
#[cfg(test)]
mod tests;
mod text;

use crate::catalogue::Rules;
use crate::roster::BotName;
use std::rc::Rc;

use super::{Backup, Memories, Part, Scope};
use crate::bot::Tallies;
use crate::game::Matchsticks;

/// About twice the export of a completely full browser store.
pub(crate) const LARGEST_FILE: usize = 128 << 20;

/// A tally has 100 numbers at most, so anything but JSON is tiny.
const LARGEST_TABLE: usize = 1 << 20;

/// Our own files nest 5 deep.
const DEEPEST_NESTING: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Import {
    Everything(Backup),
    /// The Matchsticks Learner's tallies under one set of rules.
    Tally(Matchsticks, Tallies),
}

impl Import {
    /// `assumed` supplies the rules that a bare array does not state.
    pub fn read(bytes: &[u8], assumed: Matchsticks) -> Result<Self, String> {
        check_size(bytes.len())?;
        let text = text::decode(bytes)?;
        if text.trim_start().starts_with('{') {
            check_nesting(&text)?;
            return Backup::from_json(&text).map(Self::Everything);
        }
        if text.len() > LARGEST_TABLE {
            return Err("It is not our JSON, and a CSV file or a list can be 1 MiB at most.".to_owned());
        }
        let (game, values) = sheet::read(&text, assumed).unwrap_or_else(|| {
            let values = array::read(&text)?;
            let game =
                Matchsticks::new(values.len() as u32, assumed.largest_take().into(), assumed.last_match());
            Ok((game.map_err(|error| format!("The list’s length is the pile. {error}"))?, values))
        })?;
        Ok(Self::Tally(game, Tallies::from_array(&values)))
    }

    /// What to replace, and with what. A tally leaves the record and all other parts as they are.
    pub fn replacement(&self, current: &Memories) -> (Scope, Backup) {
        match self {
            Self::Everything(backup) => (Scope::All, backup.clone()),
            Self::Tally(game, tallies) => {
                let part = Part { bot: BotName::Learner, rules: Rules::Matchsticks(*game) };
                let (mut knowledge, mut backup) = (current.get(part), Backup::default());
                knowledge.learning.tallies = Rc::new(tallies.clone());
                backup.memories.set(part, knowledge);
                (Scope::Part(part), backup)
            }
        }
    }
}

pub(crate) fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > LARGEST_FILE {
        Err(format!("It is larger than the limit of {} MiB.", LARGEST_FILE >> 20))
    } else {
        Ok(())
    }
}

fn check_nesting(json: &str) -> Result<(), String> {
    let (mut depth, mut line, mut quoted, mut escaped) = (0_usize, 1, false, false);
    for byte in json.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b'\n' => line += 1,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST_NESTING {
            return Err(format!(
                "Line {line} is nested more than {DEEPEST_NESTING} levels deep, which is the limit."
            ));
        }
    }
    Ok(())
}
