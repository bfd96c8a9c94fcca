//! The bot's expression and remarks.

use super::screen::PlayScreen;
use crate::game::Side;
use crate::teaching::{Highlight, Playable};
use crate::words::Message;

/// How often a bot may speak before the end of a game. Any more would stop being funny.
const MOST_QUIPS: usize = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Pleased,
    Dismayed,
}

impl PlayScreen {
    /// The bot's expression, and anything that it has to say about what has happened since I last moved.
    pub fn reaction(&self) -> (Mood, Option<Message>) {
        let history = &self.session.history;
        let mood = |side| if side == Side::Them { Mood::Pleased } else { Mood::Dismayed };
        let Some(part) = self.bot_key() else { return (Mood::Calm, None) };
        let highlight = |turn: usize| Some((turn, history.game.highlight(&history.positions()[..turn + 2])?));
        let (since, turns) = (history.last_move_of(Side::Me).unwrap_or(0), history.turns().len());
        // A remark would cover a bot's growth, or its plea to be trained.
        let has_room = self.panel().is_none_or(|panel| panel.growth.is_none() && panel.urgent.is_none());
        let quip =
            |(kind, side): (Highlight, Side)| has_room.then(|| (part.bot.profile().quip)(kind)[side].clone());
        if self.session.is_over() {
            // A bot that has been reset or retrained is no longer the one that played.
            if part.bot.learns() && self.after_game.is_none() {
                return (Mood::Calm, None);
            }
            if self.celebration().is_some() {
                return (Mood::Pleased, None);
            }
            let ending = turns.checked_sub(1).and_then(highlight).and_then(|(_, highlight)| quip(highlight));
            return (history.winner().map_or(Mood::Calm, mood), ending);
        }
        match (0..turns).filter_map(highlight).take(MOST_QUIPS).find(|(turn, _)| *turn >= since) {
            Some((_, highlight)) => (mood(highlight.1), quip(highlight)),
            None => (Mood::Calm, None),
        }
    }
}
