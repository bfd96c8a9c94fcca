//! A Femto bot of your own, marked exactly against ours: `cargo run --release --example my_bot`.

use femto_matchsticks::analysis::{Odds, Strategy, score, worst_case};
use femto_matchsticks::bot::{Fembot, Learner, Minimax, Perfect, Random};
use femto_matchsticks::game::{Femto, FemtoPosition, Game, Solvable, Verb};

/// It keeps the higher card, and likes to play high ones.
struct Greedy(Femto);

impl Strategy<Femto> for Greedy {
    fn odds(&self, position: FemtoPosition) -> Odds {
        let moves = self.0.moves(position);
        let actions: Vec<_> = moves.filter_map(|chosen| self.0.action(position, chosen)).collect();
        match actions.first().map(|action| action.verb) {
            // Moves run from the lowest card to the highest.
            Some(Verb::Keep) => Odds::certain(moves.highest()),
            _ => {
                Odds::weighted(moves, &Vec::from_iter(actions.iter().map(|action| f64::from(action.number))))
            }
        }
    }
}

fn main() {
    let game = Femto::default();
    let opponents: [(&str, &dyn Strategy<Femto>); 5] = [
        ("Random", &Random::new(game)),
        ("a blank Learner", &Learner::new(game)),
        ("Fembot", &Fembot::new(game)),
        ("Minimax", &Minimax::new(game)),
        ("Perfect", &Perfect::new(game)),
    ];
    for (name, opponent) in opponents {
        println!("{:.4} against {name}", score(game, &Greedy(game), opponent));
    }
    println!("{:.4} against its worst enemy", worst_case(game, &Greedy(game)));
}
