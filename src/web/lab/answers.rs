//! Each answer: a headline, a sentence and a chart.

use yew::prelude::*;

use super::{Lab, Question, tables};
use crate::analysis::TOLERANCE;
use crate::game::{Femto, Game, Matchsticks, Rules, joined};
use crate::lab::{Survey, card_powers, lopsided_deals, winning_piles};
use crate::numbers::{counted, fixed, percent};
use crate::web::widgets::{Bar, bars, block, columns, grid, link, paragraph, span};

fn answer(headline: String, detail: String, chart: Html) -> Vec<Html> {
    vec![paragraph("headline", headline), paragraph("", detail), chart]
}

pub fn precise(chance: f64) -> String {
    format!("{}%", fixed(100.0 * chance, 1))
}

/// The cards with the highest score, that score, and a bar for every card.
fn by_card(game: Femto, scores: &[f64]) -> (String, f64, Html) {
    let highest = scores.iter().copied().fold(0.0, f64::max);
    let cards = || {
        game.pack()
            .cards()
            .iter()
            .zip(scores)
            .map(|(card, &score)| (card, score, score > highest - TOLERANCE))
    };
    let bar = |(card, value, best): (&u8, f64, bool)| Bar {
        label: card.to_string(),
        value,
        text: precise(value),
        mark: best.then_some("best"),
    };
    let best = if cards().all(|(.., best)| best) {
        "All alike".to_owned()
    } else {
        format!("The {}", joined(cards().filter(|(.., best)| *best).map(|(card, ..)| card), " or "))
    };
    (best, highest, bars(cards().map(bar).collect(), 0.0))
}

fn hand_count(game: Femto) -> Vec<Html> {
    let (size, hands) = (game.pack().cards().len(), game.deals().len());
    let half = size / 2;
    let (ways, orders) = (joined((half + 1..=size).rev(), " × "), joined((1..=half).rev(), " × "));
    let detail = format!(
        "There are {ways} ways to deal {half} cards in order, and each hand turns up in {orders} orders. Divide, and you have “{size} choose {half}”."
    );
    answer(counted(hands as u32, "hand"), detail, block("dots", vec![span("", ""); hands]))
}

fn strongest_hand(game: Femto, survey: &Survey, player: &str) -> Vec<Html> {
    let (hand, score) =
        (game.hand(game.deals()[survey.strongest as usize]), survey.scores[survey.strongest as usize]);
    let ties = survey.scores.iter().filter(|&&other| other > score - TOLERANCE).count() - 1;
    let company = if ties == 0 {
        String::new()
    } else {
        format!(", level with {}", counted(ties as u32, "other hand"))
    };
    let opening =
        survey.reply_card.map_or_else(String::new, |card| format!(", and can open with the {card}"));
    let remedy = if survey.reply_score < TOLERANCE {
        format!("When {player} holds it, it cannot be beaten: your only hope is a player who slips.")
    } else {
        format!("When {player} holds it, the best reply scores {}{opening}.", precise(survey.reply_score))
    };
    let rest: Vec<u8> = game.pack().cards().iter().copied().filter(|card| !hand.contains(card)).collect();
    let tries = [(&hand, "Try this hand"), (&rest, "Try to beat it")];
    vec![
        block("headline fan", hand.iter().map(|card| span("", format!("{card} "))).collect()),
        paragraph("", format!("It scores {}{company}. {remedy}", precise(score))),
        block(
            "row",
            tries.map(|(hand, label)| link("button", &tables::table_link(game, hand), label)).into(),
        ),
    ]
}

fn face_up(scores: &[f64]) -> Vec<Html> {
    let count = |(label, score): (&str, f64)| {
        let deals = scores.iter().filter(|&&other| (other - score).abs() < TOLERANCE).count();
        Bar { label: label.to_owned(), value: deals as f64, text: counted(deals as u32, "deal"), mark: None }
    };
    let outcomes = [("Leader wins", 1.0), ("Draw", 0.5), ("Leader loses", 0.0)].map(count);
    let headline = if outcomes[0].value > outcomes[2].value { "Yes" } else { "No" };
    let detail = "With nothing hidden there is no luck after the deal, so each deal has a sure result, and Minimax is perfect.";
    answer(headline.to_owned(), detail.to_owned(), bars(outcomes.into(), 0.0))
}

fn comparison(own: &Survey, standard: &Survey) -> Vec<Html> {
    let lopsided = |survey: &Survey| lopsided_deals(&survey.scores) as f64 / survey.scores.len() as f64;
    let row = |label: &str, figure: &dyn Fn(&Survey) -> String| {
        vec![label.into(), figure(own).into(), figure(standard).into()]
    };
    let rows = vec![
        row("Lopsided deals", &|survey| precise(lopsided(survey))),
        row("Average rounds", &|survey| fixed(survey.mean_length(), 2)),
        row("Draws", &|survey| precise(survey.draws)),
    ];
    let headline = match lopsided(own) - lopsided(standard) {
        ..0.0 => "Fairer",
        0.0 => "Just as fair",
        _ => "Less fair",
    };
    let table = grid(
        "This pack beside the standard one",
        ["Measure", "This pack", "Standard"].map(Html::from).into(),
        rows,
    );
    answer(
        headline.to_owned(),
        "A deal is lopsided if it gives one side more than two thirds.".to_owned(),
        table,
    )
}

fn piles(game: Matchsticks) -> Vec<Html> {
    let wins = winning_piles(game);
    let losing: Vec<usize> = (1..).zip(&wins).filter(|(_, wins)| !**wins).map(|(pile, _)| pile).collect();
    let headline = match losing.len() {
        0 => "All of them".to_owned(),
        1..=6 => format!("All but {}", joined(&losing, ", ")),
        _ => format!("All but {}, …", joined(&losing[..5], ", ")),
    };
    let round = game.largest_take() + 1;
    let detail = format!(
        "Leave a losing pile. Then whatever is taken, make the two moves add up to {round}, and you leave another."
    );
    let chip = |(pile, &wins): (usize, &bool)| {
        block(
            if wins { "wins" } else { "loses" },
            vec![span("strong", pile.to_string()), span("", if wins { " wins" } else { " loses" })],
        )
    };
    answer(headline, detail, block("piles", (1..).zip(&wins).map(chip).collect()))
}

impl Lab {
    /// `None` until the worker has got that far.
    pub(super) fn answer(&self, question: Question) -> Option<Vec<Html>> {
        let findings = &self.findings;
        let game = match findings.rules {
            _ if question == Question::Arena => return tables::arena(findings),
            Rules::Matchsticks(game) => return Some(piles(game)),
            Rules::Femto(game) => game,
        };
        let survey = findings.survey(self.style);
        Some(match question {
            Question::HandCount => hand_count(game),
            Question::Length => {
                let detail =
                    format!("That is the average. {} of games end in a draw.", percent(survey?.draws));
                answer(
                    format!("{} rounds", fixed(survey?.mean_length(), 2)),
                    detail,
                    columns("Rounds in a game", &survey?.lengths),
                )
            }
            Question::WinningTotal if survey?.totals.is_empty() => {
                vec![paragraph("headline", "Every game is drawn")]
            }
            Question::WinningTotal => {
                let detail = "That is the average, over the games that someone wins.".to_owned();
                answer(
                    format!("{} points", fixed(survey?.mean_total(), 2)),
                    detail,
                    columns("The winner’s total", &survey?.totals),
                )
            }
            Question::CardPower => {
                let (best, _, chart) = by_card(game, &card_powers(game, &survey?.scores));
                answer(
                    best,
                    "How often the hands that hold each card win, a draw counting half (their score)."
                        .to_owned(),
                    chart,
                )
            }
            Question::StrongestHand => strongest_hand(game, survey?, self.style.title()),
            Question::Draft => {
                let (best, score, chart) = by_card(game, findings.draft.as_ref()?);
                answer(
                    best,
                    format!(
                        "Choosing first is then worth {}. Here is its score after each first pick.",
                        precise(score)
                    ),
                    chart,
                )
            }
            Question::FaceUp => face_up(&findings.hands.as_ref()?.face_up_scores),
            Question::Comparison => comparison(survey?, findings.standard(self.style)?),
            _ => self.hands_table(game, &survey?.scores),
        })
    }
}
