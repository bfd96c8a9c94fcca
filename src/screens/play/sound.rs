//! The table's sounds, which are off until asked for.

use crate::game::Side;
use crate::session::{BotName, Session};
use crate::storage::Preference;
use crate::teaching::Playable;

pub(crate) const SOUND_IS_ON: Preference<bool> = Preference::named("sound");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Move,
    Score,
    Win,
    Loss,
    Draw,
}

impl Sound {
    /// The sound of the latest thing to have happened. Between friends, somebody has always won.
    pub fn of(session: &Session) -> Self {
        let (history, is_friendly) = (&session.history, session.setup.bot().is_none());
        let points = |turn| history.game.score_line(history.at(turn)).map(|points| points.me);
        let turns = history.turns().len();
        match history.winner() {
            // A bot that learns has the person to thank.
            Some(Side::Them) if session.setup.bot().is_some_and(BotName::learns) => Self::Score,
            Some(Side::Them) if !is_friendly => Self::Loss,
            Some(_) => Self::Win,
            None if session.is_over() => Self::Draw,
            None if points(turns) > points(turns.saturating_sub(1)) => Self::Score,
            None => Self::Move,
        }
    }

    /// In hertz, to be played one after another.
    pub fn notes(self) -> &'static [f32] {
        match self {
            Self::Move => &[262.0],
            Self::Score => &[659.0, 880.0],
            Self::Win => &[523.0, 659.0, 784.0, 1047.0],
            Self::Loss => &[294.0, 247.0, 196.0],
            Self::Draw => &[392.0, 392.0],
        }
    }
}
