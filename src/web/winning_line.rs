//! A game that beats the student, move by move.

use crate::catalogue::Playable;
use crate::game::History;
use yew::prelude::*;

use crate::game::{Action, BySide, Side, Verb, joined};
use crate::play::{SavedGame, Sitting};
use crate::web::widgets::{block, grid, link, paragraph};

/// Each side's moves, grouped so that a round has one move from each and any keep that follows.
fn rounds<G: Playable>(history: &History<G>) -> Vec<BySide<Vec<Action>>> {
    let mut rounds: Vec<BySide<Vec<Action>>> = Vec::new();
    for (index, turn) in history.turns().iter().enumerate() {
        for side in Side::BOTH {
            let Some(action) = history.game.action(history.view_at(index, side), turn[side]) else {
                continue;
            };
            let closed = |round: &BySide<Vec<Action>>| action.verb != Verb::Keep && !round[side].is_empty();
            if rounds.last().is_none_or(closed) {
                rounds.push(BySide::default());
            }
            rounds.last_mut().expect("a round is open")[side].push(action);
        }
    }
    rounds
}

pub fn moves<G: Playable>(sitting: &Sitting<G>) -> Html {
    let row = |(round, moves): (u32, BySide<Vec<Action>>)| {
        [round.to_string(), joined(moves.me, ", "), joined(moves.them, ", ")].map(Html::from).into()
    };
    let headings = ["Round", "You", sitting.setup.opponent_title()].map(Html::from);
    let rows = (1..).zip(rounds(&sitting.history)).map(row).collect();
    block("beat", vec![grid("The winning game", headings.into(), rows)])
}

pub fn offer<G: Playable>(_: G, saved: Option<&SavedGame>) -> Html {
    let Some((saved, sitting)) = saved.and_then(|saved| Some((saved, saved.restore::<G>().ok()?))) else {
        return paragraph(
            "",
            "Its weak spots are now so rare that thousands of well-aimed games did not find a win.",
        );
    };
    let history = &sitting.history;
    let start = history.game.describe(history.at(0), sitting.names());
    block(
        "stack",
        vec![
            paragraph("", format!("This is the best reply to its habits. {start}")),
            moves(&sitting),
            paragraph("caption", history.result().unwrap_or_default()),
            link("button primary", &saved.link, "Try it at the table"),
        ],
    )
}
