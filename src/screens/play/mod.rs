//! The play screen, without the screen: what each press does, what counts, and what is said.

mod bot_client;
mod finish;
mod first_game;
mod help;
mod ladder;
#[cfg(test)]
mod ladder_tests;
mod learning;
#[cfg(test)]
mod learning_tests;
mod practice;
#[cfg(test)]
mod raising_tests;
#[cfg(test)]
mod reader_tests;
mod screen;
mod settings;
mod sound;
mod status;
#[cfg(test)]
pub(crate) mod tests;
mod thoughts;

pub(crate) use bot_client::BotQuestion;
pub(crate) use ladder::{
    Ladder, LadderStep, NextStep, PlaceStudents, RaisedBot, game_against, game_between_friends, games_at_odds,
};
pub(crate) use learning::TallyChart;
pub(crate) use practice::{PracticeRequest, PracticeScreen};
pub(crate) use screen::{PlayAction, PlayScreen, WINNING_LINE};
pub(crate) use settings::{PlaySettings, SettingsEdit, remember_friends, remembered_friends};
pub(crate) use sound::{SOUND_IS_ON, Sound};
pub(crate) use status::Mood;
pub(crate) use thoughts::{Exchange, SealedGuess};
