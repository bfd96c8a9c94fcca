//! Ways to play that Reader can recognise.

use crate::bot::reader::{Criterion, Habit, Habitual};
use crate::game::{Game, Matchsticks, MatchsticksPosition, Move, Moves, Verb};
use crate::words::{Message, message};

#[derive(Clone, Copy)]
enum MatchsticksHabit {
    Most,
    Fewest,
    LeavesEven,
    LeavesOdd,
    Wins,
}

static HABITS: [(MatchsticksHabit, Message); 5] = [
    (MatchsticksHabit::Most, message!("reader-take-most")),
    (MatchsticksHabit::Fewest, message!("reader-take-fewest")),
    (MatchsticksHabit::LeavesEven, message!("reader-take-leaves-even")),
    (MatchsticksHabit::LeavesOdd, message!("reader-take-leaves-odd")),
    (MatchsticksHabit::Wins, message!("reader-take-wins")),
];

impl Habitual for Matchsticks {
    fn habits(self) -> Vec<Habit> {
        HABITS.iter().map(|(_, words)| Habit { verb: Verb::Take, words: words.clone() }).collect()
    }

    fn favoured(
        self,
        habit: usize,
        position: MatchsticksPosition,
        best: &dyn Fn(Criterion) -> Moves,
    ) -> Moves {
        let (takes, rule) = (self.moves(position), HABITS[habit].0);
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
    fn landmark(self, position: MatchsticksPosition) -> Option<Message> {
        (self.moves(position).len() > 1).then(|| message!("reader-pile", left = position.left()))
    }
}
