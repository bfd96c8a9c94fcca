//! From a matchbox to many Earths. Each level is drawn in a square from −100 to 100, with the last at its centre.

use yew::prelude::*;

use crate::games::checkers::story::{ZoomLevel, ZoomPicture};
use crate::util::fixed;
use crate::words::{Message, message};

/// The side of one position's square, on the matchbox and on the carpet.
const MATCHBOX_CELL: f64 = 30.0;
const CARPET_CELL: f64 = 0.7;

/// The Earths stand in rows, with one at the centre.
const EARTHS_ACROSS: i32 = 11;
const EARTH_SPACING: i32 = 20;

/// How much each level shrinks to take its place in the next. The carpet would really be ten million times smaller.
const SHRINKING: [f64; 3] = [CARPET_CELL / MATCHBOX_CELL, 0.015, EARTH_SPACING as f64 / 200.0];

const LAND: &str = "M-62-66q22-18 40-14l6 12-16 10-4 16-16 10 4 14 14 8 20 6 10 14-12 20-10 28-8-6-4-30-12-18 2-12-20-16-10-20z\
    M14-74q30-6 48 10l22 34-14 6-12-8-4 14 10 10-12 22-4 26-14 14-8-24-2-20-18-6-4-18 14-14 18 2-2-10-16-4 10-16z";

pub fn zoom(picture: &ZoomPicture) -> Html {
    let (count, game) = picture.squares[picture.level as usize];
    let size = |level: ZoomLevel| SHRINKING[level as usize..].iter().product::<f64>();
    html! {
        <figure class="zoom">
            <svg viewBox="-110 -100 220 200" aria-hidden="true">
                <defs>
                    <g id="earth"><circle class="sea" r="92" /><path class="land" d={LAND} /></g>
                </defs>
                for level in ZoomLevel::ALL.into_iter().rev() {
                    <g
                        class={classes!("level", (level as usize > picture.level as usize).then_some("ahead"))}
                        style={format!("--scale:{}", fixed(size(level) / size(picture.level), 4))}
                    >
                        {drawing(picture, level)}
                    </g>
                }
            </svg>
            <figcaption>
                <span>{game.map_or(message!("story-checkers-the-earth"), |game| game.title())}</span>{" "}
                <b>{Message::count(count)}</b>
            </figcaption>
        </figure>
    }
}

fn drawing(picture: &ZoomPicture, level: ZoomLevel) -> Html {
    let count = picture.count(level) as u32;
    match level {
        ZoomLevel::Matchbox => html! {
            <>
                <rect class="matchbox" x="-86" y="-71" width="172" height="142" rx="7" />
                <path class="match-stick" d="M-80 88H62" /><path class="match-head" d="M64 88h10" />
                {squares(count, MATCHBOX_CELL)}
            </>
        },
        ZoomLevel::Carpet => html! {
            <>
                <path class="fringe" d="M-101-90V90M101-90V90" />
                <rect class="carpet" x="-92" y="-88" width="184" height="176" />
                {squares(count, CARPET_CELL)}
            </>
        },
        ZoomLevel::Earth => html! { <use href="#earth" /> },
        ZoomLevel::Earths => {
            let rows = (picture.earths() as i32 + EARTHS_ACROSS - 1) / EARTHS_ACROSS;
            let earth = |index: i32| {
                let (x, y) = (index % EARTHS_ACROSS - EARTHS_ACROSS / 2, index / EARTHS_ACROSS - rows / 2);
                let transform = format!(
                    "translate({} {}) scale({})",
                    x * EARTH_SPACING,
                    y * EARTH_SPACING,
                    fixed(SHRINKING[2], 2)
                );
                html! { <use href="#earth" {transform} /> }
            };
            (0..picture.earths() as i32).map(earth).collect()
        }
    }
}

/// So many squares, in rows that make nearly a square. Each row is one dashed line.
fn squares(count: u32, cell: f64) -> Html {
    let across = f64::from(count).sqrt().ceil() as u32;
    let rows = count.div_ceil(across);
    let row = |row: u32| format!("M0 {row}h{}", across.min(count - row * across));
    let [x, y] = [f64::from(across) - 0.15, f64::from(rows) - 1.0].map(|length| fixed(-length / 2.0, 2));
    html! {
        <path class="positions" transform={format!("scale({}) translate({x} {y})", fixed(cell, 2))} d={(0..rows).map(row).collect::<String>()} />
    }
}
