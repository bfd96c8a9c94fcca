//! Ways to play that Reader can recognise.

use crate::bot::reader::{Criterion, Habit, Habitual};
use crate::game::{Femto, FemtoPosition, Game, Move, Moves, Side, Solvable, Verb};
use crate::words::{Message, message};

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

static HABITS: [(Verb, FemtoHabit, Message); 18] = [
    (Verb::Play, FemtoHabit::Highest, message!("reader-play-highest")),
    (Verb::Play, FemtoHabit::Lowest, message!("reader-play-lowest")),
    (Verb::Play, FemtoHabit::BeatsMost, message!("reader-play-beats-most")),
    (Verb::Play, FemtoHabit::Counters, message!("reader-play-counters")),
    (Verb::Play, FemtoHabit::BestBy(Criterion::Average), message!("reader-play-average")),
    (Verb::Play, FemtoHabit::BestBy(Criterion::Safety), message!("reader-play-safety")),
    (Verb::Play, FemtoHabit::BestBy(Criterion::Perfect), message!("reader-play-perfect")),
    (Verb::Play, FemtoHabit::BestBy(Criterion::Fembot), message!("reader-play-fembot")),
    (Verb::Keep, FemtoHabit::Highest, message!("reader-keep-highest")),
    (Verb::Keep, FemtoHabit::Lowest, message!("reader-keep-lowest")),
    (Verb::Keep, FemtoHabit::PlayedBy(Side::Me), message!("reader-keep-played-by-me")),
    (Verb::Keep, FemtoHabit::PlayedBy(Side::Them), message!("reader-keep-played-by-them")),
    (Verb::Keep, FemtoHabit::BestBy(Criterion::Safety), message!("reader-keep-safety")),
    (Verb::Keep, FemtoHabit::BestBy(Criterion::Perfect), message!("reader-keep-perfect")),
    (Verb::Keep, FemtoHabit::BestBy(Criterion::Fembot), message!("reader-keep-fembot")),
    (Verb::Pick, FemtoHabit::Highest, message!("reader-pick-highest")),
    (Verb::Pick, FemtoHabit::Lowest, message!("reader-pick-lowest")),
    (Verb::Pick, FemtoHabit::BestBy(Criterion::Safety), message!("reader-pick-safety")),
];

impl Habitual for Femto {
    fn habits(self) -> Vec<Habit> {
        HABITS.iter().map(|(verb, _, words)| Habit { verb: *verb, words: words.clone() }).collect()
    }

    fn favoured(self, habit: usize, position: FemtoPosition, best: &dyn Fn(Criterion) -> Moves) -> Moves {
        let (cards, rule) = (self.moves(position), HABITS[habit].1);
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
    fn landmark(self, _: FemtoPosition) -> Option<Message> {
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
