//! The bot that learns your habits.
