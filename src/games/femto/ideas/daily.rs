//! The standard pack's positions in a fixed order, and the daily puzzle among them.
//!
//! A date's puzzle must never change, so nothing here may depend on ideas, grades or chances:
//! only on the rules, on which moves are sure wins, and on whole numbers.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::analysis::{Maximin, PositionMap};
use crate::game::{Femto, FemtoPosition, Game, Place, Side, Solvable};
use crate::teaching::puzzle::DailyIndex;
use crate::util::Day;

/// The start of every round that some game reaches with so many cards in play.
fn reachable(game: Femto, cards: usize) -> Vec<FemtoPosition> {
    let mut rounds = game.deals();
    let mut seen = PositionMap::new(game.slots());
    for _ in cards..game.pack().cards().len() {
        let mut is_new = |slot: usize| {
            let is_new = seen.get(slot).is_none();
            seen.set(slot, ());
            is_new
        };
        let ends = rounds.iter().flat_map(|&round| next(game, round)).flat_map(|keep| next(game, keep));
        rounds = ends.filter(|&end| game.slot(end).is_some_and(&mut is_new)).collect();
    }
    rounds
}

/// The position after each pair of moves.
pub(super) fn next(game: Femto, position: FemtoPosition) -> impl Iterator<Item = FemtoPosition> {
    game.moves(position)
        .flat_map(move |mine| game.replies(position).map(move |theirs| game.after(position, mine, theirs)))
}

/// A number for both hands and the lead, which are all that matter, that sorts as if shuffled.
/// Then one for my kept cards, to tell apart the ways in which that lead can have come about.
fn order(game: Femto, position: FemtoPosition) -> (u64, u64) {
    let set =
        |side, place| game.cards(position, side, place).into_iter().fold(0, |set, card| set | 1_u64 << card);
    let totals = game.totals(position);
    let lead = u64::from((totals.me - totals.them + 128) as u8);
    let key = set(Side::Me, Place::Hand) | set(Side::Them, Place::Hand) << 16 | lead << 32;
    // Each step can be undone, so different keys stay different.
    let stirred = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((stirred ^ stirred >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15), set(Side::Me, Place::Kept))
}

/// Those starts of a round with so many cards in play that pass a test, one for each pair of hands and lead.
pub(super) fn rounds(
    game: Femto,
    cards: RangeInclusive<usize>,
    test: &dyn Fn(FemtoPosition) -> bool,
) -> Vec<FemtoPosition> {
    let passed = cards.flat_map(|cards| reachable(game, cards)).filter(|&position| test(position));
    let mut ordered = passed
        .map(|position| (order(game, position), position))
        .sorted_by_key(|(order, _)| *order)
        .collect_vec();
    ordered.dedup_by_key(|((hands_and_lead, _), _)| *hands_and_lead);
    ordered.into_iter().map(|(_, position)| position).collect()
}

pub(super) fn has_one_sure_win(maximin: &Maximin<Femto>, position: FemtoPosition) -> bool {
    maximin.game.moves(position).len() > 1 && maximin.sure_wins(position).len() == 1
}

/// Five cards in hands on a weekday. At the weekend, six or seven, and at least three to choose
/// from. Each pool outlasts a year.
pub(super) fn pool(game: Femto, index: DailyIndex) -> Vec<FemtoPosition> {
    let maximin = Maximin::new(game);
    let (cards, least_choice) = match index {
        DailyIndex::Weekday(_) => (5..=5, 2),
        DailyIndex::Weekend(_) => (6..=7, 3),
    };
    rounds(game, cards, &|position| {
        game.moves(position).len() >= least_choice && has_one_sure_win(&maximin, position)
    })
}

pub(super) fn position_of(day: Day) -> FemtoPosition {
    let index = DailyIndex::of(day);
    let (DailyIndex::Weekday(count) | DailyIndex::Weekend(count)) = index;
    let pool = pool(Femto::default(), index);
    pool[count as usize % pool.len()]
}
