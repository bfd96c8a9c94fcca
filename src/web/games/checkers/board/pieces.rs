//! Pieces, and how they move. Each is drawn around the origin.

use itertools::Itertools;
use yew::prelude::*;

use super::geometry::Viewpoint;
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersPiece, CheckersSquare};

const CROWN: &str = "M-19 9-23-14-10-5 0-21 10-5 23-14 19 9zM-19 13h38v6h-38z";

pub fn piece(CheckersPiece { colour, is_king }: CheckersPiece) -> Html {
    html! {
        <g class={classes!("piece", colour_class(colour), is_king.then_some("king"))}>
            <circle class="shade" cx="1" cy="7" r="40" />
            <circle class="rim" cy="4" r="39" />
            if is_king { <circle class="rim" cy="-1" r="39" /> }
            <g transform={if is_king { "translate(0 -6)" } else { "translate(0 -3)" }}>
                <circle class="top" r="39" />
                <circle class="milling" r="34" />
                <path class="shine" d="M-35-12A37 37 0 0 1 12-35" />
                <circle class="dish" r="28" />
                if is_king { <path class="crown" d={CROWN} /> } else { <circle class="groove" r="15" /> }
            </g>
        </g>
    }
}

pub fn colour_class(colour: CheckersColour) -> &'static str {
    if colour == CheckersColour::Black { "black" } else { "white" }
}

/// Brings something to the end of a path hop by hop: each hop is a group that starts displaced.
pub fn travelling(view: Viewpoint, path: &[CheckersSquare], traveller: Html) -> Html {
    let hops = path.iter().map(|&square| view.centre(square)).tuple_windows().enumerate();
    hops.fold(traveller, |inner, (index, ((x, y), (to_x, to_y)))| {
        let style = format!("--dx:{}px;--dy:{}px;--hop:{index}", x - to_x, y - to_y);
        html! { <g class="hop" {style}>{inner}</g> }
    })
}

/// The move that led to the position on show.
#[derive(Clone, Copy, PartialEq)]
pub struct LastMove {
    pub before: CheckersBoard,
    pub played: CheckersMove,
}

impl LastMove {
    /// The piece arriving, and those that it took fading. Hops that were made by hand are not shown again.
    pub fn view(self, view: Viewpoint, hops_seen: usize) -> Html {
        let Self { before, played } = self;
        let path = played.path().skip(hops_seen).collect_vec();
        let arrived = before.after(played).piece(played.to());
        let is_crowned = arrived != before.piece(played.from());
        let style = format!("--hops:{}", path.len().saturating_sub(1));
        html! {
            <g key={format!("{before} {played}")} {style}>
                for (index, square) in played.captures().enumerate() {
                    <g transform={view.at(square)}>
                        <g class="captured" style={format!("--hop:{}", index as i32 - hops_seen as i32)}>
                            {before.piece(square).map(piece)}
                        </g>
                        <path class="capture-mark" d="M-11-11 11 11M11-11-11 11" />
                    </g>
                }
                <g class={classes!(is_crowned.then_some("crowned"), played.is_jump().then_some("jumping"))} transform={view.at(played.to())}>
                    if is_crowned { <circle class="flash" r="44" /> }
                    {travelling(view, &path, arrived.map(piece).unwrap_or_default())}
                </g>
            </g>
        }
    }
}
