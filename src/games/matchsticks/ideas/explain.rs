//! Which idea explains a move.

use crate::game::{Game, LastMatch, Matchsticks, MatchsticksPosition, Move, Side, Solvable};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{Coach, Coached, Contrast, ExactCoach, Idea, Ideas, Reason, number, players};
use crate::words::{Message, message};

const MULTIPLE: &Idea = &Idea {
    name: message!("ideas-matchsticks-multiple"),
    lesson: message!("ideas-matchsticks-multiple-lesson"),
};

/// Why whoever faces so many matches loses, if the idea's test holds. `names` has them as "me". `opening`
/// gives the first sentence, from the kind of pile and what two takes can always be made to add up to.
fn trap(
    game: Matchsticks,
    left: u8,
    names: PlayerNames,
    opening: impl Fn(&str, u8) -> Message,
) -> Option<Reason> {
    let (stride, (you, name, rival)) = (game.largest_take() + 1, players(names, Side::Me));
    let (spare, pile, plan) = match game.last_match() {
        LastMatch::Wins => (0, "multiple", message!("ideas-matchsticks-gets-last", you, name, rival, stride)),
        LastMatch::Loses => {
            (1, "one-over", message!("ideas-matchsticks-leaves-last", you, name, rival, stride))
        }
    };
    let text = match left {
        _ if left % stride != spare => return None,
        0 => opening("empty", stride),
        1 => opening("last", stride),
        _ => Message::sentences([opening(pile, stride), plan]),
    };
    Some(Reason { idea: MULTIPLE, text })
}

impl Coached for Matchsticks {
    fn coach(self) -> Box<dyn Coach<Self>> {
        Box::new(ExactCoach::new(self))
    }
}

impl Ideas for Matchsticks {
    fn explain(&self, contrast: Contrast<MatchsticksPosition>, names: PlayerNames) -> Option<Reason> {
        let left = self.after(contrast.position, contrast.better, contrast.reply).left();
        let taken = number(*self, contrast.position, contrast.better);
        trap(*self, left, names.seen_by(Side::Them), |pile, stride| {
            message!("ideas-matchsticks-leaves", pile, taken, left, stride)
        })
    }

    fn plight(&self, position: MatchsticksPosition, names: PlayerNames) -> Option<Reason> {
        let left = position.left();
        trap(*self, left, names, |pile, stride| {
            if names.is_you(Side::Me) {
                message!("ideas-matchsticks-you-face", pile, left, stride)
            } else {
                message!("ideas-matchsticks-they-face", pile, left, stride, name = names.name(Side::Me))
            }
        })
    }

    /// The most matches.
    fn appeal(&self, position: MatchsticksPosition, chosen: Move) -> i32 {
        self.action(position, chosen).map_or(0, |action| action.number.into())
    }

    fn price_of_lead(&self, _: MatchsticksPosition, _: PlayerNames) -> Option<Message> {
        None
    }
}
