//! One suite that every game passes with every bot.

use rustc_hash::{FxHashMap, FxHashSet};

use super::memory::BotState;
use crate::analysis::testing::play_out;
use crate::analysis::{BestReply, Solver, decisions};
use crate::bot::Evidence;
use crate::catalogue::{ListedSolvable, SolvableGame, with_solvable};
use crate::game::{
    BySide, Femto, FemtoPosition, Game, LastMatch, Matchsticks, Move, Pack, Place, Reveal, Side, Solvable,
    Tallied,
};
use crate::session::BotName;
use crate::teaching::TallyFormat;
use crate::util::testing::assert_near;
use crate::util::{Dice, Keyword};

/// `conserved` checks what one turn must leave intact.
fn conform<G: ListedSolvable>(game: G, starts: &[G::Position], conserved: impl Fn(G::Position, G::Position)) {
    let bots: Vec<_> = BotName::general().map(|name| name.build(game, &BotState::default())).collect();
    let (mut dice, mut slots) = (Dice::new(1), FxHashMap::default());
    for (me, them) in bots.iter().flat_map(|me| bots.iter().map(move |them| (me, them))) {
        for _ in 0..3 {
            let history = play_out(game, dice.choose(starts), BySide { me: &**me, them: &**them }, &mut dice);
            assert!(history.turns().len() <= 100);
            assert_eq!(game.moves(history.position()).len(), 0);
            assert_eq!(game.margin(history.view(Side::Them)), history.margin().map(|margin| -margin));
            for (index, turn) in history.turns().iter().enumerate() {
                let (position, next) = (history.at(index), history.at(index + 1));
                conserved(position, next);
                assert_eq!(game.flip(game.flip(position)), position);
                assert_eq!(game.after(game.flip(position), turn.them, turn.me), game.flip(next));
                assert_eq!(game.slot(game.flip(position)), game.slot(position).map(|slot| slot ^ 1));
                if let Some(slot) = game.slot(position) {
                    assert!(slot < game.slots());
                    assert_eq!(*slots.entry(slot).or_insert(position), position);
                }
                assert!(turn.me == Move::WAIT || game.is_tally_key(game.tally_key(position, turn.me)));
                let odds = me.odds(position);
                assert_near(odds.iter().map(|(_, share)| share).sum(), 1.0, 1e-12);
                assert!(odds.iter().all(|(mine, share)| share > 0.0 && game.moves(position).contains(mine)));
                let has_move = !game.moves(position).contains(Move::WAIT);
                assert!(
                    !has_move
                        || options_in(&me.evidence(position))
                            .is_none_or(|count| count == game.moves(position).len())
                );
            }
        }
    }
}

/// How many moves the evidence speaks of, unless it speaks of none.
fn options_in(evidence: &Evidence) -> Option<usize> {
    match evidence {
        Evidence::Chance => None,
        Evidence::Tallies(tallies) => Some(tallies.len()),
        Evidence::Network { outputs, .. } => Some(outputs.len()),
        Evidence::Endings(won) => Some(won.len()),
        Evidence::Search { margins, .. } => Some(margins.len()),
        Evidence::Payoffs(payoffs) => Some(payoffs.rows().len()),
    }
}

fn cards_are_conserved(game: Femto, position: FemtoPosition) {
    let owned = |side| {
        [Place::Hand, Place::Table, Place::Kept].map(|place| game.cards(position, side, place)).concat()
    };
    assert_eq!(owned(Side::Me).len(), owned(Side::Them).len());
    assert_eq!(Pack::new(&Side::BOTH.map(owned).concat()).as_ref(), Ok(game.pack()));
    let totals = game.totals(position);
    assert!(game.margin(position).is_none_or(|margin| margin == totals.me - totals.them));
}

#[test]
fn every_listed_game_conforms() {
    for rules in SolvableGame::standard() {
        with_solvable!(rules, game => conform(game, &game.openings(), |position, next| assert_ne!(position, next)));
    }
}

#[test]
fn femto_conforms() {
    for pack in ["2 3 4 5 6 7 8 10", "1 2 50 99", "1 2 4 8 16 32", "2 3 4 5 6 7 8 10 12 13"] {
        for reveal in Reveal::all() {
            let game = Femto::new(pack.parse().unwrap(), reveal);
            conform(game, &game.openings(), |_, next| cards_are_conserved(game, next));
        }
    }
}

#[test]
fn femto_with_picked_hands_conforms() {
    let game = Femto::default();
    conform(game, &[game.draft()], |position, next| {
        if game.is_picking(next) {
            assert!(game.is_picking(position));
        } else {
            cards_are_conserved(game, next);
        }
    });
}

#[test]
fn matchsticks_conforms() {
    for (pile, take) in [(20, 3), (2, 9), (100, 2), (100, 9)] {
        for last in LastMatch::all() {
            let game = Matchsticks::new(pile, take, last).unwrap();
            conform(game, &game.openings(), |position, next| {
                assert!((1..=take as u8).contains(&(position.left() - next.left())))
            });
        }
    }
}

fn is_unexploitable(game: Femto, name: BotName) {
    let (solver, bot) = (Solver::new(game), name.build(game, &BotState::default()));
    let reply = BestReply::new(game, &*bot);
    for deal in game.openings() {
        assert_near(1.0 - reply.score(game.flip(deal)), solver.value(deal), 1e-9);
    }
}

#[test]
fn perfects_worst_case_is_the_value_of_every_deal() {
    for pack in [Pack::STANDARD, Pack::NRICH_SECOND, "2 3 4 5 6 7 8 10 12 13".parse().unwrap()] {
        is_unexploitable(Femto::new(pack, Reveal::Together), BotName::Perfect);
    }
}

#[test]
fn face_up_minimax_is_perfect() {
    is_unexploitable(Femto::new(Pack::STANDARD, Reveal::FaceUp), BotName::Minimax);
}

#[test]
fn the_standard_pack_has_14764_positions_and_each_tally_key_survives_being_written() {
    let game = Femto::default();
    let mut positions = FxHashSet::default();
    decisions(game, &mut |position| {
        if game.slot(position).is_some() {
            let totals = game.totals(position);
            positions.insert((game.hand(position), game.hand(game.flip(position)), totals.me - totals.them));
        }
        for key in game.moves(position).map(|mine| game.tally_key(position, mine)) {
            assert!(game.is_tally_key(key));
            assert_eq!(game.parse_tally_key(&game.write_tally_key(key)), Ok(key));
        }
    });
    assert_eq!(positions.len(), 14_764);
}
