mod board;
mod captions;
mod comparison;
mod round;
mod story;
