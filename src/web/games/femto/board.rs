//! Femto's table. Each card is one element for the whole game, so CSS slides it from place to place.

use itertools::join;
use yew::prelude::*;

use super::captions;
use super::comparison::comparison;
use super::round::femto_round;
use crate::catalogue::Listed;
use crate::game::{Femto, FemtoPosition, Game, Move, Place, Reveal, Side, Solvable};
use crate::games::femto::Comparison;
use crate::teaching::Playable;
use crate::util::Keyword;
use crate::web::board::{Board, Controls, Scene, ToolViews, mark_badge};
use crate::web::widgets::Button;
use crate::words::{Message, message};

/// Kept cards go on to a second row rather than overlap.
const KEPT_ACROSS: usize = 3;

impl ToolViews for Femto {}

impl Board for Femto {
    fn board(self, position: FemtoPosition, scene: &Scene) -> Html {
        let table = CardTable { game: self, position, scene };
        let size = self.pack().cards().len();
        let class = classes!(
            "board",
            "cards",
            self.margin(position).map(|_| "over"),
            self.is_picking(position).then_some("picking"),
        );
        html! {
            <div {class} style={format!("--hand:{}", size / 2)}>
                for side in [Side::Them, Side::Me] { {table.seat(side)} }
                <div class="middle">{table.middle()}</div>
                // A new deal gets new elements, which sets off the dealing animation.
                <div class="deck" onfocusin={note_keyboard}>
                    <div key={join(self.hand(self.narrow(scene.history.at(0))), " ")}>
                        for index in 0..size { {table.card(Move::new(index))} }
                    </div>
                </div>
            </div>
        }
    }

    /// Every move is made on a card.
    fn buttons(self, _: FemtoPosition, _: &Controls) -> Html {
        Html::default()
    }

    fn round_picture(self) -> Html {
        femto_round(self)
    }

    fn rules_picture(self) -> Html {
        html! { <div class="felt rules-picture">{for Comparison::examples(self).into_iter().map(comparison)}</div> }
    }
}

/// CSS could tell a card from its button's focus with `:has()`, which Firefox 115 lacks.
fn note_keyboard(event: FocusEvent) {
    let button: web_sys::Element = event.target_unchecked_into();
    if let Ok(Some(deck)) = button.closest(".deck") {
        _ = deck.toggle_attribute_with_force("data-keyboard", button.matches(":focus-visible") == Ok(true));
    }
}

fn side_class(side: Side) -> &'static str {
    if side == Side::Me { "mine" } else { "theirs" }
}

struct CardTable<'a> {
    game: Femto,
    position: FemtoPosition,
    scene: &'a Scene<'a>,
}

impl CardTable<'_> {
    fn cards(&self, side: Side, place: Place) -> Vec<u8> {
        self.game.cards(self.position, side, place)
    }

    /// The winner and the cards of the round that the latest turn settled with a keep.
    fn settled_round(&self) -> Option<(Side, Comparison)> {
        let before = self.scene.history.at(self.scene.history.turns().len().checked_sub(1)?);
        let (winner, winning, losing) = self.game.round_result(self.game.narrow(before))?;
        Some((winner, Comparison::of(winning, losing)))
    }

    /// Whether a review is marking the next move, which the last round would distract from.
    fn is_judged(&self) -> bool {
        self.scene.controls.is_none() && !self.scene.marks.is_empty()
    }

    /// The comparison on the table, or the one that was until the keep. Before any, the rule itself.
    fn middle(&self) -> Html {
        // Apart from the hand, so that it points at none of its cards.
        if self.scene.has_hidden_move {
            return html! { <div key="face down" class="face-down"><i /><span class="token">{message!("play-chosen")}</span></div> };
        }
        if let Some(lesson) = self.lesson() {
            return html! { <div key="lesson">{lesson}</div> };
        }
        let (round, is_first_game) = (self.game.rounds_played(self.position), self.scene.is_first_game);
        let is_clear = Side::BOTH.into_iter().all(|side| self.cards(side, Place::Table).is_empty());
        let (key, class, shown) = match (self.game.round_result(self.position), self.settled_round()) {
            (Some((winner, winning, losing)), _) => {
                let draw = if is_first_game && winner == Side::Me { captions::choice } else { comparison };
                (round + 1, "deciding", draw(Comparison::of(winning, losing)))
            }
            _ if self.is_judged() => return Html::default(),
            (None, Some((winner, compared))) if is_first_game => {
                let is_high_kept = self.cards(winner, Place::Kept).contains(&compared.high);
                let kept = if is_high_kept { compared.high } else { compared.low };
                (round, "decided", captions::sharing(compared, winner, kept, self.scene.names))
            }
            (None, Some((_, compared))) => (round, "decided", comparison(compared)),
            _ if !is_clear || self.game.is_picking(self.position) => return Html::default(),
            _ => (0, "examples", if is_first_game { captions::goal() } else { self.examples() }),
        };
        html! { <div {key} {class}>{shown}</div> }
    }

    fn examples(&self) -> Html {
        html! {
            <>
                if self.game.reveal() == Reveal::Together { <p class="at-once">{message!("femto-at-once")}</p> }
                {for Comparison::examples(self.game).into_iter().map(comparison)}
            </>
        }
    }

    /// What a finished game taught a learner, if anything.
    fn lesson(&self) -> Option<Html> {
        let chart = self.scene.ratings.as_ref().filter(|_| self.game.margin(self.position).is_some())?;
        captions::lesson(&self.scene.history.as_game(self.game), chart)
    }

    /// A side's name and points.
    fn seat(&self, side: Side) -> Html {
        let Self { game, position, scene } = *self;
        let listed = |place| match self.cards(side, place) {
            cards if cards.is_empty() => message!("femto-no-cards"),
            cards => Message::text(join(cards, " ")),
        };
        let total = game.totals(position)[side];
        let has_scored = self.settled_round().is_some_and(|(winner, _)| winner == side);
        html! {
            <div class={side_class(side)}>
                <div class={classes!("points", (scene.history.winner() == Some(side)).then_some("winning"))}>
                    <bdi class="name">{scene.names.name(side)}</bdi>
                    <span><span key={total} class={classes!("total", has_scored.then_some("risen"))}>{total}</span></span>
                    <span class="unseen">{" "}{message!("femto-seat", kept = listed(Place::Kept), hand = listed(Place::Hand))}</span>
                </div>
                if side == Side::Them { {scene.guess_token()} }
            </div>
        }
    }

    /// Whose row a card lies in, which row, its index there and the row's length.
    fn location(&self, card: Move) -> (Side, &'static str, usize, usize) {
        let (index, cards) = (card.index(), self.game.pack().cards());
        let places = [(Place::Hand, "hand"), (Place::Table, "played"), (Place::Kept, "kept")];
        let found = itertools::iproduct!(Side::BOTH, places).find_map(|(side, (place, name))| {
            let row = self.cards(side, place);
            Some((side, name, row.iter().position(|&other| other == cards[index])?, row.len()))
        });
        // Cards that are still to be picked wait in two rows.
        let half = cards.len() / 2;
        found.unwrap_or((if index < half { Side::Them } else { Side::Me }, "pool", index % half, half))
    }

    fn card(&self, card: Move) -> Html {
        let Self { game, position, scene } = *self;
        let (index, (side, place, at, of)) = (card.index(), self.location(card));
        let value = game.pack().cards()[index];
        let result = game.round_result(position).filter(|_| place == "played");
        let fate = result.map(|(winner, ..)| if winner == side { "won" } else { "lost" });
        let is_new = !self.is_judged()
            && self.settled_round().is_some_and(|(_, pair)| [pair.high, pair.low].contains(&value));
        let controls =
            scene.controls.as_ref().filter(|it| it.enabled && scene.history.is_legal(it.side, card.into()));
        let (row, column, across) = (at / KEPT_ACROSS, at % KEPT_ACROSS, of.min(KEPT_ACROSS));
        let style = format!(
            "--at:{at};--of:{of};--kept-row:{row};--kept-column:{column};--kept-across:{across};--card:{index}"
        );
        let class = classes!(
            "card",
            side_class(side),
            place,
            fate,
            is_new.then_some("moved"),
            controls.map(|_| "playable")
        );
        let mark = Side::BOTH.into_iter().find_map(|side| scene.mark(side, card));
        let has_matchups = controls.is_some() && place == "hand";
        let matchups_id = format!("matchups-{value}");
        html! {
            <key={index}>
                <div class={classes!(class, mark.map(|mark| mark.kind.word()).map(|kind| format!("marked-{kind}")))} {style}>
                    <div class={classes!("front", (value > 9).then_some("two-digits"))} aria-hidden="true" translate="no">{value}</div>
                    if let Some(mark) = mark {
                        {mark_badge(mark)}
                    } else if fate == Some("won") && scene.marks.is_empty() {
                        <span class="crown" aria-hidden="true" />
                    }
                    if let Some(controls) = controls {
                        // Keyed, so that the focus cannot stay on a Play that has become a Keep.
                        <Button
                            key={place}
                            class={controls.classes(card)}
                            name={self.move_name(card)}
                            described_by={has_matchups.then(|| matchups_id.clone())}
                            settling={controls.settling}
                            on_press={controls.choosing(card)}
                        >
                            if result.is_some() { <span class="keep">{format!("+{value}")}</span> }
                        </Button>
                    }
                </div>
                if has_matchups { {self.matchups(matchups_id, value, !side)} }
            </>
        }
    }

    fn move_name(&self, card: Move) -> Option<Message> {
        let kept = self.game.action(self.position, card)?.number;
        match self.game.round_result(self.position) {
            Some((_, winning, losing)) => {
                Some(message!("femto-keep-and-give", kept, given = winning + losing - kept))
            }
            None => self.game.move_name(self.position, card),
        }
    }

    /// A tag for each card that `value` may meet. CSS shows them while that card is touched.
    fn matchups(&self, id: String, value: u8, opponent: Side) -> Html {
        let led = self.cards(opponent, Place::Table);
        let (place, others) =
            if led.is_empty() { ("hand", self.cards(opponent, Place::Hand)) } else { ("played", led) };
        let tag = |(at, &other): (usize, &u8)| {
            let compared = Comparison::of(value, other);
            let (class, sign, words) = if compared.winner() == value {
                ("beaten", "✓", message!("femto-beats", other))
            } else {
                ("unbeaten", "✗", message!("femto-loses-to", other))
            };
            html! {
                <div class={classes!("matchup", side_class(opponent), place, class)} style={format!("--at:{at};--of:{}", others.len())}>
                    <b aria-hidden="true">{sign}</b>
                    <span aria-hidden="true">{format!("{} {} {}", compared.high, compared.relation(), compared.low)}</span>
                    <span class="unseen">{words}{" "}</span>
                </div>
            }
        };
        html! { <div {id} class="matchups">{for others.iter().enumerate().map(tag)}</div> }
    }
}
