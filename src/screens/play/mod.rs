//! The play screen, without the screen: what each press does, what counts, and what is said.

mod bot_client;
mod finish;
mod friends_names;
mod help;
mod ladder;
#[cfg(test)]
mod ladder_tests;
mod learning;
#[cfg(test)]
mod learning_tests;
mod next_step;
mod practice;
mod reaction;
#[cfg(test)]
mod reader_tests;
mod screen;
mod settings;
mod sound;
mod status;
mod suggestion;
#[cfg(test)]
pub(crate) mod tests;
mod thoughts;
mod weights;

pub(crate) use bot_client::BotQuestion;
pub(crate) use friends_names::{remember_friends, remembered_friends};
pub(crate) use ladder::{Ladder, LadderStep, PlaceStudents, game_against, game_between_friends};
pub(crate) use learning::TallyChart;
pub(crate) use next_step::NextStep;
pub(crate) use practice::ExpertPracticeScreen;
pub(crate) use reaction::Mood;
pub(crate) use screen::{PlayAction, PlayScreen, WINNING_LINE};
pub(crate) use settings::{PlaySettings, SettingsEdit};
pub(crate) use sound::{SOUND_IS_ON, Sound};
pub(crate) use thoughts::{Exchange, SealedGuess};
