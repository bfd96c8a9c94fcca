//! The pictures of the story's first three chapters.

mod guesses;
mod neurons;
mod pictures;
