//! Who plays Femto, and in what order of strength.

use crate::game::{Femto, Reveal};
use crate::opponents::{Opponents, Roster};
use crate::session::BotName::{Fembot, Learner, Minimax, Neural, Perfect, Random, Reader};
use crate::teaching::{Playable, Start};

impl Opponents for Femto {
    /// Someone who plays any card beats Random about seven times in ten with this hand.
    fn first_start(self) -> Option<Start> {
        Some(self.start_of(self.deal(&[2, 3, 8, 10]).ok()?))
    }

    fn roster(self) -> Roster {
        let ladder = match self.reveal() {
            Reveal::Together => &[Random, Fembot, Minimax, Perfect, Reader],
            Reveal::FaceUp => Roster::GENERAL.ladder,
        };
        let usual = Roster { ladder, ..Roster::GENERAL };
        match self.pack().cards().len() {
            // The Learner's moves cost nothing, but its exact strength does.
            ..=8 => Roster { slow: &[Learner, Reader], ..usual },
            9..=10 => Roster { slow: &[Fembot, Minimax, Perfect, Reader], ..usual },
            11.. => Roster {
                absent: &[Learner, Neural, Reader],
                default: Random,
                slow: &[Fembot, Minimax, Perfect],
                ..usual
            },
        }
    }
}
