mod learned;
mod opponent;
mod player;
mod strength;
mod student;
#[cfg(test)]
mod tests;

pub(crate) use opponent::LearnerOpponent;
