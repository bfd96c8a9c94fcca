//! Femto's table. Each card is one element for the whole game, so CSS slides it from place to place.

use itertools::join;
use yew::prelude::*;

use super::scene::{Board, Controls, Scene};
use crate::catalogue::Listed;
use crate::game::{Femto, FemtoPosition, Game, Move, Place, Side, Solvable};
use crate::screens::play::SealedGuess;
use crate::web::widgets::Button;

/// Kept cards go on to a second row rather than overlap.
const KEPT_ACROSS: usize = 3;

impl Board for Femto {
    fn board(self, position: FemtoPosition, scene: &Scene) -> Html {
        let size = self.pack().cards().len();
        let class = classes!(
            "board",
            "cards",
            self.margin(position).map(|_| "over"),
            self.is_picking(position).then_some("picking"),
        );
        html! {
            <div {class} style={format!("--hand:{}", size / 2)}>
                for side in [Side::Them, Side::Me] { {seat(self, position, scene, side)} }
                // A new deal gets new elements, which sets off the dealing animation.
                <div class="deck">
                    <div key={join(self.hand(self.narrow(scene.history.at(0))), " ")}>
                        {for (0..size).map(|index| card(self, position, scene, Move::new(index)))}
                    </div>
                </div>
            </div>
        }
    }

    fn buttons(self, position: FemtoPosition, controls: &Controls) -> Html {
        let Some((Side::Me, winning, losing)) = self.round_result(position) else { return Html::default() };
        let keeps = self.moves(position).filter_map(|kept| Some((kept, self.action(position, kept)?)));
        html! {
            for (kept, action) in keeps {
                <Button
                    class={classes!("primary", controls.classes(kept))}
                    enabled={controls.enabled}
                    settling={controls.settling}
                    on_press={controls.choosing( kept)}
                >
                    {format!("{action}, give {}", winning + losing - action.number)}
                </Button>
            }
        }
    }
}

fn side_class(side: Side) -> &'static str {
    if side == Side::Me { "mine" } else { "theirs" }
}

/// A side's name and points, and the place where its card goes.
fn seat(game: Femto, position: FemtoPosition, scene: &Scene, side: Side) -> Html {
    let listed = |place| match game.cards(position, side, place) {
        cards if cards.is_empty() => "none".to_owned(),
        cards => join(cards, " "),
    };
    let has_won = scene.history.winner() == Some(side);
    let is_vacant = game.margin(position).is_none() && game.cards(position, side, Place::Table).is_empty();
    html! {
        <div class={side_class(side)}>
            <div class={classes!("points", has_won.then_some("winning"))}>
                <span class="name">{scene.names.subject(side)}</span>
                <span class="total">{game.totals(position)[side]}</span>
                <span class="unseen">{format!(" points. Kept: {}. Hand: {}.", listed(Place::Kept), listed(Place::Hand))}</span>
            </div>
            if is_vacant {
                <div aria-hidden="true" class={classes!("spot", (scene.face_down == Some(side)).then_some("back"))} />
            }
            if let Some(guess) = scene.guess.filter(|_| side == Side::Me) { {envelope(guess)} }
        </div>
    }
}

fn envelope(guess: SealedGuess) -> Html {
    match guess {
        SealedGuess::Sealed => html! { <div class="guess sealed"><i />{"Its sealed guess"}</div> },
        SealedGuess::Opened { card, was_right: true } => {
            html! { <div class="guess right">{format!("✓ Guessed {card}")}</div> }
        }
        SealedGuess::Opened { card, was_right: false } => {
            html! { <div class="guess wrong">{format!("✗ Guessed {card}")}</div> }
        }
    }
}

fn card(game: Femto, position: FemtoPosition, scene: &Scene, card: Move) -> Html {
    let (index, half) = (card.index(), game.pack().cards().len() / 2);
    let value = game.pack().cards()[index];
    let places = [(Place::Hand, "hand"), (Place::Table, "played"), (Place::Kept, "kept")];
    let found = Side::BOTH.into_iter().flat_map(|side| places.map(|place| (side, place))).find_map(
        |(side, (place, name))| {
            let row = game.cards(position, side, place);
            Some((side, name, row.iter().position(|&other| other == value)?, row.len()))
        },
    );
    // Cards that are still to be picked wait in two rows.
    let waiting = (if index < half { Side::Them } else { Side::Me }, "pool", index % half, half);
    let (side, place, at, of) = found.unwrap_or(waiting);

    let result = game.round_result(position);
    let fate =
        result.filter(|_| place == "played").map(|(winner, ..)| if winner == side { "won" } else { "lost" });
    let can_choose = |controls: &&Controls| {
        controls.enabled && result.is_none() && scene.history.is_legal(controls.side, card.into())
    };
    let (row, column, across) = (at / KEPT_ACROSS, at % KEPT_ACROSS, of.min(KEPT_ACROSS));
    let style = format!("--at:{at};--of:{of};--row:{row};--column:{column};--across:{across};--card:{index}");
    let controls = scene.controls.as_ref().filter(can_choose);
    html! {
        <div key={index} class={classes!("card", side_class(side), place, fate, controls.map(|_| "playable"))} {style}>
            <div class={classes!("front", (value > 9).then_some("two-digits"))} data-value={value.to_string()} aria-hidden="true" translate="no">
                {value}
            </div>
            if fate == Some("won") { <span class="badge" aria-hidden="true">{"wins"}</span> }
            if let Some(controls) = controls {
                <Button
                    class={controls.classes(card)}
                    name={game.action(position, card).map(|action| action.to_string())}
                    settling={controls.settling}
                    on_press={controls.choosing( card)}
                />
            }
        </div>
    }
}
