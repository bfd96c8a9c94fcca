//! The settings, links and words of Femto.

use std::str::FromStr;

use itertools::join;

use super::{highlights, words};
use crate::game::{BySide, Femto, FemtoPosition, Game, Move, Pack, Reveal, Side, Solvable, Turn, Verb};
use crate::screens::tools::Tools;
use crate::teaching::{
    Field, FieldInput, GameProfile, Highlight, Playable, PlayerNames, Start, TallyFile, TallyFormat,
    TallyNotation,
};
use crate::util::{Dice, Keyword, LinkError, Query};
use crate::words::{Message, message};

const HAND: &str = "hand=";

fn draft() -> Start {
    Start::Variant("deal=draft".to_owned())
}

impl Tools for Femto {}

impl Playable for Femto {
    fn profile(self) -> &'static GameProfile {
        const PROFILE: &GameProfile = &GameProfile {
            title: message!("femto-title"),
            icon: "M11 3h8a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM6.5 6L3 7l4 14 4-1",
            credit: message!("femto-credit"),
            can_resign: false,
            round: "round",
            counting_flaw: message!("femto-counting-flaw"),
        };
        PROFILE
    }

    fn fields(self) -> Vec<Field> {
        let presets = vec![
            (message!("femto-standard-pack"), Pack::STANDARD.to_string()),
            (message!("femto-second-pack"), Pack::NRICH_SECOND.to_string()),
        ];
        let reveals = [
            (Reveal::Together, message!("femto-reveal-together")),
            (Reveal::FaceUp, message!("femto-reveal-face-up")),
        ];
        vec![
            Field {
                key: "pack",
                label: message!("femto-pack"),
                value: self.pack().to_string(),
                input: FieldInput::Text { presets },
            },
            Field::menu("reveal", message!("femto-reveal"), self.reveal(), &reveals),
        ]
    }

    fn adjusted(self, query: &mut Query) -> Result<Self, LinkError> {
        let pack = query.take("pack", Pack::from_str)?.unwrap_or(*self.pack());
        Ok(Self::new(pack, query.take("reveal", Reveal::from_word)?.unwrap_or(self.reveal())))
    }

    fn describe(self) -> Message {
        message!(
            "femto-with-pack",
            pack = self.pack().to_string(),
            is_face_up = self.reveal() == Reveal::FaceUp
        )
    }

    fn take_start(self, query: &mut Query) -> Result<Start, LinkError> {
        let hand = query.take("hand", |text| Pack::parse_cards(text).and_then(|cards| self.deal(&cards)))?;
        let dealt = hand.map_or(Start::Usual, |opening| self.start_of(opening));
        let start = query.take("deal", |word| match word.trim().to_ascii_lowercase().as_str() {
            "draft" if hand.is_some() => Err(message!("femto-draft-with-hand")),
            "draft" => Ok(draft()),
            "shuffle" => Ok(dealt.clone()),
            _ => Err(message!("femto-wrong-deal")),
        })?;
        Ok(start.unwrap_or(dealt))
    }

    fn starts_on_offer(self) -> Option<(Message, Vec<(Start, Message)>)> {
        Some((
            message!("femto-deal"),
            vec![(Start::Usual, message!("femto-deal-shuffle")), (draft(), message!("femto-deal-draft"))],
        ))
    }

    fn swap_label(self, start: &Start) -> Message {
        if *start == draft() { message!("status-swap-turns") } else { message!("femto-swap") }
    }

    fn first_mover(self, start: &Start) -> Option<Message> {
        match (start, self.reveal()) {
            (Start::Variant(_), _) => Some(message!("femto-who-picks")),
            (_, Reveal::FaceUp) => Some(message!("femto-who-leads")),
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

    fn goal(self) -> Message {
        message!("femto-goal")
    }

    fn how_to_play(self, start: &Start) -> Vec<Message> {
        let mut rules = words::rules(self);
        if *start == draft() {
            rules.insert(1, message!("femto-rule-draft"));
        }
        rules
    }

    fn scene(self, position: FemtoPosition, names: PlayerNames) -> Message {
        words::hands(self, position, names)
    }

    fn narrate(self, before: FemtoPosition, turn: Turn, names: PlayerNames) -> Message {
        words::turn(self, before, turn, names)
    }

    fn prompt(self, position: FemtoPosition) -> Message {
        let moves = self.moves(position);
        match (self.action(position, moves.lowest()).map(|action| action.verb), moves.len()) {
            (Some(Verb::Keep), _) => message!("femto-ask-keep"),
            (Some(Verb::Pick), 1) => message!("femto-ask-last-pick"),
            (Some(Verb::Pick), _) => message!("femto-ask-pick"),
            (_, 1) => message!("femto-ask-last-card"),
            _ => message!("femto-ask-card"),
        }
    }

    fn hidden_move(self, name: Message) -> Message {
        message!("femto-face-down", name)
    }

    fn move_name(self, position: FemtoPosition, chosen: Move) -> Option<Message> {
        self.action(position, chosen).map(Message::from)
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
