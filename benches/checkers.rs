//! The native half of the Checkers benchmarks. It does one job, and prints lines of JSON.

use std::error::Error;
use std::hint::black_box;
use std::io::stdin;
use std::thread;
use std::time::{Duration, Instant};

use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

const USAGE: &str = "usage: checkers (perft DEPTH | script BOT | pdn GAMES | learner | level N | fembot | endings | zero | long-wins | techniques | game INDEX)";
const MINIMAX_5: CheckersBot = CheckersBot::Minimax(CheckersLevel::ALL[4]);

/// Kings far apart, and with the defenders in the double corners, where they hold out longest.
const WON_ENDINGS: [&str; 10] = [
    "B:WK32:BK1,K4",
    "W:WK1:BK29,K30",
    "B:WK28:BK5,K13",
    "W:WK18:BK4,K29",
    "B:WK5:BK20,K32",
    "B:WK28,K32:BK1,K2,K3",
    "W:WK1,K32:BK4,K12,K29",
    "B:WK1,K5:BK30,K31,K32",
    "W:WK14,K19:BK3,K4,K29",
    "B:WK5,K28:BK3,K21,K30",
];

fn milliseconds(time: Duration) -> f64 {
    1e3 * time.as_secs_f64()
}

fn timed(job: impl FnOnce() -> u64) -> Value {
    let start = Instant::now();
    let count = black_box(job());
    json!({ "ms": milliseconds(start.elapsed()), "count": count })
}

/// A game against a bot from seed 1, for the page to repeat: each of Black's moves, and the bot's reply.
fn script(bot: CheckersBot) -> Result<Value, CheckersError> {
    let (mut record, mut turns) = (CheckersRecord::default(), Vec::new());
    while record.ending().is_none() {
        let is_bots = record.board().turn() == CheckersColour::White;
        let (player, start) =
            (if is_bots { bot } else { CheckersBot::Minimax(CheckersLevel::ALL[1]) }, Instant::now());
        let choice = player.choose(&record, 1).ok_or(CheckersError::GameOver)?;
        let ms = milliseconds(start.elapsed());
        let positions =
            if let CheckersEvidence::Search(report) = choice.evidence { report.positions } else { 0 };
        turns.push(json!({ "fen": record.board(), "move": choice.chosen, "ms": ms, "positions": positions }));
        record.play(choice.chosen)?;
    }
    Ok(turns.into())
}

/// A file of games between beginners.
fn pdn(games: usize) -> String {
    let beginners = CheckersMatch::new(CheckersBot::PieceCounter(1), CheckersBot::PieceCounter(1), 1);
    (0..games).map(|index| PdnGame::new(beginners.play(index).0).with_tag("Black", "Ada")).join("\n")
}

/// The same as [`CheckersMatch::score`], with a thread for each opening.
fn score_in_parallel(games: CheckersMatch) -> f64 {
    thread::scope(|scope| {
        let play = |first| scope.spawn(move || games.play(first).1 + games.play(first + 1).1);
        let threads = (0..CheckersMatch::GAMES).step_by(2).map(play).collect_vec();
        let points: f64 =
            threads.into_iter().map(|thread| thread.join().expect("a game does not panic")).sum();
        points / CheckersMatch::GAMES as f64
    })
}

/// The median over five seeds of its score against the piece counter at 3 moves.
fn learner_score(games: u32, teacher: Option<CheckersBot>) -> f64 {
    let scores = (1..=5).map(|seed| {
        let learner = CheckersBot::Learner(CheckersLearner::trained(games, teacher, seed).weights);
        CheckersMatch::new(learner, CheckersBot::PieceCounter(3), seed).score()
    });
    scores.sorted_by(f64::total_cmp).collect_vec()[2]
}

fn black_wins(bot: CheckersBot, fen: &str) -> Result<bool, CheckersError> {
    let mut record = CheckersRecord::new(fen.parse()?);
    while record.ending().is_none() {
        record.play(bot.choose(&record, 1).ok_or(CheckersError::GameOver)?.chosen)?;
    }
    Ok(record.ending().and_then(CheckersEnding::winner) == Some(CheckersColour::Black))
}

/// Whether Zero wins each of 50 random endings that take over 80 moves, against its own exact defence.
fn long_wins() -> Result<Value, CheckersError> {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let mut piece = || format!("{}{}", ["", "K"][random.next_u32() as usize % 2], 1 + random.next_u32() % 32);
    let fens = std::iter::repeat_with(|| format!("B:W{},{}:B{},{}", piece(), piece(), piece(), piece()));
    let is_long_win = |fen: &String| {
        let score = fen.parse().ok().and_then(|board| CheckersEndings::score(&CheckersRecord::new(board)));
        score.is_some_and(|score| score.chances() == 1.0 && score.moves_to_end() > Some(80))
    };
    fens.filter(is_long_win).take(50).map(|fen| black_wins(CheckersBot::Zero, &fen)).collect()
}

type Searcher = Box<dyn FnMut(&CheckersRecord) -> Option<SearchReport>>;

/// A new Zero for one game.
fn zero(selectivity: Selectivity, positions: u32) -> Searcher {
    let (evaluator, limit) = (ZeroNetwork::trained().evaluator(), SearchLimit::Positions(positions));
    let mut engine = CheckersEngine::new(evaluator, selectivity, limit).with_endings();
    Box::new(move |record| engine.best_move(record, 1))
}

/// The first player's results from both sides of each opening, and its time as a share of the second's.
fn contest(openings: &[CheckersRecord], players: impl Fn() -> [Searcher; 2]) -> Value {
    CheckersEndings::prepare();
    let mut times = [Duration::ZERO; 2];
    let mut play = |(opening, colour): (&CheckersRecord, CheckersColour)| {
        let (mut record, mut players) = (opening.clone(), players());
        while record.ending().is_none() {
            let (mover, start) = (usize::from(record.board().turn() != colour), Instant::now());
            let chosen = match *record.board().moves() {
                [only] => only,
                _ => players[mover](&record).expect("the game is not over").lines[0].moves[0],
            };
            times[mover] += start.elapsed();
            record.play(chosen).expect("a search gives a legal move");
        }
        record.ending().map_or(0.5, |ending| ending.points(colour))
    };
    let games = openings.iter().cartesian_product([CheckersColour::Black, CheckersColour::White]);
    let points = games.map(&mut play).collect_vec();
    json!({
        "score": points.iter().sum::<f64>() / points.len() as f64,
        "losses": points.iter().filter(|&&points| points == 0.0).count(),
        "time": times[0].div_duration_f64(times[1]),
    })
}

fn two_move_openings() -> Vec<CheckersRecord> {
    (0..CheckersMatch::GAMES).step_by(2).map(|index| CheckersMatch::opening(index).0).collect()
}

fn zero_against_minimax() -> Value {
    let minimax = || -> Searcher { Box::new(|record| CheckersLevel::ALL[4].search().best_move(record, 1)) };
    contest(&two_move_openings(), || [zero(Selectivity::ZERO, 120_000), minimax()])
}

/// Zero with one technique changed at a time, against Zero as it is, on the three-move openings.
fn techniques() -> Value {
    let mut openings = Vec::new();
    for opening in two_move_openings() {
        let with = |third| CheckersRecord::replay(opening.start(), [opening.moves(), &[third]].concat());
        openings.extend(opening.board().moves().into_iter().flat_map(with));
    }
    let (usual, training) = (Selectivity::ZERO, Selectivity::SELF_PLAY);
    let changes = [
        ("without reductions", Selectivity { reductions: None, ..usual }),
        ("without ProbCut", Selectivity { probcut: None, ..usual }),
        ("without razoring", Selectivity { razoring: None, ..usual }),
        ("without jump extensions", Selectivity { extends_jumps: false, ..usual }),
        ("without threat extensions", Selectivity { extends_threats: false, ..usual }),
        ("without ordering by context", Selectivity { orders_by_context: false, ..usual }),
        ("with reverse futility", Selectivity { reverse_futility: training.reverse_futility, ..usual }),
        ("with futility", Selectivity { futility: training.futility, ..usual }),
        ("with aspiration", Selectivity { aspiration: training.aspiration, ..usual }),
    ];
    let result = |changed| contest(&openings, || [zero(changed, 30_000), zero(usual, 30_000)]);
    changes.into_iter().map(|(name, changed)| (name, result(changed))).collect()
}

/// Prints the board, and reads the peer's move: its first square, then those of the pieces that it takes
/// or else its last. The peer never jumps back to its first square, so a jump is carried on for it.
fn peers_move(board: CheckersBoard) -> Result<CheckersMove, Box<dyn Error>> {
    println!("{}", json!({ "fen": board }));
    let (from, others): (u8, Vec<u8>) = serde_json::from_str(&stdin().lines().next().ok_or("no reply")??)?;
    let fitting = board.moves().into_iter().filter(|legal| {
        let touched = legal.captures().chain([legal.to()]).map(CheckersSquare::number).collect_vec();
        legal.from().number() == from && others.iter().all(|square| touched.contains(square))
    });
    Ok(fitting.min_by_key(|legal| legal.captures().count()).ok_or("the peer's move is illegal")?)
}

/// Referees one game of a match between level 5 and the peer.
fn game(index: usize) -> Result<Value, Box<dyn Error>> {
    let (mut record, colour) = CheckersMatch::opening(index);
    let (opening, mut thinking) = (record.moves().iter().join(" "), Duration::ZERO);
    loop {
        if let Some(ending) = record.ending() {
            return Ok(
                json!({ "opening": opening, "points": ending.points(colour), "ms": milliseconds(thinking) }),
            );
        }
        if record.board().turn() == colour {
            let start = Instant::now();
            record.play(MINIMAX_5.choose(&record, 1).ok_or(CheckersError::GameOver)?.chosen)?;
            thinking += start.elapsed();
        } else {
            record.play(peers_move(record.board())?)?;
        }
    }
}

fn run(arguments: &[&str]) -> Result<Value, Box<dyn Error>> {
    Ok(match *arguments {
        ["perft", depth] => {
            let depth = depth.parse()?;
            timed(|| CheckersBoard::default().perft(depth))
        }
        ["script", "minimax"] => script(MINIMAX_5)?,
        ["script", "zero"] => script(CheckersBot::Zero)?,
        ["script", "fembot"] => script(CheckersBot::Fembot)?,
        ["script", "learner"] => script(CheckersBot::Learner(CheckersWeights::default()))?,
        ["pdn", games] => json!(pdn(games.parse()?)),
        ["learner"] => json!({
            "itself": learner_score(300, None),
            "teacher": learner_score(24, Some(CheckersBot::PieceCounter(1))),
        }),
        ["level", number] => {
            let (level, minimax) =
                (number.parse::<u8>()?, |level: u8| level.try_into().map(CheckersBot::Minimax));
            let below = if level > 1 { minimax(level - 1)? } else { CheckersBot::Random };
            json!(score_in_parallel(CheckersMatch::new(minimax(level)?, below, 1)))
        }
        ["fembot"] => {
            json!(score_in_parallel(CheckersMatch::new(
                CheckersBot::Minimax(CheckersLevel::ALL[0]),
                CheckersBot::Fembot,
                1
            )))
        }
        ["endings"] => {
            json!(
                WON_ENDINGS
                    .into_iter()
                    .map(|fen| black_wins(MINIMAX_5, fen))
                    .collect::<Result<Vec<_>, _>>()?
            )
        }
        ["zero"] => zero_against_minimax(),
        ["long-wins"] => long_wins()?,
        ["techniques"] => techniques(),
        ["game", index] => game(index.parse()?)?,
        _ => return Err(USAGE.into()),
    })
}

fn main() {
    let arguments = std::env::args().skip(1).collect_vec();
    match run(&arguments.iter().map(String::as_str).collect_vec()) {
        Ok(result) => println!("{result}"),
        Err(error) => {
            eprintln!("{error}");
            std::process::exit(1);
        }
    }
}
