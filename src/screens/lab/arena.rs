//! Every bot against every other, over every deal and both seats.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::analysis::{CachedStrategy, TOLERANCE, score, worst_case};
use crate::catalogue::{ListedSolvable, SolvableGame};
use crate::opponents::BotState;
use crate::session::BotName;
use crate::teaching::lab::{
    AnswerSource, Figure, Finding, GuessPrompt, LabAnswer, LabQuestion, QuestionPart, Reporter,
};
use crate::util::{Keyword, csv_text, fixed};
use crate::words::{Message, message};

fn names() -> impl Iterator<Item = Message> {
    BotName::general().map(|bot| bot.title())
}

pub(super) fn question(rules: SolvableGame) -> LabQuestion {
    let source = if rules.is_quick_to_solve() {
        AnswerSource::Arena
    } else {
        AnswerSource::Ready(Rc::new(LabAnswer::new(
            message!("lab-arena-no-contest"),
            message!("lab-arena-too-large"),
            message!("lab-arena-too-large-why"),
        )))
    };
    let options = names().collect();
    LabQuestion {
        label: message!("lab-arena"),
        icon: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
        title: message!("lab-arena-question"),
        assumption: message!("lab-arena-assumption"),
        play: None,
        prompt: Some(GuessPrompt::Pick { options, count: 1 }),
        parts: vec![QuestionPart { id: "arena", label: Message::EMPTY, source, chart: None }],
    }
}

/// The bots whose matches are played, with what they know. One that plays like another takes that one's scores.
/// `known` follows the list of all the bots.
pub(super) fn entrants(known: &[BotState]) -> Vec<(BotName, &BotState)> {
    BotName::general().zip(known).filter(|(bot, known)| bot.plays_like(known) == *bot).collect()
}

fn place_of(bot: BotName, entrants: &[(BotName, &BotState)]) -> usize {
    entrants.iter().position(|&(entrant, _)| entrant == bot).expect("it plays like no other")
}

/// Plays one entrant against those before it, and then against the best reply to it.
pub(super) fn play<G: ListedSolvable>(game: G, name: BotName, known: &[BotState], reporter: &mut Reporter) {
    let entrants = entrants(known);
    let place = place_of(name, &entrants);
    let bot = name.build(game, entrants[place].1);
    let bot = CachedStrategy::new(game, &*bot);
    let mut scores = Vec::new();
    for (opponent, known) in &entrants[..place] {
        let doing = message!("lab-arena-doing-match", bot = name.title(), opponent = opponent.title());
        reporter.begin(doing, (scores.len() + 1) as f64 / (place + 1) as f64);
        scores.push(score(game, &bot, &*opponent.build(game, known)));
    }
    reporter.begin(message!("lab-arena-doing-worst-case", bot = name.title()), 1.0);
    scores.push(worst_case(game, &bot));
    reporter.send(Finding::Scores(scores));
}

/// For each bot, its score against each in turn and then its worst case.
pub(super) struct ArenaResults(Vec<Vec<f64>>);

impl ArenaResults {
    /// From what [`play`] found for each entrant. Both seats are played, so the other half of the table follows.
    pub fn new(known: &[BotState], found: &[&[f64]]) -> Self {
        let entrants = entrants(known);
        let places =
            || BotName::general().zip(known).map(|(bot, known)| place_of(bot.plays_like(known), &entrants));
        let row = |own: usize| {
            let against = |other: usize| match other.cmp(&own) {
                Ordering::Less => found[own][other],
                Ordering::Equal => 0.5,
                Ordering::Greater => 1.0 - found[other][own],
            };
            places().map(against).chain([found[own][own]]).collect()
        };
        Self(places().map(row).collect())
    }

    pub fn answer(&self) -> LabAnswer {
        let rows = || names().zip(&self.0);
        let worst = |scores: &[f64]| scores[scores.len() - 1];
        let safest = self.0.iter().map(|scores| worst(scores)).fold(0.0, f64::max);
        let leaders: Vec<_> =
            rows().filter(|(_, scores)| worst(scores) > safest - TOLERANCE).map(|(name, _)| name).collect();
        let headings =
            [message!("lab-arena-bot")].into_iter().chain(names()).chain([message!("lab-arena-worst-case")]);
        let table = Figure::Scores {
            label: message!("lab-arena"),
            headings: headings.collect(),
            rows: rows().map(|(name, scores)| (name, scores.clone())).collect(),
        };
        let caption = message!("lab-arena-caption", score = Message::percent(safest));
        LabAnswer::new(Message::and(leaders), caption, message!("lab-arena-why")).showing(table)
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
