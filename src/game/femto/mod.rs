mod pack;
mod position;
mod slot;
mod tally_key;

pub use pack::Pack;
pub use position::FemtoPosition;
use position::Phase;
pub(crate) use position::Place;

use super::{Action, BySide, Game, Keyword, Move, Moves, RulesError, Side, Verb};

/// How a round's two cards reach the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// Both are chosen in secret and turned over together.
    Together,
    /// One side leads and the other sees the card before answering. A round's winner leads next.
    FaceUp,
}

impl Keyword for Reveal {
    const WORDS: &'static [(Self, &'static str)] = &[(Self::Together, "together"), (Self::FaceUp, "face-up")];
}

/// Femto, as published by NRICH (<https://nrich.maths.org/1179>).
///
/// Each side is dealt half the pack. In a round both put down a card, and the higher wins unless
/// it is more than twice the lower. The winner keeps either card as points, and the other goes to
/// the loser's hand. When a hand is empty, the greater total of kept cards wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Femto {
    pack: Pack,
    reveal: Reveal,
}

impl Default for Femto {
    fn default() -> Self {
        Self::new(Pack::STANDARD, Reveal::Together)
    }
}

impl Femto {
    /// A game with any pack.
    pub fn new(pack: Pack, reveal: Reveal) -> Self {
        Self { pack, reveal }
    }

    /// The cards in play.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// How cards are put down.
    pub fn reveal(&self) -> Reveal {
        self.reveal
    }

    /// The start of the game in which I hold these cards, and lead if anyone does.
    ///
    /// # Errors
    /// Unless the cards are exactly half the pack.
    pub fn deal(&self, hand: &[u8]) -> Result<FemtoPosition, RulesError> {
        let (mine, needed) = (self.pack.set_of(hand)?, self.pack.size() / 2);
        if hand.len() != needed {
            return Err(RulesError::HandSize { needed, found: hand.len() });
        }
        Ok(self.dealt(mine))
    }

    /// The start of the game in which hands are picked a card at a time, mine first.
    pub fn draft(&self) -> FemtoPosition {
        FemtoPosition { owned: BySide::default(), kept: 0, lead: 0, phase: Phase::Pick(Side::Me) }
    }

    /// The cards in my hand, lowest first.
    pub fn hand(&self, position: FemtoPosition) -> Vec<u8> {
        self.cards(position, Side::Me, Place::Hand)
    }

    pub(crate) fn cards(&self, position: FemtoPosition, side: Side, place: Place) -> Vec<u8> {
        let there = match place {
            Place::Hand => !(position.kept | position.on_table()),
            Place::Table => position.on_table(),
            Place::Kept => position.kept,
        };
        self.pack.values(position.owned[side] & there)
    }

    pub(crate) fn totals(&self, position: FemtoPosition) -> BySide<i32> {
        BySide::from_fn(|side| self.pack.total(position.owned[side] & position.kept))
    }

    /// Who won the cards on the table, with the winning card and then the losing one.
    pub(crate) fn round_result(&self, position: FemtoPosition) -> Option<(Side, u8, u8)> {
        let Phase::Keep(winner, winning, losing) = position.phase else { return None };
        Some((winner, self.pack.value(winning), self.pack.value(losing)))
    }

    /// The same deal with the opponent to lead, if anyone does.
    pub(crate) fn led_by_them(&self, deal: FemtoPosition) -> FemtoPosition {
        FemtoPosition { phase: self.new_round(Side::Them), ..deal }
    }

    fn dealt(&self, mine: u16) -> FemtoPosition {
        let owned = BySide { me: mine, them: self.pack.all() & !mine };
        FemtoPosition { owned, kept: 0, lead: 0, phase: self.new_round(Side::Me) }
    }

    #[inline(always)]
    fn new_round(&self, leader: Side) -> Phase {
        match self.reveal {
            Reveal::Together => Phase::Together,
            Reveal::FaceUp => Phase::Lead(leader),
        }
    }

    #[inline(always)]
    fn showdown(&self, cards: BySide<Move>) -> Phase {
        let (mine, theirs) = (self.pack.value(cards.me), self.pack.value(cards.them));
        let i_win = if mine > theirs { mine <= 2 * theirs } else { theirs > 2 * mine };
        let winner = if i_win { Side::Me } else { Side::Them };
        Phase::Keep(winner, cards.of(winner), cards.of(!winner))
    }

    #[inline(always)]
    fn keep(&self, position: FemtoPosition, winner: Side, pair: u16, card: Move) -> FemtoPosition {
        let own = position.owned.of(winner) & !pair | card.bit();
        let kept = position.kept | card.bit();
        let value = i16::from(self.pack.value(card));
        FemtoPosition {
            owned: winner.assign(own, self.pack.all() & !own),
            kept,
            lead: position.lead + if winner == Side::Me { value } else { -value },
            // The loser has just been given a card, so only the winner can run out.
            phase: if own & !kept == 0 { Phase::Over } else { self.new_round(winner) },
        }
    }

    fn pick(&self, mut position: FemtoPosition, picker: Side, card: Move) -> FemtoPosition {
        position.owned[picker] |= card.bit();
        let done = position.owned.me | position.owned.them == self.pack.all();
        position.phase = if done { self.new_round(!picker) } else { Phase::Pick(!picker) };
        position
    }
}

impl Game for Femto {
    type Position = FemtoPosition;

    fn deals(&self) -> Vec<FemtoPosition> {
        // Counting down with the bits reversed lists the hands in dictionary order.
        let hands = (0..=self.pack.all()).rev().map(|set| set.reverse_bits() >> (16 - self.pack.size()));
        hands
            .filter(|hand| hand.count_ones() as usize == self.pack.size() / 2)
            .map(|hand| self.dealt(hand))
            .collect()
    }

    #[inline(always)]
    fn flip(&self, position: FemtoPosition) -> FemtoPosition {
        position.flipped()
    }

    #[inline(always)]
    fn moves(&self, position: FemtoPosition) -> Moves {
        Moves::from_bits(match position.phase {
            Phase::Together | Phase::Lead(Side::Me) | Phase::Answer(Side::Me, _) => position.hand(Side::Me),
            Phase::Keep(Side::Me, winning, losing) => winning.bit() | losing.bit(),
            Phase::Pick(Side::Me) => self.pack.all() & !(position.owned.me | position.owned.them),
            Phase::Over => 0,
            _ => Move::WAIT.bit(),
        })
    }

    #[inline(always)]
    fn after(&self, position: FemtoPosition, mine: Move, theirs: Move) -> FemtoPosition {
        let turn = BySide { me: mine, them: theirs };
        let phase = match position.phase {
            Phase::Together => self.showdown(turn),
            Phase::Lead(leader) => Phase::Answer(!leader, turn.of(leader)),
            Phase::Answer(side, led) => self.showdown(side.assign(turn.of(side), led)),
            Phase::Keep(winner, winning, losing) => {
                return self.keep(position, winner, winning.bit() | losing.bit(), turn.of(winner));
            }
            Phase::Pick(picker) => return self.pick(position, picker, turn.of(picker)),
            Phase::Over => Phase::Over,
        };
        FemtoPosition { phase, ..position }
    }

    #[inline(always)]
    fn margin(&self, position: FemtoPosition) -> Option<i32> {
        if matches!(position.phase, Phase::Over) { Some(i32::from(position.lead)) } else { None }
    }

    fn action(&self, position: FemtoPosition, chosen: Move) -> Option<Action> {
        let verb = match position.phase {
            Phase::Keep(..) => Verb::Keep,
            Phase::Pick(_) => Verb::Pick,
            _ => Verb::Play,
        };
        (chosen != Move::WAIT).then(|| Action { verb, number: self.pack.value(chosen) })
    }

    /// The lowest card, but the opponent's card when keeping.
    fn break_tie(&self, position: FemtoPosition, tied: Moves) -> Move {
        match position.phase {
            Phase::Keep(_, _, losing) if tied.contains(losing) => losing,
            _ => tied.lowest(),
        }
    }

    fn slots(&self) -> usize {
        self.slot_count()
    }

    #[inline(always)]
    fn slot(&self, position: FemtoPosition) -> Option<usize> {
        self.slot_of(position)
    }

    fn tally_key(&self, position: FemtoPosition, chosen: Move) -> u64 {
        self.key_of(position, chosen)
    }

    fn network_shape(&self) -> (usize, usize) {
        let sets = if self.reveal == Reveal::FaceUp { 3 } else { 2 };
        (1 + sets * self.pack.size(), self.pack.size())
    }

    /// The lead in units of the top card, then my hand, their hand and any card that was led.
    fn network_inputs(&self, position: FemtoPosition, inputs: &mut Vec<(usize, f32)>) {
        let size = self.pack.size();
        inputs.push((0, f32::from(position.lead) / f32::from(self.pack.cards()[size - 1])));
        let led = if let Phase::Answer(_, led) = position.phase { led.bit() } else { 0 };
        for (block, set) in [position.hand(Side::Me), position.hand(Side::Them), led].into_iter().enumerate()
        {
            inputs.extend(Moves::from_bits(set).map(|card| (1 + block * size + card.index(), 1.0)));
        }
    }
}
