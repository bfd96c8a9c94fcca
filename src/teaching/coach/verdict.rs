//! One turn of a game, judged: what each side's move deserved, and what really came of it.

use super::words::unit;
use crate::analysis::{Payoffs, Solver, TOLERANCE};
use crate::game::{Action, BySide, History, Move, Moves, Side, Solvable};

/// A loss of chances smaller than this is only a slip.
const SERIOUS: f64 = 0.1;

/// How exactly [`Payoffs::cost`] is known.
const COST_ROUNDING: f64 = 1e-5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// There was no other move.
    Forced,
    /// Every move loses to perfect play.
    Hopeless,
    /// It keeps the position's value whatever the opponent does.
    Best,
    /// Perfect play sometimes chooses it.
    GoodGamble,
    /// Perfect play never chooses it, but it met the wrong answer and lost nothing.
    Unpunished,
    Slip,
    Mistake,
}

impl Verdict {
    pub fn title(self) -> &'static str {
        match self {
            Self::Forced => "No choice",
            Self::Hopeless => "No way out",
            Self::Best => "Best",
            Self::GoodGamble => "Fair guess",
            Self::Unpunished => "Risky",
            Self::Slip => "Slip",
            Self::Mistake => "Mistake",
        }
    }
}

/// One side's part in a turn, all from that side.
pub(super) struct JudgedMove<P> {
    pub position: P,
    pub chosen: Move,
    pub reply: Move,
    pub action: Option<Action>,
    pub payoffs: Payoffs,
    pub before: f64,
    pub after: f64,
    /// What the move gives away on average to a perfect opponent.
    pub cost: f64,
}

impl<P: Copy> JudgedMove<P> {
    fn new<G: Solvable<Position = P>>(
        history: &History<G>,
        turn: usize,
        side: Side,
        solver: &Solver<G>,
    ) -> Self {
        let (position, moves) = (history.view_at(turn, side), history.turns()[turn]);
        let (payoffs, before) = (solver.payoffs(position), solver.value(position));
        let is_safe = safe_moves(&payoffs, before).contains(moves[side]);
        Self {
            position,
            chosen: moves[side],
            reply: moves[!side],
            action: history.game.action(position, moves[side]),
            before,
            after: payoffs.get(moves[side], moves[!side]),
            cost: if is_safe { 0.0 } else { payoffs.cost(moves[side]) },
            payoffs,
        }
    }

    pub fn safe_moves(&self) -> Moves {
        safe_moves(&self.payoffs, self.before)
    }

    pub fn fell(&self) -> bool {
        self.after < self.before - TOLERANCE
    }

    /// The share of the fall in chances that the move is to blame for, from 0 to 1. The rest is luck.
    /// A bad move that met the wrong answer has no fall to be blamed for.
    pub fn blame(&self) -> f64 {
        match self.before - self.after {
            _ if !self.fell() => 0.0,
            fall if self.cost > fall - COST_ROUNDING => 1.0,
            fall => self.cost / fall,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.blame() * (self.before - self.after) {
            _ if self.payoffs.rows().len() == 1 => Verdict::Forced,
            _ if self.before < TOLERANCE => Verdict::Hopeless,
            _ if self.safe_moves().contains(self.chosen) => Verdict::Best,
            _ if self.cost == 0.0 => Verdict::GoodGamble,
            _ if !self.fell() => Verdict::Unpunished,
            paid if paid < SERIOUS => Verdict::Slip,
            _ => Verdict::Mistake,
        }
    }

    /// The opponent's moves that would have hurt most.
    pub fn punishments(&self) -> Moves {
        worst_replies(&self.payoffs, self.chosen)
    }
}

/// The moves that each alone keep a position's value.
pub(super) fn safe_moves(payoffs: &Payoffs, value: f64) -> Moves {
    payoffs.rows().filter(|&mine| payoffs.guarantee(mine) > value - TOLERANCE).collect()
}

pub(super) fn worst_replies(payoffs: &Payoffs, mine: Move) -> Moves {
    let least = payoffs.guarantee(mine);
    payoffs.columns().filter(|&theirs| payoffs.get(mine, theirs) < least + TOLERANCE).collect()
}

pub(super) struct JudgedTurn<P> {
    pub turn: usize,
    /// `round`, `pick` or `move`.
    pub unit: &'static str,
    /// Which of those, counting from 1.
    pub number: usize,
    pub judged: BySide<JudgedMove<P>>,
}

impl<P: Copy> JudgedTurn<P> {
    pub fn all<G: Solvable<Position = P>>(history: &History<G>, solver: &Solver<G>) -> Vec<Self> {
        let mut steps: Vec<Self> = Vec::new();
        for turn in 0..history.turns().len() {
            let judged = BySide::from_fn(|side| JudgedMove::new(history, turn, side, solver));
            let unit = judged.me.action.or(judged.them.action).map_or("move", |action| unit(action.verb));
            let begins_one = history.game.slot(history.at(turn)).is_some();
            let earlier = steps.last().filter(|last| last.unit == unit);
            let number = earlier.map_or(1, |last| last.number + usize::from(begins_one));
            steps.push(Self { turn, unit, number, judged });
        }
        steps
    }

    /// `round 2`.
    pub fn name(&self) -> String {
        format!("{} {}", self.unit, self.number)
    }

    /// The side whose chances fell in this turn, if either's did.
    pub fn sufferer(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.judged[side].fell())
    }
}

/// What a side's moves would give away on average to a perfect opponent, in wins. It counts a bad
/// move whether or not it was punished, so that it measures the player and not their luck.
pub(crate) fn cost_of_decisions<G: Solvable>(history: &History<G>, side: Side, solver: &Solver<G>) -> f64 {
    let had_choice = |&turn: &usize| history.game.moves(history.view_at(turn, side)).len() > 1;
    (0..history.turns().len())
        .filter(had_choice)
        .map(|turn| JudgedMove::new(history, turn, side, solver).cost)
        .sum()
}
