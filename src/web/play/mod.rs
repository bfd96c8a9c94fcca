//! The play screen. It draws a [`PlayScreen`](crate::screens::play::PlayScreen), passes on presses, and keeps the timers.

mod actions;
mod bot_panel;
mod command;
mod dialogs;
mod game_tools;
mod hand_in;
mod header;
mod hint;
mod ladder;
mod layout;
mod practice;
mod screen;
mod settings;
mod share;
mod sound;
mod thoughts;
mod tools;
mod view;

pub(crate) use dialogs::how_to_play;
pub(crate) use screen::PlayPage;
