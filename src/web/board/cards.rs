//! Femto's table. Each card is one element for the whole game, so CSS slides it from place to place.

use crate::game::History;
use yew::prelude::*;

use super::{Board, Controls, Scene};
use crate::game::{Femto, Game, Move, Place, Reveal, Side, joined};
use crate::web::widgets::{Button, block, span};

fn side_class(side: Side) -> &'static str {
    if side == Side::Me { "mine" } else { "theirs" }
}

fn card(scene: &Scene<Femto>, index: usize) -> Option<Html> {
    let (game, position) = (scene.history.game, scene.history.position());
    let value = game.pack().cards()[index];
    let places = [(Place::Hand, "hand"), (Place::Table, "played"), (Place::Kept, "kept")];
    let (side, (place, place_class), row) = Side::BOTH
        .into_iter()
        .flat_map(|side| places.map(|place| (side, place, game.cards(position, side, place.0))))
        .find(|(.., row)| row.contains(&value))?;

    let result = game.round_result(position).filter(|_| place == Place::Table);
    let fate = result.map(|(winner, ..)| if winner == side { "won" } else { "lost" });
    let playable = scene.controls.filter(|controls| {
        controls.enabled
            && controls.side == side
            && place == Place::Hand
            && game.round_result(position).is_none()
    });
    let button = playable.map(|controls| {
        Button::new("", controls.on_choose.reform(move |()| Move::new(index)))
            .named(format!("Play {value}"))
            .class("next")
            .view()
    });
    let style =
        format!("--at:{};--of:{};--card:{index}", row.iter().position(|&card| card == value)?, row.len());
    Some(html! {
        <div key={index} class={classes!("card", side_class(side), place_class, fate)} {style}>
            <div class="front" data-value={value.to_string()} aria-hidden="true">{value}</div>
            {button}
        </div>
    })
}

impl Board for Femto {
    const SWAP: &'static str = "Swap hands";

    fn board(scene: &Scene<Self>) -> Html {
        let (game, position) = (scene.history.game, scene.history.position());
        let margin = scene.history.margin();
        let seat = |side| {
            let cards = |place| joined(game.cards(position, side, place), " ");
            let [kept, hand] = [Place::Kept, Place::Hand]
                .map(cards)
                .map(|list| if list.is_empty() { "none".to_owned() } else { list });
            let told = format!(" points. Kept: {kept}. Hand: {hand}.");
            let total = vec![
                span("name", scene.names.subject(side)),
                span("total", game.totals(position)[side].to_string()),
                span("unseen", told),
            ];
            let spot = match scene.face_down {
                Some(owner) if owner == side => block("spot back", Vec::new()),
                _ if margin.is_some() || !cards(Place::Table).is_empty() => Html::default(),
                _ => block("spot", Vec::new()),
            };
            let has_won = game.margin(scene.history.view(side)) > Some(0);
            block(
                side_class(side),
                vec![block(if has_won { "points winning" } else { "points" }, total), spot],
            )
        };
        let size = game.pack().cards().len();
        html! {
            <div class={classes!("board", "cards", margin.map(|_| "over"))} style={format!("--hand:{}", size / 2)}>
                {for [Side::Them, Side::Me].map(seat)}
                // A new deal gets new elements, which sets off the dealing animation.
                <div key={joined(game.hand(scene.history.at(0)), " ")}>{for (0..size).filter_map(|index| card(scene, index))}</div>
            </div>
        }
    }

    fn actions(history: &History<Self>, controls: &Controls) -> Vec<Html> {
        let (game, position) = (history.game, history.view(controls.side));
        let Some((Side::Me, winning, losing)) = game.round_result(position) else { return Vec::new() };
        let keep = |chosen| {
            let action = game.action(position, chosen)?;
            let label = format!("{action}, give {}", winning + losing - action.number);
            Some(Button::new(label, controls.on_choose.reform(move |()| chosen)).class("primary next").view())
        };
        game.moves(position).filter_map(keep).collect()
    }

    fn explain(self) -> Vec<String> {
        let round = match self.reveal() {
            Reveal::Together => {
                "In each round you both choose a card in secret, and turn them over together."
            }
            Reveal::FaceUp => {
                "In each round one of you leads a card face up, and the other answers. The round’s winner leads next."
            }
        };
        vec![
            format!("The pack is {}, and you each get half. Both hands are shown, since you could work them out anyway.", self.pack()),
            round.to_owned(),
            "The higher card wins, unless it is more than twice the lower. So 10 beats 5, but 3 beats 10.".to_owned(),
            "The round’s winner keeps either card as points. The other goes into the loser’s hand.".to_owned(),
            "The game ends when a hand is empty. The greater total of kept cards wins, and equal totals draw.".to_owned(),
        ]
    }
}
