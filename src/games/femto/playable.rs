//! The settings, links and words of Femto.

use std::str::FromStr;

use itertools::join;

use super::{highlights, words};
use crate::game::{BySide, Femto, FemtoPosition, Game, Pack, Reveal, Side, Solvable, Turn, Verb};
use crate::screens::tools::Tools;
use crate::teaching::{
    Field, FieldInput, GameProfile, Highlight, Playable, PlayerNames, Start, TallyFile, TallyFormat,
    TallyNotation,
};
use crate::util::{Dice, Keyword, LinkError, Query};
use crate::words::Message;

const HAND: &str = "hand=";

fn draft() -> Start {
    Start::Variant("deal=draft".to_owned())
}

impl Tools for Femto {}

impl Playable for Femto {
    fn profile(self) -> &'static GameProfile {
        &GameProfile {
            title: "Femto",
            icon: "M11 3h8a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM6.5 6L3 7l4 14 4-1",
            credit: "Femto is published by NRICH, University of Cambridge.",
            can_resign: false,
            round: "round",
            hidden_move: "has put a card face down",
            counting_flaw: "It treats your blunders as just as likely as your best moves.",
        }
    }

    fn fields(self) -> Vec<Field> {
        let presets = vec![
            ("Standard pack", Pack::STANDARD.to_string()),
            ("NRICH’s second pack", Pack::NRICH_SECOND.to_string()),
        ];
        let reveals = [(Reveal::Together, "Together"), (Reveal::FaceUp, "Face up, in turn")];
        vec![
            Field {
                key: "pack",
                label: "Pack",
                value: self.pack().to_string(),
                input: FieldInput::Text { presets },
            },
            Field::menu("reveal", "Cards are shown", self.reveal(), &reveals),
        ]
    }

    fn adjusted(self, query: &mut Query) -> Result<Self, LinkError> {
        let pack = query.take("pack", Pack::from_str)?.unwrap_or(*self.pack());
        Ok(Self::new(pack, query.take("reveal", Reveal::from_word)?.unwrap_or(self.reveal())))
    }

    fn describe(self) -> String {
        let variant = if self.reveal() == Reveal::FaceUp { ", face up" } else { "" };
        format!("Femto with {}{variant}", self.pack())
    }

    fn take_start(self, query: &mut Query) -> Result<Start, LinkError> {
        let hand = query.take("hand", |text| Pack::parse_cards(text).and_then(|cards| self.deal(&cards)))?;
        let dealt = hand.map_or(Start::Usual, |opening| self.start_of(opening));
        let start = query.take("deal", |word| match word.trim().to_ascii_lowercase().as_str() {
            "draft" if hand.is_some() => {
                Err("Hands that are picked in turn cannot also be given with “hand”.")
            }
            "draft" => Ok(draft()),
            "shuffle" => Ok(dealt.clone()),
            _ => Err("It must be shuffle or draft."),
        })?;
        Ok(start.unwrap_or(dealt))
    }

    fn starts_on_offer(self) -> Option<(&'static str, Vec<(Start, &'static str)>)> {
        Some(("Hands are", vec![(Start::Usual, "Shuffled and dealt"), (draft(), "Picked in turn")]))
    }

    fn swap_label(self, start: &Start) -> &'static str {
        if *start == draft() { "Swap turns" } else { "Swap hands" }
    }

    fn first_mover(self, start: &Start) -> Option<&'static str> {
        match (start, self.reveal()) {
            (Start::Variant(_), _) => Some("Who picks first"),
            (_, Reveal::FaceUp) => Some("Who leads first"),
            (_, Reveal::Together) => None,
        }
    }

    fn opening(self, start: &Start, first: Side, seed: u64) -> FemtoPosition {
        let dealt = match (start, first) {
            (Start::Variant(_), Side::Me) => return self.draft(),
            (Start::Variant(_), Side::Them) => return self.flip(self.draft()),
            (Start::Given(parameter), _) => {
                let cards = Pack::parse_cards(parameter.trim_start_matches(HAND));
                cards.and_then(|cards| self.deal(&cards)).expect("a named hand is checked as it is read")
            }
            (Start::Usual, _) => Dice::new(seed).choose(&self.deals()),
        };
        match first {
            Side::Me => dealt,
            Side::Them => self.led_by_them(dealt),
        }
    }

    fn start_of(self, position: FemtoPosition) -> Start {
        if self.is_picking(position) {
            draft()
        } else {
            Start::Given(format!("{HAND}{}", join(self.hand(position), ",")))
        }
    }

    fn score_line(self, position: FemtoPosition) -> Option<BySide<i32>> {
        Some(self.totals(position))
    }

    fn ends_round(self, position: FemtoPosition) -> bool {
        self.round_result(position).is_some()
    }

    fn goal(self) -> String {
        "The higher card wins, unless it is more than double. Keep the most points.".to_owned()
    }

    fn how_to_play(self, start: &Start) -> Vec<String> {
        let mut rules = words::rules(self);
        if *start == draft() {
            rules.insert(1, "Nobody deals. You take turns to pick a card, until none is left.".to_owned());
        }
        rules
    }

    fn scene(self, position: FemtoPosition, names: PlayerNames) -> String {
        words::hands(self, position, names)
    }

    fn narrate(self, before: FemtoPosition, turn: Turn, names: PlayerNames) -> String {
        words::turn(self, before, turn, names)
    }

    fn prompt(self, position: FemtoPosition) -> &'static str {
        let moves = self.moves(position);
        match (self.action(position, moves.lowest()).map(|action| action.verb), moves.len()) {
            (Some(Verb::Keep), _) => "which will you keep?",
            (Some(Verb::Pick), 1) => "pick up the last card.",
            (Some(Verb::Pick), _) => "pick a card for your hand.",
            (_, 1) => "play your last card.",
            _ => "choose a card.",
        }
    }

    fn highlight(self, positions: &[FemtoPosition]) -> Option<(Highlight, Side)> {
        highlights::latest(self, positions)
    }
}

impl TallyFormat for Femto {
    fn tally_notation(self) -> TallyNotation {
        TallyNotation::Words
    }

    fn tally_file(self) -> Option<TallyFile<Self>> {
        None
    }

    fn is_tally_key(self, key: u64) -> bool {
        self.is_valid_key(key)
    }

    fn write_tally_key(self, key: u64) -> String {
        self.key_in_words(key)
    }

    fn parse_tally_key(self, text: &str) -> Result<u64, Message> {
        self.key_from_words(text)
    }
}
