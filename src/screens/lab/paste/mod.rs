//! Reads what is typed or pasted as a class's results. What could mean two things is left for the teacher to say.

mod reading;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use reading::{PasteReading, RefusedLine, ResultRow};
pub(crate) use table::{ColumnRole, PastedTable};
pub(super) use text::{MOST_CHARACTERS, is_paste, read_paste};
