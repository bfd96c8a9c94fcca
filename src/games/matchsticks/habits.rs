//! Ways to play that Reader can recognise.

use crate::bot::reader::{Criterion, Habit, Habitual};
use crate::game::{Game, Matchsticks, MatchsticksPosition, Move, Moves, Verb};

#[derive(Clone, Copy)]
enum MatchsticksHabit {
    Most,
    Fewest,
    LeavesEven,
    LeavesOdd,
    Wins,
}

const HABITS: [(MatchsticksHabit, &str); 5] = [
    (MatchsticksHabit::Most, "You take as many as you can"),
    (MatchsticksHabit::Fewest, "You take just one match"),
    (MatchsticksHabit::LeavesEven, "You leave an even number"),
    (MatchsticksHabit::LeavesOdd, "You leave an odd number"),
    (MatchsticksHabit::Wins, "You find the winning move when there is one"),
];

impl Habitual for Matchsticks {
    fn habits(self) -> Vec<Habit> {
        HABITS.iter().map(|&(_, words)| Habit { verb: Verb::Take, words }).collect()
    }

    fn favoured(
        self,
        habit: usize,
        position: MatchsticksPosition,
        best: &dyn Fn(Criterion) -> Moves,
    ) -> Moves {
        let (takes, (rule, _)) = (self.moves(position), HABITS[habit]);
        let leaves_even = |take| self.after(position, take, Move::WAIT).left().is_multiple_of(2);
        match rule {
            MatchsticksHabit::Most => Moves::only(takes.highest()),
            MatchsticksHabit::Fewest => Moves::only(takes.lowest()),
            MatchsticksHabit::LeavesEven => takes.best_by(leaves_even),
            MatchsticksHabit::LeavesOdd => takes.best_by(|take| !leaves_even(take)),
            MatchsticksHabit::Wins => best(Criterion::Safety),
        }
    }

    /// Every pile that leaves me a choice.
    fn landmark(self, position: MatchsticksPosition) -> Option<String> {
        (self.moves(position).len() > 1).then(|| format!("{} matches", position.left()))
    }
}
