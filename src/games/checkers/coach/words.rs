//! What the Checkers coach says of its estimates.

use super::correction::{Correction, Fault};
use super::estimate::Estimate;
use crate::game::Side;
use crate::game::checkers::{CheckersColour, CheckersMove};
use crate::teaching::PlayerNames;
use crate::teaching::coach::who;
use crate::words::{Message, message};

/// `about 62%`, or a figure that needs no hedge.
pub(super) fn chances(estimate: &Estimate, colour: CheckersColour) -> Message {
    match estimate.chances(colour) {
        chances if estimate.is_certain => Message::percent(chances),
        chances => message!("coach-checkers-about", chances = Message::percent(chances.clamp(0.01, 0.99))),
    }
}

/// `11-15, 22-18`.
fn line(moves: &[CheckersMove]) -> Message {
    Message::commas(moves.iter().map(Message::text))
}

/// The play that a hint expects, and how sure that is.
pub(super) fn expected(estimate: &Estimate) -> Message {
    let line = line(estimate.shown(estimate.board.turn()));
    if estimate.is_exact {
        Message::sentences([message!("coach-checkers-exact"), message!("coach-checkers-best-play", line)])
    } else {
        message!("coach-checkers-expected", line)
    }
}

fn is_exact_draw(estimate: &Estimate) -> bool {
    estimate.is_exact && estimate.chances(estimate.board.turn()) == 0.5
}

/// What was wrong with a move: `Loses a piece. Better: 22-18`.
pub(super) fn fault(correction: &Correction) -> Message {
    let better = correction.better.to_string();
    match correction.fault {
        Fault::LosesGame => message!("coach-checkers-loses-game", better),
        Fault::LosesPieces(count) => message!("coach-checkers-loses-pieces", count, better),
        Fault::MissesWin => message!("coach-checkers-misses-win", better),
        Fault::MissesPieces(count) => message!("coach-checkers-misses-pieces", count, better),
        Fault::Weak => message!("coach-checkers-weak", better),
    }
}

/// `names` has the mover as "me".
pub(super) fn mistake(correction: &Correction, names: PlayerNames) -> Message {
    let (played, better) = (correction.played.to_string(), correction.better.to_string());
    let ((is_you, name), expected) =
        (who(names, Side::Me), correction.after_played.shown(correction.board.turn()));
    let [after_played, after_better] = [&correction.after_played, &correction.after_better]
        .map(|estimate| chances(estimate, correction.board.turn()));
    let compared =
        message!("coach-checkers-compared", is_you, name, played, after_played, better, after_better);
    let expected = (!expected.is_empty())
        .then(|| message!("coach-checkers-expected-after", played, line = line(expected)));
    Message::sentences([compared].into_iter().chain(expected))
}

/// Where a line leaves a side, whose player is given as [`who`] gives one.
pub(super) fn outlook(
    estimate: &Estimate,
    colour: CheckersColour,
    (is_you, name): (bool, Message),
) -> Message {
    let lead = estimate.settlement(colour).lead;
    let (chances, count) = (chances(estimate, colour), lead.abs());
    match lead {
        _ if estimate.is_forced_win(colour) => message!("coach-checkers-forced-win", is_you, name),
        _ if is_exact_draw(estimate) => message!("coach-checkers-drawn"),
        0 => message!("coach-checkers-level", is_you, name, chances),
        1.. => message!("coach-checkers-up", is_you, name, count, chances),
        ..0 => message!("coach-checkers-down", is_you, name, count, chances),
    }
}

/// The first move of a line, and what is good about it: `Should win a piece: 10-14`.
pub(super) fn merit(estimate: &Estimate, pieces_won: i32) -> Message {
    let (board, mover, best) = (estimate.board, estimate.board.turn(), estimate.line[0].to_string());
    match pieces_won {
        _ if board.moves().len() == 1 => message!("coach-checkers-hint-forced", best),
        _ if estimate.is_forced_win(mover) => message!("coach-checkers-hint-wins", best),
        _ if is_exact_draw(estimate) => message!("coach-checkers-hint-draws", best),
        _ if estimate.is_exact => message!("coach-checkers-hint-resists", best),
        count @ 1.. => message!("coach-checkers-hint-pieces", count, best),
        _ => message!("coach-checkers-hint-best", best),
    }
}
