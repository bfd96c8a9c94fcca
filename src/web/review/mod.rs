//! Any game on the table again, under a graph of the chances, and the coach's thread.

mod coach_thread;
mod frame;
mod graph;
mod history;
mod panels;
mod retry;
mod screen;

pub(crate) use coach_thread::CoachThread;
pub(crate) use frame::{PACE, arrive, caption, header, listen_for_keys, step_buttons};
pub(crate) use graph::graph;
pub(crate) use history::ReviewHistory;
pub(crate) use panels::{explanation, idea_card};
pub(crate) use retry::retry_at_table;
pub(crate) use screen::ReviewPage;
