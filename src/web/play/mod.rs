//! The play screen. It draws a [`PlayScreen`](crate::screens::play::PlayScreen), passes on presses, and keeps the timers.

mod bot_panel;
mod dialogs;
mod ending;
mod hint;
mod ladder;
mod practice;
mod screen;
mod settings;
mod sound;
mod view;

pub(crate) use screen::PlayPage;
pub(crate) use view::how_to_play;
