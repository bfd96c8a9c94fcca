//! Searches a Checkers position, and prints the line that it expects after each move.
//!
//! `cargo run --example checkers_search -- B:W18,22,30:B9,10,13`

use std::process::ExitCode;

use femto_matchsticks::bot::checkers::{CheckersSearch, CheckersWeights, SearchLimit};
use femto_matchsticks::game::checkers::{CheckersBoard, CheckersError, CheckersRecord};

fn search(fen: Option<String>) -> Result<(), CheckersError> {
    let board = fen.map_or(Ok(CheckersBoard::default()), |fen| fen.parse())?;
    let search =
        CheckersSearch { weights: CheckersWeights::trained(), limit: SearchLimit::Positions(1_000_000) };
    let report = search.every_move(&CheckersRecord::new(board)).ok_or(CheckersError::GameOver)?;
    println!(
        "{}’s chances, {} moves ahead, from {} positions:",
        board.turn(),
        report.depth,
        report.positions
    );
    for line in report.lines {
        let moves: Vec<_> = line.moves.iter().map(ToString::to_string).collect();
        println!("{:4.0}%  {}", 100.0 * line.score.chances(), moves.join(" "));
    }
    Ok(())
}

fn main() -> ExitCode {
    match search(std::env::args().nth(1)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
