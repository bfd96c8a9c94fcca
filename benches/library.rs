//! Times the public API from cold, on small and large inputs. Each line is a job, a tab and its milliseconds.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use femto_matchsticks::analysis::*;
use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::bot::*;
use femto_matchsticks::game::checkers::*;
use femto_matchsticks::game::*;
use itertools::Itertools;

fn time<T>(subject: &str, job: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    println!("{subject}, {job}\t{}", 1e3 * start.elapsed().as_secs_f64());
    result
}

fn solvable<G: Solvable>(name: &str, game: G) {
    let deal = game.deals()[0];
    time(name, "an equilibrium", || Solver::new(game).equilibrium(deal));
    time(name, "Perfect's first move", || Perfect::new(game).odds(deal));
    time(name, "Fembot's first move", || Fembot::new(game).odds(deal));
    time(name, "Minimax's first move", || Minimax::new(game).odds(deal));
    time(name, "Perfect's score against Fembot", || score(game, &Perfect::new(game), &Fembot::new(game)));
    time(name, "Perfect's worst case", || worst_case(game, &Perfect::new(game)));
    time(name, "Minimax's worst case", || worst_case(game, &Minimax::new(game)));
}

fn checkers() -> Result<(), Box<dyn Error>> {
    let name = "Checkers";
    time(name, "solving the endings", CheckersEndings::prepare);
    let crowded = CheckersRecord::new("B:WK18,K23,K27,K32:BK1,K6,K10,K12".parse()?);
    time(name, "Zero's move among eight kings", || CheckersBot::Zero.choose(&crowded, 1));
    time(name, "300 games of the Learner", || CheckersLearner::trained(300, None, 1));
    let level = CheckersBot::Minimax(CheckersLevel::ALL[2]);
    let games = CheckersMatch::new(level, CheckersBot::Random, 1);
    time(name, "a match of level 3 against Random", || games.score());
    let (record, colour) = (games.play(0).0, CheckersMatch::opening(0).1);
    time(name, "the shots missed in a game", || CheckersShot::missed(&record, colour));
    let game = PdnGame::new(record);
    let file = time(name, "writing 20,000 games", || std::iter::repeat_n(&game, 20_000).join("\n"));
    time(name, "reading 20,000 games", || PdnReader::new(file.as_bytes()).map(Iterator::count))?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    solvable("Matchsticks from 100", Matchsticks::new(100, 9, LastMatch::Loses)?);
    for (name, pack, reveal) in [
        ("8 cards", "3 5 6 9 11 14 17 20", Reveal::Together),
        ("12 cards", "3 5 6 9 11 14 17 20 21 30 44 71", Reveal::Together),
        ("12 cards face up", "3 5 6 9 11 14 17 20 21 30 44 71", Reveal::FaceUp),
    ] {
        solvable(name, Femto::new(pack.parse()?, reveal));
    }
    checkers()
}
