//! Why a bot made a move, as diagrams.

use crate::bot::checkers::{
    CheckersBot, CheckersChoice, CheckersEvidence, SampledMove, SearchReport, ZeroNetwork,
};
use crate::catalogue::AnyMove;
use crate::game::checkers::{Checkers, CheckersBoard, CheckersMove, CheckersPosition};
use crate::opponents::{Bar, DiagramMoves, MoveDiagram, PanelItem};
use crate::words::{Message, message};

/// The start of a line is enough, and an exact one can have a hundred moves.
const MOVES_SHOWN: usize = 16;

/// `board` is as it stood before the move.
pub(crate) fn reasons(bot: CheckersBot, board: CheckersBoard, choice: &CheckersChoice) -> Vec<PanelItem> {
    match &choice.evidence {
        CheckersEvidence::Chance => {
            let odds = 1.0 / board.moves().len() as f64;
            let bars = board.moves().into_iter().map(|legal| (legal, odds, Message::percent(odds)));
            vec![PanelItem::caption(message!("checkers-bots-odds")), options(board, choice.chosen, bars)]
        }
        CheckersEvidence::Samples(samples) => {
            let bar = |&SampledMove { first, wins, games }| {
                (first, f64::from(wins) / f64::from(games), Message::count(wins))
            };
            vec![
                PanelItem::caption(message!("checkers-bots-samples", games = samples[0].games)),
                options(board, choice.chosen, samples.iter().map(bar)),
            ]
        }
        CheckersEvidence::Search(report) if bot == CheckersBot::Zero && !report.is_exact => {
            [expected_line(board, report), piece_worths(board)].concat()
        }
        CheckersEvidence::Search(report) => expected_line(board, report),
    }
}

pub(super) fn diagram(board: CheckersBoard, moves: DiagramMoves) -> PanelItem {
    PanelItem::Diagram(MoveDiagram::new(Checkers, CheckersPosition::new(board, board.turn()), moves))
}

/// A bar for each move, from its share and that in words.
pub(super) fn options(
    board: CheckersBoard,
    chosen: CheckersMove,
    shares: impl Iterator<Item = (CheckersMove, f64, Message)>,
) -> PanelItem {
    let option = |(legal, value, text): (CheckersMove, _, _)| {
        (AnyMove::Checkers(legal), Bar::of_move(Message::text(legal), value, text, legal == chosen))
    };
    diagram(board, DiagramMoves::Options(shares.map(option).collect()))
}

fn expected_line(board: CheckersBoard, report: &SearchReport) -> Vec<PanelItem> {
    let line = &report.lines[0];
    let chances = line.score.chances();
    // Players count a move of each side as one, and the search counts both.
    let outlook = match line.score.moves_to_end().map(|moves| moves.div_ceil(2)) {
        Some(moves) if chances > 0.5 => message!("checkers-bots-sees-win", moves),
        Some(moves) => message!("checkers-bots-sees-loss", moves),
        None if report.is_exact => message!("checkers-bots-sees-draw"),
        None => message!("checkers-bots-chances", chances = Message::percent(chances)),
    };
    let moves = line.moves.iter().take(MOVES_SHOWN).copied().map(AnyMove::Checkers).collect();
    let grounds = if report.is_exact {
        message!("checkers-bots-exact")
    } else {
        message!("checkers-bots-depth", depth = report.depth, positions = report.positions)
    };
    vec![PanelItem::caption(outlook), diagram(board, DiagramMoves::Line(moves)), PanelItem::note(grounds)]
}

/// What Zero's network makes of each piece, in tenths of the average.
fn piece_worths(board: CheckersBoard) -> Vec<PanelItem> {
    let worths = ZeroNetwork::trained().piece_worths(&board);
    let average = worths.iter().map(|(_, worth)| worth).sum::<f64>() / worths.len() as f64;
    // Where a forced line decides the game, taking pieces away may change nothing.
    if average <= 0.0 {
        return Vec::new();
    }
    let tenths =
        worths.iter().map(|(square, worth)| (square.number(), (10.0 * worth / average).round() as i32));
    vec![
        PanelItem::caption(message!("checkers-bots-worths")),
        diagram(board, DiagramMoves::Worths(tenths.collect())),
        PanelItem::note(message!("checkers-bots-worths-scale")),
    ]
}
