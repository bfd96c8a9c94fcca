//! People to test Reader on, written from the rules and not from its list of habits.

use std::rc::Rc;

use crate::analysis::{Odds, Solver, Strategy, mean};
use crate::bot::fembot::Fembot;
use crate::bot::perfect::Perfect;
use crate::game::{Femto, FemtoPosition, Game, Move, Place, Side, Solvable, Verb};

/// Makes the move with the greatest merit, and breaks ties in the game's conventional way.
#[derive(Clone)]
pub struct Player {
    game: Femto,
    merit: Rc<dyn Fn(FemtoPosition, Move) -> f64>,
    /// The chance of moving at random instead.
    sloppiness: f64,
}

impl Strategy<Femto> for Player {
    fn odds(&self, position: FemtoPosition) -> Odds {
        let moves = self.game.moves(position);
        if moves.len() == 1 {
            return Odds::even(moves);
        }
        let best = moves.best_by(|mine| ((self.merit)(position, mine) * 1e9).round());
        let (steady, random) = (Odds::certain(self.game.break_tie(position, best)), Odds::even(moves));
        let share = |mine| (1.0 - self.sloppiness) * steady.of(mine) + self.sloppiness * random.of(mine);
        Odds::weighted(moves, &moves.map(share).collect::<Vec<_>>())
    }
}

/// What a player sees when weighing one card.
struct View {
    card: f64,
    hand: Vec<f64>,
    against: Vec<f64>,
    lead: i32,
}

impl View {
    fn beaten(&self) -> impl Iterator<Item = f64> {
        let card = self.card;
        self.against
            .iter()
            .copied()
            .filter(move |&other| (card > other && card <= 2.0 * other) || other > 2.0 * card)
    }
}

impl Player {
    fn new(game: Femto, merit: impl Fn(FemtoPosition, Move) -> f64 + 'static) -> Self {
        Self { game, merit: Rc::new(merit), sloppiness: 0.0 }
    }

    fn keeping_bigger(game: Femto, merit: fn(&View) -> f64) -> Self {
        Self::new(game, move |position, mine| {
            let action = game.action(position, mine).unwrap();
            if action.verb == Verb::Keep {
                return f64::from(action.number);
            }
            let hand = |side| game.cards(position, side, Place::Hand).into_iter().map(f64::from).collect();
            let totals = game.totals(position);
            let (card, lead) = (f64::from(action.number), totals.me - totals.them);
            merit(&View { card, hand: hand(Side::Me), against: hand(Side::Them), lead })
        })
    }

    pub fn sloppy(&self) -> Self {
        Self { sloppiness: 0.2, ..self.clone() }
    }

    pub fn highest(game: Femto) -> Self {
        Self::keeping_bigger(game, |view| view.card)
    }

    pub fn lowest(game: Femto) -> Self {
        Self::keeping_bigger(game, |view| -view.card)
    }

    pub fn beats_most(game: Femto) -> Self {
        Self::keeping_bigger(game, |view| view.beaten().count() as f64)
    }

    pub fn fembot(game: Femto) -> Self {
        let fembot = Fembot::new(game);
        Self::new(game, move |position, mine| fembot.odds(position).of(mine))
    }

    pub fn best_average(game: Femto) -> Self {
        let solver = Solver::new(game);
        Self::new(game, move |position, mine| {
            mean(game.replies(position).map(|reply| solver.value(game.after(position, mine, reply))))
        })
    }

    pub fn perfects_likeliest(game: Femto) -> Self {
        let perfect = Perfect::new(game);
        Self::new(game, move |position, mine| perfect.odds(position).of(mine))
    }

    pub fn most_points(game: Femto) -> Self {
        Self::keeping_bigger(game, |view| view.beaten().map(|other| other.max(view.card)).sum())
    }

    pub fn second_highest(game: Femto) -> Self {
        Self::keeping_bigger(game, |view| f64::from(view.card == view.hand[view.hand.len() - 2]))
    }

    pub fn nearest_their_average(game: Femto) -> Self {
        Self::keeping_bigger(game, |view| -(view.card - mean(view.against.iter().copied())).abs())
    }

    pub fn high_only_when_behind(game: Femto) -> Self {
        Self::keeping_bigger(game, |view| if view.lead < 0 { view.card } else { -view.card })
    }
}
