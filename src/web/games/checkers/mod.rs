mod board;
mod pdn;
mod tools;
