//! Turns the language files and the lessons into Rust.

mod lessons;
mod messages;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    messages::generate()?;
    lessons::generate()
}
