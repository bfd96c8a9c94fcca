//! One worker's share of the lab's work.

use serde::{Deserialize, Serialize};

use super::arena;
use super::experiment::Sample;
use crate::analysis::odds_of;
use crate::catalogue::{ListedSolvable, SolvableGame, with_solvable};
use crate::game::Solvable;
use crate::opponents::BotState;
use crate::session::BotName;
use crate::teaching::lab::{AssumedPlay, Finding, LabSubject, Reporter};
use crate::util::Dice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TaskKind {
    Study(String),
    /// One bot's matches.
    Arena(BotName),
    Simulation {
        style: AssumedPlay,
        games: u32,
        seed: u64,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LabTask {
    pub rules: SolvableGame,
    pub topic: TaskKind,
    /// For the arena, what each bot on the ladder knows.
    pub known: Vec<BotState>,
}

impl LabTask {
    pub fn run(&self, send: &mut dyn FnMut(Finding)) {
        let mut reporter = Reporter::new(self.rules.slots(), send);
        with_solvable!(self.rules, game => self.run_on(game, &mut reporter));
        reporter.send(Finding::Done);
    }

    fn run_on<G: ListedSolvable + LabSubject>(&self, game: G, reporter: &mut Reporter) {
        match self.topic {
            TaskKind::Study(ref name) => game.investigate(name, reporter),
            TaskKind::Arena(bot) => arena::play(game, bot, &self.known, reporter),
            TaskKind::Simulation { style, games, seed } => simulate(game, style, games, seed, reporter),
        }
    }
}

/// Really deals and plays the games, so that the sample owes nothing to the exact answer.
fn simulate<G: LabSubject>(game: G, style: AssumedPlay, games: u32, seed: u64, reporter: &mut Reporter) {
    let (strategy, deals, mut dice) = (style.strategy(game), game.deals(), Dice::new(seed));
    let mut samples: Vec<(&str, Sample)> = Vec::new();
    reporter.begin("some games to sample", 1.0);
    for played in 1..=games {
        let mut position = dice.choose(&deals);
        while game.margin(position).is_none() {
            let [mine, theirs] = [position, game.flip(position)]
                .map(|view| odds_of(&game, &*strategy, view).pick(dice.roll()));
            position = game.after(position, mine, theirs);
        }
        for measure in game.measures(position) {
            match samples.iter_mut().find(|(question, _)| *question == measure.question) {
                Some((_, sample)) => sample.add(measure.value, 1),
                None => samples.push((measure.question, Sample::from_iter([measure.value]))),
            }
        }
        reporter.walked(played as usize, games as usize);
    }
    for (question, sample) in samples {
        reporter.send(Finding::Counts(question.to_owned(), sample.counts));
    }
}
