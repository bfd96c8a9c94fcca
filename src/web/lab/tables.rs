//! The table of all hands, and the arena's.

use crate::catalogue::Rules;
use crate::roster::BotName;
use yew::prelude::*;

use super::answers::precise;
use super::{Command, Lab};
use crate::game::{Femto, Game, Keyword, Side, joined};
use crate::lab::{ArenaRow, Findings, lopsided_deals};
use crate::numbers::fixed;
use crate::play::Setup;
use crate::web::widgets::{Button, grid, link, paragraph};

/// More rows than this wait for a tap, since 924 would make every keystroke slow.
const FIRST_ROWS: usize = 70;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Order {
    by_hand: bool,
    reversed: bool,
}

fn shaded(score: f64) -> Html {
    let class = classes!("heat", (score < 0.5).then_some("negative"));
    html! { <span {class} style={format!("--size:{}%", fixed(80.0 * (score - 0.5).abs(), 0))}>{precise(score)}</span> }
}

impl Lab {
    /// The game in which I hold this hand, against the play that the answers assume.
    pub(super) fn table_link(&self, game: Femto, hand: &[u8], first: Side) -> String {
        let rules = Rules::Femto(game);
        let bot =
            if Setup::allows(rules, Some(self.style())).is_ok() { self.style() } else { BotName::Random };
        format!(
            "femto?bot={}&hand={}&{}&first={}",
            bot.word(),
            joined(hand, ","),
            rules.parameters(),
            first.word()
        )
    }

    pub(super) fn hands_table(&self, game: Femto, scores: &[f64]) -> Vec<Html> {
        // The rank goes above the index in one integer, so that ties keep the hands' own order.
        let rank = |score: f64| if self.order.by_hand { 0 } else { ((1.0 - score) * 1e9).round() as u64 };
        let mut ranked: Vec<u64> =
            (0..).zip(scores).map(|(index, &score)| rank(score) << 16 | index).collect();
        ranked.sort_unstable();
        if self.order.reversed {
            ranked.reverse();
        }
        let heading = |(label, by_hand): (&str, bool)| {
            let current = self.order.by_hand == by_hand;
            let arrow = if !current {
                ""
            } else if by_hand == self.order.reversed {
                " ↓"
            } else {
                " ↑"
            };
            let order = Order { by_hand, reversed: current && !self.order.reversed };
            Button::new(format!("{label}{arrow}"), self.send.reform(move |()| Command::Sort(order)))
                .class("quiet")
                .repeating()
                .view()
        };
        let deals = game.deals();
        let row = |&entry: &u64| {
            let index = (entry & 0xffff) as usize;
            let hand = game.hand(deals[index]);
            vec![
                link("hand", &self.table_link(game, &hand, Side::Me), joined(&hand, " ")),
                shaded(scores[index]),
            ]
        };
        let shown = if self.all_hands { scores.len() } else { FIRST_ROWS.min(scores.len()) };
        let summary = format!(
            "{} of the {} deals give one side more than two thirds. Tap a hand to play it.",
            lopsided_deals(scores),
            scores.len()
        );
        let mut parts = vec![
            paragraph("", summary),
            grid(
                "All hands",
                [("Hand", true), ("Score", false)].map(heading).into(),
                ranked[..shown].iter().map(row).collect(),
            ),
        ];
        parts.extend(
            (shown < scores.len()).then(|| self.button("Show every hand", Command::ShowAllHands).view()),
        );
        parts
    }
}

pub fn arena(findings: &Findings) -> Option<Vec<Html>> {
    if !findings.rules.is_quick_to_solve() {
        return Some(vec![paragraph(
            "",
            "The bots play packs of up to 10 cards, so this pack has no arena.",
        )]);
    }
    let headings = ["Bot"]
        .into_iter()
        .chain(BotName::all().map(BotName::title))
        .chain(["Worst case"])
        .map(Html::from)
        .collect();
    let row = |row: &ArenaRow| {
        [row.bot.title().into()]
            .into_iter()
            .chain(row.scores.iter().copied().chain([row.worst_case]).map(shaded))
            .collect()
    };
    let reading = "Each row shows how often that bot beats each column, a draw counting half. Its worst case is against someone who knows its every habit.";
    (!findings.arena.is_empty()).then(|| {
        vec![paragraph("", reading), grid("Arena", headings, findings.arena.iter().map(row).collect())]
    })
}
