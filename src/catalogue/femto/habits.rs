//! Ways to play that Reader can recognise.

use crate::bot::reader::{Habit, Habitual, Measure};
use crate::game::{Femto, FemtoPosition, Game, Move, Moves, Side, Verb};

#[derive(Clone, Copy)]
enum Rule {
    Highest,
    Lowest,
    BeatsMost,
    /// Beats the opponent's card that beats most.
    Counters,
    /// Keeps the card that this side played.
    PlayedBy(Side),
    BestBy(Measure),
}

const HABITS: [(Verb, Rule, &str); 18] = [
    (Verb::Play, Rule::Highest, "You play your highest card"),
    (Verb::Play, Rule::Lowest, "You play your lowest card"),
    (Verb::Play, Rule::BeatsMost, "You play the card that beats most of mine"),
    (Verb::Play, Rule::Counters, "You play a card that beats my strongest"),
    (Verb::Play, Rule::BestBy(Measure::Average), "You play the card that does best on average"),
    (Verb::Play, Rule::BestBy(Measure::Safety), "You play your safest card"),
    (Verb::Play, Rule::BestBy(Measure::Perfect), "You play Perfect's favourite card"),
    (Verb::Play, Rule::BestBy(Measure::Fembot), "You play the card that Fembot would"),
    (Verb::Keep, Rule::Highest, "You keep the bigger card"),
    (Verb::Keep, Rule::Lowest, "You keep the smaller card"),
    (Verb::Keep, Rule::PlayedBy(Side::Me), "You keep the card that you played"),
    (Verb::Keep, Rule::PlayedBy(Side::Them), "You keep the card that I played"),
    (Verb::Keep, Rule::BestBy(Measure::Safety), "You keep the card that gives you the best chances"),
    (Verb::Keep, Rule::BestBy(Measure::Perfect), "You keep the card that Perfect would"),
    (Verb::Keep, Rule::BestBy(Measure::Fembot), "You keep the card that Fembot would"),
    (Verb::Pick, Rule::Highest, "You pick the highest card left"),
    (Verb::Pick, Rule::Lowest, "You pick the lowest card left"),
    (Verb::Pick, Rule::BestBy(Measure::Safety), "You pick the card that gives you the best chances"),
];

impl Habitual for Femto {
    fn habits(self) -> Vec<Habit> {
        HABITS.iter().map(|&(verb, _, words)| Habit { verb, words }).collect()
    }

    fn favoured(self, habit: usize, position: FemtoPosition, best: &dyn Fn(Measure) -> Moves) -> Moves {
        let (cards, (_, rule, _)) = (self.moves(position), HABITS[habit]);
        match rule {
            Rule::Highest => Moves::only(cards.highest()),
            Rule::Lowest => Moves::only(cards.lowest()),
            Rule::BeatsMost => strongest(self, position),
            Rule::Counters => counters(self, position),
            Rule::PlayedBy(side) => played_by(self, position, side),
            Rule::BestBy(measure) => best(measure),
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
