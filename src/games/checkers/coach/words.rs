//! The Checkers coach's captions and sentences.

use itertools::join;

use super::estimate::{Correction, Estimate, lead};
use crate::game::Side;
use crate::game::checkers::CheckersColour;
use crate::teaching::PlayerNames;
use crate::util::{Paragraph, capitalised, percent};

fn pieces(count: i32) -> String {
    if count == 1 { "a piece".to_owned() } else { format!("{count} pieces") }
}

/// `about 62%`, or a figure that needs no hedge.
pub(super) fn chances(estimate: &Estimate, colour: CheckersColour) -> String {
    match estimate.chances(colour) {
        chances if estimate.is_certain => percent(chances),
        chances => format!("about {}", percent(chances.clamp(0.01, 0.99))),
    }
}

fn is_forced_win(estimate: &Estimate, colour: CheckersColour) -> bool {
    estimate.is_certain && estimate.chances(colour) > 0.5
}

/// What was wrong with a move: `Loses a piece`.
pub(super) fn fault(correction: &Correction) -> String {
    let Correction { board, after_played, after_better, .. } = correction;
    if is_forced_win(after_played, !board.turn()) {
        "Loses the game".to_owned()
    } else if is_forced_win(after_better, board.turn()) {
        "Misses a forced win".to_owned()
    } else if correction.pieces_lost() > 0 {
        format!("Loses {}", pieces(correction.pieces_lost()))
    } else if correction.pieces_missed() > 0 {
        format!("Could have won {}", pieces(correction.pieces_missed()))
    } else {
        "A weak move".to_owned()
    }
}

/// `names` has the mover as "me".
pub(super) fn mistake(correction: &Correction, names: PlayerNames) -> String {
    let Correction { board, played, after_played, better, after_better } = correction;
    let (mover, whose, mut text) = (board.turn(), names.whose(Side::Me), Paragraph::default());
    text.add(&format!(
        "{whose} chances are {} after {played}, and {} after {better}.",
        chances(after_played, mover),
        chances(after_better, mover),
    ));
    if !after_played.line.is_empty() {
        text.add(&format!("After {played} the search expects {}.", join(&after_played.line, ", ")));
    }
    text.finish()
}

/// Where a line leaves the side that began it, which `names` has as "me".
pub(super) fn outlook(estimate: &Estimate, colour: CheckersColour, names: PlayerNames) -> String {
    let (who, whose) = (names.of(Side::Me), names.whose(Side::Me));
    capitalised(&match estimate.lead(colour) {
        _ if is_forced_win(estimate, colour) => format!("a forced win for {who}."),
        0 => format!("level on pieces, and {whose} chances are {}.", chances(estimate, colour)),
        lead => format!(
            "{} {}, and {whose} chances are {}.",
            pieces(lead.abs()),
            if lead > 0 { "up" } else { "down" },
            chances(estimate, colour),
        ),
    })
}

/// What is good about the first move of a line.
pub(super) fn merit(estimate: &Estimate) -> String {
    let (board, mover) = (estimate.board, estimate.board.turn());
    match estimate.lead(mover) - lead(board, mover) {
        _ if board.moves().len() == 1 => "No choice".to_owned(),
        _ if is_forced_win(estimate, mover) => "A forced win".to_owned(),
        won @ 1.. => format!("Should win {}", pieces(won)),
        _ => "Looks best".to_owned(),
    }
}
