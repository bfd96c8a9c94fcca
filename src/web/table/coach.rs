//! The hint and the review, in words and charts.

use crate::catalogue::GameName;
use yew::prelude::*;

use crate::analysis::TOLERANCE;
use crate::game::joined;
use crate::numbers::{percent, signed};
use crate::play::{Advice, Decision, Hint, Review, Verdict};
use crate::web::widgets::{Bar, Button, Series, bars, block, grid, lines, panel, paragraph, span};

/// A swing in chances too small to remark on.
const NOTICEABLE: f64 = 0.02;

/// `scene` repeats what the hint hides when it lies over the table.
pub fn hint(hint: &Hint, scene: String, explain_dice: bool, on_close: Callback<()>) -> Html {
    let on_average = |advice: &Advice| (hint.chances - advice.cost).max(advice.at_worst);
    let has_luck = hint.options.iter().any(|advice| advice.at_worst < on_average(advice) - NOTICEABLE);
    let row = |advice: &Advice| {
        let share = span(if advice.share > 0.0 { "strong" } else { "" }, percent(advice.share));
        let mut cells = vec![advice.action.to_string().into(), share, percent(on_average(advice)).into()];
        cells.extend(has_luck.then(|| percent(advice.at_worst).into()));
        cells
    };
    let mut headings = ["Move", "How often", "Chances"].map(Html::from).to_vec();
    headings.extend(has_luck.then(|| "Risks falling to".into()));
    let mut parts = vec![
        Button::new("Close", on_close).class("quiet corner").view(),
        paragraph("caption", format!("Your chances with perfect play: {}", percent(hint.chances))),
        paragraph("note scene", scene),
        grid("Your options", headings, hint.options.iter().map(row).collect()),
    ];
    if hint.chances < TOLERANCE {
        parts.push(paragraph(
            "note",
            "Every move loses to perfect play. This one leaves most room for a slip.",
        ));
    } else if hint.is_mixed() && explain_dice {
        let why = "Why a dice roll? As in rock, paper, scissors, any card that you always play can be answered. Mixing them like this leaves nothing to exploit.";
        parts.push(paragraph("note", why));
    }
    panel("hint", "Hint", parts)
}

fn judgement(decision: &Decision) -> (&'static str, &'static str, String) {
    let liked =
        decision.hint.options.iter().filter(|advice| advice.share > 0.0).map(|advice| advice.action.number);
    let better = format!(
        "It gave away {} of a win. Perfect play would {} {}.",
        percent(decision.cost),
        decision.action.verb.word(),
        joined(liked, " or ")
    );
    match decision.verdict {
        Verdict::Hopeless => ("verdict", "No way out", "Every move lost to perfect play.".to_owned()),
        Verdict::Best => ("verdict good", "Best", "It kept all your chances.".to_owned()),
        Verdict::GoodGamble => {
            ("verdict good", "Good gamble", "Perfect play sometimes chooses it.".to_owned())
        }
        Verdict::Slip => ("verdict bad", "Slip", better),
        Verdict::Mistake => ("verdict bad", "Mistake", better),
    }
}

fn swing(change: f64) -> String {
    format!("{}%", signed((100.0 * change).round() as i32))
}

pub fn review(review: &Review, game: GameName, opponent: &str, on_retry: &Callback<usize>) -> Html {
    let steps = review.chances.len() as u32 - 1;
    let chances = Series {
        name: "Your chances with perfect play".to_owned(),
        points: (0..).zip(review.chances.iter().copied()).collect(),
    };
    let (start, step) =
        if game == GameName::Femto { ("Luck of the deal", "Round") } else { ("Who started", "Move") };
    let causes = [
        (start.to_owned(), review.deal_luck),
        ("Luck of the reveals".to_owned(), review.reveal_luck),
        (format!("{opponent}’s mistakes"), review.their_mistakes),
        ("Your mistakes".to_owned(), -review.my_mistakes),
    ];
    let causes = causes.into_iter().enumerate().filter(|(index, _)| game == GameName::Femto || *index != 1);
    let cause = |(_, (label, value))| Bar { label, value, text: swing(value), mark: None };
    let item = |decision: &Decision| {
        let (class, verdict, mut reason) = judgement(decision);
        if decision.luck.abs() > NOTICEABLE {
            reason += &format!(
                " The reveal was {}: {}.",
                if decision.luck > 0.0 { "lucky" } else { "unlucky" },
                swing(decision.luck)
            );
        }
        let turn = decision.turn;
        let title = span("strong", format!("{step} {}: {} ", decision.round, decision.action));
        let retry = Button::new("Retry from here", on_retry.reform(move |()| turn)).class("quiet");
        block(
            "decision",
            vec![block("", vec![title, span(class, verdict), paragraph("note", reason)]), retry.view()],
        )
    };
    let regained = (review.my_mistakes.max(review.their_mistakes) > 1.0 + TOLERANCE).then(|| {
        paragraph("note", "Mistakes can add up to more than 100%, because lost chances can come back.")
    });
    let parts = vec![
        paragraph("caption", chances.name.clone()),
        lines(&[chances], steps, ["Start".to_owned(), format!("{step} {steps}")]),
        paragraph("caption", "What moved them from an even 50%"),
        bars(causes.map(cause).collect(), 0.5),
        regained.unwrap_or_default(),
        block("", review.decisions.iter().map(item).collect()),
    ];
    panel("review", "Review", parts)
}
