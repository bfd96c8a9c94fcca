//! Hands, drawn as hands.

use itertools::Itertools;
use yew::prelude::*;

use super::cards::{card_row, shaded_score};
use crate::screens::lab::GalleryHand;
use crate::util::grouped;
use crate::web::widgets::{Button, Menu, Select, route};

/// More than this wait for a tap, since 924 hands take a while to lay out.
const FIRST_HANDS: usize = 70;

#[derive(Clone, Copy, PartialEq)]
enum HandOrder {
    BestFirst,
    WorstFirst,
    MostPlayed,
    ByCards,
}

impl HandOrder {
    const LABELS: [(Self, &str); 4] = [
        (Self::BestFirst, "Best first"),
        (Self::WorstFirst, "Worst first"),
        (Self::MostPlayed, "Most played"),
        (Self::ByCards, "By their cards"),
    ];

    /// Lowest first. Scores that differ only by rounding tie, and so keep the order of their cards.
    fn rank(self, hand: &GalleryHand) -> i64 {
        let score = hand.score.or(hand.observed.map(|count| count.total_score / f64::from(count.times)));
        let score = (score.unwrap_or(0.0) * 1e9).round() as i64;
        match self {
            Self::BestFirst => -score,
            Self::WorstFirst => score,
            Self::MostPlayed => -i64::from(hand.observed.unwrap_or_default().times),
            Self::ByCards => 0,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct HandGalleryProps {
    pub hands: Vec<GalleryHand>,
    pub legend: Option<String>,
}

#[component]
pub fn HandGallery(HandGalleryProps { hands, legend }: &HandGalleryProps) -> Html {
    let state = use_state(|| (HandOrder::BestFirst, FIRST_HANDS));
    let (order, limit) = *state;
    let (sorter, widener) = (state.setter(), state.setter());
    let orders =
        Menu::new(HandOrder::LABELS, &order, Callback::from(move |order| sorter.set((order, limit))));
    let has_scores = hands[0].link.is_some();
    html! {
        <div class={classes!("hand-gallery", has_scores.then_some("scored"))}>
            <div class="gallery-head">
                if let Some(legend) = legend { <p class="observed" aria-live="polite">{legend}</p> }
                if has_scores { <Select label="Order" menu={orders} /> }
            </div>
            <div class="gallery-hands" role="group" aria-label="Hands" tabindex="0" style={format!("--cards:{}", hands[0].cards.len())}>
                {for hands.iter().sorted_by_key(|hand| order.rank(hand)).take(limit).map(hand)}
            </div>
            if hands.len() > limit {
                <Button on_press={move |()| widener.set((order, usize::MAX))}>
                    {format!("Show all {} hands", grouped(hands.len() as u32))}
                </Button>
            }
        </div>
    }
}

fn hand(GalleryHand { cards, score, link, observed }: &GalleryHand) -> Html {
    let Some(link) = link else {
        return html! { <span class={classes!(observed.map(|_| "met"))}>{card_row(cards)}</span> };
    };
    html! {
        <a href={route(link)}>
            {card_row(cards)}
            {score.map(shaded_score)}
            if let Some(count) = observed { <b class="won-of">{format!(" {}/{}", count.total_score, count.times)}</b> }
        </a>
    }
}
