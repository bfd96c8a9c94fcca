//! Ways to play that Reader can recognise.

use crate::bot::reader::{Criterion, Habit, Habitual};
use crate::game::{Femto, FemtoPosition, Game, Move, Moves, Side, Solvable, Verb};

#[derive(Clone, Copy)]
enum FemtoHabit {
    Highest,
    Lowest,
    BeatsMost,
    /// Beats the opponent's card that beats most.
    Counters,
    /// Keeps the card that this side played.
    PlayedBy(Side),
    BestBy(Criterion),
}

const HABITS: [(Verb, FemtoHabit, &str); 18] = [
    (Verb::Play, FemtoHabit::Highest, "You play your highest card"),
    (Verb::Play, FemtoHabit::Lowest, "You play your lowest card"),
    (Verb::Play, FemtoHabit::BeatsMost, "You play the card that beats most of mine"),
    (Verb::Play, FemtoHabit::Counters, "You play a card that beats my strongest"),
    (Verb::Play, FemtoHabit::BestBy(Criterion::Average), "You play the card that does best on average"),
    (Verb::Play, FemtoHabit::BestBy(Criterion::Safety), "You play your safest card"),
    (Verb::Play, FemtoHabit::BestBy(Criterion::Perfect), "You play Perfect's favourite card"),
    (Verb::Play, FemtoHabit::BestBy(Criterion::Fembot), "You play the card that Fembot would"),
    (Verb::Keep, FemtoHabit::Highest, "You keep the bigger card"),
    (Verb::Keep, FemtoHabit::Lowest, "You keep the smaller card"),
    (Verb::Keep, FemtoHabit::PlayedBy(Side::Me), "You keep the card that you played"),
    (Verb::Keep, FemtoHabit::PlayedBy(Side::Them), "You keep the card that I played"),
    (Verb::Keep, FemtoHabit::BestBy(Criterion::Safety), "You keep the card that gives you the best chances"),
    (Verb::Keep, FemtoHabit::BestBy(Criterion::Perfect), "You keep the card that Perfect would"),
    (Verb::Keep, FemtoHabit::BestBy(Criterion::Fembot), "You keep the card that Fembot would"),
    (Verb::Pick, FemtoHabit::Highest, "You pick the highest card left"),
    (Verb::Pick, FemtoHabit::Lowest, "You pick the lowest card left"),
    (Verb::Pick, FemtoHabit::BestBy(Criterion::Safety), "You pick the card that gives you the best chances"),
];

impl Habitual for Femto {
    fn habits(self) -> Vec<Habit> {
        HABITS.iter().map(|&(verb, _, words)| Habit { verb, words }).collect()
    }

    fn favoured(self, habit: usize, position: FemtoPosition, best: &dyn Fn(Criterion) -> Moves) -> Moves {
        let (cards, (_, rule, _)) = (self.moves(position), HABITS[habit]);
        match rule {
            FemtoHabit::Highest => Moves::only(cards.highest()),
            FemtoHabit::Lowest => Moves::only(cards.lowest()),
            FemtoHabit::BeatsMost => strongest(self, position),
            FemtoHabit::Counters => counters(self, position),
            FemtoHabit::PlayedBy(side) => played_by(self, position, side),
            FemtoHabit::BestBy(measure) => best(measure),
        }
    }

    /// There are so many positions that a person seldom meets one twice.
    fn landmark(self, _: FemtoPosition) -> Option<String> {
        None
    }
}

/// The replies that lose the round to my card. Against a card led face up, the one reply is to wait.
fn beaten(game: Femto, position: FemtoPosition, card: Move) -> Moves {
    let next = |reply| game.after(position, card, reply);
    let replies = game.replies(position);
    if game.round_result(next(replies.lowest())).is_none() {
        // My card was a face-up lead, and their answer comes a turn later.
        return beaten(game, next(Move::WAIT), Move::WAIT);
    }
    replies.filter(|&reply| matches!(game.round_result(next(reply)), Some((Side::Me, ..)))).collect()
}

fn strongest(game: Femto, position: FemtoPosition) -> Moves {
    game.moves(position).best_by(|card| beaten(game, position, card).len())
}

fn counters(game: Femto, position: FemtoPosition) -> Moves {
    // Face up, there is no secret card to outguess.
    if game.replies(position).contains(Move::WAIT) {
        return game.moves(position);
    }
    let feared = strongest(game, game.flip(position));
    game.moves(position).best_by(|card| beaten(game, position, card).any(|reply| feared.contains(reply)))
}

fn played_by(game: Femto, position: FemtoPosition, side: Side) -> Moves {
    // The keeper is the round's winner, so the winning card is mine.
    let winning = game.round_result(position).map(|(_, winning, _)| winning);
    let is_mine = |card| game.action(position, card).map(|action| action.number) == winning;
    game.moves(position).filter(|&card| is_mine(card) == (side == Side::Me)).collect()
}
