//! What each game supplies to the page, beyond its rules.

mod femto;
mod matchsticks;
