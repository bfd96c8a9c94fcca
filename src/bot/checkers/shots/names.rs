//! What players call a shot. Each name is a test of its line.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::shot::CheckersShot;
use crate::game::checkers::{CheckersMove, bits};

/// A kind of shot, in the order that the path teaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ShotName {
    /// Give one piece, and jump two.
    TwoForOne,
    /// Give one piece, and jump three.
    ThreeForOne,
    /// One piece attacks two, and takes one of them.
    Fork,
    /// A fork by a king that steps between two pieces on one diagonal.
    Breeches,
    /// Give two pieces, and jump three.
    ThreeForTwo,
    /// Their man must jump into the king row, where it stops to be crowned, and then must jump out.
    InAndOut,
    /// Give three or more, with a jump for every reply, and then jump three or more.
    Stroke,
    /// With one piece each, theirs is trapped.
    Opposition,
    /// Two kings beat a king in the double corner and a man that cannot get past them.
    FirstPosition,
}

/// Where First Position's defenders stand when Black attacks.
const DOUBLE_CORNER: u64 = bits::squares(&[1, 5, 6, 9]);
const HELD_MAN: u64 = bits::squares(&[13, 17, 21]);

impl CheckersShot {
    /// Its name, if it has one.
    pub fn name(&self) -> Option<ShotName> {
        if self.is_first_position() {
            Some(ShotName::FirstPosition)
        } else if self.steps().step_by(2).any(|(board, own)| board.piece_count() == 2 && !own.is_jump()) {
            Some(ShotName::Opposition)
        } else if self.is_in_and_out() {
            Some(ShotName::InAndOut)
        } else {
            self.sacrifice().or_else(|| self.fork())
        }
    }

    fn is_first_position(&self) -> bool {
        let board = self.board.as_black();
        let groups = [
            board.own & board.kings,
            board.enemy & board.kings & DOUBLE_CORNER,
            board.enemy & !board.kings & HELD_MAN,
        ];
        self.end().piece_count() == 4 && board.piece_count() == 4 && groups.map(u64::count_ones) == [2, 1, 1]
    }

    fn is_in_and_out(&self) -> bool {
        self.steps().skip(1).step_by(2).tuple_windows().any(|((board, inward), (_, outward))| {
            let crowns =
                board.kings & inward.from().bit() == 0 && board.turn().far_row() & inward.to().bit() != 0;
            crowns && inward.is_jump() && outward.is_jump() && outward.from() == inward.to()
        })
    }

    fn sacrifice(&self) -> Option<ShotName> {
        let taken = self.line.iter().map(|next| next.captures().count()).collect_vec();
        match taken[..] {
            [0, 1, 2] => Some(ShotName::TwoForOne),
            [0, 1, 3] => Some(ShotName::ThreeForOne),
            [0, 2, 3] | [0, 1, 0, 1, 3] => Some(ShotName::ThreeForTwo),
            [.., last] if last >= 3 => {
                let given = taken.iter().skip(1).step_by(2);
                (given.clone().all(|&count| count > 0) && given.sum::<usize>() >= 3)
                    .then_some(ShotName::Stroke)
            }
            _ => None,
        }
    }

    fn fork(&self) -> Option<ShotName> {
        let [attack, reply, capture] = self.line[..] else { return None };
        let victim = |jump: CheckersMove| jump.captures().next().filter(|_| jump.from() == attack.to());
        let victims =
            self.board.after(attack).passed().moves().into_iter().filter_map(victim).dedup().collect_vec();
        if victims.len() < 2 || reply.is_jump() || !victims.contains(&victim(capture)?) {
            return None;
        }
        let mut pairs = victims.iter().tuple_combinations();
        let is_between = pairs.any(|(one, other)| one.row() != other.row() && one.column() != other.column());
        Some(if is_between { ShotName::Breeches } else { ShotName::Fork })
    }
}
