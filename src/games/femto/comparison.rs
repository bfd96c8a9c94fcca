//! Why one card beats another.

use std::cmp::Ordering;

use crate::game::Femto;
use crate::words::{Message, message};

/// Two different cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub high: u8,
    pub low: u8,
}

impl Comparison {
    pub fn of(one: u8, other: u8) -> Self {
        Self { high: one.max(other), low: one.min(other) }
    }

    /// One for each half of the rule that this pack can show, with the higher card winning first.
    pub fn examples(game: Femto) -> Vec<Self> {
        let cards = game.pack().cards();
        let pairs = || cards.iter().rev().flat_map(|&high| cards.iter().map(move |&low| Self { high, low }));
        let higher = pairs().find(|pair| pair.high > pair.low && pair.high < 2 * pair.low);
        let exactly_double = || pairs().find(|pair| pair.high == 2 * pair.low);
        let undercuts: Vec<_> = pairs().take(cards.len()).filter(|pair| pair.is_more_than_double()).collect();
        higher
            .or_else(exactly_double)
            .into_iter()
            .chain(undercuts.get(undercuts.len() / 2).copied())
            .collect()
    }

    pub fn is_more_than_double(self) -> bool {
        self.high > 2 * self.low
    }

    pub fn winner(self) -> u8 {
        if self.is_more_than_double() { self.low } else { self.high }
    }

    pub fn loser(self) -> u8 {
        self.high + self.low - self.winner()
    }

    /// What goes between the high card and the low one, as in `7 > 2 × 3`.
    pub fn relation(self) -> &'static str {
        match self.high.cmp(&(2 * self.low)) {
            Ordering::Greater => "> 2 ×",
            Ordering::Equal => "= 2 ×",
            Ordering::Less => ">",
        }
    }

    pub fn rule(self) -> Message {
        match self.high.cmp(&(2 * self.low)) {
            Ordering::Greater => message!("femto-more-than-double"),
            Ordering::Equal => message!("femto-exactly-double"),
            Ordering::Less => message!("femto-higher"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Pack, Reveal, Solvable};

    #[test]
    fn it_names_the_card_that_the_rules_let_win() {
        for pack in [Pack::STANDARD, Pack::NRICH_SECOND] {
            let game = Femto::new(pack, Reveal::Together);
            for deal in game.deals() {
                for (mine, theirs) in itertools::iproduct!(game.moves(deal), game.replies(deal)) {
                    let (_, winning, losing) = game.round_result(game.after(deal, mine, theirs)).unwrap();
                    let compared = Comparison::of(losing, winning);
                    assert_eq!((compared.winner(), compared.loser()), (winning, losing));
                }
            }
        }
    }
}
