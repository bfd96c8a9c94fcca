//! Regenerates the Checkers puzzles. Zero plays itself from a seed, and at each of White's turns a random move is
//! tried, to see whether it lets Black in with a shot. It takes a few minutes with `--profile bench`.

use std::collections::HashSet;
use std::error::Error;

use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use strum::VariantArray;

const SEED: u64 = 1;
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

#[derive(Default)]
struct Collection {
    named: [Vec<CheckersShot>; ShotName::VARIANTS.len()],
    daily: [Vec<CheckersShot>; 3],
    tried: HashSet<CheckersBoard>,
}

impl Collection {
    /// The list that has room for a shot, if any has.
    fn place(&mut self, shot: &CheckersShot) -> Option<&mut Vec<CheckersShot>> {
        let grade = [4, 10].into_iter().filter(|&most| shot.difficulty() > most).count();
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
    write("path.txt", collection.path())?;
    write("daily.txt", collection.days())
}
