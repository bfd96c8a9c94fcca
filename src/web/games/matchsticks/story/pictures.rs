use yew::prelude::*;

use super::guesses::guess_chart;
use super::neurons::{lamps_by_hand, wiring};
use crate::game::Matchsticks;
use crate::games::matchsticks::story::{MatchsticksPicture, SchoolReport};
use crate::screens::play::Mood;
use crate::screens::story::SceneAct;
use crate::session::BotName;
use crate::teaching::PlayerNames;
use crate::web::board::Scene;
use crate::web::story::StoryPictures;
use crate::web::widgets::{expression, growth_track};
use crate::words::{Message, message};

impl StoryPictures for Matchsticks {
    fn story_picture(self, picture: &MatchsticksPicture, on_act: &Callback<SceneAct>) -> Html {
        match picture {
            MatchsticksPicture::Growth(growth, mood) => growth_track(BotName::Learner, growth, None, *mood),
            MatchsticksPicture::Schools(schools) => schools.iter().map(school).collect(),
            MatchsticksPicture::Lamps { neuron, lamps, pile, is_open } => {
                lamps_by_hand(neuron, *lamps, *pile, *is_open, on_act)
            }
            MatchsticksPicture::Guesses(neurons, chart) => html! {
                <>{neurons.as_ref().map(wiring).unwrap_or_default()}{guess_chart(chart)}</>
            },
        }
    }
}

fn school(SchoolReport { label, growth, table }: &SchoolReport) -> Html {
    let scene =
        Scene { ratings: table.ratings.clone(), ..Scene::still(&table.history, PlayerNames::you_and(label)) };
    html! {
        <figure class="school">
            <figcaption>
                {expression(Some(BotName::Learner), growth.stage, Mood::Calm)}
                <b class="school-name">{label}</b>
                <span class="school-strength">
                    <span class="unseen">{&growth.explanation}</span>
                    <span class="skill" aria-hidden="true">{message!("story-teacher-skill")}</span>
                    <i class="gauge" style={format!("--share:{}", growth.strength)} />
                    <span aria-hidden="true">{Message::percent(growth.strength)}</span>
                </span>
            </figcaption>
            {scene.board()}
        </figure>
    }
}
