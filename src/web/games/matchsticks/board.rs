//! The pile. A learner's tallies stand over it like a ruler: each at the cut that leaves that many matches.

use itertools::Itertools;
use yew::prelude::*;

use super::pile::{Pile, lifting};
use crate::catalogue::Listed;
use crate::game::{Game, Matchsticks, MatchsticksPosition, Move, Side};
use crate::screens::play::TallyChart;
use crate::util::{Keyword, fixed, signed_briefly};
use crate::web::board::{Board, Controls, Scene, ToolViews, mark_badge};
use crate::web::widgets::{Button, rich};
use crate::words::{Message, message};

/// Bars are scaled to at least this, so that the first +1 does not fill its box.
const SMALLEST_SCALE: i32 = 3;

/// The most matches in a row, on a board that is narrow and on one that is wide.
const NARROW_ROW: u8 = 24;
const WIDE_ROW: u8 = 34;

/// As many as fit across a phone.
const BUTTONS_IN_A_ROW: u8 = 6;

/// How far each match leans. Any regular pattern would look like a clue.
const TILTS: [i8; 23] = [1, -2, -1, 2, 0, 3, 1, -1, 0, -3, -1, 2, 1, -2, 0, 1, 3, 0, -2, -1, 2, 0, -1];

impl ToolViews for Matchsticks {}

impl Board for Matchsticks {
    fn board(self, position: MatchsticksPosition, scene: &Scene) -> Html {
        let (pile, left, chart) = (self.pile(), position.left(), scene.ratings.as_ref());
        let tallies = chart.map(|chart| chart.tallies.to_array(pile));
        let scale = tallies.iter().flatten().map(|value| value.abs()).fold(SMALLEST_SCALE, i32::max);
        let secret = chart.and_then(|chart| chart.secret.as_ref());
        let lesson = chart.and_then(|chart| lesson_caption(chart, scene));
        let description = Message::sentences(
            [
                Some(message!("matchsticks-left", left, pile)),
                tallies.map(|all| {
                    message!(
                        "matchsticks-tallies",
                        tallies = Message::commas(all.into_iter().map(Message::signed))
                    )
                }),
                secret
                    .map(|secret| secret.caption.clone())
                    .or(lesson.clone())
                    .map(|caption| message!("matchsticks-caption", caption)),
            ]
            .into_iter()
            .flatten(),
        );
        let controls = scene.controls.as_ref().filter(|controls| controls.enabled);
        let on_take = controls
            .map(|controls| controls.on_choose.reform(|count| take(count).into()))
            .unwrap_or_default();
        let suggested = controls.and_then(|controls| {
            (1..=self.largest_take()).find(|&count| controls.suggested == Some(take(count).into()))
        });
        let cell = |index: u8| {
            // Taking this match leaves `index` of them.
            let count = left.checked_sub(index).filter(|count| (1..=self.largest_take()).contains(count));
            let offered = count.filter(|_| controls.is_some());
            let is_suggested = offered.zip(suggested).is_some_and(|(count, suggested)| count <= suggested);
            let in_group = secret.map(|secret| place_in_group(&secret.keys, index, self.largest_take() + 1));
            let tilt = if secret.is_some() { 0 } else { TILTS[usize::from(index) % TILTS.len()] };
            let is_marked =
                count.is_some_and(|count| scene.marks.iter().any(|mark| mark.chosen == take(count).into()));
            html! {
                <div class={classes!("cell", is_marked.then_some("marked"), chart.and_then(|chart| part_in_move(chart, index.into())))}>
                    if let Some(chart) = chart { {tally(chart, index.into(), scale)} }
                    <div
                        class={classes!("slot", taken_classes(self, scene, index), is_suggested.then_some("suggested-take"))}
                        data-take={offered.map(|count| count.to_string())}
                        style={in_group.map(|place| format!("--in-group:{place}"))}
                    >
                        <i class="match" style={format!("--tilt:{tilt}")} />
                        if let Some(count) = offered { <span class="take-count">{count}</span> }
                        if let Some(count) = count { {take_marks(scene, count)} }
                    </div>
                </div>
            }
        };
        let class = classes!(
            "board",
            "matches",
            chart.map(|_| "rated"),
            secret.map(|_| "grouped"),
            (left == 0).then_some("cleared"),
            (pile > 2 * NARROW_ROW).then_some("crowded")
        );
        let style = rows_style("narrow", pile, NARROW_ROW) + &rows_style("wide", pile, WIDE_ROW);
        html! {
            <div {class} {style} role="img" aria-label={description}>
                if chart.is_some() { <span class="legend">{message!("matchsticks-legend")}</span> }
                <>{scene.guess_token()}</>
                <Pile {on_take}>{for (0..pile).map(cell)}</Pile>
                <div class="pile-count">
                    if let Some(secret) = secret {
                        <b class="secret">{&secret.caption}</b>
                    } else if let Some(lesson) = &lesson {
                        <b class="lesson-learned">{lesson}</b>
                    }
                    if left > 0 {
                        <span class="total">{left}</span>
                        if secret.is_none() { <span class="goal">{message!("matchsticks-last", last = self.last_match().word())}</span> }
                    }
                </div>
            </div>
        }
    }

    fn buttons(self, position: MatchsticksPosition, controls: &Controls) -> Html {
        let button = |count| {
            let enabled = controls.enabled && self.moves(position).contains(take(count));
            let button = html! {
                <Button
                    class={classes!("primary", "take", controls.classes(take(count)))}
                    name={message!("catalogue-take", number = count)}
                    {enabled}
                    settling={controls.settling}
                    on_press={controls.choosing(take(count))}
                >
                    {rich(&message!("matchsticks-take-button", count), |_, words| html! { <span class="verb">{words}</span> })}
                </Button>
            };
            lifting(enabled.then_some(count), button)
        };
        html! {
            <div class={classes!("takes", (self.largest_take() > BUTTONS_IN_A_ROW).then_some("many"))}>
                {for (1..=self.largest_take()).map(button)}
            </div>
        }
    }
}

fn take(count: u8) -> Move {
    Move::new(usize::from(count) - 1)
}

/// Splits the pile into equal rows of at most `most`, on a board of this shape.
fn rows_style(shape: &str, pile: u8, most: u8) -> String {
    let rows = pile.div_ceil(most);
    format!("--{shape}-rows:{rows};--{shape}-columns:{};", pile.div_ceil(rows))
}

/// How many places a match is from the middle of its group. Each group begins at one of the keys.
fn place_in_group(keys: &[u64], index: u8, size: u8) -> f64 {
    let start = keys
        .iter()
        .rfind(|&&key| key <= index.into())
        .map_or(f64::from(1 - i16::from(size)), |&key| key as f64);
    f64::from(index) - start - f64::from(size - 1) / 2.0
}

/// A band across the matches that a marked move takes. Each mark has a height of its own.
fn take_marks(scene: &Scene, count: u8) -> Html {
    let marks = scene.marks.iter().enumerate().filter(|(_, mark)| mark.chosen == take(count).into());
    html! {
        for (level, mark) in marks {
            <span class={classes!("take-mark", mark.kind.word())} style={format!("--count:{count};--level:{}", (level + 1) as f64 / (scene.marks.len() + 1) as f64)}>
                {mark_badge(mark)}
            </span>
        }
    }
}

/// Who took a match, if anyone has, and whether that was the latest move.
fn taken_classes(game: Matchsticks, scene: &Scene, index: u8) -> Classes {
    let history = scene.history;
    let Some(gone) = history.positions().iter().position(|&position| game.narrow(position).left() <= index)
    else {
        return Classes::new();
    };
    // A puzzle may begin part-way through a pile.
    let taker = gone.checked_sub(1).map(|turn| {
        if game.moves(game.narrow(history.view_at(turn, Side::Me))).contains(Move::WAIT) {
            "by-them"
        } else {
            "by-me"
        }
    });
    classes!("taken", taker, (taker.is_some() && gone == history.turns().len()).then_some("latest"))
}

/// The rule that it learns by, as it applied to the game that has just ended.
fn lesson_caption(chart: &TallyChart, scene: &Scene) -> Option<Message> {
    let change = chart.lesson.iter().map(|(_, change)| change).all_equal_value().ok()?;
    Some(message!(
        "matchsticks-lesson",
        has_won = scene.history.winner()? == Side::Them,
        change = Message::signed(change)
    ))
}

fn part_in_move(chart: &TallyChart, key: u64) -> Option<&'static str> {
    match chart.chosen {
        Some(chosen) if chosen == key => Some("chosen"),
        _ => chart.compared.contains(&key).then_some("compared"),
    }
}

fn tally(chart: &TallyChart, key: u64, scale: i32) -> Html {
    let (value, change) = (chart.tallies.get(key), chart.lesson.get(key));
    // By the square root, so that −3 can still be seen beside +500.
    let size = fixed((f64::from(value.abs()) / f64::from(scale)).sqrt(), 2);
    let text = signed_briefly(value).replace('+', "");
    let is_superstition = chart.doubted.contains(&key);
    html! {
        <div
            class={classes!("tally", (value < 0).then_some("negative"), is_superstition.then_some("superstition"))}
            style={format!("--height:{size};--letters:{}", text.chars().count())}
        >
            <i />
            <span class="value">if value != 0 { {&text} }</span>
            if is_superstition { <span class="question">{"?"}</span> }
            if change != 0 { <span class={classes!("change", (change < 0).then_some("negative"))}>{Message::signed(change)}</span> }
            <span class="number">{key}</span>
        </div>
    }
}
