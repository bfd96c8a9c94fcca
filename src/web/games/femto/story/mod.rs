//! The pictures of Femto's chapter of the story.

mod pictures;
