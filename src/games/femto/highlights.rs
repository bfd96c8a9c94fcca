//! The moments in a game of Femto that are worth a remark.

use crate::game::{Femto, FemtoPosition, Game, Place, Side};
use crate::teaching::Highlight;

pub(super) fn latest(game: Femto, positions: &[FemtoPosition]) -> Option<(Highlight, Side)> {
    let [.., before, now] = *positions else { return None };
    let top = *game.pack().cards().last()?;
    if let Some(margin) = game.margin(now) {
        let winner = if margin > 0 { Side::Me } else { Side::Them };
        let trailed = |&position: &FemtoPosition| {
            let totals = game.totals(position);
            totals[!winner] - totals[winner] > i32::from(top)
        };
        return (margin != 0 && positions.iter().any(trailed)).then_some((Highlight::Comeback, winner));
    }
    if let Some((winner, winning, losing)) = game.round_result(now) {
        return (losing == top && winning < losing).then_some((Highlight::Undercut, winner));
    }
    let (keeper, winning, losing) = game.round_result(before)?;
    let given = winning.max(losing);
    let is_handed_over = game.cards(now, !keeper, Place::Hand).contains(&given);
    let beats = |card: &u8| (given > *card) != (given.max(*card) > 2 * given.min(*card));
    (is_handed_over && !game.cards(now, keeper, Place::Hand).iter().any(beats))
        .then_some((Highlight::Dud, keeper))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{History, Pack};

    fn after(hand: &str, turns: &[(u8, u8)]) -> Option<(Highlight, Side)> {
        let game = Femto::default();
        let mut history = History::new(game, game.deal(&Pack::parse_cards(hand).unwrap()).unwrap());
        history.push_numbers(turns).unwrap();
        latest(game, history.positions())
    }

    #[test]
    fn only_what_really_happened_is_a_highlight() {
        assert_eq!(after("5,6,7,10", &[(10, 3)]), Some((Highlight::Undercut, Side::Them)));
        assert_eq!(after("5,6,7,10", &[(7, 3)]), None);
        // Against 2, 3 and 4 the 10 can only lose, but it would beat the 8.
        assert_eq!(after("6,7,8,10", &[(10, 5), (10, 0)]), None);
        assert_eq!(after("2,3,4,10", &[(10, 5), (5, 0)]), Some((Highlight::Dud, Side::Me)));
        assert_eq!(after("2,3,8,10", &[(10, 5), (5, 0)]), None);
    }
}
