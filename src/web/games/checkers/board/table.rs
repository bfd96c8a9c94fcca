//! The board on the table, between the two players' counts.

use yew::prelude::*;

use super::diagram::CheckersDiagram;
use super::pieces::{LastMove, colour_class};
use super::playing::PlayableBoard;
use super::primer::CheckersPrimer;
use crate::catalogue::{AnyMove, BoardMarks, Listed};
use crate::game::Side;
use crate::game::checkers::{Checkers, CheckersPosition};
use crate::games::checkers::board::{colour_name, draw_warning};
use crate::teaching::coach::{MarkKind, MoveMark};
use crate::web::board::{Board, Controls, Scene};
use crate::words::message;

impl Board for Checkers {
    fn board(self, position: CheckersPosition, scene: &Scene) -> Html {
        let (board, near, history) = (position.board(), position.me(), scene.history);
        let record = history.checkers_record().unwrap_or_default();
        let last = record.moves().last().map(|&played| LastMove {
            before: self.narrow(history.at(history.turns().len() - 1)).board(),
            played,
        });
        let suggested = scene.controls.as_ref().and_then(|controls| controls.suggested);
        let mut marks = scene.overlay.clone();
        marks.moves.extend(scene.marks.iter().cloned());
        marks.moves.extend(suggested.map(|chosen| MoveMark::new(Side::Me, chosen, MarkKind::Right)));
        html! {
            <div class="board checkers">
                <div class="checkers-table">
                    <div class="strip far">
                        {player(position, scene, Side::Them)}
                    </div>
                    if let Some(controls) = &scene.controls {
                        <PlayableBoard {board} {near} {marks} {last} enabled={controls.enabled} on_move={controls.on_choose.reform(AnyMove::Checkers)} />
                    } else {
                        <CheckersDiagram {board} {near} {marks} {last} />
                    }
                    <div class="strip near">
                        {player(position, scene, Side::Me)}
                        <p class="draw-warning" aria-live="polite">if scene.controls.is_some() && let Some(warning) = draw_warning(&record) { {warning} }</p>
                    </div>
                </div>
            </div>
        }
    }

    /// Every move is made on the board.
    fn buttons(self, _: CheckersPosition, _: &Controls) -> Html {
        Html::default()
    }

    fn diagram(self, position: CheckersPosition, marks: BoardMarks) -> Html {
        html! { <CheckersDiagram board={position.board()} near={position.me()} {marks} /> }
    }

    fn rules_picture(self) -> Html {
        html! { <CheckersPrimer /> }
    }
}

/// A side's colour, name, pieces and any lead, lit while it is to move.
fn player(position: CheckersPosition, scene: &Scene, side: Side) -> Html {
    let (board, colour) = (position.board(), side.assign(position.me(), !position.me()).me);
    let lead = board.count(colour).saturating_sub(board.count(!colour));
    let is_to_move = board.turn() == colour && scene.history.margin().is_none();
    html! {
        <p class={classes!("player", is_to_move.then_some("to-move"))}>
            <span class={classes!("count", colour_class(colour))}>
                <span class="unseen">{message!("checkers-count-of", colour = colour_name(colour))}{" "}</span>{board.count(colour)}
            </span>
            <span class="name">{scene.names.name(side)}</span>
            if lead > 0 { <span class="lead">{format!("+{lead}")}</span> }
        </p>
    }
}
