//! Why a bot made a move, as diagrams.

use crate::bot::checkers::{CheckersChoice, CheckersEvidence, SampledMove, SearchReport};
use crate::catalogue::AnyMove;
use crate::game::checkers::{Checkers, CheckersBoard, CheckersMove, CheckersPosition};
use crate::opponents::{Bar, DiagramMoves, MoveDiagram, PanelItem};
use crate::words::{Message, message};

/// `board` is as it stood before the move.
pub(crate) fn reasons(board: CheckersBoard, choice: &CheckersChoice) -> Vec<PanelItem> {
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
        None => message!("checkers-bots-chances", chances = Message::percent(chances)),
    };
    vec![
        PanelItem::caption(outlook),
        diagram(board, DiagramMoves::Line(line.moves.iter().copied().map(AnyMove::Checkers).collect())),
        PanelItem::note(message!("checkers-bots-depth", depth = report.depth, positions = report.positions)),
    ]
}
