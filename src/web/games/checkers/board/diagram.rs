//! The picture of a position.

use itertools::Itertools;
use yew::prelude::*;

use super::geometry::{CELL, Viewpoint};
use super::marks::{describe_marks, draw_marks};
use super::pieces::{LastMove, piece};
use crate::catalogue::BoardMarks;
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersSquare};
use crate::games::checkers::board::describe_board;
use crate::web::widgets::use_redraw_on_language;
use crate::words::Message;

#[derive(PartialEq, Properties)]
pub struct CheckersDiagramProps {
    pub board: CheckersBoard,
    /// Whose side of the board is at the bottom.
    pub near: CheckersColour,
    #[prop_or_default]
    pub marks: BoardMarks,
    #[prop_or_default]
    pub last: Option<LastMove>,
}

/// A position to look at. It is square, and as wide as its parent.
#[component]
pub fn CheckersDiagram(CheckersDiagramProps { board, near, marks, last }: &CheckersDiagramProps) -> Html {
    use_redraw_on_language();
    let picture =
        BoardPicture { board: *board, view: Viewpoint(*near), marks, last: *last, hops_seen: 0, lifted: &[] };
    html! {
        <div class="checkerboard" role="img" aria-label={Message::sentences([describe_board(*board), describe_marks(marks)])}>
            {picture.view(Html::default(), Html::default())}
        </div>
    }
}

pub struct BoardPicture<'a> {
    pub board: CheckersBoard,
    pub view: Viewpoint,
    pub marks: &'a BoardMarks,
    pub last: Option<LastMove>,
    /// How many hops of the last move were made by hand.
    pub hops_seen: usize,
    /// Squares whose pieces the caller draws.
    pub lifted: &'a [CheckersSquare],
}

impl BoardPicture<'_> {
    /// `under` lies beneath the pieces, and `over` on top of them.
    pub fn view(&self, under: Html, over: Html) -> Html {
        let view = self.view;
        let trail = self.last.iter().flat_map(|last| last.played.path()).collect_vec();
        let arrival = self.last.map(|last| last.played.to());
        let is_arrival_lifted = arrival.is_some_and(|square| self.lifted.contains(&square));
        let standing =
            view.squares().filter(|square| Some(*square) != arrival && !self.lifted.contains(square));
        html! {
            <svg viewBox={format!("0 0 {0} {0}", 8 * CELL)} aria-hidden="true">
                <path class="dark-squares" d={outline(view, view.squares())} />
                <path class="last-squares" d={outline(view, trail.iter().copied().unique())} />
                <polyline class="trail" points={view.points(&trail)} />
                <g>{under}</g>
                <g>
                    for square in standing.filter(|&square| self.board.piece(square).is_some()) {
                        <g key={square.number()} transform={view.at(square)}>{self.board.piece(square).map(piece)}</g>
                    }
                </g>
                <g class={classes!(is_arrival_lifted.then_some("superseded"))}>
                    {self.last.map(|last| last.view(view, self.hops_seen))}
                </g>
                <g class="square-numbers">
                    for square in view.squares() {
                        <text transform={view.at(square)} x="-47" y="-29">{square.number()}</text>
                    }
                </g>
                {draw_marks(view, self.marks)}
                <g>{over}</g>
            </svg>
        }
    }
}

/// A path that covers these squares.
pub fn outline(view: Viewpoint, squares: impl Iterator<Item = CheckersSquare>) -> String {
    let corners = squares.map(|square| view.cell(square));
    corners.map(|(column, row)| format!("M{} {}h{CELL}v{CELL}h-{CELL}z", column * CELL, row * CELL)).join("")
}
