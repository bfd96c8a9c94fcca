//! Plays Zero against any engine that speaks a line protocol, from both sides of each opening.
//!
//! `cargo run --profile bench --example checkers_match -- OPENINGS.pdn PAIRS POSITIONS COMMAND [ARGUMENT…]`
//!
//! PAIRS openings are taken evenly from the file. POSITIONS is the most that Zero may see for a move. COMMAND
//! starts the engine, or is `minimax` for Minimax 5. The engine reads lines, and answers the second kind:
//!
//! - `new`: a game begins.
//! - `FEN MOVE MOVE…`: where the game began, and its moves, each with every square that it lands on. The answer is
//!   its move, the microseconds of processor time that it took, and `level` if it thinks that neither side is ahead.
//!
//! Nobody is asked for an only move. With four pieces left the exact endings give the result. A game is also drawn
//! once each side has made 20 moves, and the last ten answers all said `level`.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs};

use cpu_time::ThreadTime;
use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

type Outcome<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "Usage: checkers_match OPENINGS.pdn PAIRS POSITIONS COMMAND [ARGUMENT…]";

struct Answer {
    chosen: CheckersMove,
    time: Duration,
    is_level: bool,
}

trait Engine {
    fn begin_game(&mut self) -> Outcome<()>;
    fn answer(&mut self, game: &CheckersRecord) -> Outcome<Answer>;
}

/// It keeps its table from move to move, within a game.
struct Zero(CheckersEngine<ZeroEvaluator<'static>>, SearchLimit);

impl Engine for Zero {
    fn begin_game(&mut self) -> Outcome<()> {
        self.0 = CheckersEngine::zero(self.1);
        Ok(())
    }

    fn answer(&mut self, game: &CheckersRecord) -> Outcome<Answer> {
        timed(|| self.0.best_move(game, 1))
    }
}

impl Engine for CheckersLevel {
    fn begin_game(&mut self) -> Outcome<()> {
        Ok(())
    }

    fn answer(&mut self, game: &CheckersRecord) -> Outcome<Answer> {
        timed(|| self.search().best_move(game, 1))
    }
}

fn timed(search: impl FnOnce() -> Option<SearchReport>) -> Outcome<Answer> {
    let began = ThreadTime::now();
    let line = search().ok_or(CheckersError::GameOver)?.lines.remove(0);
    Ok(Answer { chosen: line.moves[0], time: began.elapsed(), is_level: line.score.log_odds().abs() <= 0.1 })
}

/// An engine's input and output.
struct Outside<W, R>(W, R);

impl<W: Write, R: BufRead> Engine for Outside<W, R> {
    fn begin_game(&mut self) -> Outcome<()> {
        Ok(writeln!(self.0, "new")?)
    }

    fn answer(&mut self, game: &CheckersRecord) -> Outcome<Answer> {
        self.0.write_all(format!("{} {}\n", game.start(), game.moves().iter().join(" ")).as_bytes())?;
        let mut line = String::new();
        self.1.read_line(&mut line)?;
        let [chosen, microseconds, ref rest @ ..] = line.split_whitespace().collect_vec()[..] else {
            return Err(format!("The engine answered “{}”, and not a move and a time.", line.trim()).into());
        };
        let time = microseconds.parse().map_err(|_| format!("The engine’s time was “{microseconds}”."))?;
        let chosen = game.board().parse_move(chosen)?;
        Ok(Answer { chosen, time: Duration::from_micros(time), is_level: rest == ["level"] })
    }
}

/// An engine, and what it has spent.
struct Entrant {
    engine: Box<dyn Engine>,
    time: Duration,
    answers: u32,
}

impl Entrant {
    fn new(engine: impl Engine + 'static) -> Self {
        Self { engine: Box::new(engine), time: Duration::ZERO, answers: 0 }
    }

    fn mean_milliseconds(&self) -> f64 {
        1e3 * self.time.as_secs_f64() / f64::from(self.answers)
    }
}

/// The points of the first entrant, who plays `colour`.
fn play(entrants: &mut [Entrant; 2], mut game: CheckersRecord, colour: CheckersColour) -> Outcome<f64> {
    entrants.iter_mut().try_for_each(|entrant| entrant.engine.begin_game())?;
    let mut level_answers = 0;
    loop {
        let is_first = game.board().turn() == colour;
        if let Some(ending) = game.ending() {
            return Ok(ending.points(colour));
        } else if let Some(score) = CheckersEndings::score(&game) {
            return Ok(if is_first { score } else { -score }.chances());
        } else if level_answers >= 10 && game.moves().len() >= 40 {
            return Ok(0.5);
        } else if let [only] = *game.board().moves() {
            game.play(only)?;
        } else {
            let entrant = &mut entrants[usize::from(!is_first)];
            let answer = entrant.engine.answer(&game)?;
            (entrant.time, entrant.answers) = (entrant.time + answer.time, entrant.answers + 1);
            level_answers = if answer.is_level { level_answers + 1 } else { 0 };
            game.play(answer.chosen)?;
        }
    }
}

/// The two games of an opening are not independent, so the interval is from the scores of the pairs.
fn summary(pairs: &[[f64; 2]]) -> String {
    let [wins, draws, losses] =
        [1.0, 0.5, 0.0].map(|points| pairs.as_flattened().iter().filter(|&&game| game == points).count());
    let (scores, count) = (pairs.iter().map(|[black, white]| black.midpoint(*white)), pairs.len() as f64);
    let mean = scores.clone().sum::<f64>() / count;
    let variance = scores.map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    format!("{wins} won, {draws} drawn, {losses} lost: {mean:.3} ± {:.3}", 1.96 * (variance / count).sqrt())
}

fn run() -> Outcome<()> {
    let [file, pairs, positions, command, arguments @ ..] = &env::args().skip(1).collect_vec()[..] else {
        return Err(USAGE.into());
    };
    let (Ok(pairs), Ok(positions)) = (pairs.parse::<usize>(), positions.parse()) else {
        return Err(USAGE.into());
    };
    let bytes = fs::read(file).map_err(|error| format!("{file}: {error}"))?;
    let openings: Vec<_> = PdnReader::new(&bytes)?.map_ok(|game| game.record()).try_collect()?;
    if !(1..=openings.len()).contains(&pairs) {
        return Err(format!("PAIRS must be from 1 to {}, the number of openings.", openings.len()).into());
    }
    let opponent = if command == "minimax" {
        Entrant::new(CheckersLevel::ALL[4])
    } else {
        let child =
            Command::new(command).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let child = child.map_err(|error| format!("{command}: {error}"))?;
        Entrant::new(Outside(
            child.stdin.ok_or("no input")?,
            BufReader::new(child.stdout.ok_or("no output")?),
        ))
    };
    let limit = SearchLimit::Positions(positions);
    let (mut entrants, mut results) =
        ([Entrant::new(Zero(CheckersEngine::zero(limit), limit)), opponent], Vec::new());
    CheckersEndings::prepare();
    for pair in 0..pairs {
        let opening = &openings[pair * openings.len() / pairs];
        let as_black = play(&mut entrants, opening.clone(), CheckersColour::Black)?;
        results.push([as_black, play(&mut entrants, opening.clone(), CheckersColour::White)?]);
        let [ours, theirs] = entrants.each_ref().map(Entrant::mean_milliseconds);
        println!("{}, at {ours:.1} ms a move against {theirs:.1}", summary(&results));
    }
    Ok(())
}

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[test]
fn an_outside_engine_is_told_the_game_and_must_answer_with_a_legal_move() {
    let game = CheckersRecord::replay("B:W21:B5,6".parse().unwrap(), ["5-9".parse().unwrap()]).unwrap();
    let mut engine = Outside(Vec::new(), "21-17 1500 level\n21-18 1\n".as_bytes());
    let Answer { chosen, time, is_level } = engine.answer(&game).unwrap();
    assert_eq!((chosen.to_string(), time.as_micros(), is_level), ("21-17".to_owned(), 1500, true));
    assert_eq!(engine.0, b"B:W21:B5,6 5-9\n");
    assert!(engine.answer(&game).is_err() && engine.answer(&game).is_err());
}

#[test]
fn the_interval_is_from_pairs() {
    assert_eq!(summary(&[[1.0, 0.0], [0.5, 0.5]]), "1 won, 2 drawn, 1 lost: 0.500 ± 0.000");
    assert_eq!(summary(&[[1.0, 1.0], [0.5, 0.5]]), "2 won, 2 drawn, 0 lost: 0.750 ± 0.490");
}
