//! The ideas that explain a good move.

mod daily;
mod keeps;
mod plays;
mod puzzles;
#[cfg(test)]
mod tests;

use crate::coach::{Contrast, Idea, Ideas, Names, Reason, doing, listed};
use crate::game::capitalised;
use crate::game::{BySide, Femto, FemtoPosition, Game, Move, Place, Side, Verb};

const WIN_THE_ROUND: Idea = Idea {
    name: "Win the round",
    lesson: "Only a round’s winner scores. Go higher than their card, but never more than double.",
};
const UNDERCUT: Idea = Idea {
    name: "Undercut a big card",
    lesson: "A card loses to any card less than half its size, so small cards are stronger than they look.",
};
const TAKE_THE_POINTS: Idea = Idea {
    name: "Mind the points",
    lesson: "A round’s winner can keep the bigger card. Make it big when that is you, and small when it is not.",
};
const DUD: Idea = Idea {
    name: "Hand over a dud",
    lesson: "The card that you don’t keep is played against you. Keep the small one if the big one can do less harm.",
};
const RUN_OUT: Idea = Idea {
    name: "Run out while ahead",
    lesson: "Each round that you win takes a card from your hand. Empty it while you are ahead, and the game is yours.",
};
const SAVE: Idea = Idea {
    name: "Save your best card",
    lesson: "When two cards would do the same job now, spend the one that you will need less later.",
};
const LOSE_ON_PURPOSE: Idea = Idea {
    name: "Lose on purpose",
    lesson: "A round’s loser gets a card back, and its winner does not. Sometimes the card is worth more than the points.",
};

/// The rule of a round.
fn beats(card: u8, other: u8) -> bool {
    (card > other && card <= 2 * other) || other > 2 * card
}

/// The cards of a hand that a card beats.
fn victims(card: u8, hand: &[u8]) -> Vec<u8> {
    hand.iter().copied().filter(|&other| beats(card, other)).collect()
}

/// `your 2 and 10`, or `none of your cards`.
fn some_of(cards: &[u8], whose: &str) -> String {
    if cards.is_empty() {
        format!("none of {whose} cards")
    } else {
        format!("{whose} {}", listed(cards, "and"))
    }
}

fn reason(idea: Idea, text: &str) -> Reason {
    Reason { idea, text: capitalised(text) }
}

/// A [`Contrast`] in card values.
struct Choice<'a> {
    game: Femto,
    contrast: Contrast<FemtoPosition>,
    names: Names<'a>,
    better: u8,
    worse: u8,
}

impl Choice<'_> {
    fn hand(&self, side: Side) -> Vec<u8> {
        self.game.cards(self.contrast.position, side, Place::Hand)
    }

    fn run_out(&self) -> Option<Reason> {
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

impl Ideas for Femto {
    fn explain(&self, contrast: Contrast<FemtoPosition>, names: Names) -> Option<Reason> {
        let better = self.action(contrast.position, contrast.better)?;
        let worse = self.action(contrast.position, contrast.worse)?;
        let choice = Choice { game: *self, contrast, names, better: better.number, worse: worse.number };
        match better.verb {
            Verb::Play => choice.explain_play(),
            Verb::Keep => choice.explain_keep(),
            Verb::Pick | Verb::Take => None,
        }
    }

    fn plight(&self, _: FemtoPosition, _: Names) -> Option<Reason> {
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

    fn upshot(&self, before: FemtoPosition, after: FemtoPosition, names: Names) -> String {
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

    fn price_of_lead(&self, position: FemtoPosition, names: Names) -> Option<String> {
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
