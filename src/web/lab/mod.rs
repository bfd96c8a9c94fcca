//! The lab: questions to guess at, with exact answers behind them and a class's results over them.

mod cards;
mod chart;
mod classes;
mod figures;
mod gallery;
mod hand_in;
mod keys;
mod message;
mod prompt;
mod results;
mod screen;
mod settings;
mod slide;
mod view;

pub(crate) use hand_in::HandIn;
pub(crate) use screen::LabPage;
