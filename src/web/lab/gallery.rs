//! Hands, drawn as hands.

use yew::prelude::*;

use super::figures::{card_row, shaded_score};
use crate::screens::lab::GalleryHand;
use crate::util::Ordered;
use crate::web::widgets::{Button, Menu, Select, route, use_redraw_on_language};
use crate::words::{Message, message};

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
    const LABELS: [(Self, Message); 4] = [
        (Self::BestFirst, message!("lab-order-best")),
        (Self::WorstFirst, message!("lab-order-worst")),
        (Self::MostPlayed, message!("lab-order-played")),
        (Self::ByCards, message!("lab-order-cards")),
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
    pub legend: Option<Message>,
}

#[component]
pub fn HandGallery(HandGalleryProps { hands, legend }: &HandGalleryProps) -> Html {
    use_redraw_on_language();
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
                if has_scores { <Select label={message!("lab-order")} menu={orders} /> }
            </div>
            <div class="gallery-hands" role="group" aria-label={message!("lab-hands")} tabindex="0" style={format!("--cards:{}", hands[0].cards.len())}>
                {for hands.iter().ordered_by(|hand| order.rank(hand)).take(limit).map(hand)}
            </div>
            if hands.len() > limit {
                <Button on_press={move |()| widener.set((order, usize::MAX))}>
                    {message!("lab-hands-all", count = hands.len())}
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
            if let Some(count) = observed { <b class="won-of">{" "}{message!("lab-hands-won", won = Message::decimal(count.total_score, u8::from(count.total_score.fract() > 0.0)), played = count.times)}</b> }
        </a>
    }
}
