//! Ways to play that Reader can recognise.

use crate::bot::reader::{Habit, Habitual, Measure};
use crate::game::{Game, Matchsticks, MatchsticksPosition, Move, Moves, Verb};

#[derive(Clone, Copy)]
enum Rule {
    Most,
    Fewest,
    LeavesEven,
    LeavesOdd,
    Wins,
}

const HABITS: [(Rule, &str); 5] = [
    (Rule::Most, "You take as many as you can"),
    (Rule::Fewest, "You take just one match"),
    (Rule::LeavesEven, "You leave an even number"),
    (Rule::LeavesOdd, "You leave an odd number"),
    (Rule::Wins, "You find the winning move when there is one"),
];

impl Habitual for Matchsticks {
    fn habits(self) -> Vec<Habit> {
        HABITS.iter().map(|&(_, words)| Habit { verb: Verb::Take, words }).collect()
    }

    fn favoured(self, habit: usize, position: MatchsticksPosition, best: &dyn Fn(Measure) -> Moves) -> Moves {
        let (takes, (rule, _)) = (self.moves(position), HABITS[habit]);
        let leaves_even = |take| self.after(position, take, Move::WAIT).left().is_multiple_of(2);
        match rule {
            Rule::Most => Moves::only(takes.highest()),
            Rule::Fewest => Moves::only(takes.lowest()),
            Rule::LeavesEven => takes.best_by(leaves_even),
            Rule::LeavesOdd => takes.best_by(|take| !leaves_even(take)),
            Rule::Wins => best(Measure::Safety),
        }
    }

    /// Every pile that leaves me a choice.
    fn landmark(self, position: MatchsticksPosition) -> Option<String> {
        (self.moves(position).len() > 1).then(|| format!("{} matches", position.left()))
    }
}
