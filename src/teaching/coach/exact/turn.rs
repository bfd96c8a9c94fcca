//! The review of one turn.

use itertools::Itertools;

use super::comment::{Commentator, MoveComment};
use super::variation::Variation;
use super::verdict::{JudgedMove, JudgedTurn, Verdict, worst_replies};
use crate::analysis::{Maximin, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{History, Move, Side};
use crate::teaching::coach::ideas::Ideas;
use crate::teaching::coach::mark::{MarkKind, MoveMark};
use crate::teaching::coach::report::{BetterLine, ChanceTable, Explanation, Mistake, TurnReview};
use crate::teaching::coach::words::{did, number};
use crate::teaching::names::PlayerNames;
use crate::util::{Paragraph, capitalised, percent};

pub(super) struct Reviewer<'a, G: Ideas> {
    pub history: &'a History<G>,
    pub perfect: &'a Perfect<G>,
    pub maximin: &'a Maximin<G>,
    pub names: PlayerNames<'a>,
}

/// The side whose move there is most to say about: a costly mistake, my mistake, a lost guess, their
/// mistake, or else whoever moved.
fn subject<P: Copy>(step: &JudgedTurn<P>) -> Side {
    let erred = |&side: &Side| step.judged[side].mistake().is_some();
    let mover = if step.judged.me.action.is_some() { Side::Me } else { Side::Them };
    let candidates = [step.sufferer().filter(erred), Some(Side::Me).filter(erred), step.sufferer()];
    candidates.into_iter().flatten().chain(Some(Side::Them).filter(erred)).next().unwrap_or(mover)
}

impl<G: Ideas> Reviewer<'_, G> {
    pub fn review(&self, step: &JudgedTurn<G::Position>) -> TurnReview<Move> {
        let side = subject(step);
        let (judged, comment) = (&step.judged[side], self.comment(step, side));
        let mistake = judged.mistake().map(|size| Mistake { side, size });
        let better = (mistake.is_some() || judged.fell()).then(|| judged.better_move(self.perfect));
        let was_guess = judged.safe_moves().len() == 0 || judged.verdict() == Verdict::FairGuess;
        let has_table = was_guess || matches!(judged.verdict(), Verdict::Dominated(_));
        TurnReview {
            title: capitalised(&step.name),
            before: step.judged.me.before,
            after: step.judged.me.after,
            is_estimate: false,
            mistake,
            marks: marks(step, side, better.filter(|_| mistake.is_some())),
            explanation: Explanation {
                text: self.text(step, side, &comment),
                idea: comment.idea.map(Into::into),
                table: has_table.then(|| self.table(&step.judged.me)),
            },
            caption: if better.is_some() { comment.caption } else { self.events_caption(step, &comment) },
            better_line: better.map(|better| self.better_line(step, side, better, has_table)),
        }
    }

    /// Plays on from a position with a side's best moves.
    pub fn variation(&self, history: History<G>, from: usize, side: Side) -> Variation<G> {
        Variation::new(history, from, side, self.perfect.solver(), self.maximin, self.names)
    }

    fn comment(&self, step: &JudgedTurn<G::Position>, side: Side) -> MoveComment {
        let (perfect, maximin, names) = (self.perfect, self.maximin, self.names.seen_by(side));
        Commentator { judged: &step.judged[side], perfect, maximin, names }.comment()
    }

    /// `A sure win: you took 3`.
    fn events_caption(&self, step: &JudgedTurn<G::Position>, comment: &MoveComment) -> String {
        let side = subject(step);
        let event = step.judged[side].action.map(|action| format!("{} {}", self.names.of(side), did(action)));
        [comment.caption.clone()].into_iter().chain(event).join(": ")
    }

    fn text(&self, step: &JudgedTurn<G::Position>, side: Side, comment: &MoveComment) -> String {
        let (judged, other, mut text) = (&step.judged[side], &step.judged[!side], Paragraph::default());
        if other.action.is_some() && !self.names.is_you(side) {
            text.add(&format!("For {}:", self.names.of(side)));
        }
        text.add(&comment.text);
        // Where no idea explains a mistake, what it leads to does.
        if judged.verdict() == Verdict::Punished && comment.idea.is_none() {
            let punishment = self.variation(self.history.up_to(step.turn + 1), step.turn, !side);
            text.add(&format!("With best play from there: {}", punishment.ending));
        }
        if other.mistake().is_some() || other.fell() {
            text.add(&format!("For {}:", self.names.of(!side)));
            text.add(&self.comment(step, !side).text);
        }
        text.finish()
    }

    /// A guess has no best defence, so it meets the move that was really made. So does any move that
    /// the real one answers as well as any.
    fn better_line(
        &self,
        step: &JudgedTurn<G::Position>,
        side: Side,
        better: Move,
        was_guess: bool,
    ) -> BetterLine<Move> {
        let judged = &step.judged[side];
        let answers = worst_replies(&judged.payoffs, better);
        let defence =
            if was_guess || answers.contains(judged.reply) { judged.reply } else { answers.lowest() };
        let mut history = self.history.up_to(step.turn);
        history.push(side.assign(better, defence));
        self.variation(history, step.turn, side).into_line(side)
    }

    fn table(&self, judged: &JudgedMove<G::Position>) -> ChanceTable {
        let (game, payoffs) = (self.history.game, &judged.payoffs);
        let cell = |own, reply| match payoffs.get(own, reply) {
            chances if chances < TOLERANCE => "Lose".to_owned(),
            chances if chances > 1.0 - TOLERANCE => "Win".to_owned(),
            chances => percent(chances),
        };
        let row = |own| {
            let name = number(game, judged.position, own).to_string();
            [name].into_iter().chain(payoffs.columns().map(|reply| cell(own, reply))).collect()
        };
        let heading = |reply| format!("v {}", number(game, game.flip(judged.position), reply));
        ChanceTable {
            caption: capitalised(&format!("{} chances after each pair of moves", self.names.whose(Side::Me))),
            headings: ["Move".to_owned()].into_iter().chain(payoffs.columns().map(heading)).collect(),
            rows: payoffs.rows().map(row).collect(),
            happened: Some((
                payoffs.rows().index_of(judged.chosen),
                1 + payoffs.columns().index_of(judged.reply),
            )),
        }
    }
}

/// A safe move earns a tick only where another was not safe.
fn marks<P: Copy>(step: &JudgedTurn<P>, subject: Side, correction: Option<Move>) -> Vec<MoveMark<Move>> {
    let played = Side::BOTH.into_iter().filter(|&side| step.judged[side].action.is_some()).map(|side| {
        let judged = &step.judged[side];
        let kind = match judged.verdict() {
            _ if side != subject => MarkKind::Played,
            _ if correction.is_some() => MarkKind::Wrong,
            Verdict::Safe if judged.safe_moves() != judged.payoffs.rows() => MarkKind::Right,
            _ => MarkKind::Played,
        };
        MoveMark::new(side, judged.chosen, kind)
    });
    played.chain(correction.map(|better| MoveMark::new(subject, better, MarkKind::Right))).collect()
}
