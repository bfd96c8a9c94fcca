//! A better and a worse card, and the facts that explanations are made from.

use super::named::RUN_OUT;
use crate::game::{Femto, FemtoPosition, Game, Move, Place, Side, Solvable};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{Contrast, Idea, Reason, doing};
use crate::util::{capitalised, listed};

/// The rule of a round.
pub(super) fn beats(card: u8, other: u8) -> bool {
    (card > other && card <= 2 * other) || other > 2 * card
}

/// The cards of a hand that a card beats.
pub(super) fn victims(card: u8, hand: &[u8]) -> Vec<u8> {
    hand.iter().copied().filter(|&other| beats(card, other)).collect()
}

/// `your 2 and 10`, or `none of your cards`.
pub(super) fn some_of(cards: &[u8], whose: &str) -> String {
    if cards.is_empty() {
        format!("none of {whose} cards")
    } else {
        format!("{whose} {}", listed(cards, "and"))
    }
}

pub(super) fn reason(idea: Idea, text: &str) -> Reason {
    Reason { idea, text: capitalised(text) }
}

/// A [`Contrast`] in card values.
pub(super) struct CardContrast<'a> {
    pub(super) game: Femto,
    pub(super) contrast: Contrast<FemtoPosition>,
    pub(super) names: PlayerNames<'a>,
    pub(super) better: u8,
    pub(super) worse: u8,
}

impl CardContrast<'_> {
    pub(super) fn hand(&self, side: Side) -> Vec<u8> {
        self.game.cards(self.contrast.position, side, Place::Hand)
    }

    pub(super) fn run_out(&self) -> Option<Reason> {
        let Contrast { position, better, worse, .. } = self.contrast;
        (sweeps(self.game, position, better) && !sweeps(self.game, position, worse)).then(|| {
            let (me, better) = (self.names.of(Side::Me), doing(self.game, position, better));
            reason(
                RUN_OUT,
                &format!(
                    "By {better}, {me} can win every round that is left, and run out of cards while ahead."
                ),
            )
        })
    }
}

/// Whether a move lets me win every round that is left and the game, whatever the opponent does.
fn sweeps(game: Femto, position: FemtoPosition, mine: Move) -> bool {
    game.replies(position).all(|theirs| {
        let next = game.after(position, mine, theirs);
        match (game.margin(next), game.round_result(next)) {
            (Some(margin), _) => margin > 0,
            (None, Some((Side::Them, ..))) => false,
            (None, _) => game.moves(next).any(|mine| sweeps(game, next, mine)),
        }
    })
}
