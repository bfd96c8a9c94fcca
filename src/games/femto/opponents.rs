//! Who plays Femto, and the training runs that are worth watching.

use crate::catalogue::{AnyGame, Listed};
use crate::game::{Femto, Reveal};
use crate::opponents::training::{Measure, Speed, Story, TrainingPlan};
use crate::opponents::{NeuralMethod, Opponents, Roster};
use crate::session::BotName::{self, Fembot, Learner, Minimax, Neural, Perfect, Random, Reader};
use crate::util::percent;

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
        title: Story::title_of(plan),
        question: "It meets only one opponent. Will it learn the game, or the opponent?",
        measure: Measure::Random,
        plan,
        speed: Speed::Brisk,
        moral: |last| {
            let taught = percent(last.score(Measure::Teacher(BotName::Fembot)).filter(|&score| score > 0.9)?);
            let other = percent(last.score(Measure::Random).filter(|&score| score < 0.6)?);
            Some(format!(
                "It wins {taught} against Fembot and only {other} against Random. It has memorised one opponent: that is overfitting."
            ))
        },
    }
}

fn neural_stories(rules: AnyGame) -> Vec<Story> {
    let game = rules.name().title();
    vec![
        Story {
            title: format!("Neural copies Perfect at {game}"),
            question: "A network has only hunches. Can they beat a player that it never studied?",
            measure: Measure::Random,
            plan: TrainingPlan::usual(rules, BotName::Neural),
            speed: Speed::FlatOut,
            moral: |last| {
                let score = percent(last.score(Measure::Random).filter(|&score| score > 0.85)?);
                Some(format!(
                    "It studied only Perfect, yet wins {score} against Random. One position teaches it about others: it generalises."
                ))
            },
        },
        Story {
            title: format!("Neural teaches itself {game}"),
            question: "No teacher at all, only the rules. How good can it get?",
            measure: Measure::Random,
            plan: TrainingPlan::by_method(rules, BotName::Neural, NeuralMethod::Lookahead as u8),
            speed: Speed::FlatOut,
            moral: |last| {
                let worst = percent(last.score(Measure::WorstCase).filter(|&score| score > 0.35)?);
                Some(format!(
                    "From the rules alone, its worst case is {worst}, where perfect play’s is 50%. AlphaZero learned chess in much this way."
                ))
            },
        },
    ]
}
