//! Trains Zero from random weights, on every core. Stop it at any time, and the same command goes on from there.
//!
//! `RUSTFLAGS="-C target-cpu=native" cargo run --profile bench --example zero_train -- FOLDER [ROUNDS [SEED [THREADS]]]`
//!
//! After each round the folder has the network, the log of its strength, and a checkpoint. With the usual rounds
//! and seed, the first two are those in `src/bot/checkers`.

use std::error::Error;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs, thread};

use femto_matchsticks::bot::checkers::ZeroTraining;

const ROUNDS: usize = 63;
const SEED: u64 = 1;

fn train() -> Result<(), Box<dyn Error>> {
    let folder =
        PathBuf::from(env::args().nth(1).ok_or("Usage: zero_train FOLDER [ROUNDS [SEED [THREADS]]]")?);
    let (rounds, seed) = (argument(2, "ROUNDS", ROUNDS)?, argument(3, "SEED", SEED)?);
    let threads = argument(4, "THREADS", thread::available_parallelism()?)?;
    fs::create_dir_all(&folder)?;
    let checkpoint = folder.join("checkpoint");
    let mut training = match fs::read(&checkpoint) {
        Ok(bytes) => ZeroTraining::resume(&bytes).ok_or(format!("{} is damaged.", checkpoint.display()))?,
        Err(error) if error.kind() == ErrorKind::NotFound => ZeroTraining::new(seed, threads),
        Err(error) => return Err(error.into()),
    };
    if training.seed() != seed {
        return Err(format!("{} holds a training from seed {}.", folder.display(), training.seed()).into());
    }
    let began = Instant::now();
    loop {
        save(&training, &folder)?;
        let last = training.log()[training.log().len() - 1];
        println!(
            "{:5} s  round {} of {rounds}: {} games, {} positions, error {:.4}, {:.2} against Minimax 3",
            began.elapsed().as_secs(),
            last.round,
            last.games,
            last.positions,
            last.error,
            last.against_minimax_3
        );
        if training.log().len() > rounds {
            return Ok(());
        }
        training.train_round(threads);
    }
}

fn argument<T: std::str::FromStr>(place: usize, name: &str, usual: T) -> Result<T, String> {
    let Some(text) = env::args().nth(place) else { return Ok(usual) };
    text.parse().map_err(|_| format!("{name} cannot be “{text}”."))
}

fn save(training: &ZeroTraining, folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut log = csv::Writer::from_writer(Vec::new());
    training.log().iter().try_for_each(|round| log.serialize(round))?;
    let files = [
        ("zero_network.bin", training.network_file()),
        ("zero_log.csv", log.into_inner()?),
        ("checkpoint", training.checkpoint()),
    ];
    // A file is replaced in one step, so a stop never leaves half of one.
    for (name, bytes) in files {
        fs::write(folder.join("unfinished"), bytes)?;
        fs::rename(folder.join("unfinished"), folder.join(name))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    train().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
