mod board;
mod pile;
