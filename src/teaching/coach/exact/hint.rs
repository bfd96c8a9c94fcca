//! What perfect play would do here, and why.

use super::verdict::{advised_odds, safe_moves, worst_replies};
use crate::analysis::{Odds, Payoffs, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{Move, Moves, Side};
use crate::teaching::coach::ideas::{Contrast, Ideas, MIX};
use crate::teaching::coach::report::{ChanceTable, Explanation, Hint, MarkKind, MoveMark};
use crate::teaching::coach::words::{advice, doing, number};
use crate::teaching::names::PlayerNames;
use crate::words::{Message, message};

/// `position` is as `side` sees it, and has a move for that side to make.
pub(super) fn hint<G: Ideas>(game: G, perfect: &Perfect<G>, position: G::Position, side: Side) -> Hint<Move> {
    let (odds, payoffs) = (advised_odds(perfect, position), perfect.solver().payoffs(position));
    let opponent = message!("status-your-opponent");
    let (chances, names) = (perfect.solver().value(position), PlayerNames::you_and(&opponent));
    let (safe, better) = (safe_moves(&payoffs, chances), odds.support().lowest());
    let (liked, is_sure) = (doing(game, position, better), chances > 1.0 - TOLERANCE);
    let unsafe_moves: Moves = payoffs.rows().filter(|&mine| !safe.contains(mine)).collect();
    let advice = |reason| advice(reason, game, position, better);

    let (caption, text, reason) = if payoffs.rows().len() == 1 {
        (advice(message!("coach-no-choice")), message!("coach-only-move", better = liked), None)
    } else if chances < TOLERANCE {
        (
            advice(message!("coach-hope")),
            message!("coach-all-lose", better = liked),
            game.plight(position, names),
        )
    } else if safe.len() == 0 {
        let numbers = Message::and(odds.support().map(|mine| number(game, position, mine)));
        (message!("coach-mix", numbers), message!("coach-must-mix", numbers), None)
    } else if let Some(worse) = unsafe_moves.best_by(|mine| game.appeal(position, mine)).next() {
        let contrast = |reply| Contrast { position, better, worse, reply };
        let reason = worst_replies(&payoffs, worse).find_map(|reply| game.explain(contrast(reply), names));
        let (merit, text) = if is_sure {
            (message!("coach-a-sure-win"), message!("coach-is-sure-win", better = liked))
        } else {
            (message!("coach-a-safe-move"), message!("coach-is-safe", better = liked))
        };
        (advice(reason.as_ref().map_or(merit, |reason| reason.idea.name.clone())), text, reason)
    } else if is_sure {
        (message!("coach-any-wins"), message!("coach-all-win"), None)
    } else {
        (message!("coach-any-safe"), message!("coach-all-safe"), None)
    };

    let is_mixed = odds.support().len() > 1;
    let advised = if unsafe_moves.len() == 0 && chances > TOLERANCE { safe } else { odds.support() };
    let mark = |mine| MoveMark {
        label: if is_mixed { Message::percent(odds.of(mine)) } else { Message::EMPTY },
        ..MoveMark::new(side, mine, MarkKind::Right)
    };
    let idea = reason.as_ref().map(|reason| reason.idea).or(is_mixed.then_some(MIX));
    Hint {
        marks: advised.map(mark).collect(),
        caption,
        explanation: Explanation {
            text: Message::sentences([text].into_iter().chain(reason.map(|reason| reason.text))),
            idea: idea.cloned(),
            table: Some(Box::new(options(game, position, &odds, &payoffs, chances))),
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
        let name = game.action(position, mine).map(Message::from).unwrap_or_default();
        let luck = has_luck.then(|| [at_worst, odds.of(mine)].map(Message::percent));
        [name, Message::percent(on_average)].into_iter().chain(luck.into_iter().flatten()).collect()
    };
    let headings = [
        message!("coach-move"),
        message!("coach-chances"),
        message!("coach-at-worst"),
        message!("coach-how-often"),
    ];
    ChanceTable {
        caption: message!("coach-options", chances = Message::percent(chances)),
        headings: headings.into_iter().take(if has_luck { 4 } else { 2 }).collect(),
        rows: payoffs.rows().map(row).collect(),
        happened: None,
    }
}
