//! Femto in saved data.

use itertools::Itertools;

use crate::game::{Femto, FemtoPosition, Pack, Reveal};
use crate::session::{BotName, StoredSpelling, read_word, write_word};
use crate::teaching::{Playable, Start};
use crate::util::{Dice, LinkError, Query};

const REVEALS: [(&str, Reveal); 2] = [("together", Reveal::Together), ("face-up", Reveal::FaceUp)];
const DRAFTS: [(&str, bool); 2] = [("shuffle", false), ("draft", true)];

impl StoredSpelling for Femto {
    fn unnamed_opponent(self) -> BotName {
        if self.pack().cards().len() == 12 { BotName::Random } else { BotName::Fembot }
    }

    fn write_settings(self) -> Option<String> {
        let (pack, reveal) = (self.pack().cards().iter().join(","), write_word(&REVEALS, self.reveal()));
        Some(format!("pack={pack}&reveal={reveal}"))
    }

    fn read_settings(self, query: &mut Query) -> Result<Self, LinkError> {
        let first_pack = || Pack::new(&[2, 3, 4, 5, 6, 7, 8, 10]).expect("it is a pack");
        let pack = query.take("pack", str::parse)?.unwrap_or_else(first_pack);
        let reveal = query.take("reveal", |text| read_word(&REVEALS, text))?.unwrap_or(Reveal::Together);
        Ok(Self::new(pack, reveal))
    }

    fn write_start(self, opening: FemtoPosition) -> Option<String> {
        Some(match self.is_picking(opening) {
            true => "deal=draft".to_owned(),
            false => format!("hand={}", self.hand(opening).iter().join(",")),
        })
    }

    /// With no hand, the seed's first roll picks one from all the hands in dictionary order.
    fn read_start(self, query: &mut Query, seed: u64) -> Result<Start, LinkError> {
        if query.take("deal", |text| read_word(&DRAFTS, text))? == Some(true) {
            return Ok(self.start_of(self.draft()));
        }
        let given = query.take("hand", |text| Pack::parse_cards(text).and_then(|cards| self.deal(&cards)))?;
        Ok(self.start_of(given.unwrap_or_else(|| {
            let cards = self.pack().cards();
            let hands = cards.iter().copied().combinations(cards.len() / 2).collect_vec();
            self.deal(&hands[Dice::new(seed).below(hands.len())]).expect("it is half the pack")
        })))
    }
}
