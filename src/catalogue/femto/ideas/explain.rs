//! Which idea explains a move.

use super::choice::{CardContrast, some_of, victims};
use crate::game::{BySide, Femto, FemtoPosition, Move, Place, Side, Solvable, Verb};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{Contrast, Ideas, Reason};
use crate::util::{capitalised, listed};

impl Ideas for Femto {
    fn explain(&self, contrast: Contrast<FemtoPosition>, names: PlayerNames) -> Option<Reason> {
        let better = self.action(contrast.position, contrast.better)?;
        let worse = self.action(contrast.position, contrast.worse)?;
        let choice =
            CardContrast { game: *self, contrast, names, better: better.number, worse: worse.number };
        match better.verb {
            Verb::Play => choice.explain_play(),
            Verb::Keep => choice.explain_keep(),
            Verb::Pick | Verb::Take => None,
        }
    }

    fn plight(&self, _: FemtoPosition, _: PlayerNames) -> Option<Reason> {
        None
    }

    /// The card that beats most of theirs, and otherwise the bigger.
    fn appeal(&self, position: FemtoPosition, chosen: Move) -> i32 {
        let Some(action) = self.action(position, chosen) else { return 0 };
        let led = self.cards(position, Side::Them, Place::Table);
        let rivals = if led.is_empty() { self.cards(position, Side::Them, Place::Hand) } else { led };
        let beaten = if action.verb == Verb::Play { victims(action.number, &rivals).len() } else { 0 };
        100 * beaten as i32 + i32::from(action.number)
    }

    fn upshot(&self, before: FemtoPosition, after: FemtoPosition, names: PlayerNames) -> String {
        if let Some((winner, winning, losing)) = self.round_result(after) {
            let how = if winning < losing { "undercut" } else { "beat" };
            return capitalised(&format!("{} {winning} {how} the {losing}.", names.whose(winner)));
        }
        if self.round_result(before).is_none() {
            return String::new();
        }
        let totals = self.totals(after);
        format!("Points: {} {}, {} {}.", names.of(Side::Me), totals.me, names.of(Side::Them), totals.them)
    }

    fn price_of_lead(&self, position: FemtoPosition, names: PlayerNames) -> Option<String> {
        let hands = BySide::from_fn(|side| self.cards(position, side, Place::Hand));
        let (mine, theirs) = (listed(&hands.me, "and"), some_of(&hands.them, &names.whose(Side::Them)));
        let me = names.of(Side::Me);
        Some(if hands.me.len() < hands.them.len() {
            format!("But every round won costs a card: that left {me} with only the {mine} against {theirs}.")
        } else {
            format!("But getting there left {me} with the {mine} against {theirs}.")
        })
    }
}
