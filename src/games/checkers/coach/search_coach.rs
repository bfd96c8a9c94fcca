use super::correction::Correction;
use super::estimate::{Estimate, after};
use super::material::forced_lead;
use super::words;
use crate::game::checkers::{Checkers, CheckersMove, CheckersRecord};
use crate::game::{Game, History, Side};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{
    BetterLine, Coach, Coached, Explanation, Hint, MarkKind, Mistake, MoveMark, ReviewSummary, TurnReview,
    longest_stride, who,
};
use crate::words::{Message, message};

pub(super) struct SearchCoach;

impl SearchCoach {
    /// The most positions that one search sees, in a review and for a hint.
    pub const REVIEW: u32 = 300_000;
    const HINT: u32 = 1_500_000;
}

impl Coached for Checkers {
    fn coach(self) -> Box<dyn Coach<Self>> {
        Box::new(SearchCoach)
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
    let moves = [better].into_iter().chain(after_better.shown(board.turn()));
    let turns =
        moves.zip([side, !side].into_iter().cycle()).map(|(&next, mover)| mover.assign(next, Checkers::WAIT));
    TurnReview {
        mistake: Some(Mistake { side, size: correction.size }),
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

/// The pieces that the first move of a line wins, by both counts.
fn pieces_won(record: &CheckersRecord, estimate: &Estimate) -> i32 {
    let mover = record.board().turn();
    let lead = forced_lead(&after(record, &estimate.line[..1]), mover).min(estimate.settlement(mover).lead);
    lead.saturating_sub(record.board().lead(mover))
}

impl Coach<Checkers> for SearchCoach {
    fn hint(&self, history: &History<Checkers>, side: Side) -> Hint<CheckersMove> {
        let record = CheckersRecord::of_history(history);
        let estimate = Estimate::of(&record, Self::HINT);
        let outlook = words::outlook(&estimate, record.board().turn(), (true, Message::EMPTY));
        let text = Message::sentences([words::expected(&estimate), outlook]);
        Hint {
            marks: vec![MoveMark::new(side, estimate.line[0], MarkKind::Right)],
            caption: words::merit(&estimate, pieces_won(&record, &estimate)),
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
        let (mut before, mut reviews) = (Estimate::of(&record, Self::REVIEW), Vec::new());
        let game = CheckersRecord::of_history(history);
        for (turn, &played) in game.moves().iter().enumerate() {
            let side = if record.board().turn() == me { Side::Me } else { Side::Them };
            let next = after(&record, &[played]);
            let estimate = if turn + 1 == game.moves().len() { Estimate::of_last } else { Estimate::of };
            let after_played = estimate(&next, Self::REVIEW);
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
            if let Some(correction) =
                Correction::find(&record, played, [&before, &after_played], Self::REVIEW)
            {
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
