//! Why a game went as it did.

use super::turn::Reviewer;
use super::verdict::{JudgedTurn, Verdict};
use crate::analysis::TOLERANCE;
use crate::game::{BySide, Declaration, History, Move, Side, points};
use crate::teaching::coach::ideas::Ideas;
use crate::teaching::coach::report::{ChanceCause, Explanation, ReviewSummary, TurnReview};
use crate::teaching::coach::turning_point::longest_stride;
use crate::teaching::coach::words::number;
use crate::teaching::names::PlayerNames;
use crate::util::{Paragraph, capitalised, percent};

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
    let footnote = causes
        .iter()
        .any(|cause| cause.percent.abs() > 100)
        .then(|| "A total can pass 100%, because lost chances can come back and be lost again.".to_owned());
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
    let (game, loser, mut text) = (history.game, !winner, Paragraph::default());
    text.add(&format!("{} had a sure win before anyone moved.", names.of(winner)));
    let faced = steps.iter().map(|step| &step.judged[loser]).find(|judged| judged.action.is_some());
    let plight = faced.and_then(|judged| game.plight(judged.position, names.seen_by(loser)));
    text.add(plight.as_ref().map_or("", |plight| &plight.text));
    text.add(&match steps.iter().find(|step| step.judged[winner].verdict() == Verdict::Unpunished) {
        Some(step) => format!(
            "{} did take a risk in {}, which {} {} would have punished.",
            names.of(winner),
            step.name,
            names.whose(loser),
            number(game, step.judged[loser].position, step.judged[winner].punishments().lowest()),
        ),
        None => format!("{} never gave {} a chance.", names.of(winner), names.of(loser)),
    });
    TurnReview {
        caption: format!("{} had a sure win from the start", names.subject(winner)),
        explanation: Explanation {
            text: text.finish(),
            idea: plight.map(|plight| plight.idea.into()),
            table: None,
        },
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
    let cause = |label: &str, percent| ChanceCause { label: capitalised(label), percent };
    let is_guess =
        |step: &JudgedTurn<P>| Side::BOTH.iter().all(|&side| step.judged[side].payoffs.rows().len() > 1);
    let mut causes = vec![cause("The starting position", whole_percent(first.judged.me.before) - 50)];
    causes.extend(steps.iter().any(is_guess).then(|| cause("Luck in the guesses", luck)));
    causes.extend(
        [Side::Them, Side::Me].map(|side| cause(&format!("{} mistakes", names.whose(side)), mistakes[side])),
    );
    causes
}

/// What a resignation or an agreed draw made of the chances that the last move left.
fn declaration<G: Ideas>(history: &History<G>, steps: &[JudgedTurn<G::Position>]) -> Option<ChanceCause> {
    let label = match history.declared()? {
        Declaration::Resignation(_) => "The resignation",
        Declaration::AgreedDraw => "The agreed draw",
    };
    let percent = whole_percent(points(history.margin()?)) - whole_percent(steps.last()?.judged.me.after);
    Some(ChanceCause { label: label.to_owned(), percent })
}

/// What the loser's biggest lead had cost, if they had one.
fn lost_lead<G: Ideas>(reviewer: &Reviewer<G>, steps: &[JudgedTurn<G::Position>]) -> Option<String> {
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
    let mut text = Paragraph::default();
    text.add(&format!("{} led {}–{} after {}.", names.of(Side::Me), points.me, points.them, step.name));
    let chances = step.judged[loser].after;
    if chances > 1.0 - TOLERANCE {
        text.add("That was still a sure win, so the game was lost later.");
    } else {
        text.add(&game.price_of_lead(position, names).unwrap_or_default());
        text.add(&format!(
            "With perfect play, {} chances then were {}.",
            names.whose(Side::Me),
            percent(chances)
        ));
    }
    Some(text.finish())
}
