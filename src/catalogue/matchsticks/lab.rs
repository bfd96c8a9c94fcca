//! The lab's questions about this game.
