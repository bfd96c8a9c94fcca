//! The pictures of Checkers' chapters of the story.

mod learning;
mod pictures;
mod thinking;
mod training;
mod zoom;
