use super::estimate::{Correction, Estimate};
use super::words;
use crate::game::checkers::{Checkers, CheckersMove, CheckersRecord};
use crate::game::{Game, History, Side};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{
    BetterLine, Coach, Coached, Explanation, Hint, MarkKind, Mistake, MistakeSize, MoveMark, ReviewSummary,
    TurnReview, longest_stride, who,
};
use crate::words::{Message, message};

/// A smaller fall in chances could be the search's own noise.
const LEAST_MISTAKE: f64 = 0.1;

/// A piece given up for nothing is a mistake even when the chances were already slim or safe.
const LEAST_WITH_A_PIECE: f64 = 0.02;

/// How many times as hard it looks for a hint, or for a better move where the chances fell.
const SECOND_LOOK: u32 = 5;

pub(super) struct SearchCoach {
    /// The most positions that it sees for each move.
    pub positions: u32,
}

impl Coached for Checkers {
    fn coach(self) -> Box<dyn Coach<Self>> {
        Box::new(SearchCoach { positions: 300_000 })
    }
}

fn played_moves(history: &History<Checkers>) -> impl Iterator<Item = (Side, CheckersMove)> {
    history
        .turns()
        .iter()
        .map(|turn| if turn.me == Checkers::WAIT { (Side::Them, turn.them) } else { (Side::Me, turn.me) })
}

fn after(record: &CheckersRecord, legal: CheckersMove) -> CheckersRecord {
    let mut next = record.clone();
    next.push(legal);
    next
}

impl SearchCoach {
    /// Chances also fall when the search sees one move further, so a move is blamed only if another,
    /// searched in the same way, does better.
    fn correction(
        &self,
        record: &CheckersRecord,
        before: &Estimate,
        played: CheckersMove,
        after_played: &Estimate,
    ) -> Option<Correction> {
        let (board, mover) = (record.board(), record.board().turn());
        let fall = before.chances(mover) - after_played.chances(mover);
        let least =
            if after_played.lead(mover) < before.lead(mover) { LEAST_WITH_A_PIECE } else { LEAST_MISTAKE };
        if fall < least || board.moves().len() == 1 {
            return None;
        }
        let better = Estimate::of(record, SECOND_LOOK * self.positions).line[0];
        let after_better = Estimate::of_last(&after(record, better), self.positions);
        let correction =
            Correction { board, played, after_played: after_played.clone(), better, after_better };
        let least = if correction.pieces_lost() > 0 { LEAST_WITH_A_PIECE } else { LEAST_MISTAKE };
        (correction.chances_lost() >= least).then_some(correction)
    }
}

/// Marks a move as a mistake. `names` has the mover as "me".
fn corrected(
    review: TurnReview<CheckersMove>,
    correction: &Correction,
    side: Side,
    names: PlayerNames,
) -> TurnReview<CheckersMove> {
    let Correction { board, played, better, after_better, .. } = correction;
    let lost = correction.chances_lost().min(review.fall(side));
    let size = if correction.pieces_lost() > 0 && lost >= LEAST_MISTAKE {
        MistakeSize::Big
    } else {
        MistakeSize::of(lost)
    };
    let moves = [better].into_iter().chain(&after_better.line);
    let turns =
        moves.zip([side, !side].into_iter().cycle()).map(|(&next, mover)| mover.assign(next, Checkers::WAIT));
    TurnReview {
        mistake: Some(Mistake { side, size }),
        marks: vec![
            MoveMark::new(side, *played, MarkKind::Wrong),
            MoveMark::new(side, *better, MarkKind::Right),
        ],
        caption: words::fault(correction),
        explanation: Explanation { text: words::mistake(correction, names), ..Explanation::default() },
        better_line: Some(BetterLine {
            side,
            turns: turns.collect(),
            ending: words::outlook(after_better, board.turn(), who(names, Side::Me)),
        }),
        ..review
    }
}

impl Coach<Checkers> for SearchCoach {
    fn hint(&self, history: &History<Checkers>, side: Side) -> Hint<CheckersMove> {
        let mut record = CheckersRecord::new(history.at(0).board());
        played_moves(history).for_each(|(_, played)| record.push(played));
        let estimate = Estimate::of(&record, SECOND_LOOK * self.positions);
        let outlook = words::outlook(&estimate, record.board().turn(), (true, Message::EMPTY));
        let text = Message::sentences([words::expected(&estimate), outlook]);
        Hint {
            marks: vec![MoveMark::new(side, estimate.line[0], MarkKind::Right)],
            caption: words::merit(&estimate),
            explanation: Explanation { text, ..Explanation::default() },
        }
    }

    fn review(
        &self,
        history: &History<Checkers>,
        names: PlayerNames,
        report: &mut dyn FnMut(usize, TurnReview<CheckersMove>),
    ) -> ReviewSummary {
        let (me, mut record) = (history.at(0).me(), CheckersRecord::new(history.at(0).board()));
        let (mut before, mut reviews) = (Estimate::of(&record, self.positions), Vec::new());
        for (turn, (side, played)) in played_moves(history).enumerate() {
            let next = after(&record, played);
            let estimate = if turn + 1 == history.turns().len() { Estimate::of_last } else { Estimate::of };
            let after_played = estimate(&next, self.positions);
            let (chances, (is_you, name)) = (words::chances(&after_played, me), who(names, Side::Me));
            let text =
                message!("coach-checkers-chances-after", is_you, name, played = played.to_string(), chances);
            let (is_you, name) = who(names, side);
            let mut review = TurnReview {
                title: message!("coach-turn-title", unit = "move", number = record.move_number()),
                before: before.chances(me),
                after: after_played.chances(me),
                is_estimate: !(before.is_exact && after_played.is_exact),
                mistake: None,
                marks: vec![MoveMark::new(side, played, MarkKind::Played)],
                caption: message!("coach-checkers-played", is_you, name, played = played.to_string()),
                explanation: Explanation { text, ..Explanation::default() },
                better_line: None,
            };
            if let Some(correction) = self.correction(&record, &before, played, &after_played) {
                review = corrected(review, &correction, side, names.seen_by(side));
            }
            if !review.is_estimate {
                let text = review.explanation.text;
                review.explanation.text = Message::sentences([text, message!("coach-checkers-exact")]);
            }
            reviews.push(review.clone());
            report(turn, review);
            (record, before) = (next, after_played);
        }
        let remark = if reviews.iter().any(|review| review.is_estimate) {
            message!("coach-checkers-estimates")
        } else {
            message!("coach-checkers-exact")
        };
        ReviewSummary { turning_point: turning_point(&reviews), causes: Vec::new(), remarks: vec![remark] }
    }
}

/// The mistake that did most towards the result, or else the costliest, or else the last move.
fn turning_point(reviews: &[TurnReview<CheckersMove>]) -> usize {
    let costs = reviews
        .iter()
        .enumerate()
        .filter_map(|(turn, review)| Some((turn, review.fall(review.mistake?.side))));
    longest_stride(reviews, |review| f64::from(review.mistake.is_some()))
        .or_else(|| costs.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(turn, _)| turn))
        .unwrap_or(reviews.len().saturating_sub(1))
}
