//! The things that the Learner can count on a board.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::patterns::{SidePatterns, count, only_if};
use crate::game::checkers::bits::squares;
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersSquare};

/// Something that can be counted for each side. A position is judged by the lead in each, times its weight.
///
/// The Learner is told what to count, but not whether more is better. It is serialised as its
/// [name](Self::name).
// The page stores a weight under its feature's place in this list, so add a feature only at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumCount,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum CheckersFeature {
    /// Pieces that are not crowned.
    Men,
    /// Pieces that are crowned.
    Kings,
    /// The lead in pieces, as a share of those left. An even trade raises it for the side that is ahead.
    Trading,
    /// Whether a side has a king while the other has none.
    OnlyKings,
    /// Men on their own back row, while the other side still has men to crown.
    BackRow,
    /// The rows that men have advanced. It counts for less as the board empties, and not at all from 8 pieces.
    EarlyAdvance,
    /// Men with a piece of their own diagonally behind them.
    Supported,
    /// Men with a clear run of at most three moves to the far row.
    Runaways,
    /// Kings on the eight middle squares.
    CentreKings,
    /// How near the kings of the side that is ahead are to the other's pieces.
    Hunting,
    /// Squares that a side can step to without being jumped there.
    SafeMoves,
    /// Whether a side has no such step.
    Stuck,
    /// Pieces that could be jumped, if it were the other side's turn.
    Threatened,
    /// With level sides of at most five pieces, whether this one would make the last safe move if they
    /// marched at each other. Players call it having the move, or the opposition.
    Opposition,
}

/// A count of one, in the fixed point that features are measured in.
pub(super) const ONE: i32 = 64;

const CENTRE: u64 = squares(&[10, 11, 14, 15, 18, 19, 22, 23]);

impl CheckersFeature {
    /// Every feature, in the order to show them in.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in saved data, such as `back_row`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A label of a word or two.
    pub fn title(self) -> &'static str {
        match self {
            Self::Men => "Men",
            Self::Kings => "Kings",
            Self::Trading => "Trading",
            Self::OnlyKings => "Only kings",
            Self::BackRow => "Back row",
            Self::EarlyAdvance => "Early advance",
            Self::Supported => "Backed up",
            Self::Runaways => "Runaways",
            Self::CentreKings => "Centre kings",
            Self::Hunting => "Hunting",
            Self::SafeMoves => "Safe moves",
            Self::Stuck => "No safe move",
            Self::Threatened => "Under threat",
            Self::Opposition => "Last safe move",
        }
    }

    /// The squares that it counts for one side, in order.
    pub fn squares(self, board: &CheckersBoard, colour: CheckersColour) -> Vec<CheckersSquare> {
        CheckersSquare::among(self.counted(&SidePatterns::new(board, colour))).collect()
    }

    #[inline(always)]
    fn counted(self, side: &SidePatterns) -> u64 {
        let (men, kings, pieces) = (side.men, side.kings, side.men | side.kings);
        match self {
            Self::Men => men,
            Self::Kings => kings,
            Self::Trading => only_if(side.lead > 0, pieces),
            Self::OnlyKings => only_if(side.enemy == side.enemy_men, kings),
            Self::BackRow => only_if(side.enemy_men != 0, men & side.back_row()),
            Self::EarlyAdvance => only_if(side.pieces_left > 8, men & !side.back_row()),
            Self::Supported => men & side.ahead_of(pieces),
            Self::Runaways => side.runaways(),
            Self::CentreKings => kings & CENTRE,
            Self::Hunting => only_if(side.lead > 0, kings),
            Self::SafeMoves => side.safe_steps,
            Self::Stuck => only_if(side.safe_steps == 0, pieces),
            Self::Threatened => pieces & side.exposed,
            Self::Opposition => {
                only_if(side.lead == 0 && side.pieces_left <= 10 && side.has_opposition(), pieces)
            }
        }
    }

    /// Scaled so that a usual lead in any feature is about 1, which lets one rate of learning suit all.
    #[inline(always)]
    fn measure(self, side: &SidePatterns) -> i32 {
        let counted = self.counted(side);
        match self {
            Self::Trading if counted != 0 => 4 * ONE * side.lead / side.pieces_left,
            Self::EarlyAdvance => side.rows_advanced(counted) * (side.pieces_left - 8) * (ONE / 64),
            Self::Hunting => side.nearness_to_enemy(counted) * (ONE / 4),
            Self::OnlyKings | Self::Stuck => (counted != 0) as i32 * ONE,
            Self::Opposition => (counted != 0) as i32 * (ONE / 2),
            Self::Supported | Self::SafeMoves => count(counted) * (ONE / 2),
            _ => count(counted) * ONE,
        }
    }
}

/// Calls `visit` with each feature, and the lead in it of the side to move.
#[inline(always)]
pub(super) fn for_each_lead(board: &CheckersBoard, mut visit: impl FnMut(CheckersFeature, i32)) {
    let black = SidePatterns::new(board, CheckersColour::Black);
    let white = SidePatterns::new(board, CheckersColour::White);
    let sign = if black.is_to_move { 1 } else { -1 };
    // Unrolled, so that each `match` on the feature is settled by the compiler.
    macro_rules! visit {
        ($($index:literal)*) => {
            const { assert!([$($index),*].len() == CheckersFeature::COUNT) };
            $(
                let feature = const { CheckersFeature::ALL[$index] };
                visit(feature, sign * (feature.measure(&black) - feature.measure(&white)));
            )*
        };
    }
    visit!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
}
