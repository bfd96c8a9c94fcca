//! What the table needs from a game beyond its rules: a way to begin, and words for what happens.

use super::{Names, Setup, Turn};
use crate::dice::Dice;
use crate::game::{
    BySide, Femto, FemtoPosition, Game, GameName, LastMatch, Matchsticks, MatchsticksPosition, Move, Place,
    Rules, Side, Verb, joined,
};

pub(crate) trait Playable: Game {
    const NAME: GameName;

    fn rules(self) -> Rules;

    fn from_rules(rules: Rules) -> Option<Self>;

    fn opening(self, setup: &Setup) -> Self::Position;

    /// My cards, in a game that has cards.
    fn my_hand(self, position: Self::Position) -> Option<Vec<u8>>;

    /// Each side's points, in a game that has points.
    fn score_line(self, position: Self::Position) -> Option<BySide<i32>>;

    /// The goal, in one line.
    fn goal(self) -> String;

    /// What can be seen on the table, for someone who cannot see it.
    fn describe(self, position: Self::Position, names: Names) -> String;

    /// What happened in one turn.
    fn narrate(self, before: Self::Position, turn: Turn, names: Names) -> String;
}

impl Playable for Femto {
    const NAME: GameName = GameName::Femto;

    fn rules(self) -> Rules {
        Rules::Femto(self)
    }

    fn from_rules(rules: Rules) -> Option<Self> {
        if let Rules::Femto(femto) = rules { Some(femto) } else { None }
    }

    fn opening(self, setup: &Setup) -> FemtoPosition {
        let named = setup.hand.as_ref().and_then(|hand| self.deal(hand).ok());
        let deal = named.unwrap_or_else(|| Dice::new(setup.seed).choose(&self.deals()));
        match setup.first {
            Side::Me => deal,
            Side::Them => self.led_by_them(deal),
        }
    }

    fn my_hand(self, position: FemtoPosition) -> Option<Vec<u8>> {
        Some(self.hand(position))
    }

    fn score_line(self, position: FemtoPosition) -> Option<BySide<i32>> {
        Some(self.totals(position))
    }

    fn goal(self) -> String {
        "The higher card wins, unless it is more than double. Keep the most points.".to_owned()
    }

    fn describe(self, position: FemtoPosition, names: Names) -> String {
        let hand = |side| joined(self.cards(position, side, Place::Hand), ", ");
        format!(
            "Hands: {} {}; {} {}.",
            names.object(Side::Me),
            hand(Side::Me),
            names.object(Side::Them),
            hand(Side::Them)
        )
    }

    fn narrate(self, before: FemtoPosition, turn: Turn, names: Names) -> String {
        let after = self.after(before, turn.me, turn.them);
        let mover = if turn.me == Move::WAIT { Side::Them } else { Side::Me };
        let card = |side| self.action(before, turn[side]);
        if let Some((winner, winning, losing)) = self.round_result(after) {
            let cards = Side::BOTH
                .into_iter()
                .filter_map(|side| Some(format!("{} played {}.", names.subject(side), card(side)?.number)));
            let reason = match winning {
                _ if winning < losing => format!("{losing} is more than twice {winning}"),
                _ if winning == 2 * losing => "exactly double still wins".to_owned(),
                _ => "it is higher, and not more than double".to_owned(),
            };
            return format!(
                "{} {} won the round. {winning} beats {losing}: {reason}.",
                joined(cards, " "),
                names.subject(winner)
            );
        }
        match (card(mover), self.round_result(before)) {
            (Some(kept), Some((_, winning, losing))) if kept.verb == Verb::Keep => {
                let (given, totals) = (winning + losing - kept.number, self.totals(after));
                let (keeper, other) = (names.subject(mover), names.object(!mover));
                let mut text = format!("{keeper} kept {} and gave {other} the {given}.", kept.number);
                if self.margin(after).is_some() {
                    text += &format!(" {keeper} ran out of cards.");
                } else {
                    let (me, them) = (names.object(Side::Me), names.object(Side::Them));
                    text += &format!(" Points: {me} {}, {them} {}.", totals.me, totals.them);
                }
                text
            }
            (led, _) => format!("{} led the {}.", names.subject(mover), led.map_or(0, |led| led.number)),
        }
    }
}

impl Playable for Matchsticks {
    const NAME: GameName = GameName::Matchsticks;

    fn rules(self) -> Rules {
        Rules::Matchsticks(self)
    }

    fn from_rules(rules: Rules) -> Option<Self> {
        if let Rules::Matchsticks(sticks) = rules { Some(sticks) } else { None }
    }

    fn opening(self, setup: &Setup) -> MatchsticksPosition {
        let full = self.facing(self.pile());
        if setup.first == Side::Me { full } else { self.flip(full) }
    }

    fn my_hand(self, _: MatchsticksPosition) -> Option<Vec<u8>> {
        None
    }

    fn score_line(self, _: MatchsticksPosition) -> Option<BySide<i32>> {
        None
    }

    fn goal(self) -> String {
        let fate = if self.last_match() == LastMatch::Wins { "wins" } else { "loses" };
        format!(
            "Take 1 to {} of the {} matches. Whoever takes the last one {fate}.",
            self.largest_take().min(self.pile()),
            self.pile()
        )
    }

    fn describe(self, position: MatchsticksPosition, _: Names) -> String {
        format!("The pile has {}.", position.left())
    }

    fn narrate(self, before: MatchsticksPosition, turn: Turn, names: Names) -> String {
        let taker = names.subject(if turn.me == Move::WAIT { Side::Them } else { Side::Me });
        match (before.left(), self.after(before, turn.me, turn.them).left()) {
            (1, 0) => format!("{taker} took the last match."),
            (taken, 0) => format!("{taker} took the last {taken}."),
            (had, left) => format!("{taker} took {}, leaving {left}.", had - left),
        }
    }
}
