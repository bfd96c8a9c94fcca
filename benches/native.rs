//! The native half of `scripts/bench`: does one job from cold, and prints its time and peak memory.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use femto_matchsticks::analysis::Solver;
use femto_matchsticks::game::{Femto, Reveal, Solvable};
use femto_matchsticks::internals;

const USAGE: &str = "usage: native (solve PACK | train LINK | import FILE) [--export]";

/// In bytes, where the system says.
fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(1024 * line.trim().strip_suffix(" kB")?.parse::<u64>().ok()?)
}

fn run(job: &str, argument: &str, exports: bool) -> Result<(), Box<dyn Error>> {
    let file = if job == "import" { std::fs::read(argument)? } else { Vec::new() };
    let start = Instant::now();
    let export: Box<dyn Fn() -> String> = match job {
        "solve" => {
            let game = Femto::new(argument.parse()?, Reveal::Together);
            let solver = Solver::new(game);
            black_box(game.deals().into_iter().map(|deal| solver.value(deal)).sum::<f64>());
            Box::new(String::new)
        }
        "train" => Box::new(internals::train(argument)?),
        "import" => Box::new(internals::import(&file)?),
        _ => return Err(USAGE.into()),
    };
    let milliseconds = 1e3 * start.elapsed().as_secs_f64();
    if exports {
        print!("{}", export());
    } else {
        println!("{{\"ms\":{milliseconds},\"bytes\":{}}}", peak_memory().unwrap_or(0));
    }
    Ok(())
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [job, argument, flags @ ..] => run(job, argument, flags == ["--export"]),
        _ => Err(USAGE.into()),
    };
    if let Err(error) = outcome {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
