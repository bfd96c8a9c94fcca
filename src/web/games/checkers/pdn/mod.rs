//! Opening and downloading games of Checkers.

mod controls;
mod list;
mod open_file;
mod review;

pub(crate) use controls::{OpenGames, PdnDrops, download_button};
pub(crate) use list::PdnListPage;
pub(crate) use review::PdnReviewPage;
