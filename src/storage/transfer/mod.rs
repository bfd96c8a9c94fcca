//! Export, import and reset.

mod bulk_change;
mod error;
mod export;
mod import;
mod preview;

pub(crate) use bulk_change::BulkChange;
#[cfg(any(test, feature = "internals"))]
pub(crate) use export::Export;
pub(crate) use import::{Import, check_size};
pub(crate) use preview::{ChangePreview, UndoOffer};
