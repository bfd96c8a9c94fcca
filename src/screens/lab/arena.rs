//! Every bot against every other, over every deal and both seats.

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

/// Plays one bot against those before it in the list, and then against the best reply to it.
/// `known` follows that list.
pub(super) fn play<G: ListedSolvable>(game: G, name: BotName, known: &[BotState], reporter: &mut Reporter) {
    let place = BotName::general().take_while(|&other| other != name).count();
    let bot = name.build(game, &known[place]);
    let bot = CachedStrategy::new(game, &*bot);
    let mut scores = Vec::new();
    for (opponent, known) in BotName::general().zip(known).take(place) {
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
    /// From what [`play`] found for each bot. Both seats are played, so the other half of the table follows.
    pub fn new(found: &[&[f64]]) -> Self {
        let row = |(place, own): (usize, &&[f64])| {
            let later = found[place + 1..].iter().map(|theirs| 1.0 - theirs[place]);
            own[..place].iter().copied().chain([0.5]).chain(later).chain([own[place]]).collect()
        };
        Self(found.iter().enumerate().map(row).collect())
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
