//! Each short cut against the plain walk that it stands for.

use itertools::iproduct;

use super::cached::CachedStrategy;
use super::chance::{AgainstChance, ByChance};
use super::endings::{AllEndings, Endings};
use super::forward::decisions;
use super::margins::SafeMargins;
use super::maximin::Maximin;
use super::odds::{Odds, Strategy};
use super::scores::{BestReply, MatchUp, worst_case};
use super::solver::Solver;
use crate::game::{Femto, LastMatch, Matchsticks, Move, Moves, Pack, Reveal, Solvable};
use crate::util::Dice;
use crate::util::testing::assert_near;

struct Evenly<G>(G);

impl<G: Solvable> Strategy<G> for Evenly<G> {
    fn odds(&self, position: G::Position) -> Odds {
        Odds::even(self.0.moves(position))
    }
}

fn small_packs() -> impl Iterator<Item = Femto> {
    let mut dice = Dice::new(3);
    let pack = move || Pack::new(&[(); 6].map(|()| 1 + dice.below(14) as u8));
    let packs = std::iter::repeat_with(pack).flatten().take(6);
    packs.flat_map(|pack| [Reveal::Together, Reveal::FaceUp].map(|reveal| Femto::new(pack, reveal)))
}

/// The endings that I win, and all of them, with no table.
fn count_plainly<G: Solvable>(game: G, position: G::Position) -> (u128, u128) {
    if let Some(margin) = game.margin(position) {
        return (u128::from(margin > 0), 1);
    }
    let turns =
        game.moves(position).flat_map(|mine| game.replies(position).map(move |theirs| (mine, theirs)));
    turns
        .map(|(mine, theirs)| count_plainly(game, game.after(position, mine, theirs)))
        .fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1))
}

/// A fork says what playing the moves would.
fn check_forks<G: Solvable>(game: G, position: G::Position) {
    for (mine, theirs) in iproduct!(game.moves(position), game.replies(position)) {
        let Some(fork) = game.fork(position, mine, theirs) else { continue };
        let next = game.after(position, mine, theirs);
        let moves = fork.chooser.assign(Moves::from_iter(fork.moves), Moves::only(Move::WAIT));
        assert_eq!((game.moves(next), game.replies(next)), (moves.me, moves.them));
        for (chosen, slot) in fork.moves.into_iter().zip(fork.slots) {
            let turn = fork.chooser.assign(chosen, Move::WAIT);
            let end = game.after(next, turn.me, turn.them);
            assert_eq!(game.slot(end), game.margin(end).is_none().then_some(slot));
        }
    }
}

fn check_short_cuts<G: Solvable>(game: G) {
    let evenly = Evenly(game);
    let (solver, reply, mut match_up) =
        (Solver::new(game), BestReply::new(game, &evenly), MatchUp::new(game, &evenly, &evenly));
    let (against_chance, mut by_chance) = (AgainstChance::new(game), ByChance::new(game));
    decisions(game, &mut |position| {
        assert_near(solver.value(position), solver.equilibrium(position).value, 1e-12);
        check_forks(game, position);
        assert_near(by_chance.score(position), match_up.score(position), 1e-12);
        assert_eq!(against_chance.score(position), reply.score(position));
        let moves = game.moves(position);
        assert_eq!(against_chance.best_among(position, moves), reply.best_among(position, moves));
    });
    let (won, mut all) = (Endings::won(game), AllEndings::new(game));
    let (maximin, mut safe) = (Maximin::new(game), SafeMargins::new(game));
    for opening in game.openings() {
        assert_eq!(maximin.margin(opening), maximin_plainly(game, opening));
        assert_eq!(safe.from(opening), maximin.margin(opening));
        let moves = game.moves(opening);
        assert_eq!(
            maximin.best_moves(opening, moves),
            moves.best_by(|mine| maximin.guarantee(opening, mine))
        );
        let wins = moves.map(|mine| won.after(opening, mine)).sum();
        assert_eq!((wins, all.from(opening)), count_plainly(game, opening));
    }
    assert_eq!(worst_case(game, &CachedStrategy::new(game, &evenly)), worst_case(game, &evenly));
}

#[test]
fn short_cuts_change_no_answer() {
    small_packs().for_each(check_short_cuts);
    check_short_cuts(Matchsticks::new(11, 3, LastMatch::Loses).unwrap());
}

fn maximin_plainly<G: Solvable>(game: G, position: G::Position) -> i32 {
    let least = |mine| {
        game.replies(position).map(|theirs| maximin_plainly(game, game.after(position, mine, theirs))).min()
    };
    game.margin(position).or_else(|| game.moves(position).filter_map(least).max()).unwrap()
}
