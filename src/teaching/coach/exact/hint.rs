//! What perfect play would do here, and why.

use super::verdict::{advised_odds, safe_moves, worst_replies};
use crate::analysis::{Odds, Payoffs, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{Move, Moves, Side};
use crate::teaching::coach::ideas::{Contrast, Ideas, MIX};
use crate::teaching::coach::mark::{MarkKind, MoveMark};
use crate::teaching::coach::report::{ChanceTable, Explanation, Hint};
use crate::teaching::coach::words::{doing, instruction, number};
use crate::teaching::names::PlayerNames;
use crate::util::{Paragraph, capitalised, listed, percent};

/// `position` is as `side` sees it, and has a move for that side to make.
pub(super) fn hint<G: Ideas>(game: G, perfect: &Perfect<G>, position: G::Position, side: Side) -> Hint<Move> {
    let (odds, payoffs) = (advised_odds(perfect, position), perfect.solver().payoffs(position));
    let (chances, names) = (perfect.solver().value(position), PlayerNames::you_and("your opponent"));
    let (safe, better) = (safe_moves(&payoffs, chances), odds.support().lowest());
    let (liked, is_sure) = (doing(game, position, better), chances > 1.0 - TOLERANCE);
    let unsafe_moves: Moves = payoffs.rows().filter(|&mine| !safe.contains(mine)).collect();
    let advice = |lead_in: &str| format!("{lead_in}: {}", instruction(game, position, better));

    let mut text = Paragraph::default();
    let (caption, reason) = if payoffs.rows().len() == 1 {
        text.add(&format!("{liked} is your only move."));
        (advice("No choice"), None)
    } else if chances < TOLERANCE {
        text.add(&format!("Every move loses to perfect play, but {liked} leaves most room for a slip."));
        (advice("Hope for a slip"), game.plight(position, names))
    } else if safe.len() == 0 {
        let mixed: Vec<u8> = odds.support().map(|mine| number(game, position, mine)).collect();
        text.add(&format!(
            "No choice is safe, so this is a guess: mix {}, and be hard to read.",
            listed(&mixed, "and")
        ));
        (format!("A guess: mix {}", listed(&mixed, "and")), None)
    } else if let Some(worse) = unsafe_moves.best_by(|mine| game.appeal(position, mine)).next() {
        text.add(&format!("{liked} {}.", if is_sure { "is a sure win" } else { "gives nothing away" }));
        let contrast = |reply| Contrast { position, better, worse, reply };
        let reason = worst_replies(&payoffs, worse).find_map(|reply| game.explain(contrast(reply), names));
        let merit = if is_sure { "A sure win" } else { "A safe move" };
        (advice(reason.as_ref().map_or(merit, |reason| reason.idea.name)), reason)
    } else {
        text.add(if is_sure {
            "Every move here is a sure win."
        } else {
            "No move here gives anything away."
        });
        (if is_sure { "Any move wins" } else { "Any move is safe" }.to_owned(), None)
    };
    text.add(reason.as_ref().map_or("", |reason| &reason.text));

    let is_mixed = odds.support().len() > 1;
    let advised = if unsafe_moves.len() == 0 && chances > TOLERANCE { safe } else { odds.support() };
    let mark = |mine| MoveMark {
        label: if is_mixed { percent(odds.of(mine)) } else { String::new() },
        ..MoveMark::new(side, mine, MarkKind::Right)
    };
    let idea = reason.map(|reason| reason.idea).or(is_mixed.then_some(MIX));
    Hint {
        marks: advised.map(mark).collect(),
        caption,
        explanation: Explanation {
            text: text.finish(),
            idea: idea.map(Into::into),
            table: Some(options(game, position, &odds, &payoffs, chances)),
        },
    }
}

fn options<G: Ideas>(
    game: G,
    position: G::Position,
    odds: &Odds,
    payoffs: &Payoffs,
    chances: f64,
) -> ChanceTable {
    let has_luck = payoffs.columns().len() > 1;
    let row = |mine| {
        let at_worst = payoffs.guarantee(mine);
        let on_average = (chances - payoffs.cost(mine)).max(at_worst);
        // A cost is known only to about five places, which must not pass for a slim chance.
        let on_average = (1e4 * on_average).round() / 1e4;
        let name = capitalised(&instruction(game, position, mine));
        let luck = has_luck.then(|| [percent(at_worst), percent(odds.of(mine))]);
        [name, percent(on_average)].into_iter().chain(luck.into_iter().flatten()).collect()
    };
    let headings =
        ["Move", "Chances", "At worst", "How often"].into_iter().take(if has_luck { 4 } else { 2 });
    ChanceTable {
        caption: format!("Your chances with perfect play: {}", percent(chances)),
        headings: headings.map(str::to_owned).collect(),
        rows: payoffs.rows().map(row).collect(),
        happened: None,
    }
}
