//! The play screen. It draws a [`Table`], passes on presses, and keeps the timers.

mod bot_panel;
mod bot_thread;
mod dialogs;
mod hint;
mod screen;
mod settings;
mod view;

pub(crate) use bot_panel::how_to_play;
pub(crate) use screen::PlayPage;
