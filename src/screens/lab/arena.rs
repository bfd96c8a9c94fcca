//! Every bot against every other, over every deal and both seats.

use std::rc::Rc;

use crate::analysis::{CachedStrategy, TOLERANCE, score, worst_case};
use crate::catalogue::{ListedSolvable, SolvableGame};
use crate::opponents::BotState;
use crate::session::BotName;
use crate::teaching::lab::{
    AnswerSource, Figure, Finding, GuessPrompt, LabAnswer, LabQuestion, QuestionPart, Reporter,
};
use crate::util::{Keyword, csv_text, fixed, listed, percent};

pub(super) fn question(rules: SolvableGame) -> LabQuestion {
    let source = if rules.is_quick_to_solve() {
        AnswerSource::Arena
    } else {
        let reason = "Most of the bots cannot work out a game this large. Choose a smaller one in Settings.";
        AnswerSource::Ready(Rc::new(LabAnswer::new("No contest", "The game is too large", reason)))
    };
    let options = BotName::general().map(|bot| bot.title().to_owned()).collect();
    LabQuestion {
        label: "Arena",
        icon: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
        title: "Which bot is hardest to beat?",
        assumption: "As trained on this device".to_owned(),
        play: None,
        prompt: Some(GuessPrompt::Pick { options, count: 1 }),
        parts: vec![QuestionPart { id: "arena", label: "", source, chart: None }],
    }
}

/// Plays one bot against those before it in the list, and then against the best reply to it.
/// `known` follows that list.
pub(super) fn play<G: ListedSolvable>(game: G, name: BotName, known: &[BotState], reporter: &mut Reporter) {
    let place = BotName::general().take_while(|&other| other != name).count();
    let bot = name.build(game, &known[place]);
    let bot = CachedStrategy::new(game, &*bot);
    let mut scores = Vec::new();
    for (opponent, known) in BotName::general().zip(known).take(place) {
        let doing = format!("{} against {}", name.title(), opponent.title());
        reporter.begin(&doing, (scores.len() + 1) as f64 / (place + 1) as f64);
        scores.push(score(game, &bot, &*opponent.build(game, known)));
    }
    reporter.begin(&format!("{}’s worst case", name.title()), 1.0);
    scores.push(worst_case(game, &bot));
    reporter.send(Finding::Scores(scores));
}

/// For each bot, its score against each in turn and then its worst case.
pub(super) struct ArenaResults(Vec<Vec<f64>>);

impl ArenaResults {
    /// From what [`play`] found for each bot. Both seats are played, so the other half of the table follows.
    pub fn new(found: &[&[f64]]) -> Self {
        let row = |(place, own): (usize, &&[f64])| {
            let later = found[place + 1..].iter().map(|theirs| 1.0 - theirs[place]);
            own[..place].iter().copied().chain([0.5]).chain(later).chain([own[place]]).collect()
        };
        Self(found.iter().enumerate().map(row).collect())
    }

    pub fn answer(&self) -> LabAnswer {
        let rows = || BotName::general().map(BotName::title).zip(&self.0);
        let worst = |scores: &[f64]| scores[scores.len() - 1];
        let safest = self.0.iter().map(|scores| worst(scores)).fold(0.0, f64::max);
        let leaders: Vec<_> =
            rows().filter(|(_, scores)| worst(scores) > safest - TOLERANCE).map(|(name, _)| name).collect();
        let headings =
            ["Bot"].into_iter().chain(BotName::general().map(BotName::title)).chain(["Worst case"]);
        let table = Figure::Scores {
            label: "Arena".to_owned(),
            headings: headings.map(str::to_owned).collect(),
            rows: rows().map(|(name, scores)| (name.to_owned(), scores.clone())).collect(),
        };
        let reading = "Each row shows how often that bot beats each column, over every start and both seats, a draw counting half. Its worst case is against someone who knows its every habit.";
        let caption = format!("{} at worst", percent(safest));
        LabAnswer::new(listed(&leaders, "and"), caption, reading).showing(table)
    }

    pub fn to_csv(&self) -> String {
        let rows = BotName::general().zip(&self.0).flat_map(|(bot, scores)| {
            let opponents = BotName::general().map(BotName::word).chain(["worst-case"]);
            opponents
                .zip(scores)
                .map(move |(opponent, &score)| [bot.word().to_owned(), opponent.to_owned(), fixed(score, 12)])
        });
        csv_text([["bot", "opponent", "score"].map(str::to_owned)].into_iter().chain(rows))
    }
}
