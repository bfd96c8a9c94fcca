use strum::{IntoStaticStr, VariantArray};

use super::pack::{Pack, splits};
use super::position::{FemtoPosition, Place, Stage};
use crate::game::action::{Action, Verb};
use crate::game::error::RulesError;
use crate::game::moves::{Move, Moves};
use crate::game::side::{BySide, Side};
use crate::game::traits::{Fork, Game, NetworkInputs, Solvable, Tallied};
use crate::words::{Message, message};

/// How a round's two cards reach the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reveal {
    /// Both are chosen in secret and turned over together.
    Together,
    /// One side leads and the other sees the card before answering. A round's winner leads next.
    FaceUp,
}

/// Femto, as published by NRICH (<https://nrich.maths.org/1179>).
///
/// Each side is dealt half the pack. In a round both put down a card, and the higher wins unless
/// it is more than twice the lower. The winner keeps either card as points, and the other goes to
/// the loser's hand. When a hand is empty, the greater total of kept cards wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Femto {
    pub(super) pack: Pack,
    pub(super) reveal: Reveal,
    /// The ways to split the pack in two, not counting which half is mine.
    pub(super) splits: u32,
}

impl Default for Femto {
    fn default() -> Self {
        Self::new(Pack::STANDARD, Reveal::Together)
    }
}

impl Femto {
    /// A game with any pack.
    pub fn new(pack: Pack, reveal: Reveal) -> Self {
        Self { pack, reveal, splits: splits(&pack) }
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
        Self::unplayed(BySide::default()).with_turn(Stage::Pick, Side::Me, self.pack.all())
    }

    /// The cards in my hand, lowest first.
    pub fn hand(&self, position: FemtoPosition) -> Vec<u8> {
        self.cards(position, Side::Me, Place::Hand)
    }

    pub(crate) fn cards(&self, position: FemtoPosition, side: Side, place: Place) -> Vec<u8> {
        let there = match place {
            Place::Hand => !(position.kept | position.table),
            Place::Table => position.table,
            Place::Kept => position.kept,
        };
        self.pack.values(position.owned[side] & there)
    }

    pub(crate) fn totals(&self, position: FemtoPosition) -> BySide<i32> {
        BySide::from_fn(|side| self.pack.total(position.owned[side] & position.kept))
    }

    /// Each round ends with one card kept.
    pub(crate) fn rounds_played(&self, position: FemtoPosition) -> usize {
        position.kept.count_ones() as usize
    }

    /// Who won the cards on the table, with the winning card and then the losing one.
    pub(crate) fn round_result(&self, position: FemtoPosition) -> Option<(Side, u8, u8)> {
        let (winner, value) = (position.mover(), |side| self.pack.value(position.played(side)));
        position.is_keep().then(|| (winner, value(winner), value(!winner)))
    }

    pub(crate) fn is_picking(&self, position: FemtoPosition) -> bool {
        position.stage == Stage::Pick
    }

    /// The same deal with the opponent to lead, if anyone does.
    pub(crate) fn led_by_them(&self, deal: FemtoPosition) -> FemtoPosition {
        self.new_round(deal, Side::Them)
    }

    fn unplayed(owned: BySide<u32>) -> FemtoPosition {
        FemtoPosition { stage: Stage::Pick, owned, kept: 0, table: 0, moves: BySide::default(), lead: 0 }
    }

    fn dealt(&self, mine: u32) -> FemtoPosition {
        self.new_round(Self::unplayed(BySide { me: mine, them: self.pack.all() & !mine }), Side::Me)
    }

    #[inline(always)]
    fn new_round(&self, position: FemtoPosition, leader: Side) -> FemtoPosition {
        let hands = BySide { me: position.hand(Side::Me), them: position.hand(Side::Them) };
        match self.reveal {
            _ if hands.me == 0 || hands.them == 0 => {
                FemtoPosition { stage: Stage::Over, moves: BySide { me: 0, them: 0 }, ..position }
            }
            Reveal::Together => FemtoPosition { stage: Stage::Play, moves: hands, ..position },
            Reveal::FaceUp => position.with_turn(Stage::Play, leader, hands.of(leader)),
        }
    }

    #[inline(always)]
    fn put_down(&self, mut position: FemtoPosition, cards: u32) -> FemtoPosition {
        position.table |= cards;
        if position.table.count_ones() == 1 {
            return position.with_turn(Stage::Answer, !position.mover(), position.hand(!position.mover()));
        }
        let winner = self.winner(position.played(Side::Me), position.played(Side::Them));
        position.with_turn(Stage::Keep, winner, position.table)
    }

    /// Who wins a round with these cards.
    #[inline(always)]
    fn winner(&self, mine: Move, theirs: Move) -> Side {
        let (mine, theirs) = (u32::from(self.pack.value(mine)), u32::from(self.pack.value(theirs)));
        let more_than_double = (mine > 2 * theirs) | (theirs > 2 * mine);
        if (mine > theirs) != more_than_double { Side::Me } else { Side::Them }
    }

    /// The winner keeps its own card, or else the two cards change owners.
    #[inline(always)]
    fn keep(&self, position: FemtoPosition, winner: Side, card: u32, is_own: bool) -> FemtoPosition {
        let exchanged = if is_own { 0 } else { position.table };
        let (value, BySide { me, them }) = (self.pack.points(card), position.owned);
        let (owned, kept) = (BySide { me: me ^ exchanged, them: them ^ exchanged }, position.kept | card);
        let lead = position.lead + winner.assign(value, -value).me;
        self.new_round(FemtoPosition { owned, kept, lead, table: 0, ..position }, winner)
    }

    #[inline(always)]
    fn pick(&self, mut position: FemtoPosition, card: u32) -> FemtoPosition {
        let picker = position.mover();
        position.owned = picker.assign(position.owned.of(picker) | card, position.owned.of(!picker));
        match self.pack.all() ^ position.owned.me ^ position.owned.them {
            0 => self.new_round(position, !picker),
            cards => position.with_turn(Stage::Pick, !picker, cards),
        }
    }
}

impl Game for Femto {
    type Position = FemtoPosition;
    type Move = Move;
    type Moves = Moves;

    const WAIT: Move = Move::WAIT;

    #[inline(always)]
    fn flip(&self, position: FemtoPosition) -> FemtoPosition {
        let (owned, moves) = (position.owned.flipped(), position.moves.flipped());
        FemtoPosition { owned, moves, lead: -position.lead, ..position }
    }

    #[inline(always)]
    fn moves(&self, position: FemtoPosition) -> Moves {
        Moves::from_bits(position.moves.me)
    }

    #[inline(always)]
    fn after(&self, position: FemtoPosition, mine: Move, theirs: Move) -> FemtoPosition {
        let cards = (mine.bit() | theirs.bit()) & !Move::WAIT.bit();
        match position.stage {
            Stage::Keep => {
                let winner = position.mover();
                self.keep(position, winner, cards, cards & position.owned.of(winner) != 0)
            }
            Stage::Pick => self.pick(position, cards),
            _ => self.put_down(position, cards),
        }
    }

    #[inline(always)]
    fn margin(&self, position: FemtoPosition) -> Option<i32> {
        if matches!(position.stage, Stage::Over) { Some(position.lead) } else { None }
    }

    fn notation(&self, position: Self::Position, chosen: Move) -> Option<String> {
        self.action(position, chosen).map(|action| action.to_string())
    }
}

impl Solvable for Femto {
    fn deals(&self) -> Vec<FemtoPosition> {
        // Counting down with the bits reversed lists the hands in dictionary order.
        let hands = (0..=self.pack.all()).rev().map(|set| set.reverse_bits() >> (32 - self.pack.size()));
        hands
            .filter(|hand| hand.count_ones() as usize == self.pack.size() / 2)
            .map(|hand| self.dealt(hand))
            .collect()
    }

    fn action(&self, position: FemtoPosition, chosen: Move) -> Option<Action> {
        let verb = match position.stage {
            Stage::Keep => Verb::Keep,
            Stage::Pick => Verb::Pick,
            _ => Verb::Play,
        };
        (chosen != Move::WAIT).then(|| Action { verb, number: self.pack.value(chosen) })
    }

    /// The lowest card, but the opponent's card when keeping.
    fn break_tie(&self, position: FemtoPosition, tied: Moves) -> Move {
        let theirs = position.is_keep().then(|| position.played(Side::Them));
        theirs.filter(|&card| tied.contains(card)).unwrap_or(tied.lowest())
    }

    fn slots(&self) -> usize {
        self.slot_count()
    }

    #[inline(always)]
    fn slot(&self, position: FemtoPosition) -> Option<usize> {
        self.slot_of(position)
    }

    #[inline(always)]
    fn fork(&self, mut position: FemtoPosition, mine: Move, theirs: Move) -> Option<Fork> {
        let (mine, theirs) = match (self.reveal, position.led()) {
            (Reveal::Together, _) if matches!(position.stage, Stage::Play) => (mine, theirs),
            (_, Some(led)) if mine == Move::WAIT => (led, theirs),
            (_, Some(led)) => (mine, led),
            (_, None) => return None,
        };
        position.table = mine.bit() | theirs.bit();
        let chooser = self.winner(mine, theirs);
        let BySide { me: own, them: other } = chooser.assign(mine, theirs);
        let slots = [
            self.round_slot(self.keep(position, chooser, own.bit(), true), chooser),
            self.round_slot(self.keep(position, chooser, other.bit(), false), chooser),
        ];
        Some(Fork { chooser, moves: [own, other], slots })
    }
}

impl Tallied for Femto {
    fn tally_key(&self, position: FemtoPosition, chosen: Move) -> u64 {
        self.key_of(position, chosen)
    }
}

impl NetworkInputs for Femto {
    fn network_shape(&self) -> (usize, usize) {
        let sets = if self.reveal == Reveal::FaceUp { 3 } else { 2 };
        (1 + sets * self.pack.size(), self.pack.size())
    }

    /// The lead in units of the top card, then my hand, their hand and any card that was led.
    fn network_inputs(&self, position: FemtoPosition, inputs: &mut Vec<(usize, f32)>) {
        let size = self.pack.size();
        inputs.push((0, position.lead as f32 / f32::from(self.pack.cards()[size - 1])));
        let led = position.led().map_or(0, Move::bit);
        for (block, set) in [position.hand(Side::Me), position.hand(Side::Them), led].into_iter().enumerate()
        {
            inputs.extend(Moves::from_bits(set).map(|card| (1 + block * size + card.index(), 1.0)));
        }
    }

    fn network_input_name(&self, index: usize) -> Message {
        let (Some(card), size) = (index.checked_sub(1), self.pack.size()) else {
            return message!("neural-input-lead");
        };
        let (group, card) = (card / size, self.pack.cards()[card % size]);
        match group {
            0 => message!("neural-input-has", card),
            1 => message!("neural-input-faces", card),
            _ => message!("neural-input-led", card),
        }
    }
}
