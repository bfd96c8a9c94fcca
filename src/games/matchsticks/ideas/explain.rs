//! Which idea explains a move.

use crate::game::{Game, LastMatch, Matchsticks, MatchsticksPosition, Move, Side, Solvable};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{Coach, Coached, Contrast, ExactCoach, Idea, Ideas, Reason, doing};
use crate::util::capitalised;

const MULTIPLE: Idea = Idea {
    name: "Leave a multiple",
    lesson: "Whatever they take, you can make the two takes add up to the same number. Count back from the end in steps of it.",
};

/// What two takes can always be made to add up to.
fn stride(game: Matchsticks) -> u8 {
    game.largest_take() + 1
}

/// Why whoever faces so many matches loses, if the idea's test holds. `lead_in` comes before the
/// number, and `names` has whoever faces it as "me".
fn trap(game: Matchsticks, lead_in: &str, left: u8, names: PlayerNames) -> Option<Reason> {
    let (stride, takes, other) = (stride(game), names.does(Side::Me, "take"), names.of(Side::Them));
    let (spare, shape, finish) = match game.last_match() {
        LastMatch::Wins => (0, "a multiple", "and so get the last match"),
        LastMatch::Loses => (1, "one more than a multiple", "until only the last match is left"),
    };
    let text = match left {
        _ if left % stride != spare => return None,
        0 => format!("{lead_in} none, and whoever takes the last match wins."),
        1 => format!("{lead_in} only the last match."),
        _ => format!(
            "{lead_in} {left}, {shape} of {stride}. Whatever {takes}, {other} can make the two takes add up to {stride}, {finish}."
        ),
    };
    Some(Reason { idea: MULTIPLE, text: capitalised(&text) })
}

impl Coached for Matchsticks {
    fn coach(self) -> Box<dyn Coach<Self>> {
        Box::new(ExactCoach::new(self))
    }
}

impl Ideas for Matchsticks {
    fn explain(&self, contrast: Contrast<MatchsticksPosition>, names: PlayerNames) -> Option<Reason> {
        let left = self.after(contrast.position, contrast.better, contrast.reply).left();
        let lead_in = format!("{} leaves", doing(*self, contrast.position, contrast.better));
        trap(*self, &lead_in, left, names.seen_by(Side::Them))
    }

    fn plight(&self, position: MatchsticksPosition, names: PlayerNames) -> Option<Reason> {
        trap(*self, &names.does(Side::Me, "face"), position.left(), names)
    }

    /// The most matches.
    fn appeal(&self, position: MatchsticksPosition, chosen: Move) -> i32 {
        self.action(position, chosen).map_or(0, |action| action.number.into())
    }

    fn price_of_lead(&self, _: MatchsticksPosition, _: PlayerNames) -> Option<String> {
        None
    }
}
