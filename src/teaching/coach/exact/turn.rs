//! The review of one turn.

use super::comment::{Commentator, MoveComment};
use super::variation::Variation;
use super::verdict::{JudgedMove, JudgedTurn, Verdict, worst_replies};
use crate::analysis::{Maximin, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{History, Move, Side};
use crate::teaching::coach::ideas::Ideas;
use crate::teaching::coach::report::{
    BetterLine, ChanceTable, Explanation, MarkKind, Mistake, MoveMark, TurnReview,
};
use crate::teaching::coach::words::{number, unit_and_number, who};
use crate::teaching::names::PlayerNames;
use crate::util::Keyword;
use crate::words::{Message, message};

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
        let (unit, number) = unit_and_number(self.history, step.turn);
        TurnReview {
            title: message!("coach-turn-title", unit, number),
            before: step.judged.me.before,
            after: step.judged.me.after,
            is_estimate: false,
            mistake,
            marks: marks(step, side, better.filter(|_| mistake.is_some())),
            explanation: Explanation {
                text: self.text(step, side, &comment),
                idea: comment.idea.cloned(),
                table: has_table.then(|| Box::new(self.table(&step.judged.me))),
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
    fn events_caption(&self, step: &JudgedTurn<G::Position>, comment: &MoveComment) -> Message {
        let (side, reason) = (subject(step), &comment.caption);
        match step.judged[side].action.map(|action| (action.verb.word(), action.number)) {
            Some((verb, number)) if self.names.is_you(side) => {
                message!("coach-you-moved", reason, verb, number)
            }
            Some((verb, number)) => {
                message!("coach-they-moved", reason, verb, number, name = self.names.name(side))
            }
            None => reason.clone(),
        }
    }

    fn text(&self, step: &JudgedTurn<G::Position>, side: Side, comment: &MoveComment) -> Message {
        let (judged, other) = (&step.judged[side], &step.judged[!side]);
        let labelled = |side, comment: &Message| {
            let (is_you, name) = who(self.names, side);
            message!("coach-for", is_you, name, comment)
        };
        let needs_label = other.action.is_some() && !self.names.is_you(side);
        let mut text = vec![if needs_label { labelled(side, &comment.text) } else { comment.text.clone() }];
        // Where no idea explains a mistake, what it leads to does.
        if judged.verdict() == Verdict::Punished && comment.idea.is_none() {
            let punishment = self.variation(self.history.up_to(step.turn + 1), step.turn, !side);
            text.push(message!("coach-with-best-play", ending = punishment.ending));
        }
        if other.mistake().is_some() || other.fell() {
            text.push(labelled(!side, &self.comment(step, !side).text));
        }
        Message::sentences(text)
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
            chances if chances < TOLERANCE => message!("coach-lose"),
            chances if chances > 1.0 - TOLERANCE => message!("coach-win"),
            chances => Message::percent(chances),
        };
        let row = |own| {
            let name = Message::count(number(game, judged.position, own));
            [name].into_iter().chain(payoffs.columns().map(|reply| cell(own, reply))).collect()
        };
        let heading =
            |reply| message!("coach-versus", number = number(game, game.flip(judged.position), reply));
        let (is_you, name) = who(self.names, Side::Me);
        ChanceTable {
            caption: message!("coach-pairs", is_you, name),
            headings: [message!("coach-move")].into_iter().chain(payoffs.columns().map(heading)).collect(),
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
