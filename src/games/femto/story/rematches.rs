//! The plan that beat Fembot, played again and again: against Fembot, and then against Perfect.

use super::picture::{FemtoPicture, REMATCHES, RematchSeries};
use super::plan::{WinningPlan, new_game};
use crate::analysis::{Strategy, odds_of};
use crate::bot::{Fembot, Perfect};
use crate::game::{BySide, Femto, Side};
use crate::screens::play::Mood;
use crate::screens::story::{Character, SceneAct, SceneStep, StoryScene, Telling};
use crate::session::BotName;
use crate::util::Dice;
use crate::words::message;

/// In milliseconds.
const BETWEEN_GAMES: u32 = 450;

pub(super) struct Rematches {
    plan: WinningPlan,
    /// The bot of the last series.
    opponent: Box<dyn Strategy<Femto>>,
    series: Vec<RematchSeries>,
    dice: Dice,
}

impl Rematches {
    pub fn new(seed: u64) -> Self {
        Self {
            plan: WinningPlan::new(),
            opponent: Box::new(Fembot::new(Femto::default())),
            series: vec![RematchSeries { bot: BotName::Fembot, games: Vec::new() }],
            dice: Dice::new(seed),
        }
    }

    fn current(&self) -> &RematchSeries {
        &self.series[self.series.len() - 1]
    }

    fn play_game(&mut self) {
        let mut history = new_game();
        while history.margin().is_none() {
            let them =
                odds_of(&history.game, &*self.opponent, history.view(Side::Them)).pick(self.dice.roll());
            history.push_legal(BySide { me: self.plan.choose(history.position()), them });
        }
        let last = self.series.len() - 1;
        self.series[last].games.push(history);
    }
}

impl StoryScene for Rematches {
    fn telling(&self) -> Telling {
        let (current, wait) = (self.current(), SceneStep::Wait(BETWEEN_GAMES));
        let is_swept = current.wins() == REMATCHES;
        let telling = match (current.bot, current.games.len()) {
            (BotName::Fembot, 0) => {
                Telling::asking(message!("story-femto-plan"), message!("story-femto-repeat"))
            }
            (BotName::Fembot, REMATCHES) => {
                Telling::asking(message!("story-femto-predictable"), message!("story-femto-try-perfect"))
            }
            (BotName::Fembot, _) => Telling::new(message!("story-femto-plan"), wait),
            (_, REMATCHES) => Telling {
                choices: vec![message!("story-femto-again")],
                ..Telling::new(message!("story-femto-unpredictable", is_lucky = is_swept), SceneStep::Done)
            },
            _ => Telling::new(message!("story-femto-perfect"), wait),
        };
        let mood = Mood::of_winner(current.games.last().and_then(|game| game.winner()));
        Telling { character: Some(Character { bot: current.bot, stage: 0, mood }), ..telling }
            .with_picture(FemtoPicture::Rematches(self.series.clone()))
    }

    fn act(&mut self, act: SceneAct) {
        match (act, self.current().games.len()) {
            (SceneAct::Choose(_), 0) | (SceneAct::Tick, 1..REMATCHES) => self.play_game(),
            (SceneAct::Choose(_), REMATCHES) => {
                self.series.truncate(1);
                self.series.push(RematchSeries { bot: BotName::Perfect, games: Vec::new() });
                self.opponent = Box::new(Perfect::new(Femto::default()));
                self.play_game();
            }
            _ => {}
        }
    }
}
