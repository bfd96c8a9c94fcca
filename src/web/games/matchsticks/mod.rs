mod board;
mod pile;
mod story;
