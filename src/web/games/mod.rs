//! How each game is drawn and touched. Each implements `Board`, and nothing else in `web` imports one.

mod checkers;
mod femto;
mod matchsticks;
