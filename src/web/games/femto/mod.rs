mod board;
mod comparison;
mod round;
mod story;
