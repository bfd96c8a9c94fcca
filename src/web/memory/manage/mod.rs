//! Housekeeping: export, import, reset, and the way back from them.

mod panel;
mod view;

pub(crate) use panel::ManagePanel;
