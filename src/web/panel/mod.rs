//! Draws what a bot shows of itself, at the table or in the workshop.

mod items;
mod move_diagram;
mod network;
mod weight_bars;

pub(crate) use items::panel_items;
pub(crate) use weight_bars::{WeightColumns, weight_rows};
