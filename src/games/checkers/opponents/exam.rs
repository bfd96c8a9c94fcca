//! The matches in which the Checkers Learner earns its stages.

use std::cell::Cell;

use crate::bot::checkers::{CheckersBot, CheckersLevel, CheckersMatch, CheckersWeights};
use crate::opponents::{Bar, Growth, GrowthStage};
use crate::words::{Message, message};

/// Whom it must play to leave each stage, and the score that it needs.
const EXAMINERS: [(CheckersBot, f64); 4] = [
    (CheckersBot::Random, PASS_MARK),
    (CheckersBot::PieceCounter(1), PASS_MARK),
    (CheckersBot::Minimax(CheckersLevel::ALL[0]), PASS_MARK),
    (CheckersBot::Minimax(CheckersLevel::ALL[1]), LAST_PASS_MARK),
];

/// Looking ahead with no weights at all takes about 0.6 of the points from Random.
pub(super) const PASS_MARK: f64 = 0.75;

/// With any amount of practice it takes only about 0.7 from Minimax 2, so it could reach 0.75 only by luck.
pub(super) const LAST_PASS_MARK: f64 = 0.5;

/// One for each opening, with the colours alternating.
pub(super) const GAMES: usize = CheckersMatch::GAMES / 2;

fn match_score(weights: CheckersWeights, opponent: CheckersBot) -> f64 {
    let games = CheckersMatch::new(CheckersBot::Learner(weights), opponent, 1);
    (0..GAMES).map(|opening| games.play(2 * opening + opening % 2).1).sum::<f64>() / GAMES as f64
}

/// How many of these opponents, weakest first, the Learner holds to half the points.
pub(crate) fn opponents_matched(
    weights: CheckersWeights,
    opponents: impl Iterator<Item = CheckersBot>,
) -> usize {
    // A match with Fembot would take seconds, so holding the next opponent up counts for both.
    let played = (1..).zip(opponents).filter(|(_, opponent)| *opponent != CheckersBot::Fembot);
    played
        .take_while(|&(_, opponent)| match_score(weights, opponent) >= 0.5)
        .last()
        .map_or(0, |(count, _)| count)
}

/// Its score against each examiner, as far as the first match that it failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ExamResults([Option<f64>; EXAMINERS.len()]);

impl ExamResults {
    /// The matches are seeded, so the same weights always get the same results.
    pub fn of(weights: CheckersWeights) -> Self {
        // The end of a game asks about the same weights for the journal, and again for the panel.
        thread_local!(static LATEST: Cell<Option<(CheckersWeights, ExamResults)>> = const { Cell::new(None) });
        let known = LATEST.get().filter(|(examined, _)| *examined == weights);
        let results = known.map_or_else(|| Self::play(weights), |(_, results)| results);
        LATEST.set(Some((weights, results)));
        results
    }

    fn play(weights: CheckersWeights) -> Self {
        let mut has_passed = true;
        Self(EXAMINERS.map(|(examiner, mark)| {
            let score = has_passed.then(|| match_score(weights, examiner));
            has_passed = score >= Some(mark);
            score
        }))
    }

    fn scores_and_marks(self) -> impl Iterator<Item = (Option<f64>, f64)> {
        self.0.into_iter().zip(EXAMINERS.map(|(_, mark)| mark))
    }

    /// How many matches it passed.
    pub fn stage(self) -> usize {
        self.scores_and_marks().filter(|&(score, mark)| score >= Some(mark)).count()
    }

    /// Its share of the points on offer. A match that it did not reach gives none.
    pub fn strength(self) -> f64 {
        self.0.iter().flatten().sum::<f64>() / EXAMINERS.len() as f64
    }

    pub fn growth(self) -> Growth {
        // A stage begins with the points that it took on the way there, or will need to.
        let points_before = |stage| -> f64 {
            self.scores_and_marks().take(stage).map(|(score, mark)| score.unwrap_or(mark).max(mark)).sum()
        };
        let stage = |(stage, name)| GrowthStage { name, from: points_before(stage) / EXAMINERS.len() as f64 };
        Growth {
            stages: GrowthStage::names(message!("checkers-bots-grown-up"))
                .into_iter()
                .enumerate()
                .map(stage)
                .collect(),
            stage: self.stage() as u32,
            strength: self.strength(),
            explanation: message!("checkers-bots-strength", strength = Message::percent(self.strength())),
        }
    }

    pub fn bars(self) -> Vec<Bar> {
        let minimax = |level: u8| message!("checkers-bots-examiner-minimax", level);
        let names = [
            message!("checkers-bots-examiner-random"),
            message!("checkers-bots-examiner-counter"),
            minimax(1),
            minimax(2),
        ];
        let bar = |(label, (score, mark)): (_, (Option<f64>, f64))| Bar {
            label,
            value: score.unwrap_or(0.0),
            text: score.map_or_else(|| Message::text("–"), Message::percent),
            mark: (score >= Some(mark)).then_some(message!("checkers-bots-passed")),
        };
        names.into_iter().zip(self.scores_and_marks()).map(bar).collect()
    }
}
