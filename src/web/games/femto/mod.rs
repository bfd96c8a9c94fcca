mod board;
mod comparison;
mod round;
