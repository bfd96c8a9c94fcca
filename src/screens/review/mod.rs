//! Stepping through a game and its review, and the messages to and from the coach.

mod requests;
mod screen;
#[cfg(test)]
mod tests;

pub(crate) use requests::{CoachHost, CoachReply, CoachRequest};
pub(crate) use screen::{GraphCursor, ReviewScreen, ReviewStep, chances_over};
