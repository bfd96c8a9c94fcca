//! What Reader says about its own play.

use super::habit::{Habitual, rounded};
use super::landmarks::Landmark;
use super::reading::HabitSummary;
use super::strategy::Reader;
use crate::analysis::trust::is_sure_win;
use crate::analysis::{Strategy, TOLERANCE};
use crate::game::Move;
use crate::words::{Message, message};

/// What Reader thinks of the person, and how far it is acting on that.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReaderReport {
    pub summary: HabitSummary,
    /// The share of the person's decisions that it expects to follow its reading, from 0 to 1.
    pub trust: f64,
    /// In games, as this one began.
    pub purse: f64,
    /// The most that this game can take from the purse.
    pub risk: f64,
    /// Why it can afford its trust, or why it has none.
    pub reason: Message,
}

impl<G: Habitual> Reader<G> {
    pub fn report(&self) -> ReaderReport {
        let (trust, purse, risk) = (self.plan.trust, self.purse, self.risk);
        let reason = if self.plans.reading.games == 0 {
            message!("reader-nothing-to-go-on")
        } else if trust == 0.0 {
            message!("reader-too-little", purse = in_games(purse))
        } else if risk < TOLERANCE {
            message!("reader-free-trust")
        } else {
            let (risk, purse) = (in_games(risk), in_games(purse));
            message!("reader-risk", risk, purse)
        };
        ReaderReport { summary: self.plans.reading.summary(), trust, purse, risk, reason }
    }

    /// Why it made a move, in the position as it saw it. This gives its guess away, so it is for
    /// after the person has moved.
    pub fn remark(&self, position: G::Position, chosen: Move) -> Option<Message> {
        let priors = &self.plans.reading.priors;
        priors.decision(position)?;
        let share = self.odds(position).of(chosen);
        if share == 0.0 {
            return None;
        }
        if is_sure_win(priors.value(position)) {
            return Some(message!("reader-sure-win"));
        }
        if self.plan.trust == 0.0 {
            return None;
        }
        self.remark_on_slip(position, chosen).or_else(|| self.remark_on_guess(position, chosen, share))
    }

    fn remark_on_slip(&self, position: G::Position, chosen: Move) -> Option<Message> {
        let game = self.game();
        let left = game.flip(game.after(position, chosen, game.replies(position).lowest()));
        let landmark = self.plans.reading.landmark(left).filter(|landmark| landmark.slips > 0)?;
        let Landmark { name, slips, visits, .. } = landmark;
        Some(message!("reader-slipped-there", position = name, slips, visits = visits.len()))
    }

    fn remark_on_guess(&self, position: G::Position, chosen: Move, share: f64) -> Option<Message> {
        let (game, guess) = (self.game(), self.guess(position)?);
        let expected = game.action(game.flip(position), guess)?.number;
        let moves = game.moves(position);
        let answers =
            moves.best_by(|mine| rounded(self.plan.solver.value(game.after(position, mine, guess))));
        if answers == moves {
            None
        } else if answers.contains(chosen) {
            Some(message!("reader-best-answer", expected, answer = game.action(position, chosen)?.number))
        } else if share < 1.0 {
            Some(message!("reader-mixes", expected))
        } else {
            Some(message!("reader-dared-not", expected))
        }
    }
}

fn in_games(amount: f64) -> Message {
    match amount {
        ..TOLERANCE => message!("reader-stake-nothing"),
        TOLERANCE..0.005 => message!("reader-stake-tiny"),
        0.995.. => message!("reader-stake-whole"),
        _ => message!("reader-stake", share = Message::decimal(amount, 2)),
    }
}
