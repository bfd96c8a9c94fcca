//! Each side's moves as a list, with a verdict and a reason for each.

use std::ops::RangeInclusive;

use super::ideas::{Contrast, Idea, Ideas, MIX};
use super::verdict::{JudgedMove, JudgedTurn, Verdict};
use super::words::{doing, number};
use crate::analysis::{Maximin, Strategy, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{Move, Side, Solvable};
use crate::teaching::names::PlayerNames;
use crate::util::{Paragraph, capitalised};

/// One move, or a run of moves that were all forced or hopeless.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Decision {
    /// To retry, go back to the first.
    pub turns: RangeInclusive<usize>,
    /// `Round 2: Play 7`, or `Rounds 3 to 6`.
    pub title: String,
    pub verdict: Verdict,
    pub idea: Option<Idea>,
    pub text: String,
}

/// What there is to say about one move.
pub(super) struct MoveComment {
    pub idea: Option<Idea>,
    pub text: String,
}

/// The move that perfect play makes, or of those that it mixes, the best against the real reply.
pub(super) fn better_move<G: Solvable>(judged: &JudgedMove<G::Position>, perfect: &Perfect<G>) -> Move {
    perfect.odds(judged.position).support().best_by(|own| judged.payoffs.get(own, judged.reply)).lowest()
}

/// `names` has the mover as "me".
pub(super) fn remark<G: Ideas>(
    game: G,
    judged: &JudgedMove<G::Position>,
    perfect: &Perfect<G>,
    names: PlayerNames,
) -> MoveComment {
    let (position, opponent) = (judged.position, names.of(Side::Them));
    let chosen = doing(game, position, judged.chosen);
    let promise = if judged.before > 1.0 - TOLERANCE { "was a sure win" } else { "gave nothing away" };
    let their = |reply| format!("{} {}", names.whose(Side::Them), number(game, game.flip(position), reply));
    let must_guess = judged.safe_moves().len() == 0;
    let (mut text, mut idea) = (Paragraph::default(), None);
    match judged.verdict() {
        Verdict::Forced => text.add("There was no other move."),
        Verdict::Hopeless => text.add("Every move lost to perfect play."),
        Verdict::Best => text.add(&format!("{chosen} {promise}.")),
        Verdict::GoodGamble => {
            idea = must_guess.then_some(MIX);
            text.add(if must_guess { "No choice was safe." } else { "" });
            if judged.fell() {
                let better = doing(game, position, better_move(judged, perfect));
                text.add(&format!("{chosen} was a fair guess, but it met {}.", their(judged.reply)));
                text.add(&format!("Against that, {better} would have done better."));
            } else {
                text.add(&format!(
                    "{chosen} was a fair guess, and it cost nothing against {}.",
                    their(judged.reply)
                ));
            }
        }
        Verdict::Unpunished => {
            let punishment = their(judged.punishments().lowest());
            text.add(&format!("{chosen} was a bad risk: {punishment} would have punished it."));
            text.add(&format!("But {opponent} chose otherwise, so it cost nothing."));
        }
        Verdict::Slip | Verdict::Mistake => {
            let better = better_move(judged, perfect);
            let instead = doing(game, position, better);
            let for_whom =
                if names.is_you(Side::Me) { String::new() } else { format!(" for {}", names.of(Side::Me)) };
            if must_guess {
                text.add(&format!(
                    "No choice was safe, but {chosen} was a poor guess: perfect play never tries it here."
                ));
                text.add(&format!("Against {}, {instead} would have done better.", their(judged.reply)));
            } else if judged.before > 1.0 - TOLERANCE {
                text.add(&format!("{instead} was a sure win{for_whom}, and {chosen} let it go."));
            } else if (judged.before - 0.5).abs() < TOLERANCE
                && Maximin::new(game).guarantee(position, better) == 0
            {
                text.add(&format!(
                    "{instead} was sure of at least a draw{for_whom}, and {chosen} let that go."
                ));
            } else {
                text.add(&format!(
                    "{instead} was better: it gave none of {} chances away.",
                    names.whose(Side::Me)
                ));
            }
            if let Some(reason) =
                game.explain(Contrast { position, better, worse: judged.chosen, reply: judged.reply }, names)
            {
                text.add(&reason.text);
                idea = Some(reason.idea);
            }
        }
    }
    MoveComment { idea, text: text.finish() }
}

pub(super) fn decisions<G: Ideas>(
    game: G,
    steps: &[JudgedTurn<G::Position>],
    side: Side,
    perfect: &Perfect<G>,
    names: PlayerNames,
) -> Vec<Decision> {
    let verdict = |step: &JudgedTurn<G::Position>| step.judged[side].verdict();
    let is_idle =
        |step: &JudgedTurn<G::Position>| matches!(verdict(step), Verdict::Forced | Verdict::Hopeless);
    let moves: Vec<_> = steps.iter().filter(|step| step.judged[side].action.is_some()).collect();
    let line = |run: &[&JudgedTurn<G::Position>]| {
        let (first, last) = (run[0], run[run.len() - 1]);
        // A run is told by its first real choice, if it has one.
        let telling = run.iter().find(|step| verdict(step) != Verdict::Forced).unwrap_or(&first);
        let MoveComment { idea, mut text } =
            remark(game, &telling.judged[side], perfect, names.seen_by(side));
        if run.iter().any(|step| verdict(step) != verdict(telling)) {
            text = "Wherever there was a choice, every move lost to perfect play.".to_owned();
        }
        let title = match first.judged[side].action {
            Some(action) if run.len() == 1 => format!("{}: {action}", first.name()),
            _ if first.unit != last.unit => format!("{} to {}", first.name(), last.name()),
            _ if first.number == last.number => first.name(),
            _ => format!("{}s {} to {}", first.unit, first.number, last.number),
        };
        Decision {
            turns: first.turn..=last.turn,
            title: capitalised(&title),
            verdict: verdict(telling),
            idea,
            text,
        }
    };
    moves.chunk_by(|one, next| is_idle(one) && is_idle(next)).map(line).collect()
}
