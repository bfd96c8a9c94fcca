//! Hands, drawn as hands.

use itertools::Itertools;
use yew::prelude::*;

use super::figures::shaded;
use crate::teaching::lab::ScoredHand;
use crate::util::grouped;
use crate::web::widgets::{Button, Menu, Select, route};

/// More than this wait for a tap, since 924 hands take a while to lay out.
const FIRST_HANDS: usize = 70;

#[derive(Clone, Copy, PartialEq)]
enum HandOrder {
    BestFirst,
    WorstFirst,
    ByCards,
}

impl HandOrder {
    const LABELS: [(Self, &str); 3] = [
        (Self::BestFirst, "Best first"),
        (Self::WorstFirst, "Worst first"),
        (Self::ByCards, "By their cards"),
    ];

    /// The places of the hands in this order. Ties keep the order of their cards.
    fn sort(self, hands: &[ScoredHand]) -> Vec<usize> {
        let rank = |hand: &ScoredHand| match (self, &hand.trial) {
            (Self::BestFirst, Some((score, _))) => ((1.0 - score) * 1e9).round() as u64,
            (Self::WorstFirst, Some((score, _))) => (score * 1e9).round() as u64,
            (Self::ByCards, _) | (_, None) => 0,
        };
        (0..hands.len()).sorted_by_key(|&place| rank(&hands[place])).collect()
    }
}

pub fn fan(cards: &[u8]) -> Html {
    html! { <span class="fan" translate="no">for card in cards { <span>{format!("{card} ")}</span> }</span> }
}

#[derive(PartialEq, Properties)]
pub struct HandsProps {
    pub hands: Vec<ScoredHand>,
}

#[component]
pub fn Hands(HandsProps { hands }: &HandsProps) -> Html {
    let state = use_state(|| (HandOrder::BestFirst, FIRST_HANDS));
    let (order, limit) = *state;
    let (sorter, widener) = (state.setter(), state.setter());
    let orders =
        Menu::new(HandOrder::LABELS, &order, Callback::from(move |order| sorter.set((order, limit))));
    let is_scored = hands.iter().any(|hand| hand.trial.is_some());
    html! {
        <div class={classes!("stack", "gallery", is_scored.then_some("scored"))}>
            if is_scored { <Select label="Order" menu={orders} /> }
            <div class="hands" role="group" aria-label="All hands" tabindex="0" style={format!("--cards:{}", hands[0].cards.len())}>
                for hand in order.sort(hands).into_iter().take(limit).map(|place| &hands[place]) {
                    if let Some((score, link)) = &hand.trial {
                        <a href={route(link)}>{fan(&hand.cards)}{shaded(*score)}</a>
                    } else {
                        {fan(&hand.cards)}
                    }
                }
            </div>
            if hands.len() > limit {
                <Button on_press={move |()| widener.set((order, usize::MAX))}>
                    {format!("Show all {} hands", grouped(hands.len() as u32))}
                </Button>
            }
        </div>
    }
}
