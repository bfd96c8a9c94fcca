//! The page: the only code that knows a browser.

mod app;
mod board;
mod browser;
mod doors;
mod downloads;
mod drops;
mod friends;
mod games;
mod lab;
mod language;
mod lessons;
mod masthead;
mod memory;
mod notices;
mod panel;
mod play;
mod puzzles;
mod review;
mod store_handle;
mod story;
mod timer;
mod train;
mod widgets;

pub use app::start;
