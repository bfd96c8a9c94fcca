//! The answers about whole hands. Each list of scores follows the order of the deals.

use std::cmp::Ordering;

use itertools::{Itertools, join};

use super::survey::Survey;
use crate::analysis::TOLERANCE;
use crate::game::{Femto, Game, Side, Solvable};
use crate::teaching::lab::{AnswerLink, AssumedPlay, Figure, LabAnswer, precise};
use crate::teaching::{Field, Playable};
use crate::util::{Keyword, counted, fixed, percent};

pub(super) const LEADER_RESULTS: [&str; 3] = ["Leader wins", "Draw", "Leader loses"];

/// Every hand, in dictionary order, which is that of the deals.
pub(super) fn all(game: Femto) -> Vec<Vec<u8>> {
    let cards = game.pack().cards();
    cards.iter().copied().combinations(cards.len() / 2).collect()
}

/// A game against the play that the answers assume. The parameter for its `start` comes last.
pub(super) fn game_link(game: Femto, play: AssumedPlay, first: Side, start: &str) -> String {
    let rules = join(game.fields().iter().map(Field::parameter), "&");
    format!("femto?bot={}&{rules}&first={}&{start}", play.word(), first.word())
}

pub(super) fn count(game: Femto) -> LabAnswer {
    let size = game.pack().cards().len() as u32;
    let half = size / 2;
    let (above, below) = ((half + 1..=size).rev().collect_vec(), (1..=half).rev().collect_vec());
    let reason = format!(
        "There are {} ways to deal {half} cards in order, and each hand turns up in {} orders. Divide, and you have “{size} choose {half}”.",
        join(&above, "\u{a0}×\u{a0}"),
        join(&below, "\u{a0}×\u{a0}"),
    );
    let headline = counted(game.deals().len() as u32, "hand");
    LabAnswer { fraction: Some([above, below]), ..LabAnswer::new(headline, "", reason) }
}

pub(super) fn scored(scores: &[f64]) -> LabAnswer {
    let (lowest, highest) = (scores.iter().copied().fold(1.0, f64::min), scores[strongest(scores)]);
    let headline = if highest - lowest < TOLERANCE {
        format!("All {}", percent(highest))
    } else {
        format!("{} to {}", percent(lowest), percent(highest))
    };
    let reason = "A hand’s score is how often it wins, a draw counting half. Choose a hand to play it.";
    LabAnswer { series: scores.to_vec(), ..LabAnswer::new(headline, "", reason) }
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

pub(super) fn best(game: Femto, play: AssumedPlay, scores: &[f64], counter: &BestCounter) -> LabAnswer {
    let (player, best) = (play.title(), strongest(scores));
    let deal = game.deals()[best];
    let (hand, rest) = (game.hand(deal), game.hand(game.flip(deal)));
    let ties = match scores.iter().filter(|&&other| other > scores[best] - TOLERANCE).count() - 1 {
        0 => String::new(),
        ties => format!(", level with {}", counted(ties as u32, "other hand")),
    };
    let reason = if counter.score < TOLERANCE {
        format!("When {player} holds it, it cannot be beaten: your only hope is a player who slips.")
    } else {
        let opening =
            counter.opening.map_or_else(String::new, |card| format!(", and can open with the {card}"));
        let score = precise(counter.score);
        format!("When {player} holds it, someone who knows its habits scores {score} against it{opening}.")
    };
    let link = |label: &str, hand: &[u8], first| AnswerLink {
        label: label.to_owned(),
        route: game_link(game, play, first, &format!("hand={}", join(hand, ","))),
    };
    LabAnswer {
        links: vec![link("Try this hand", &hand, Side::Me), link("Try to beat it", &rest, Side::Them)],
        cards: hand.clone(),
        ..LabAnswer::new(join(&hand, " "), format!("scores {}{ties}", precise(scores[best])), reason)
    }
}

fn deals_where(scores: &[f64], test: impl Fn(f64) -> bool) -> u32 {
    scores.iter().filter(|&&score| test(score)).count() as u32
}

fn is_lopsided(score: f64) -> bool {
    score.max(1.0 - score) > 2.0 / 3.0 + TOLERANCE
}

/// How a pack goes with one kind of play.
pub(super) struct PackFigures<'a> {
    pub scores: &'a [f64],
    pub survey: &'a Survey,
}

impl PackFigures<'_> {
    fn lopsided_share(&self) -> f64 {
        f64::from(deals_where(self.scores, is_lopsided)) / self.scores.len() as f64
    }
}

/// `standard` is the standard pack, unless that is the one in question.
pub(super) fn fairness(own: &PackFigures, standard: Option<&PackFigures>) -> LabAnswer {
    let answer = |remark: &str, figure| {
        let reason = format!("In a lopsided deal, one side wins more than 2 games in 3. {remark}");
        LabAnswer::new(percent(own.lopsided_share()), "of deals are lopsided", reason).showing(figure)
    };
    let Some(standard) = standard else {
        let split = [
            ("Your way", deals_where(own.scores, |score| is_lopsided(score) && score > 0.5)),
            ("Even", deals_where(own.scores, |score| !is_lopsided(score))),
            ("Their way", deals_where(own.scores, |score| is_lopsided(score) && score < 0.5)),
        ];
        let split = Figure::Split(split.map(|(label, deals)| (label.to_owned(), deals)));
        return answer("Can you design a fairer pack? Try it in Settings.", split);
    };
    let verdict = match own.lopsided_share().total_cmp(&standard.lopsided_share()) {
        Ordering::Less => "fairer than",
        Ordering::Equal => "just as fair as",
        Ordering::Greater => "less fair than",
    };
    let row = |label: &str, figure: &dyn Fn(&PackFigures) -> String| {
        vec![label.to_owned(), figure(own), figure(standard)]
    };
    let table = Figure::Table {
        label: "This pack beside the standard one".to_owned(),
        headings: ["Pack", "This", "Standard"].map(str::to_owned).into(),
        rows: vec![
            row("Lopsided deals", &|pack| precise(pack.lopsided_share())),
            row("Mean rounds", &|pack| fixed(pack.survey.mean_length(), 2)),
            row("Draws", &|pack| precise(pack.survey.draws)),
        ],
    };
    answer(&format!("So this pack is {verdict} the standard one."), table)
}

/// `scores` are the leader's, face up.
pub(super) fn leading(scores: &[f64]) -> LabAnswer {
    let deals = [1.0, 0.5, 0.0].map(|result| deals_where(scores, |score| (score - result).abs() < TOLERANCE));
    let headline = match deals[0].cmp(&deals[2]) {
        Ordering::Less => "No",
        Ordering::Equal => "No difference",
        Ordering::Greater => "Yes",
    };
    let caption = format!("The leader wins {} of {} deals", deals[0], scores.len());
    let reason = "One side shows its card first. With nothing hidden there is no luck after the deal, so each deal has a sure result.";
    let series = deals.map(|deals| f64::from(deals) / scores.len() as f64).into();
    LabAnswer { series, ..LabAnswer::new(headline, caption, reason) }
}
