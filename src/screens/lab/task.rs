//! One worker's share of the lab's work.

use serde::{Deserialize, Serialize};

use super::arena;
use crate::analysis::odds_of;
use crate::catalogue::{ListedSolvable, SolvableGame, with_solvable};
use crate::game::{BySide, History, Solvable};
use crate::opponents::BotState;
use crate::screens::job::Job;
use crate::session::BotName;
use crate::teaching::lab::{AssumedPlay, Finding, LabSubject, Reporter, Sample};
use crate::util::Dice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TaskKind {
    Study(String),
    /// One bot's matches.
    Arena(BotName),
    Simulation {
        play: AssumedPlay,
        games: u32,
        seed: u64,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LabTask {
    pub rules: SolvableGame,
    pub kind: TaskKind,
    /// For the arena, what each bot knows.
    pub known: Vec<BotState>,
}

impl Job for LabTask {
    type Reply = Finding;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(Self::Reply)) {
        self.investigate(reply);
    }
}

impl LabTask {
    pub fn investigate(&self, send: &mut dyn FnMut(Finding)) {
        let mut reporter = Reporter::new(self.rules.slots(), send);
        with_solvable!(self.rules, game => self.run_on(game, &mut reporter));
        reporter.send(Finding::Done);
    }

    fn run_on<G: ListedSolvable + LabSubject>(&self, game: G, reporter: &mut Reporter) {
        match self.kind {
            TaskKind::Study(ref name) => game.investigate(name, reporter),
            TaskKind::Arena(bot) => arena::play(game, bot, &self.known, reporter),
            TaskKind::Simulation { play, games, seed } => simulate(game, play, games, seed, reporter),
        }
    }
}

/// Really deals and plays the games, so that the sample owes nothing to the exact answer.
fn simulate<G: LabSubject>(game: G, play: AssumedPlay, games: u32, seed: u64, reporter: &mut Reporter) {
    let (strategy, deals, mut dice) = (play.strategy(game), game.deals(), Dice::new(seed));
    let mut sample = Sample::default();
    reporter.begin("some games to sample", 1.0);
    for played in 1..=games {
        let mut history = History::new(game, dice.choose(&deals));
        while history.margin().is_none() {
            let turn =
                BySide::from_fn(|side| odds_of(&game, &*strategy, history.view(side)).pick(dice.roll()));
            history.push(turn);
        }
        sample.add_game(&game.observe(&history));
        reporter.walked(played as usize, games as usize);
    }
    reporter.send(Finding::Simulated(sample));
}
