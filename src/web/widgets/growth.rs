//! A learning bot's life as a track: a face for each stage, and a bar that reaches as far as it has grown.

use yew::prelude::*;

use super::face::expression;
use crate::opponents::Growth;
use crate::screens::play::Mood;
use crate::session::BotName;
use crate::util::fixed;
use crate::words::{Message, message};

/// `before` is how it stood before the game that has just ended.
pub fn growth_track(bot: BotName, growth: &Growth, before: Option<&Growth>, mood: Mood) -> Html {
    let points = |growth: &Growth| (100.0 * growth.strength).round() as i32;
    let change = before.map_or(0, |before| points(growth) - points(before));
    let is_new_stage = before.is_some_and(|before| before.stage != growth.stage);
    let description = Message::sentences([
        message!(
            "panel-stage",
            name = growth.stage_name(),
            number = growth.stage + 1,
            stages = growth.stages.len()
        ),
        growth.explanation.clone(),
    ]);
    html! {
        <div class={classes!("growth", is_new_stage.then_some("new-stage"))} role="img" aria-label={description}>
            <div class="reading">
                <b class="stage">{growth.stage_name()}</b>
                <span class="strength">{Message::percent(growth.strength)}</span>
                if change != 0 {
                    <span class={classes!("strength-change", (change < 0).then_some("negative"))}>{Message::signed(change)}</span>
                }
            </div>
            <div class="faces" style={format!("--progress:{}", fixed(growth.progress(), 3))}>
                for stage in 0..growth.stages.len() as u32 {
                    <span class={classes!((stage == growth.stage).then_some("current"), (stage > growth.stage).then_some("ahead"))}>
                        {expression(Some(bot), stage, if stage == growth.stage { mood } else { Mood::Calm })}
                    </span>
                }
            </div>
        </div>
    }
}
