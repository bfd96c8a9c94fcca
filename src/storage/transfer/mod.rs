//! Export, import and reset.

mod export;
mod import;
mod preview;
mod replace;

pub(crate) use export::Export;
pub(crate) use import::{Import, check_size};
pub(crate) use replace::BulkChange;
