//! Which idea explains a move.

use super::choice::{CardContrast, some_of, victims};
use crate::game::{BySide, Femto, FemtoPosition, Move, Place, Side, Solvable, Verb};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{Coach, Coached, Contrast, ExactCoach, Ideas, Reason};
use crate::util::listed;

impl Coached for Femto {
    fn coach(self) -> Box<dyn Coach<Self>> {
        Box::new(ExactCoach::new(self))
    }
}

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
