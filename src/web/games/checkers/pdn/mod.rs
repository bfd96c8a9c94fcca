//! Opening and downloading games of Checkers.

mod controls;
mod list;
mod open_file;

pub(crate) use controls::{OpenGames, PdnDrops, download_button, download_pdn};
pub(crate) use list::PdnListPage;
pub(crate) use open_file::{ROUTE as PDN_ROUTE, read_list};
