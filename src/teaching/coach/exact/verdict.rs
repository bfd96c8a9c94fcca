//! One turn of a game, judged: what each side's move deserved, and what really came of it.

use crate::analysis::{Odds, Payoffs, Solver, Strategy, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{Action, BySide, History, Move, Moves, Side, Solvable};
use crate::teaching::coach::report::MistakeSize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// There was no other move.
    Forced,
    /// Every move loses to perfect play.
    Hopeless,
    /// It keeps the position's value whatever the opponent does.
    Safe,
    /// Perfect play sometimes chooses it, and no other move is simply better.
    FairGuess,
    /// A perfect opponent would not punish it, but this other move never does worse and can do better.
    Dominated(Move),
    /// Perfect play never chooses it, but it met the wrong answer and lost nothing.
    Unpunished,
    Punished,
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

    pub fn had_sure_win(&self) -> bool {
        self.before > 1.0 - TOLERANCE
    }

    pub fn verdict(&self) -> Verdict {
        if self.payoffs.rows().len() == 1 {
            Verdict::Forced
        } else if self.before < TOLERANCE {
            Verdict::Hopeless
        } else if self.safe_moves().contains(self.chosen) {
            Verdict::Safe
        } else if self.cost == 0.0 {
            dominating(&self.payoffs, self.chosen).map_or(Verdict::FairGuess, Verdict::Dominated)
        } else if self.fell() {
            Verdict::Punished
        } else {
            Verdict::Unpunished
        }
    }

    /// The part of the fall in chances that the move is to blame for. Luck is only what a sound
    /// choice would have left.
    pub fn blame(&self) -> f64 {
        let fall = (self.before - self.after).max(0.0);
        match self.verdict() {
            Verdict::Punished => fall,
            Verdict::Dominated(better) => fall.min(self.payoffs.get(better, self.reply) - self.after),
            _ => 0.0,
        }
    }

    pub fn mistake(&self) -> Option<MistakeSize> {
        match self.verdict() {
            Verdict::Forced | Verdict::Hopeless | Verdict::Safe | Verdict::FairGuess => None,
            Verdict::Punished if self.had_sure_win() => Some(MistakeSize::Big),
            Verdict::Punished => Some(MistakeSize::of(self.blame())),
            Verdict::Unpunished | Verdict::Dominated(_) => Some(MistakeSize::Small),
        }
    }

    /// The move to make instead. Of those that perfect play mixes, it is the best against the real reply.
    pub fn better_move<G: Solvable<Position = P>>(&self, perfect: &Perfect<G>) -> Move {
        if let Verdict::Dominated(better) = self.verdict() {
            return better;
        }
        let mixed = advised_odds(perfect, self.position).support();
        mixed.best_by(|own| self.payoffs.get(own, self.reply)).lowest()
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

/// The best of the moves that never do worse than this one, and do better against some reply.
fn dominating(payoffs: &Payoffs, mine: Move) -> Option<Move> {
    let gains =
        |other| payoffs.columns().map(move |reply| payoffs.get(other, reply) - payoffs.get(mine, reply));
    let dominates = |&other: &Move| {
        gains(other).all(|gain| gain > -TOLERANCE) && gains(other).any(|gain| gain > TOLERANCE)
    };
    payoffs.rows().filter(dominates).collect::<Moves>().best_by(|other| gains(other).sum::<f64>()).next()
}

/// Perfect's odds, with the share of any dominated move given to the one that dominates it.
pub(super) fn advised_odds<G: Solvable>(perfect: &Perfect<G>, position: G::Position) -> Odds {
    let (odds, payoffs) = (perfect.odds(position), perfect.solver().payoffs(position));
    if odds.support().len() == 1 {
        return odds;
    }
    let share_of = |mine| {
        let given = odds.iter().filter(|&(other, _)| dominating(&payoffs, other).unwrap_or(other) == mine);
        given.map(|(_, share)| share).sum()
    };
    Odds::weighted(payoffs.rows(), &payoffs.rows().map(share_of).collect::<Vec<f64>>())
}

pub(super) struct JudgedTurn<P> {
    pub turn: usize,
    pub judged: BySide<JudgedMove<P>>,
}

impl<P: Copy> JudgedTurn<P> {
    pub fn new<G: Solvable<Position = P>>(history: &History<G>, turn: usize, solver: &Solver<G>) -> Self {
        let judged = BySide::from_fn(|side| JudgedMove::new(history, turn, side, solver));
        Self { turn, judged }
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
