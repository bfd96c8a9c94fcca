//! Regenerates the Checkers puzzles. Zero plays itself from a seed, and at each of White's turns a random move is
//! tried, to see whether it lets Black in with a shot. Then each shot is checked in another way, and a day's shot that
//! fails gives its place to a spare. It takes a few minutes with `--profile bench`.

use std::collections::HashSet;
use std::error::Error;

use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use strum::VariantArray;

const SEED: u64 = 1;
const SEED_OF_SPARES: u64 = 2;
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bot/checkers/shots");

const WEEKS: usize = 156;
/// The days of a week that are easy, medium and hard.
const DAYS: [usize; 3] = [3, 3, 1];
/// The path has the easiest, the middle one and the hardest of so many shots of each name.
const CANDIDATES: usize = 9;

/// Whole games seldom reach these endings: First Position, and two men each.
const ENDINGS: [&str; 2] = ["B:W21,K1:BK22,K30", "B:W30,32:B1,3"];
const GAMES_OF_EACH_ENDING: usize = 200;

/// Moves by either side: in a game, before its first shot, and between two of its shots.
const LONGEST_GAME: usize = 90;
const OPENING: usize = 14;
const GAP: usize = 10;

/// The check gives each move the smaller search, and the larger too unless its chances are far from a win's.
const CHECKS: [u32; 2] = [200_000, 30_000_000];
const WIN: f64 = 0.8;
const CLOSE: std::ops::Range<f64> = 0.67..0.88;

fn grade(shot: &CheckersShot) -> usize {
    [4, 10].into_iter().filter(|&most| shot.difficulty() > most).count()
}

/// Whether the move that led to this board wins. The finder shares one search among all moves, and so sees less far.
fn is_won(board: CheckersBoard) -> bool {
    let chances = |positions| {
        let report =
            CheckersEngine::zero(SearchLimit::Positions(positions)).best_move(&CheckersRecord::new(board), 0);
        report.map_or(1.0, |report| (-report.lines[0].score).chances())
    };
    let glance = chances(CHECKS[0]);
    WIN < if CLOSE.contains(&glance) { chances(CHECKS[1]) } else { glance }
}

fn has_one_win_at_each_step(shot: &CheckersShot) -> bool {
    let mut board = shot.board;
    shot.line.chunks(2).all(|pair| {
        let is_only = board.moves().into_iter().filter(|&legal| is_won(board.after(legal))).eq([pair[0]]);
        board = pair.iter().fold(board, |board, &next| board.after(next));
        is_only
    })
}

/// Puts a spare of the same grade in place of each shot that fails the check.
fn checked(mut days: Vec<CheckersShot>) -> Vec<CheckersShot> {
    let mut spares =
        Collection { tried: days.iter().map(|shot| shot.board).collect(), ..Collection::default() };
    let mut random = Pcg64Mcg::seed_from_u64(SEED_OF_SPARES);
    for (day, shot) in days.iter_mut().enumerate() {
        while !has_one_win_at_each_step(shot) {
            println!("Day {day} gives up {}", shot.board);
            while spares.daily[grade(shot)].is_empty() {
                spares.play(CheckersBoard::default(), OPENING, &mut random);
            }
            *shot = spares.daily[grade(shot)].remove(0);
        }
    }
    days
}

#[derive(Default)]
struct Collection {
    named: [Vec<CheckersShot>; ShotName::VARIANTS.len()],
    daily: [Vec<CheckersShot>; 3],
    tried: HashSet<CheckersBoard>,
}

impl Collection {
    /// The list that has room for a shot, if any has.
    fn place(&mut self, shot: &CheckersShot) -> Option<&mut Vec<CheckersShot>> {
        let grade = grade(shot);
        let named = shot.name().map(|name| &mut self.named[name as usize]);
        let daily =
            Some(&mut self.daily[grade]).filter(|_| shot.board.piece_count() > CheckersEndings::MOST_PIECES);
        named.filter(|list| list.len() < CANDIDATES).or(daily.filter(|list| list.len() < WEEKS * DAYS[grade]))
    }

    /// Keeps the shot on this board, if there is one and it is wanted.
    fn offer(&mut self, board: CheckersBoard) -> Option<()> {
        self.tried.insert(board).then_some(())?;
        self.place(&CheckersShot::find(board, CheckersShot::GLANCE)?)?;
        let shot = CheckersShot::find(board, CheckersShot::PROOF)?;
        self.place(&shot)?.push(shot);
        Some(())
    }

    /// Half of the moves are the best, and the rest are any that are nearly as good.
    fn play(&mut self, mut board: CheckersBoard, mut next_try: usize, random: &mut Pcg64Mcg) {
        let mut zero = CheckersEngine::zero(SearchLimit::Positions(600));
        let mut below = |count: usize| random.next_u32() as usize % count;
        for turn in 0..LONGEST_GAME {
            let Some(SearchReport { lines, .. }) = zero.every_move(&CheckersRecord::new(board)) else {
                return;
            };
            let best = lines[0].score.chances();
            if board.turn() == CheckersColour::White && turn >= next_try && best < 0.8 {
                let slip = board.after(lines[below(lines.len())].moves[0]);
                if slip.lead(CheckersColour::Black) <= 0 && self.offer(slip).is_some() {
                    next_try = turn + GAP;
                }
            }
            let good = lines.partition_point(|line| line.score.chances() >= best - 0.06);
            board = board.after(lines[below(2) * below(good)].moves[0]);
        }
    }

    fn is_full(&self) -> bool {
        self.named.iter().all(|list| list.len() >= 3)
            && self.daily.iter().zip(DAYS).all(|(list, days)| list.len() == WEEKS * days)
    }

    fn path(&self) -> impl Iterator<Item = &CheckersShot> {
        self.named.iter().flat_map(|list| {
            let ease = |shot: &&CheckersShot| (shot.difficulty(), shot.board.piece_count());
            let sorted = list.iter().sorted_by_key(ease).collect_vec();
            [0, list.len() / 2, list.len() - 1].map(|place| sorted[place])
        })
    }

    fn days(&self) -> impl Iterator<Item = &CheckersShot> {
        (0..WEEKS).flat_map(|week| {
            self.daily.iter().zip(DAYS).flat_map(move |(list, days)| &list[week * days..][..days])
        })
    }
}

fn write<'a>(name: &str, shots: impl Iterator<Item = &'a CheckersShot>) -> Result<(), Box<dyn Error>> {
    let rows: Option<String> = shots.map(|shot| Some(shot.to_row()? + "\n")).collect();
    std::fs::write(format!("{FOLDER}/{name}"), rows.ok_or("a shot is not for Black")?)?;
    println!("Wrote {FOLDER}/{name}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut collection, mut random) = (Collection::default(), Pcg64Mcg::seed_from_u64(SEED));
    for fen in ENDINGS {
        let start = fen.parse()?;
        (0..GAMES_OF_EACH_ENDING).for_each(|_| collection.play(start, 0, &mut random));
    }
    let mut games = 0;
    while !collection.is_full() {
        collection.play(CheckersBoard::default(), OPENING, &mut random);
        games += 1;
        if games % 5000 == 0 {
            let (named, daily) =
                (collection.named.each_ref().map(Vec::len), collection.daily.each_ref().map(Vec::len));
            println!("After {games} games: {named:?} by name, {daily:?} by grade");
        }
    }
    if let Some(shot) = collection.path().find(|shot| !has_one_win_at_each_step(shot)) {
        return Err(format!("The path's {} fails the check.", shot.board).into());
    }
    write("path.txt", collection.path())?;
    write("daily.txt", checked(collection.days().cloned().collect()).iter())
}
