//! The game against someone who follows known odds only some of the time.
