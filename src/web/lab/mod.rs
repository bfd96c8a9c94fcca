//! The lab: questions to guess at, with exact answers behind them.

mod card;
mod experiment;
mod figures;
mod hands;
mod keys;
mod screen;
mod settings;
mod view;

pub(crate) use figures::Illustration;
pub(crate) use screen::LabPage;
