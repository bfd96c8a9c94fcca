//! What the table says: its status line, its marks, any help on show, and the bot's remarks.

use super::finish::FinishOutcome;
use super::help::OpenHint;
use super::screen::PlayScreen;
use super::thoughts::SealedGuess;
use crate::catalogue::AnyMove;
use crate::game::Side;
use crate::screens::review::CoachReply;
use crate::session::{Help, StatusLine};
use crate::teaching::coach::MoveMark;
use crate::teaching::{Highlight, Playable};
use crate::words::{Message, message};

/// How often a bot may speak before the end of a game. Any more would stop being funny.
const MOST_QUIPS: usize = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Pleased,
    Dismayed,
}

impl Mood {
    /// A bot's mood when this side has won something. The bot is [`Side::Them`].
    pub fn of_winner(winner: Option<Side>) -> Self {
        match winner {
            None => Self::Calm,
            Some(Side::Me) => Self::Dismayed,
            Some(Side::Them) => Self::Pleased,
        }
    }
}

impl PlayScreen {
    pub fn status(&self) -> StatusLine {
        let mut status = self.session.status();
        let (name, mine) = (self.session.setup.opponent.title(), self.session.history.last_move_of(Side::Me));
        if let Some(SealedGuess::Opened { number, .. }) = mine.and_then(|turn| self.guess_at(turn)) {
            status.events = Message::sentences([message!("play-guessed", name, number), status.events]);
        }
        if self.is_draw_declined() && !self.session.is_over() {
            status.events = Message::sentences([status.events, message!("play-draw-declined", name)]);
        }
        let news =
            self.celebration().cloned().or_else(|| self.lesson_summary()).or_else(|| self.practice_notice());
        if let Some(news) = news {
            status.events = Message::sentences([status.events, news]);
        }
        if self.held.is_some() {
            status.prompt = message!("status-thinking", name);
        } else if let Some((_, advice)) = self.suggestion() {
            status.prompt = advice;
        }
        status
    }

    /// Whether play is held up because the bot has not made up its mind.
    pub fn is_waiting_for_bot(&self) -> bool {
        self.held.is_some()
    }

    /// Why this game is not on the person's record, if it is not.
    pub fn practice_mark(&self) -> Option<Message> {
        match self.session.help {
            _ if self.outcome == Some(FinishOutcome::CountedElsewhere) => {
                Some(message!("play-already-counted"))
            }
            _ if self.bot_key().is_none() => None,
            Help::Practice => Some(message!("play-practice")),
            Help::Guided => Some(message!("play-guided")),
            Help::None => self.session.setup.is_custom_position().then_some(message!("play-custom-position")),
        }
    }

    /// Whether a hint or an undo would stop this game from counting.
    pub(super) fn help_has_a_cost(&self) -> bool {
        self.bot_key().is_some() && self.session.help < Help::Practice
    }

    /// Says what help has cost, from the first help in a game until the next move.
    pub fn practice_notice(&self) -> Option<Message> {
        self.has_just_become_practice.then_some(message!("play-help-notice"))
    }

    /// A few words to keep in sight: the game that this one replays, or else the bot's own.
    pub fn flag(&self) -> Option<Message> {
        let first_game = self
            .session
            .scores_before_swap
            .map(|first| message!("play-first-game", mine = first.me, theirs = first.them));
        first_game.or_else(|| self.guess_count()).or_else(|| self.panel()?.flag.clone())
    }

    /// How the guesses that have been opened in this game fared. Earlier games are counted in the panel.
    fn guess_count(&self) -> Option<Message> {
        let (mut hits, mut tries) = (0, 0_u32);
        for (turn, played) in self.session.history.turns().iter().enumerate() {
            if let Some(guess) = self.bot_client.thought(turn)?.guess {
                hits += u32::from(guess == played.me);
                tries += 1;
            }
        }
        (tries > 0).then(|| message!("play-guess-count", hits, tries))
    }

    pub fn open_hint(&self) -> Option<&OpenHint> {
        self.help_state.hint.as_ref()
    }

    pub fn hear_coach(&mut self, reply: CoachReply) {
        self.help_state.hear(reply);
    }

    pub fn marks(&self) -> Vec<MoveMark<AnyMove>> {
        self.open_hint()
            .and_then(|hint| hint.answer.as_ref())
            .map(|hint| hint.marks.clone())
            .unwrap_or_default()
    }

    /// The move that the person has asked to be shown, and the words for it.
    pub fn suggestion(&self) -> Option<(Option<AnyMove>, Message)> {
        let history = &self.session.history;
        let action = |chosen| history.game.move_name(history.position(), chosen);
        self.chooser().filter(|&side| side == Side::Me)?;
        if self.session.help == Help::Guided {
            return Some(match self.bot_client.tip(&self.session)? {
                Some(tip) => (Some(tip), message!("play-to-punish", action = action(tip)?)),
                None => (None, message!("play-no-mistake-left")),
            });
        }
        let line = self.help_state.line_for(&self.session)?;
        let next = line.history.turns().strip_prefix(history.turns())?.first()?.me;
        Some((Some(next), message!("play-to-beat", action = action(next)?)))
    }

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
