//! Regenerates the weights that Minimax plays Checkers by: the Learner's, after a seeded run against itself.

use std::error::Error;

use femto_matchsticks::bot::checkers::CheckersLearner;

const GAMES: u32 = 1000;
const SEED: u64 = 2;
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bot/checkers/trained_weights.json");

fn weights_file() -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(&CheckersLearner::trained(GAMES, None, SEED).weights)? + "\n")
}

fn main() -> Result<(), Box<dyn Error>> {
    std::fs::write(FILE, weights_file()?)?;
    println!("Wrote {FILE}");
    Ok(())
}

#[test]
fn the_weights_are_what_the_seed_gives() {
    assert_eq!(std::fs::read_to_string(FILE).unwrap(), weights_file().unwrap());
}
