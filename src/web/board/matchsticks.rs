//! The pile, with a learner's tally for leaving each number of matches under that very match.

use itertools::join;
use yew::prelude::*;

use super::scene::{Board, Controls, Scene};
use crate::game::{Game, Matchsticks, MatchsticksPosition, Move};
use crate::screens::play::TallyChart;
use crate::util::{fixed, signed, signed_briefly};
use crate::web::widgets::Button;

/// Bars are scaled to at least this, so that the first +1 does not fill its box.
const LEAST_REACH: i32 = 3;

impl Board for Matchsticks {
    fn board(self, position: MatchsticksPosition, scene: &Scene) -> Html {
        let (pile, left, ratings) = (self.pile(), position.left(), scene.ratings.as_ref());
        let tallies = ratings.map(|ratings| ratings.tallies.to_array(pile));
        let reach = tallies.iter().flatten().map(|value| value.abs()).fold(LEAST_REACH, i32::max);
        let numbers = u8::from(ratings.is_none())..=pile;
        let cells = numbers.len();
        let shapes = [shape("narrow", cells, if cells > 36 { 17 } else { 12 }), shape("wide", cells, 26)];
        let mut description = format!("{left} of {pile} matches left.");
        if let Some(tallies) = tallies {
            let listed = join(tallies.into_iter().map(signed), ", ");
            description += &format!(" Its tallies for leaving 0 matches and up: {listed}.");
        }
        html! {
            <div class={classes!("board", "matches", ratings.map(|_| "rated"))} role="img" aria-label={description}>
                <div class="heading">
                    <span class="total">{left}</span>
                    <span class="name">{"left"}</span>
                    if ratings.is_some() { <span class="key">{"Bars: how it rates leaving you that many"}</span> }
                </div>
                <div class="gauge" style={shapes.concat()}>
                    <div class="pile">
                        for number in numbers {
                            <div class={classes!("cell", ratings.and_then(|ratings| weight(ratings, number.into())))}>
                                <i class={classes!("match", (number == 0).then_some("none"), (number > left).then_some("taken"))} />
                                <span class="number">{number}</span>
                                if let Some(ratings) = ratings {
                                    if number < pile { {tally(ratings, number.into(), reach)} } else { <div class="tally none" /> }
                                }
                            </div>
                        }
                    </div>
                </div>
            </div>
        }
    }

    fn buttons(self, position: MatchsticksPosition, controls: &Controls) -> Html {
        html! {
            for (count, take) in (1..=self.largest_take()).zip((0..).map(Move::new)) {
                <Button
                    class={classes!("primary", controls.classes(take))}
                    name={format!("Take {count}")}
                    enabled={controls.enabled && self.moves(position).contains(take)}
                    settling={controls.settling}
                    on_press={controls.choosing( take)}
                >
                    <span class="verb">{"Take "}</span>{count}
                </Button>
            }
        }
    }
}

/// The style that splits the cells into equal rows of at most `most`, on a board of this kind.
fn shape(board: &str, cells: usize, most: usize) -> String {
    let rows = cells.div_ceil(most);
    format!("--{board}-rows:{rows};--{board}-columns:{};", cells.div_ceil(rows))
}

/// The part that a tally had in the latest move.
fn weight(ratings: &TallyChart, key: u64) -> Option<&'static str> {
    match ratings.chosen {
        Some(chosen) if chosen == key => Some("chosen"),
        _ => ratings.compared.contains(&key).then_some("compared"),
    }
}

fn tally(ratings: &TallyChart, key: u64, reach: i32) -> Html {
    let (value, change) = (ratings.tallies.get(key), ratings.lesson.get(key));
    // By the square root, so that −3 can still be seen beside +500.
    let (size, text) = (fixed((f64::from(value.abs()) / f64::from(reach)).sqrt(), 2), signed_briefly(value));
    let is_doubted = ratings.doubted.contains(&key);
    html! {
        <div
            class={classes!("tally", (value < 0).then_some("negative"), is_doubted.then_some("doubted"))}
            style={format!("--size:{size};--letters:{}", text.chars().count())}
        >
            <i />
            <span class="value">{text.clone()}</span>
            if is_doubted { <span class="doubt">{"?"}</span> }
            if change != 0 { <span class={classes!("change", (change < 0).then_some("negative"))}>{signed(change)}</span> }
        </div>
    }
}
