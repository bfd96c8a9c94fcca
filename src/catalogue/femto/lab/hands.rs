//! The answers about whole hands. Each list of scores follows the order of the deals.

use std::cmp::Ordering;

use itertools::join;

use super::survey::Survey;
use crate::analysis::TOLERANCE;
use crate::game::{Femto, Game, Side, Solvable};
use crate::teaching::lab::{AnswerLink, AssumedPlay, Figure, LabAnswer, RatedItem, ScoredHand, precise};
use crate::teaching::{Field, Playable};
use crate::util::{Keyword, counted, fixed, percent};

/// A game against the play that the answers assume.
pub(super) fn table_link(game: Femto, style: AssumedPlay, deal: &str, first: Side) -> String {
    let rules = join(game.fields().iter().map(Field::parameter), "&");
    format!("femto?bot={}&{deal}&{rules}&first={}", style.word(), first.word())
}

fn holding(game: Femto, style: AssumedPlay, hand: &[u8], first: Side) -> String {
    table_link(game, style, &format!("hand={}", join(hand, ",")), first)
}

fn every_hand(game: Femto, style: AssumedPlay, scores: &[f64]) -> Figure {
    let hand = |(index, deal)| {
        let cards = game.hand(deal);
        ScoredHand {
            trial: scores.get(index).map(|&score| (score, holding(game, style, &cards, Side::Me))),
            cards,
        }
    };
    Figure::Hands(game.deals().into_iter().enumerate().map(hand).collect())
}

pub(super) fn count(game: Femto, style: AssumedPlay) -> LabAnswer {
    let size = game.pack().cards().len();
    let half = size / 2;
    let product = |from: usize, to: usize| join((from..=to).rev(), "\u{a0}×\u{a0}");
    let (ways, orders) = (product(half + 1, size), product(1, half));
    let detail = format!(
        "There are {ways} ways to deal {half} cards in order, and each hand turns up in {orders} orders. Divide, and you have “{size} choose {half}”."
    );
    LabAnswer::new(counted(game.deals().len() as u32, "hand"), detail).showing(every_hand(game, style, &[]))
}

pub(super) fn scored(game: Femto, style: AssumedPlay, scores: &[f64]) -> LabAnswer {
    let (lowest, highest) = (scores.iter().copied().fold(1.0, f64::min), scores[strongest(scores)]);
    let headline = if highest - lowest < TOLERANCE {
        format!("All score {}", percent(highest))
    } else {
        format!("From {} to {}", percent(lowest), percent(highest))
    };
    let detail = "A hand’s score is how often it wins, a draw counting half. Choose a hand to play it.";
    LabAnswer::new(headline, detail).showing(every_hand(game, style, scores))
}

/// The deal with the highest score: the first, if several tie.
pub(super) fn strongest(scores: &[f64]) -> usize {
    let highest = scores.iter().copied().fold(0.0, f64::max);
    scores.iter().position(|&score| score > highest - TOLERANCE).unwrap_or(0)
}

/// The best that can be done against the strongest hand, by someone who knows how it will be played.
pub(super) struct BestCounter {
    pub score: f64,
    /// `None` if they have to wait for a lead.
    pub opening: Option<u8>,
}

pub(super) fn most_powerful(
    game: Femto,
    style: AssumedPlay,
    scores: &[f64],
    remedy: &BestCounter,
) -> LabAnswer {
    let (player, best) = (style.title(), strongest(scores));
    let deal = game.deals()[best];
    let (hand, rest) = (game.hand(deal), game.hand(game.flip(deal)));
    let company = match scores.iter().filter(|&&other| other > scores[best] - TOLERANCE).count() - 1 {
        0 => String::new(),
        ties => format!(", level with {}", counted(ties as u32, "other hand")),
    };
    let hope = if remedy.score < TOLERANCE {
        format!("When {player} holds it, it cannot be beaten: your only hope is a player who slips.")
    } else {
        let opening =
            remedy.opening.map_or_else(String::new, |card| format!(", and can open with the {card}"));
        let score = precise(remedy.score);
        format!("When {player} holds it, someone who knows its habits scores {score} against it{opening}.")
    };
    let detail = format!("It scores {} against {player}{company}. {hope}", precise(scores[best]));
    let links = vec![
        AnswerLink { label: "Try this hand".to_owned(), route: holding(game, style, &hand, Side::Me) },
        AnswerLink { label: "Try to beat it".to_owned(), route: holding(game, style, &rest, Side::Them) },
    ];
    LabAnswer { links, ..LabAnswer::new(join(&hand, " "), detail).showing(Figure::Fan(hand)) }
}

/// A bar for how many of the deals have such a score.
fn deals_where(label: &str, scores: &[f64], test: &dyn Fn(f64) -> bool) -> RatedItem {
    let deals = scores.iter().filter(|&&score| test(score)).count();
    let value = deals as f64 / scores.len() as f64;
    RatedItem { label: label.to_owned(), value, text: counted(deals as u32, "deal"), is_best: false }
}

fn is_lopsided(score: f64) -> bool {
    score.max(1.0 - score) > 2.0 / 3.0 + TOLERANCE
}

/// How a pack plays in one style.
pub(super) struct PackFigures<'a> {
    pub scores: &'a [f64],
    pub survey: &'a Survey,
}

impl PackFigures<'_> {
    fn lopsided(&self) -> RatedItem {
        deals_where("Lopsided", self.scores, &is_lopsided)
    }
}

/// `standard` is the standard pack, unless that is the one in question.
pub(super) fn fairness(own: &PackFigures, standard: Option<&PackFigures>) -> LabAnswer {
    let lopsided = own.lopsided();
    let headline = format!("{} of deals are lopsided", percent(lopsided.value));
    let meaning = "In a lopsided deal, one side wins more than 2 games in 3.";
    let Some(standard) = standard else {
        let bars = vec![
            deals_where("Your way", own.scores, &|score| is_lopsided(score) && score > 0.5),
            deals_where("Fairly even", own.scores, &|score| !is_lopsided(score)),
            deals_where("Their way", own.scores, &|score| is_lopsided(score) && score < 0.5),
        ];
        let detail = format!("{meaning} Can you design a fairer pack? Try it in Settings.");
        return LabAnswer::new(headline, detail).showing(Figure::Bars(bars));
    };
    let verdict = match lopsided.value.total_cmp(&standard.lopsided().value) {
        Ordering::Less => "fairer than",
        Ordering::Equal => "just as fair as",
        Ordering::Greater => "less fair than",
    };
    let row = |label: &str, figure: &dyn Fn(&PackFigures) -> String| {
        vec![label.to_owned(), figure(own), figure(standard)]
    };
    let table = Figure::Table {
        label: "This pack beside the standard one".to_owned(),
        headings: ["Measure", "This pack", "Standard"].map(str::to_owned).into(),
        rows: vec![
            row("Lopsided deals", &|pack| precise(pack.lopsided().value)),
            row("Mean rounds", &|pack| fixed(pack.survey.mean_length(), 2)),
            row("Draws", &|pack| precise(pack.survey.draws)),
        ],
    };
    LabAnswer::new(headline, format!("{meaning} So this pack is {verdict} the standard one.")).showing(table)
}

/// `scores` are the leader's, face up.
pub(super) fn leading(scores: &[f64]) -> LabAnswer {
    let bars = [("Leader wins", 1.0), ("Draw", 0.5), ("Leader loses", 0.0)]
        .map(|(label, result)| deals_where(label, scores, &|score| (score - result).abs() < TOLERANCE));
    let headline = match bars[0].value.total_cmp(&bars[2].value) {
        Ordering::Less => "No",
        Ordering::Equal => "It makes no difference",
        Ordering::Greater => "Yes",
    };
    let detail = "With nothing hidden there is no luck after the deal, so each deal has a sure result.";
    LabAnswer::new(headline, detail).showing(Figure::Bars(bars.into()))
}
