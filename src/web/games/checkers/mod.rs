mod analysis;
mod board;
mod pdn;
mod story;
mod tools;
