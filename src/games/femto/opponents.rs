//! Who plays Femto, and the training runs that are worth watching.

use crate::catalogue::{AnyGame, Listed};
use crate::game::{Femto, Reveal};
use crate::opponents::training::{Measure, Speed, Story, TrainingPlan};
use crate::opponents::{NeuralMethod, Opponents, Roster};
use crate::session::BotName::{Fembot, Learner, Minimax, Neural, Perfect, Random, Reader};
use crate::words::{Message, message};

impl Opponents for Femto {
    fn roster(self) -> Roster {
        let ladder = match self.reveal() {
            Reveal::Together => &[Random, Fembot, Minimax, Perfect, Reader],
            Reveal::FaceUp => Roster::GENERAL.ladder,
        };
        let usual = Roster { ladder, ..Roster::GENERAL };
        match self.pack().cards().len() {
            // The Learner's moves cost nothing, but its exact strength does.
            ..=8 => Roster { slow: &[Learner, Reader], ..usual },
            9..=10 => Roster { slow: &[Fembot, Minimax, Perfect, Reader], ..usual },
            11.. => Roster {
                absent: &[Learner, Neural, Reader],
                default: Random,
                slow: &[Fembot, Minimax, Perfect],
                ..usual
            },
        }
    }

    fn stories(self) -> Vec<Story> {
        [vec![overfitting_story(TrainingPlan::usual(self.any(), Learner))], neural_stories(self.any())]
            .concat()
    }
}

fn overfitting_story(plan: TrainingPlan) -> Story {
    Story {
        title: Story::title_of(plan.rules, Fembot),
        question: message!("train-stories-overfitting-question"),
        measure: Measure::Random,
        plan,
        speed: Speed::Brisk,
        moral: |last| {
            let taught = Message::percent(last.score(Measure::Teacher(Fembot)).filter(|&score| score > 0.9)?);
            let other = Message::percent(last.score(Measure::Random).filter(|&score| score < 0.6)?);
            Some(message!("train-stories-overfitting-moral", taught, other))
        },
    }
}

fn neural_stories(rules: AnyGame) -> Vec<Story> {
    let game = rules.name().title();
    vec![
        Story {
            title: message!("train-stories-copying", game),
            question: message!("train-stories-copying-question"),
            measure: Measure::Random,
            plan: TrainingPlan::usual(rules, Neural),
            speed: Speed::FlatOut,
            moral: |last| {
                let score = Message::percent(last.score(Measure::Random).filter(|&score| score > 0.85)?);
                Some(message!("train-stories-copying-moral", score))
            },
        },
        Story {
            title: message!("train-stories-self-taught", game),
            question: message!("train-stories-self-taught-question"),
            measure: Measure::Random,
            plan: TrainingPlan::by_method(rules, Neural, NeuralMethod::Lookahead as u8),
            speed: Speed::FlatOut,
            moral: |last| {
                let worst = Message::percent(last.score(Measure::WorstCase).filter(|&score| score > 0.35)?);
                Some(message!("train-stories-self-taught-moral", worst))
            },
        },
    ]
}
