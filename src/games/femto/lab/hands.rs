//! The answers about whole hands. Each list of scores follows the order of the deals.

use std::cmp::Ordering;

use itertools::{Itertools, join};

use super::survey::Survey;
use crate::analysis::TOLERANCE;
use crate::game::{Femto, Game, Side, Solvable};
use crate::teaching::lab::{AnswerLink, AssumedPlay, Figure, LabAnswer, precise};
use crate::teaching::{Field, Playable};
use crate::util::Keyword;
use crate::words::{Message, message};

pub(super) const LEADER_RESULTS: [Message; 3] =
    [message!("femto-lab-leader-wins"), message!("femto-lab-draw"), message!("femto-lab-leader-loses")];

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
    let product = |factors: &[u32]| join(factors, "\u{a0}×\u{a0}");
    let reason =
        message!("femto-lab-hands-why", ways = product(&above), orders = product(&below), size, half);
    let headline = message!("femto-lab-hands-count", count = game.deals().len());
    LabAnswer { fraction: Some([above, below]), ..LabAnswer::new(headline, Message::EMPTY, reason) }
}

pub(super) fn scored(scores: &[f64]) -> LabAnswer {
    let (lowest, highest) = (scores.iter().copied().fold(1.0, f64::min), scores[strongest(scores)]);
    let headline = if highest - lowest < TOLERANCE {
        message!("femto-lab-scores-alike", score = Message::percent(highest))
    } else {
        message!(
            "femto-lab-scores-range",
            lowest = Message::percent(lowest),
            highest = Message::percent(highest)
        )
    };
    let reason = message!("femto-lab-hand-score");
    LabAnswer { series: scores.to_vec(), ..LabAnswer::new(headline, Message::EMPTY, reason) }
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
    let score = precise(scores[best]);
    let caption = match scores.iter().filter(|&&other| other > scores[best] - TOLERANCE).count() - 1 {
        0 => message!("femto-lab-scores", score),
        ties => message!("femto-lab-scores-level", score, ties),
    };
    let score = precise(counter.score);
    let reason = match counter.opening {
        _ if counter.score < TOLERANCE => message!("femto-lab-hand-unbeatable", player),
        Some(card) => message!("femto-lab-hand-counter-opening", player, score, card),
        None => message!("femto-lab-hand-counter", player, score),
    };
    let link = |label, hand: &[u8], first| AnswerLink {
        label,
        route: game_link(game, play, first, &format!("hand={}", join(hand, ","))),
    };
    LabAnswer {
        links: vec![
            link(message!("femto-lab-try-hand"), &hand, Side::Me),
            link(message!("femto-lab-try-to-beat"), &rest, Side::Them),
        ],
        cards: hand.clone(),
        ..LabAnswer::new(Message::text(join(&hand, " ")), caption, reason)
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
    let answer = |remark, figure| {
        let reason = Message::sentences([message!("femto-lab-lopsided-why"), remark]);
        LabAnswer::new(Message::percent(own.lopsided_share()), message!("femto-lab-lopsided"), reason)
            .showing(figure)
    };
    let Some(standard) = standard else {
        let split = [
            (
                message!("femto-lab-your-way"),
                deals_where(own.scores, |score| is_lopsided(score) && score > 0.5),
            ),
            (message!("femto-lab-even"), deals_where(own.scores, |score| !is_lopsided(score))),
            (
                message!("femto-lab-their-way"),
                deals_where(own.scores, |score| is_lopsided(score) && score < 0.5),
            ),
        ];
        return answer(message!("femto-lab-design"), Figure::Split(split));
    };
    let verdict = match own.lopsided_share().total_cmp(&standard.lopsided_share()) {
        Ordering::Less => message!("femto-lab-fairer"),
        Ordering::Equal => message!("femto-lab-as-fair"),
        Ordering::Greater => message!("femto-lab-less-fair"),
    };
    let row = |label, figure: &dyn Fn(&PackFigures) -> Message| vec![label, figure(own), figure(standard)];
    let table = Figure::Table {
        label: message!("femto-lab-packs"),
        headings: vec![
            message!("femto-lab-packs-pack"),
            message!("femto-lab-packs-this"),
            message!("femto-lab-packs-standard"),
        ],
        rows: vec![
            row(message!("femto-lab-packs-lopsided"), &|pack| precise(pack.lopsided_share())),
            row(message!("femto-lab-packs-rounds"), &|pack| Message::decimal(pack.survey.mean_length(), 2)),
            row(message!("femto-lab-packs-draws"), &|pack| precise(pack.survey.draws)),
        ],
    };
    answer(verdict, table)
}

/// `scores` are the leader's, face up.
pub(super) fn leading(scores: &[f64]) -> LabAnswer {
    let deals = [1.0, 0.5, 0.0].map(|result| deals_where(scores, |score| (score - result).abs() < TOLERANCE));
    let headline = match deals[0].cmp(&deals[2]) {
        Ordering::Less => message!("femto-lab-no"),
        Ordering::Equal => message!("femto-lab-no-difference"),
        Ordering::Greater => message!("femto-lab-yes"),
    };
    let caption = message!("femto-lab-lead-caption", won = deals[0], deals = scores.len());
    let reason = message!("femto-lab-lead-why");
    let series = deals.map(|deals| f64::from(deals) / scores.len() as f64).into();
    LabAnswer { series, ..LabAnswer::new(headline, caption, reason) }
}
