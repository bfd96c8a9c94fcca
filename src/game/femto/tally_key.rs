//! What a learner remembers of a Femto move: packed for storage, and in words for export.

use itertools::join;

use super::pack::Pack;
use super::position::FemtoPosition;
use super::rules::Femto;
use crate::game::moves::Move;
use crate::game::side::{BySide, Side};
use crate::game::traits::Game;
use crate::words::{Message, message};

const LEAD_OFFSET: i32 = 1024;

/// Kept cards count only through the lead, so positions that play alike share a tally.
#[derive(Clone, Copy, PartialEq)]
struct TallyKey {
    hands: BySide<u32>,
    lead: i32,
    showing: Option<Move>,
    /// `None` for the position after a keep or a pick.
    played: Option<Move>,
}

impl TallyKey {
    /// Saved data holds these numbers, so the layout can never change.
    fn pack(self) -> u64 {
        let card = |card: Option<Move>| card.unwrap_or(Move::WAIT).index() as u64;
        card(self.played)
            | card(self.showing) << 4
            | ((self.lead + LEAD_OFFSET) as u64) << 8
            | u64::from(self.hands.me) << 19
            | u64::from(self.hands.them) << 31
    }

    fn unpack(key: u64) -> Self {
        let card = |bits: u64| (bits & 15 < 12).then(|| Move::new((bits & 15) as usize));
        Self {
            hands: BySide { me: (key >> 19 & 0xfff) as u32, them: (key >> 31 & 0xfff) as u32 },
            lead: (key >> 8 & 0x7ff) as i32 - LEAD_OFFSET,
            showing: card(key >> 4),
            played: card(key),
        }
    }

    fn fault(self, pack: &Pack) -> Option<Message> {
        let BySide { me, them } = self.hands;
        let lacks = |hand: u32, card: Option<Move>| card.is_some_and(|card| hand & card.bit() == 0);
        if (me | them) & !pack.all() != 0 {
            Some(message!("tallies-card-not-in-pack"))
        } else if me & them != 0 {
            Some(message!("tallies-card-in-both"))
        } else if me.count_ones().max(them.count_ones()) as usize > pack.size() / 2 {
            Some(message!("tallies-hand-too-large"))
        } else if self.lead.unsigned_abs() > pack.total(pack.all() & !(me | them)).unsigned_abs() {
            Some(message!("tallies-lead-too-large"))
        } else if lacks(me, self.played) || lacks(them, self.showing) {
            Some(message!("tallies-card-not-held"))
        } else {
            None
        }
    }
}

impl Femto {
    pub(super) fn key_of(&self, position: FemtoPosition, chosen: Move) -> u64 {
        let is_settled = (position.is_keep() || self.is_picking(position)) && chosen != Move::WAIT;
        let seen = if is_settled { self.after(position, chosen, Move::WAIT) } else { position };
        let (showing, played) = (position.led(), (!is_settled).then_some(chosen));
        TallyKey { hands: BySide::from_fn(|side| seen.hand(side)), lead: seen.lead, showing, played }.pack()
    }

    pub(crate) fn is_valid_key(&self, packed: u64) -> bool {
        let key = TallyKey::unpack(packed);
        key.pack() == packed && key.fault(&self.pack).is_none()
    }

    /// A key in words, such as `3 7 v 4 5 8 lead -2 play 7`.
    pub(crate) fn key_in_words(&self, packed: u64) -> String {
        let key = TallyKey::unpack(packed);
        let hand = |side| match key.hands[side] {
            0 => "none".to_owned(),
            cards => join(self.pack.values(cards), " "),
        };
        let mut text = format!("{} v {} lead {}", hand(Side::Me), hand(Side::Them), key.lead);
        for (label, card) in [("showing", key.showing), ("play", key.played)] {
            if let Some(card) = card {
                text += &format!(" {label} {}", self.pack.value(card));
            }
        }
        text
    }

    pub(crate) fn key_from_words(&self, text: &str) -> Result<u64, Message> {
        const FORM: Message = message!("tallies-position-form");
        let cards = |text: &str| {
            let values = if text == "none" { Ok(Vec::new()) } else { Pack::parse_cards(text) };
            values.and_then(|values| self.pack.set_of(&values)).map_err(Message::from)
        };
        let card = |text: &str| match cards(text)? {
            set if set.count_ones() == 1 => Ok(Move::new(set.trailing_zeros() as usize)),
            _ => Err(FORM),
        };
        let (mine, rest) = text.split_once(" v ").ok_or(FORM)?;
        let (theirs, rest) = rest.split_once(" lead ").ok_or(FORM)?;
        let (rest, played) =
            rest.split_once(" play ").map_or((rest, None), |(rest, card)| (rest, Some(card)));
        let (lead, showing) =
            rest.split_once(" showing ").map_or((rest, None), |(lead, card)| (lead, Some(card)));
        let key = TallyKey {
            hands: BySide { me: cards(mine)?, them: cards(theirs)? },
            lead: lead.parse().map_err(|_| FORM)?,
            showing: showing.map(card).transpose()?,
            played: played.map(card).transpose()?,
        };
        key.fault(&self.pack).map_or_else(|| Ok(key.pack()), Err)
    }
}
