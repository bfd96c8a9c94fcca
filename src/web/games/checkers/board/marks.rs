//! Arrows and badges over the pieces.

use itertools::Itertools;
use yew::prelude::*;

use super::geometry::Viewpoint;
use crate::catalogue::{AnyMove, BoardMarks};
use crate::game::checkers::{CheckersMove, CheckersSquare};
use crate::teaching::coach::{MarkKind, MoveMark};
use crate::util::Keyword;
use crate::words::{Message, message};

/// Any more would bury the board.
const MOST_ARROWS: usize = 4;

const CORNERS: &str = "M-45-22v-23h23M22-45h23v23M45 22v23h-23M-22 45h-23v-23";

fn line(marks: &BoardMarks) -> Vec<CheckersMove> {
    marks.line.iter().filter_map(|chosen| chosen.checkers()).take(MOST_ARROWS).collect()
}

pub fn draw_marks(view: Viewpoint, marks: &BoardMarks) -> Html {
    let line = line(marks);
    html! {
        <g>
            for square in marks.squares.iter().copied().filter_map(CheckersSquare::new) {
                <g class="counted" transform={view.at(square)}><path class="edge" d={CORNERS} /><path d={CORNERS} /></g>
            }
            for &(number, worth) in &marks.worths { {worth_ring(view, number, worth)} }
            for (index, &chosen) in line.iter().enumerate().rev() {
                {arrow(view, chosen, if index % 2 == 0 { "plan" } else { "reply" }, (line.len() > 1).then(|| html! { <text>{index + 1}</text> }))}
            }
            <g>for mark in &marks.moves { {marked_move(view, mark)} }</g>
        </g>
    }
}

/// The number is low on the piece, so that a crown still shows.
fn worth_ring(view: Viewpoint, number: u8, worth: i32) -> Html {
    let Some(square) = CheckersSquare::new(number) else { return Html::default() };
    html! {
        <g class={classes!("worth", (worth < 0).then_some("harmful"))} transform={view.at(square)}>
            <circle r="42" stroke-width={worth.abs().min(24).to_string()} />
            <text y="44">{Message::count(worth)}</text>
        </g>
    }
}

fn marked_move(view: Viewpoint, mark: &MoveMark<AnyMove>) -> Html {
    let Some(chosen) = mark.chosen.checkers() else { return Html::default() };
    let (class, sign) = match mark.kind {
        MarkKind::Right => ("right-move", Some("M-12 1-4 9 12-8")),
        MarkKind::Wrong => ("wrong-move", Some("M-9-9 9 9M9-9-9 9")),
        MarkKind::Played => ("played-move", None),
    };
    html! {
        <>
            {arrow(view, chosen, class, sign.map(|sign| html! { <path class="sign" d={sign} /> }))}
            <text class="arrow-label" transform={view.at(chosen.to())} y="42">{&mark.label}</text>
        </>
    }
}

/// The same marks, for someone who cannot see them.
pub fn describe_marks(marks: &BoardMarks) -> Message {
    let line = line(marks);
    let squares = (!marks.squares.is_empty())
        .then(|| message!("checkers-marked", squares = Message::and(&marks.squares)));
    let arrows = (!line.is_empty())
        .then(|| message!("checkers-arrows", moves = Message::commas(line.iter().map(Message::text))));
    let moves = (marks.moves.iter()).filter_map(|mark| {
        Some(message!("checkers-mark", kind = mark.kind.word(), played = mark.chosen.checkers()?.to_string()))
    });
    let worths =
        marks.worths.iter().map(|&(square, worth)| message!("checkers-bots-piece-worth", square, worth));
    Message::sentences(squares.into_iter().chain(worths).chain(arrows).chain(moves))
}

fn arrow(view: Viewpoint, chosen: CheckersMove, class: &'static str, badge: Option<Html>) -> Html {
    let mut points = chosen.path().map(|square| view.centre(square)).collect_vec();
    let (start, next) = (points[0], points[1]);
    let (before, tip) = (points[points.len() - 2], points[points.len() - 1]);
    // Every hop is diagonal, so its direction is a sign for each axis.
    let along = |from: (i32, i32), to: (i32, i32), distance: i32| {
        (from.0 + (to.0 - from.0).signum() * distance, from.1 + (to.1 - from.1).signum() * distance)
    };
    let (tail, neck) = (along(start, next, 22), along(tip, before, 22));
    points[0] = tail;
    points.pop();
    points.push(neck);
    let shaft = points.iter().map(|(x, y)| format!("{x},{y}")).join(" ");
    let head = format!(
        "translate({} {}) scale({} {})",
        tip.0,
        tip.1,
        (tip.0 - before.0).signum(),
        (tip.1 - before.1).signum()
    );
    html! {
        <g class={classes!("arrow", class)}>
            <polyline class="edge" points={shaft.clone()} />
            <path class="head" transform={head} d="M8 8-42-6-6-42z" />
            <polyline points={shaft} />
            if let Some(badge) = badge {
                <g class="badge" transform={format!("translate({} {})", tail.0, tail.1)}><circle r="22" />{badge}</g>
            }
        </g>
    }
}
