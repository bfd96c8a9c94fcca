//! Each answer: a headline, a sentence and a chart.

use crate::catalogue::Rules;
use yew::prelude::*;

use super::{Lab, Question, tables};
use crate::analysis::TOLERANCE;
use crate::game::{Femto, Game, Matchsticks, Pack, Side, joined};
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
    let all_alike = cards().all(|(.., best)| best);
    let bar = |(card, value, best): (&u8, f64, bool)| Bar {
        label: card.to_string(),
        value,
        text: precise(value),
        mark: (best && !all_alike).then_some("best"),
    };
    let best: Vec<_> = cards().filter(|(.., best)| *best).map(|(card, ..)| card).collect();
    let best = match &best[..] {
        [only] => format!("The {only}"),
        [others @ .., last] if !all_alike => format!("The {} or {last}", joined(others, ", ")),
        _ => "All alike".to_owned(),
    };
    (best, highest, bars(cards().map(bar).collect(), 1.0))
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

fn strongest_hand(lab: &Lab, game: Femto, survey: &Survey) -> Vec<Html> {
    let player = lab.style().title();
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
        format!(
            "When {player} holds it, someone who knows its habits scores {} against it{opening}.",
            precise(survey.reply_score)
        )
    };
    let rest: Vec<u8> = game.pack().cards().iter().copied().filter(|card| !hand.contains(card)).collect();
    let tries = [(&hand, Side::Me, "Try this hand"), (&rest, Side::Them, "Try to beat it")];
    vec![
        block("headline fan", hand.iter().map(|card| span("", format!("{card} "))).collect()),
        paragraph("", format!("It scores {} against {player}{company}. {remedy}", precise(score))),
        block(
            "row",
            tries
                .map(|(hand, first, label)| link("button", &lab.table_link(game, hand, first), label))
                .into(),
        ),
    ]
}

fn face_up(scores: &[f64]) -> Vec<Html> {
    let count = |(label, score): (&str, f64)| {
        let deals = scores.iter().filter(|&&other| (other - score).abs() < TOLERANCE).count();
        Bar { label: label.to_owned(), value: deals as f64, text: counted(deals as u32, "deal"), mark: None }
    };
    let outcomes = [("Leader wins", 1.0), ("Draw", 0.5), ("Leader loses", 0.0)].map(count);
    let headline = match outcomes[0].value - outcomes[2].value {
        ..0.0 => "No",
        0.0 => "It makes no difference",
        _ => "Yes",
    };
    let detail = "With nothing hidden there is no luck after the deal, so each deal has a sure result, and Minimax is perfect.";
    answer(headline.to_owned(), detail.to_owned(), bars(outcomes.into(), scores.len() as f64))
}

fn comparison(game: Femto, own: &Survey, standard: &Survey) -> Vec<Html> {
    let lopsided = |survey: &Survey| lopsided_deals(&survey.scores) as f64 / survey.scores.len() as f64;
    let row = |label: &str, figure: &dyn Fn(&Survey) -> String| {
        vec![label.into(), figure(own).into(), figure(standard).into()]
    };
    let rows = vec![
        row("Lopsided deals", &|survey| precise(lopsided(survey))),
        row("Average rounds", &|survey| fixed(survey.mean_length(), 2)),
        row("Draws", &|survey| precise(survey.draws)),
    ];
    let verdict = match lopsided(own) - lopsided(standard) {
        _ if *game.pack() == Pack::STANDARD => "Type another pack above to set it beside this one.",
        ..0.0 => "So this pack is fairer than the standard one.",
        0.0 => "So this pack is just as fair as the standard one.",
        _ => "So this pack is less fair than the standard one.",
    };
    let table = grid(
        "This pack beside the standard one",
        ["Measure", "This pack", "Standard"].map(Html::from).into(),
        rows,
    );
    answer(
        format!("{} are lopsided", percent(lopsided(own))),
        format!("Those deals give one side more than two thirds. {verdict}"),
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
        let survey = findings.survey(self.style());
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
                let (best, _, chart) = by_card(game, &card_powers(game, findings.scores(self.style())?));
                answer(
                    best,
                    "How often the hands that hold each card win, a draw counting half (their score)."
                        .to_owned(),
                    chart,
                )
            }
            Question::StrongestHand => strongest_hand(self, game, survey?),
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
            Question::Comparison => comparison(game, survey?, findings.standard(self.style())?),
            _ => self.hands_table(game, findings.scores(self.style())?),
        })
    }
}
