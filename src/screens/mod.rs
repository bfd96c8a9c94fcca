//! Each screen without Yew: what a press does, what is saved and what is said.

pub(crate) mod friends;
pub(crate) mod job;
pub(crate) mod lab;
pub(crate) mod lessons;
pub(crate) mod memory;
pub(crate) mod play;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod story;
pub(crate) mod tools;
pub(crate) mod train;
