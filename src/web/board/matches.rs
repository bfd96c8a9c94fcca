//! The pile, with the Learner's tally for leaving each number of matches under that very match.

use crate::game::History;
use yew::prelude::*;

use super::{Board, Controls, Memory, Scene};
use crate::game::{Game, Keyword, Matchsticks, Move, joined};
use crate::numbers::{fixed, signed};
use crate::web::widgets::{Button, block, span};

/// Bars are scaled to at least this, so that the first +1 does not fill its box.
const LEAST_REACH: i32 = 3;

/// The columns that split the cells into equal rows of at most `most`.
fn columns(cells: usize, most: usize) -> usize {
    cells.div_ceil(cells.div_ceil(most))
}

fn tally(memory: &Memory, left: u64, reach: i32) -> Html {
    let (value, change) = (memory.tallies.get(left), memory.lesson.get(left));
    // By the square root, so that −3 can still be seen beside +500.
    let size = fixed((f64::from(value.abs()) / f64::from(reach)).sqrt(), 2);
    let text = match value.abs() {
        ..1_000 => signed(value),
        1_000..1_000_000 => format!("{}k", signed(value / 1_000)),
        _ => format!("{}M", signed(value / 1_000_000)),
    };
    html! {
        <div class={classes!("tally", (value < 0).then_some("negative"))} style={format!("--size:{size};--letters:{}", text.chars().count())}>
            <i />
            {span("value", text.clone())}
            if change != 0 { {span(if change > 0 { "change" } else { "change negative" }, signed(change))} }
        </div>
    }
}

impl Board for Matchsticks {
    const SWAP: &'static str = "Swap turns";

    fn board(scene: &Scene<Self>) -> Html {
        let (pile, left) = (scene.history.game.pile(), scene.history.position().left());
        let memory = scene.memory.as_ref();
        let array = memory.map(|memory| memory.tallies.to_array(pile)).unwrap_or_default();
        let reach = array.iter().map(|value| value.abs()).fold(LEAST_REACH, i32::max);
        let (compared, chosen) =
            memory.and_then(|memory| memory.reasoning).map(|reasoning| reasoning.compared()).unzip();
        let compared = compared.unwrap_or_default();

        let cell = |number: u8| {
            let key = u64::from(number);
            let state = if chosen == Some(key) {
                "chosen"
            } else if compared.contains(&key) {
                "compared"
            } else {
                ""
            };
            let stick = if number == 0 {
                "match none"
            } else if number > left {
                "match taken"
            } else {
                "match"
            };
            html! {
                <div class={classes!("cell", state)}>
                    <i class={stick} />
                    {span("number", number.to_string())}
                    if let Some(memory) = memory { if number < pile { {tally(memory, key, reach)} } else { {block("tally none", Vec::new())} } }
                </div>
            }
        };
        let numbers = u8::from(memory.is_none())..=pile;
        let cells = numbers.len();
        let style = format!(
            "--narrow:{};--wide:{}",
            columns(cells, if cells > 36 { 17 } else { 12 }),
            columns(cells, 26)
        );
        let (mut description, mut heading) = (
            format!("{left} of {pile} matches left."),
            vec![span("total", left.to_string()), span("name", "left")],
        );
        if memory.is_some() {
            description += &format!(
                " The Learner’s tallies for leaving 0 matches and up: {}.",
                joined(array.iter().map(|&value| signed(value)), ", ")
            );
            heading.push(span("key", "Bars: how the Learner rates leaving you that many"));
        }
        html! {
            <div class="board matches" role="img" aria-label={description}>
                {block("heading", heading)}
                <div class="pile" {style}>{for numbers.map(cell)}</div>
            </div>
        }
    }

    fn actions(history: &History<Self>, controls: &Controls) -> Vec<Html> {
        let game = history.game;
        let take = |count: u8| {
            let chosen = Move::new(usize::from(count) - 1);
            let label = html! { <>{span("verb", "Take ")}{count}</> };
            let enabled = controls.enabled && game.moves(history.view(controls.side)).contains(chosen);
            Button::new(label, controls.on_choose.reform(move |()| chosen))
                .named(format!("Take {count}"))
                .class("primary next")
                .enabled(enabled)
                .view()
        };
        (1..=game.largest_take()).map(take).collect()
    }

    fn explain(self) -> Vec<String> {
        vec![
            format!("There is a pile of {} matches.", self.pile()),
            format!("Take turns to remove at least 1 and at most {}.", self.largest_take()),
            format!("Whoever takes the last match {}.", self.last_match().word()),
        ]
    }
}
