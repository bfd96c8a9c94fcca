//! Why a game went as it did.

use super::turn::Reviewer;
use super::verdict::{JudgedTurn, Verdict};
use crate::analysis::TOLERANCE;
use crate::game::{BySide, Declaration, History, Move, Side, points};
use crate::teaching::coach::ideas::Ideas;
use crate::teaching::coach::report::{ChanceCause, Explanation, ReviewSummary, TurnReview, longest_stride};
use crate::teaching::coach::words::{cards_of, number, players, turn_name, who};
use crate::teaching::names::PlayerNames;
use crate::words::{Message, message};

pub(super) fn summary<G: Ideas>(
    reviewer: &Reviewer<G>,
    steps: &[JudgedTurn<G::Position>],
    reviews: &[TurnReview<Move>],
) -> ReviewSummary {
    // There is more to learn from a mistake than from a guess.
    let weight = |turn: &TurnReview<Move>| match turn.mistake {
        Some(mistake) if turn.fall(mistake.side) > TOLERANCE => 2.0,
        _ => 1.0,
    };
    let mut causes = causes(steps, reviewer.names);
    causes.extend(declaration(reviewer.history, steps));
    let footnote = causes.iter().any(|cause| cause.percent.abs() > 100).then_some(message!("coach-over-100"));
    ReviewSummary {
        turning_point: win_thrown_away(steps).or_else(|| longest_stride(reviews, weight)).unwrap_or(0),
        causes,
        remarks: footnote.into_iter().chain(lost_lead(reviewer, steps)).collect(),
    }
}

/// The last turn in which a side let go of a sure win that it never got back. No later luck excuses that.
fn win_thrown_away<P: Copy>(steps: &[JudgedTurn<P>]) -> Option<usize> {
    let last = steps.last()?;
    let mut without_a_win = Side::BOTH.into_iter().filter(|&side| last.judged[side].after < 1.0 - TOLERANCE);
    without_a_win.find_map(|side| steps.iter().rposition(|step| step.judged[side].had_sure_win()))
}

/// The first turn's review, made to say so if one side had a sure win throughout a finished game.
pub(super) fn decided_from_the_start<G: Ideas>(
    reviewer: &Reviewer<G>,
    steps: &[JudgedTurn<G::Position>],
    first: TurnReview<Move>,
) -> TurnReview<Move> {
    let Reviewer { history, names, .. } = *reviewer;
    let was_always_won =
        |&side: &Side| steps.iter().all(|step| step.judged[side].had_sure_win() && !step.judged[side].fell());
    // Whoever has a sure win can still resign it, or agree to a draw.
    let is_winner = |side: Side| history.margin().is_some_and(|margin| side.assign(margin, -margin).me > 0);
    let winner = Side::BOTH.into_iter().find(was_always_won);
    let Some(winner) = winner.filter(|&side| is_winner(side) && first.mistake.is_none()) else {
        return first;
    };
    let (game, loser, (is_you, name)) = (history.game, !winner, who(names, winner));
    let faced = steps.iter().map(|step| &step.judged[loser]).find(|judged| judged.action.is_some());
    let plight = faced.and_then(|judged| game.plight(judged.position, names.seen_by(loser)));
    let course = match steps.iter().find(|step| step.judged[winner].verdict() == Verdict::Unpunished) {
        Some(step) => {
            let card = number(game, step.judged[loser].position, step.judged[winner].punishments().lowest());
            let (turn, card) = (turn_name(history, step.turn), cards_of(names, loser, card));
            message!("coach-took-risk", is_you, name, turn, card)
        }
        None => {
            let (you, name, rival) = players(names, winner);
            message!("coach-gave-no-chance", you, name, rival)
        }
    };
    let (idea, plight) = plight.map(|plight| (plight.idea.clone(), plight.text)).unzip();
    let text = Message::sentences([
        message!("coach-had-sure-win", is_you, name),
        plight.unwrap_or_default(),
        course,
    ]);
    TurnReview {
        caption: message!("coach-won-from-start", is_you, name),
        explanation: Explanation { text, idea, table: None },
        ..first
    }
}

fn whole_percent(chances: f64) -> i32 {
    (100.0 * chances).round() as i32
}

/// Shares out each rise and fall of the graph, as the graph rounds it, between a mistake and luck.
/// Luck is left out of a game that had no guess in it.
fn causes<P: Copy>(steps: &[JudgedTurn<P>], names: PlayerNames) -> Vec<ChanceCause> {
    let Some(first) = steps.first() else { return Vec::new() };
    let (mut luck, mut mistakes) = (0, BySide::<i32>::default());
    for (step, sufferer) in steps.iter().filter_map(|step| Some((step, step.sufferer()?))) {
        let (mine, judged) = (&step.judged.me, &step.judged[sufferer]);
        let change = whole_percent(mine.after) - whole_percent(mine.before);
        let blamed = (f64::from(change) * judged.blame() / (judged.before - judged.after)).round() as i32;
        mistakes[sufferer] += blamed;
        luck += change - blamed;
    }
    let cause = |label, percent| ChanceCause { label, percent };
    let is_guess =
        |step: &JudgedTurn<P>| Side::BOTH.iter().all(|&side| step.judged[side].payoffs.rows().len() > 1);
    let mut causes = vec![cause(message!("coach-cause-start"), whole_percent(first.judged.me.before) - 50)];
    causes.extend(steps.iter().any(is_guess).then(|| cause(message!("coach-cause-luck"), luck)));
    causes.extend([Side::Them, Side::Me].map(|side| {
        let (is_you, name) = who(names, side);
        cause(message!("coach-cause-mistakes", is_you, name), mistakes[side])
    }));
    causes
}

/// What a resignation or an agreed draw made of the chances that the last move left.
fn declaration<G: Ideas>(history: &History<G>, steps: &[JudgedTurn<G::Position>]) -> Option<ChanceCause> {
    let label = match history.declared()? {
        Declaration::Resignation(_) => message!("coach-cause-resignation"),
        Declaration::AgreedDraw => message!("coach-cause-agreement"),
    };
    let percent = whole_percent(points(history.margin()?)) - whole_percent(steps.last()?.judged.me.after);
    Some(ChanceCause { label, percent })
}

/// What the loser's biggest lead had cost, if they had one.
fn lost_lead<G: Ideas>(reviewer: &Reviewer<G>, steps: &[JudgedTurn<G::Position>]) -> Option<Message> {
    let history = reviewer.history;
    let loser = match history.margin()? {
        ..0 => Side::Me,
        0 => return None,
        1.. => Side::Them,
    };
    let (game, names) = (history.game, reviewer.names.seen_by(loser));
    let leads = steps.iter().filter_map(|step| {
        let position = history.view_at(step.turn + 1, loser);
        let points = game.score_line(position).filter(|points| points.me > points.them)?;
        Some((step, position, points))
    });
    let (step, position, points) = leads.min_by_key(|(_, _, points)| points.them - points.me)?;
    let ((is_you, name), turn) = (who(names, Side::Me), turn_name(history, step.turn));
    let mut text = vec![message!("coach-led", is_you, name, most = points.me, fewest = points.them, turn)];
    let chances = step.judged[loser].after;
    if chances > 1.0 - TOLERANCE {
        text.push(message!("coach-lost-later"));
    } else {
        text.extend(game.price_of_lead(position, names));
        text.push(message!("coach-chances-then", is_you, name, chances = Message::percent(chances)));
    }
    Some(Message::sentences(text))
}
