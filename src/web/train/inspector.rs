//! Looks up the Femto Learner's tallies for any position.

use std::rc::Rc;

use yew::prelude::*;

use crate::bot::Tallies;
use crate::game::{BySide, Femto, Side};
use crate::numbers::signed;
use crate::web::widgets::{Button, block, grid, paragraph, send, span};

#[derive(Properties)]
pub struct Props {
    pub game: Femto,
    pub tallies: Rc<Tallies>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && Rc::ptr_eq(&self.tallies, &other.tallies)
    }
}

pub struct Inspector {
    /// Who holds each card of the pack, as the Learner sees it. `None` once it has been kept.
    holders: Vec<Option<Side>>,
}

impl Component for Inspector {
    /// The index of a card to pass along.
    type Message = usize;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            holders: (0..ctx.props().game.pack().cards().len())
                .map(|index| Some(Side::BOTH[index % 2]))
                .collect(),
        }
    }

    fn update(&mut self, _: &Context<Self>, index: usize) -> bool {
        self.holders[index] = match self.holders[index] {
            Some(Side::Me) => Some(Side::Them),
            Some(Side::Them) => None,
            None => Some(Side::Me),
        };
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { game, tallies } = ctx.props();
        let cards = || game.pack().cards().iter().copied().zip(self.holders.iter().copied());
        let chip = |(index, (card, holder)): (usize, (u8, Option<Side>))| {
            let (class, word) = match holder {
                Some(Side::Me) => ("primary", "its"),
                Some(Side::Them) => ("", "rival"),
                None => ("quiet", "gone"),
            };
            Button::new(html! { <>{card}{" "}{span("", word)}</> }, send(ctx, index))
                .class(class)
                .repeating()
                .view()
        };
        let hands = BySide::from_fn(|side| {
            cards().filter(|(_, holder)| *holder == Some(side)).map(|(card, _)| card).collect::<Vec<_>>()
        });
        let gone: i32 = cards().filter(|(_, holder)| holder.is_none()).map(|(card, _)| i32::from(card)).sum();
        let row = |lead: i32| {
            let values: Vec<i32> = hands
                .me
                .iter()
                .map(|&card| game.play_key(&hands, lead, card).map_or(0, |key| tallies.get(key)))
                .collect();
            values
                .iter()
                .any(|&value| value != 0)
                .then(|| [lead].into_iter().chain(values).map(|value| signed(value).into()).collect())
        };
        let rows: Vec<Vec<Html>> = (-gone..=gone).filter_map(row).collect();
        let headings = ["Its lead".into()]
            .into_iter()
            .chain(hands.me.iter().map(|card| format!("Play {card}").into()))
            .collect();
        let found = if hands.me.len().max(hands.them.len()) > self.holders.len() / 2 {
            paragraph("note", "A hand holds half the pack at most.")
        } else if rows.is_empty() {
            paragraph("note", "It has no tallies for these hands, so it would guess.")
        } else {
            grid("Tallies for these hands", headings, rows)
        };
        let parts = vec![
            paragraph("note", "Tap a card to move it."),
            block("chips", cards().enumerate().map(chip).collect()),
            found,
        ];
        html! { <details><summary>{"Inspect a position"}</summary>{block("stack", parts)}</details> }
    }
}
