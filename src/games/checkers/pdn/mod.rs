//! Games of Checkers in PDN: a file's list of games, one of them for review, and ours written out.

mod errors;
mod export;
mod list;
mod opened_game;
mod reading;
#[cfg(test)]
mod tests;

pub(crate) use export::{PdnFile, pdn_of_record};
pub(crate) use list::PdnList;
pub(crate) use opened_game::{OpenedGame, record_of_pdn};
pub(crate) use reading::{ListedGame, PdnProgress, ReadPdn};
