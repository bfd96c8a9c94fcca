//! The one moment that decided a game.

use super::decisions::{better_move, remark};
use super::ideas::{Idea, Ideas};
use super::variation::Variation;
use super::verdict::{JudgedMove, JudgedTurn, Verdict, worst_replies};
use super::words::{did, number};
use crate::analysis::TOLERANCE;
use crate::bot::Perfect;
use crate::game::{History, Move, Side, Solvable, points};
use crate::teaching::names::PlayerNames;
use crate::util::{Paragraph, capitalised, percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurningKind {
    /// This side made a move that perfect play never does, and paid for it.
    Mistake(Side),
    /// This side made a fair guess, and it went wrong.
    Guess(Side),
    /// This side was lost from the start, and never came back.
    Start(Side),
    /// A draw in which the chances never moved.
    Level,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GuessCell {
    pub chances: f64,
    /// `Win`, `Lose` or a percentage.
    pub text: String,
    /// Whether this is the pair that was played.
    pub happened: bool,
}

/// The reviewed side's cards, a row each, against the opponent's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GuessTable {
    pub caption: String,
    pub rows: Vec<u8>,
    pub columns: Vec<u8>,
    pub cells: Vec<Vec<GuessCell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurningPoint<G: Solvable> {
    pub turn: usize,
    pub kind: TurningKind,
    pub headline: String,
    pub idea: Option<Idea>,
    pub reason: String,
    /// There is none for a level game.
    pub show_me: Option<Variation<G>>,
    /// There is one whenever the turn was a guess.
    pub table: Option<GuessTable>,
}

/// What every kind of moment is made from.
pub(super) struct ReviewInput<'a, G: Solvable> {
    pub history: &'a History<G>,
    pub steps: &'a [JudgedTurn<G::Position>],
    pub perfect: &'a Perfect<G>,
    /// Whose review it is.
    pub side: Side,
    pub names: PlayerNames<'a>,
}

impl<G: Ideas> ReviewInput<'_, G> {
    pub fn moment(&self, margin: i32) -> TurningPoint<G> {
        match (self.turning_point(points(margin)), margin) {
            (Some((step, sufferer)), _) => self.turned(step, sufferer),
            (None, ..0) => self.lost_from_the_start(Side::Me),
            (None, 1..) => self.lost_from_the_start(Side::Them),
            (None, 0) => TurningPoint {
                turn: 0,
                kind: TurningKind::Level,
                headline: "It was level all the way.".to_owned(),
                idea: None,
                reason: "The chances were even at the start, and never moved.".to_owned(),
                show_me: None,
                table: None,
            },
        }
    }

    /// The longest stride towards the result that was never taken back. A mistake counts double,
    /// as there is more to learn from it than from a guess.
    fn turning_point(&self, result: f64) -> Option<(&JudgedTurn<G::Position>, Side)> {
        let (mut found, mut heaviest, mut furthest_since) = (None, TOLERANCE, 0.0);
        for step in self.steps.iter().rev() {
            let distance = (step.judged.me.before - result).abs();
            if let Some(sufferer) = step.sufferer() {
                let weight = (distance - furthest_since) * (1.0 + step.judged[sufferer].blame());
                if weight > heaviest {
                    heaviest = weight + TOLERANCE;
                    found = Some((step, sufferer));
                }
            }
            furthest_since = distance.max(furthest_since);
        }
        found
    }

    fn turned(&self, step: &JudgedTurn<G::Position>, sufferer: Side) -> TurningPoint<G> {
        let (judged, names) = (&step.judged[sufferer], self.names);
        let was_fair = judged.verdict() == Verdict::GoodGamble;
        let was_guess = was_fair || judged.safe_moves().len() == 0;
        let (kind, headline) = if was_fair {
            (
                TurningKind::Guess(sufferer),
                format!("{} guess in {} decided it.", names.whose(sufferer), step.name()),
            )
        } else {
            let action = judged.action.map(did).unwrap_or_default();
            (
                TurningKind::Mistake(sufferer),
                format!("{} decided it, when {} {action}.", step.name(), names.of(sufferer)),
            )
        };
        let remark = remark(self.history.game, judged, self.perfect, names.seen_by(sufferer));
        let better = better_move(judged, self.perfect);
        // A guess has no best defence, so it meets the move that was really made.
        let defence = if was_guess { judged.reply } else { self.defence(judged, better) };
        let mut history = self.rewound(step.turn);
        history.push(sufferer.assign(better, defence));
        TurningPoint {
            turn: step.turn,
            kind,
            headline: capitalised(&headline),
            idea: remark.idea,
            reason: remark.text,
            show_me: Some(Variation::new(history, step.turn, sufferer, self.perfect.solver(), names)),
            table: was_guess.then(|| self.table(&step.judged[self.side])),
        }
    }

    /// The best answer to the better move: the one that was really made, if that is as good as any.
    fn defence(&self, judged: &JudgedMove<G::Position>, better: Move) -> Move {
        let answers = worst_replies(&judged.payoffs, better);
        if answers.contains(judged.reply) { judged.reply } else { answers.lowest() }
    }

    fn lost_from_the_start(&self, loser: Side) -> TurningPoint<G> {
        let (game, names) = (self.history.game, self.names);
        let mut reason = Paragraph::default();
        reason.add(&format!("{} had a sure win before anyone moved.", names.of(!loser)));
        let faced = self.steps.iter().map(|step| &step.judged[loser]).find(|judged| judged.action.is_some());
        let plight = faced.and_then(|judged| game.plight(judged.position, names.seen_by(loser)));
        reason.add(plight.as_ref().map_or("", |plight| &plight.text));
        match self.steps.iter().find(|step| step.judged[!loser].verdict() == Verdict::Unpunished) {
            Some(step) => {
                let punishment =
                    number(game, step.judged[loser].position, step.judged[!loser].punishments().lowest());
                let (winner, whose) = (names.of(!loser), names.whose(loser));
                reason.add(&format!(
                    "{winner} did take a risk in {}, which {whose} {punishment} would have punished.",
                    step.name()
                ));
            }
            None => reason.add(&format!("{} never gave {} a chance.", names.of(!loser), names.of(loser))),
        }
        TurningPoint {
            turn: 0,
            kind: TurningKind::Start(loser),
            headline: "It was decided from the start.".to_owned(),
            idea: plight.map(|plight| plight.idea),
            reason: reason.finish(),
            show_me: Some(Variation::new(self.rewound(0), 0, !loser, self.perfect.solver(), names)),
            table: None,
        }
    }

    fn rewound(&self, turn: usize) -> History<G> {
        let mut history = self.history.clone();
        history.rewind(turn);
        history
    }

    fn table(&self, judged: &JudgedMove<G::Position>) -> GuessTable {
        let (game, payoffs) = (self.history.game, &judged.payoffs);
        let cell = |own, reply| {
            let chances = payoffs.get(own, reply);
            let text = match chances {
                _ if chances < TOLERANCE => "Lose".to_owned(),
                _ if chances > 1.0 - TOLERANCE => "Win".to_owned(),
                _ => percent(chances),
            };
            GuessCell { chances, text, happened: own == judged.chosen && reply == judged.reply }
        };
        let (own, other) = (self.names.whose(self.side), self.names.whose(!self.side));
        GuessTable {
            caption: capitalised(&format!(
                "{own} chances with perfect play afterwards: {own} choices down the side, {other} along the top."
            )),
            rows: payoffs.rows().map(|own| number(game, judged.position, own)).collect(),
            columns: payoffs.columns().map(|reply| number(game, game.flip(judged.position), reply)).collect(),
            cells: payoffs
                .rows()
                .map(|own| payoffs.columns().map(|reply| cell(own, reply)).collect())
                .collect(),
        }
    }
}
