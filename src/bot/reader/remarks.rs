//! What Reader says about its own play.

use super::habit::{Habitual, rounded};
use super::reading::HabitSummary;
use super::strategy::Reader;
use crate::analysis::trust::is_sure_win;
use crate::analysis::{Strategy, TOLERANCE};
use crate::game::Move;
use crate::util::fixed;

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
    pub reason: String,
}

impl<G: Habitual> Reader<G> {
    pub fn report(&self) -> ReaderReport {
        let (trust, purse, risk) = (self.plan.trust, self.purse, self.risk);
        let reason = if self.plans.reading.games == 0 {
            "I have nothing to go on, so I play as Perfect does.".to_owned()
        } else if trust == 0.0 {
            format!("I can spare {}: too little to bet here, so I play as Perfect does.", in_games(purse))
        } else if risk < TOLERANCE {
            "Trusting my read is free here: even if you fool me, I do as well as Perfect is sure to."
                .to_owned()
        } else {
            let (risk, purse) = (in_games(risk), in_games(purse));
            format!(
                "If you fool me, it costs me at most {risk}. I can spare {purse}, and your mistakes add to that."
            )
        };
        ReaderReport { summary: self.plans.reading.summary(), trust, purse, risk, reason }
    }

    /// Why it made a move, in the position as it saw it. This gives its guess away, so it is for
    /// after the person has moved.
    pub fn remark(&self, position: G::Position, chosen: Move) -> Option<String> {
        let priors = &self.plans.reading.priors;
        priors.decision(position)?;
        let share = self.odds(position).of(chosen);
        if share == 0.0 {
            return None;
        }
        if is_sure_win(priors.value(position)) {
            return Some("I can force a win.".to_owned());
        }
        if self.plan.trust == 0.0 {
            return None;
        }
        self.remark_on_slip(position, chosen).or_else(|| self.remark_on_guess(position, chosen, share))
    }

    fn remark_on_slip(&self, position: G::Position, chosen: Move) -> Option<String> {
        let game = self.game();
        let left = game.flip(game.after(position, chosen, game.replies(position).lowest()));
        let landmark = self.plans.reading.landmark(left).filter(|landmark| landmark.slips > 0)?;
        let (name, count) = (&landmark.name, landmark.slip_count());
        Some(format!("I left you {name}: you slipped there {count}."))
    }

    fn remark_on_guess(&self, position: G::Position, chosen: Move, share: f64) -> Option<String> {
        let (game, guess) = (self.game(), self.guess(position)?);
        let expected = game.action(game.flip(position), guess)?;
        let expected = format!("I expected {}", expected.number);
        let moves = game.moves(position);
        let answers =
            moves.best_by(|mine| rounded(self.plan.solver.value(game.after(position, mine, guess))));
        if answers == moves {
            None
        } else if answers.contains(chosen) {
            Some(format!("{expected}: no better answer than {}.", game.action(position, chosen)?.number))
        } else if share < 1.0 {
            Some(format!("{expected}, but I mix my moves."))
        } else {
            Some(format!("{expected}, but dared not bet."))
        }
    }
}

fn in_games(amount: f64) -> String {
    match amount {
        ..TOLERANCE => "nothing".to_owned(),
        TOLERANCE..0.005 => "less than 0.01 of a game".to_owned(),
        0.995.. => "a whole game".to_owned(),
        _ => format!("{} of a game", fixed(amount, 2)),
    }
}
