//! Three runs that each make a point, from a blank memory.

use crate::catalogue::GameName;
use crate::roster::BotName;
use yew::prelude::*;

use super::{Command, Speed};
use crate::training::Plan;
use crate::web::characters::face;
use crate::web::widgets::{Button, block, span};

pub struct Experiment {
    game: GameName,
    teacher: BotName,
    length: u32,
    pub speed: Speed,
    moral: &'static str,
}

pub const EXPERIMENTS: [Experiment; 3] = [
    Experiment {
        game: GameName::Matchsticks,
        teacher: BotName::Perfect,
        length: 24,
        speed: Speed::Games,
        moral: "A strict teacher makes it unbeatable in a handful of games.",
    },
    Experiment {
        game: GameName::Matchsticks,
        teacher: BotName::Random,
        length: 500,
        speed: Speed::Brisk,
        moral: "A poor teacher lets bad moves win, and the habits stick.",
    },
    Experiment {
        game: GameName::Femto,
        teacher: BotName::Fembot,
        length: 3_000,
        speed: Speed::Brisk,
        moral: "It learns to beat Fembot every time, and nobody else.",
    },
];

impl Experiment {
    pub fn plan(&self) -> Plan {
        Plan {
            teacher: Some(self.teacher),
            length: self.length,
            ..Plan::usual(self.game.standard_rules(), BotName::Learner)
        }
    }
}

pub fn view(send: &Callback<Command>) -> Html {
    let button = |(index, experiment): (usize, &Experiment)| {
        let title = format!("{} from {}", experiment.game.title(), experiment.teacher.title());
        let label = html! { <>{face(Some(experiment.teacher))}{block("", vec![span("strong", title), span("note", experiment.moral)])}</> };
        Button::new(label, send.reform(move |()| Command::Experiment(index))).view()
    };
    html! { <section class="experiments ladder" aria-label="Experiments">{for EXPERIMENTS.iter().enumerate().map(button)}</section> }
}
