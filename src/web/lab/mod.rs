//! The lab: questions to guess at, with exact answers behind them and a class's results over them.

mod chart;
mod classes;
mod column_grid;
mod figures;
mod gallery;
mod hand_in;
mod message;
mod results;
mod screen;
mod settings;
mod slide;
mod view;

pub(crate) use hand_in::HandIn;
pub(crate) use screen::LabPage;
